//! Saves, as profiles, the work that would be lost with the lab's screen.

use std::task::Poll;

use super::Uses;
use super::profiles::{self, Origin};
use crate::app::screen::prelude::*;
use crate::bot::Profile;
use crate::words::Message;

#[derive(Default)]
pub struct Keeper {
    kept: Vec<Profile>,
    /// The one that is being written.
    underway: Option<Profile>,
    written: Inbox<Result<Option<Message>, Problem>>,
}

impl Keeper {
    /// Writes them one by one, as errands. It is to be asked until it is ready.
    pub fn keep(
        &mut self,
        mut unsaved: impl Iterator<Item = (Profile, Origin)>,
        uses: &mut Uses,
    ) -> Poll<Result<(), Problem>> {
        if self.underway.is_some() {
            let Some(written) = self.written.take() else { return Poll::Pending };
            let profile = self.underway.take();
            written?.into_iter().for_each(|words| uses.toasts.add_lasting(words.to_string()));
            self.kept.extend(profile);
        }
        let Some((profile, origin)) = unsaved.find(|(profile, _)| !self.kept.contains(profile))
        else {
            return Poll::Ready(Ok(()));
        };
        self.underway = Some(profile.clone());
        let folders = uses.storage.folders.clone();
        uses.storage.fetch(&self.written, move || Ok(profiles::keep(&folders, &profile, origin)));
        Poll::Pending
    }
}
