//! Which seat of an imported round is the user's. The mark is kept in the round, and the user's
//! names only decide it for rounds that have none.

use std::path::PathBuf;

use crate::files::Problem;
use crate::replay::{Entry, Header, Library};

/// Marks `name`'s seat in the `chosen` rounds, and in all that have no mark. Says whether `name`
/// plays in any.
pub fn claim(library: &Library, name: &str, chosen: &[PathBuf]) -> Result<bool, Problem> {
    let mut plays = false;
    for Entry { path, header, .. } in library.imported() {
        let Some(seat) = header.seat_named(name) else { continue };
        plays = true;
        if header.user_seat().is_none_or(|own| own != seat && chosen.contains(&path)) {
            Entry::edit(&path, |header| header.mark_user(&[name.to_owned()]))?;
        }
    }
    Ok(plays)
}

/// Takes the mark from `name`'s seats, and gives it to any of the names that are `left`.
pub fn disown(library: &Library, name: &str, left: &[String]) -> Result<(), Problem> {
    for Entry { path, header, .. } in library.imported() {
        if header.seat_named(name).is_some_and(|seat| header.humans[seat]) {
            Entry::edit(&path, |header| header.mark_user(left))?;
        }
    }
    Ok(())
}

impl Header {
    /// TETR.IO's names ignore case.
    pub(crate) fn seat_named(&self, name: &str) -> Option<usize> {
        (0..2).find(|&seat| {
            self.setup.seats[seat].is_some() && self.players[seat].eq_ignore_ascii_case(name)
        })
    }

    /// The seat of the one person who played, or the user's in an imported round.
    pub(crate) fn user_seat(&self) -> Option<usize> {
        (self.humans[0] != self.humans[1]).then(|| self.main_seat())
    }

    /// Marks the seat of the first of `names` that plays.
    pub(super) fn mark_user(&mut self, names: &[String]) {
        let own = names.iter().find_map(|name| self.seat_named(name));
        self.humans = [0, 1].map(|seat| own == Some(seat));
    }
}
