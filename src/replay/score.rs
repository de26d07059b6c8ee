//! The score of a set, wherever it is played or shown.

use super::SetRound;

/// Single rounds, where `first_to` is 1, keep a running score, and each decides itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetScore {
    /// By seat.
    pub wins: [u8; 2],
    /// The wins that take the set.
    pub first_to: u8,
    /// The round being played, from 1.
    pub round: u16,
}

impl SetScore {
    /// Before the first round.
    pub fn new(first_to: u8) -> Self {
        Self { wins: [0; 2], first_to, round: 1 }
    }

    /// With this round given to its winner, if it has one.
    #[must_use]
    pub fn after(mut self, winner: Option<usize>) -> Self {
        if let Some(wins) = winner.and_then(|seat| self.wins.get_mut(seat)) {
            *wins = wins.saturating_add(1);
        }
        self
    }

    /// The seat that has the wins that take the set.
    pub fn winner(self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.first_to)
    }

    /// Whether no more rounds of the set are to be played.
    pub fn is_decided(self) -> bool {
        self.first_to <= 1 || self.winner().is_some()
    }

    /// Whether the next win may take the set.
    pub fn is_match_point(self) -> bool {
        !self.is_decided() && self.wins.contains(&(self.first_to - 1))
    }

    /// At the start of another set.
    #[must_use]
    pub fn rematch(self) -> Self {
        Self { wins: if self.first_to <= 1 { self.wins } else { [0; 2] }, round: 1, ..self }
    }

    /// For the header of a round of the set `id`; a single round has none.
    pub fn place(self, id: u64) -> Option<SetRound> {
        let Self { wins, first_to, round } = self;
        (first_to > 1).then(|| SetRound { id: format!("{id:016x}"), round, first_to, wins })
    }
}

impl SetRound {
    /// The score once this round is given to its winner, if it has one.
    pub fn after(&self, winner: Option<usize>) -> SetScore {
        SetScore { wins: self.wins, first_to: self.first_to, round: self.round }.after(winner)
    }
}
