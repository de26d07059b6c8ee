//! What the server has to send, and to log.

use crate::online::message::{Notice, to_text};

/// A connection's number, which is never used again.
pub type PeerId = u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Letter {
    Text(String),
    Close,
}

#[derive(Default)]
pub struct Mail {
    pub letters: Vec<(PeerId, Letter)>,
    pub log: Vec<String>,
}

impl Mail {
    pub fn send(&mut self, peers: impl IntoIterator<Item = PeerId>, notice: &Notice) {
        let text = to_text(notice);
        self.letters.extend(peers.into_iter().map(|peer| (peer, Letter::Text(text.clone()))));
    }

    pub fn refuse(&mut self, peer: PeerId, cause: &str) {
        self.send([peer], &Notice::Refused(cause.to_owned()));
        self.letters.push((peer, Letter::Close));
    }
}
