//! Taking pieces back, and putting them down again.

use crate::replay::{Recorder, Replay};
use crate::sim::{Match, Snapshot};

const MAX_STEPS: usize = 1000;

#[derive(Default)]
pub struct UndoHistory {
    /// The start of each of the player's pieces, the last being the present one.
    piece_starts: Vec<Snapshot>,
    /// What has been undone: the recording that holds it, and its piece starts, the nearest last.
    undone: Option<(Replay, Vec<Snapshot>)>,
}

impl UndoHistory {
    pub fn is_empty(&self) -> bool {
        self.piece_starts.is_empty()
    }

    /// Marks the start of a piece, after which nothing can be redone.
    pub fn mark(&mut self, game: &Match) {
        self.piece_starts.drain(..self.piece_starts.len().saturating_sub(MAX_STEPS));
        self.piece_starts.push(game.snapshot());
        self.undone = None;
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self, recorder: &mut Recorder) -> bool {
        let [.., previous, present] = self.piece_starts.as_slice() else { return false };
        let (source, later) =
            self.undone.get_or_insert_with(|| (recorder.replay().clone(), Vec::new()));
        if recorder.game().outcome().is_none() {
            later.push(present.clone());
        }
        recorder.resume_from(source, previous);
        self.piece_starts.pop();
        true
    }

    pub fn redo(&mut self, recorder: &mut Recorder) -> bool {
        let Some((source, later)) = &mut self.undone else { return false };
        let Some(next) = later.pop() else { return false };
        recorder.resume_from(source, &next);
        self.piece_starts.push(next);
        true
    }
}
