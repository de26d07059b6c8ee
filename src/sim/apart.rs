//! Seats that run on their own, as in a match played across a network.
//!
//! Such a seat hears nothing from the other. Its attacks, holes and end are given to it as cues,
//! so its stream of commands and cues plays the same with or without the other seat.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::common::{Constants, Log, Pass, SeatIndex};
use super::input::{Intent, KeyState};
use super::locking::Defeat;
use super::movement::ActivePiece;
use super::{Command, EventKind, GarbageQueue, Input, Key, Loss, Matrix, Stats};
use crate::files::{OutOfRange, check_range};
use crate::rules::{HEIGHT, Piece, PieceSet, WIDTH};

/// Attacks older than so many count as heard, which bounds a seat's state.
const MAX_UNHEARD: usize = 1000;

/// What a seat that runs on its own is given at the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Feed {
    /// Whole bags, as letters. The seat's own follow them.
    pub pieces: String,
    /// A press acts once, and cues do all that time would: repeats, falling and the lock delay.
    pub guided: bool,
}

impl Feed {
    pub const MAX_PIECES: usize = 70_000;

    pub(super) fn validate(&self) -> Result<(), OutOfRange> {
        check_range("pieces", self.pieces.len(), 0..=Self::MAX_PIECES)?;
        let pieces = Piece::parse_queue(&self.pieces)
            .map_err(|cause| OutOfRange::because("pieces", cause))?;
        let is_whole = |bag: &[Piece]| bag.iter().copied().collect::<PieceSet>() == PieceSet::FULL;
        match pieces.chunks(Piece::ALL.len()).position(|bag| !is_whole(bag)) {
            Some(bag) => {
                Err(OutOfRange::because("pieces", format!("bag {} is not whole", bag + 1)))
            }
            None => Ok(()),
        }
    }
}

/// What a seat that runs on its own is told. Any other seat ignores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cue {
    /// These five move a guided piece without a key.
    Left,
    Right,
    Down,
    Floor,
    Lock,
    /// An attack arrives, whose sender had `heard` of so many of this seat's. It cancels against
    /// the rest, which crossed it in flight, and what is left may rise after `wait` ticks.
    Attack {
        lines: u16,
        heard: u32,
        wait: u32,
    },
    /// The hole of the next rows to rise.
    Hole {
        column: u8,
        rows: u8,
    },
    /// The seat's stream ends, and with the last seat's the match. A seat that topped out keeps
    /// its own reason for losing.
    Finish(Option<Loss>),
    /// From here on the seat is an ordinary one.
    Rejoin,
    /// The seat that this one follows has played a turn.
    Turn,
}

/// Anything that reaches a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    Command(Command),
    Cue(Cue),
}

impl Signal {
    pub(crate) fn validate(self) -> Result<(), OutOfRange> {
        match self {
            Self::Command(command) => command.validate(),
            Self::Cue(Cue::Hole { column, rows }) => {
                check_range("column", column, 0..=WIDTH as u8 - 1)?;
                check_range("rows", rows, 1..=HEIGHT as u8)
            }
            Self::Cue(_) => Ok(()),
        }
    }

    pub(super) fn command(self) -> Option<Command> {
        if let Self::Command(command) = self { Some(command) } else { None }
    }

    pub(super) fn cue(self) -> Option<Cue> {
        if let Self::Cue(cue) = self { Some(cue) } else { None }
    }
}

impl Input {
    pub(crate) fn signal(&self) -> (usize, Signal) {
        (self.seat, Signal::Command(self.command))
    }
}

/// How a seat stands to the other. The default is an ordinary seat.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Link {
    pub apart: bool,
    pub guided: bool,
    pub finished: bool,
    pub finished_at: u32,
    /// How many of its attacks the other seat is known to have heard of.
    pub heard: u32,
    /// What is left of each later one.
    pub unheard: VecDeque<u32>,
}

impl Link {
    pub fn new(feed: Option<&Feed>) -> Self {
        let guided = feed.is_some_and(|feed| feed.guided);
        Self { apart: feed.is_some(), guided, ..Self::default() }
    }

    pub fn send(&mut self, lines: u32) {
        self.unheard.push_back(lines);
        self.forget(self.unheard.len().saturating_sub(MAX_UNHEARD));
    }

    fn forget(&mut self, attacks: usize) {
        self.heard += self.unheard.drain(..attacks.min(self.unheard.len())).count() as u32;
    }

    /// What is left of an arriving attack after those that crossed it.
    fn cross(&mut self, mut lines: u32, heard: u32) -> u32 {
        self.forget(heard.saturating_sub(self.heard) as usize);
        for own in &mut self.unheard {
            let cancelled = lines.min(*own);
            (*own, lines) = (*own - cancelled, lines - cancelled);
        }
        lines
    }
}

type Listeners<'a> = (
    &'a SeatIndex,
    &'a Matrix,
    &'a KeyState,
    &'a mut Link,
    &'a mut Intent,
    &'a mut ActivePiece,
    &'a mut GarbageQueue,
    &'a mut Defeat,
    &'a mut Stats,
);

pub(super) fn follow_cues(
    pass: Res<Pass>,
    constants: Res<Constants>,
    mut log: ResMut<Log>,
    mut seats: Query<Listeners<'_>>,
) {
    if pass.cues == [None; 2] {
        return;
    }
    for (
        seat,
        matrix,
        keys,
        mut link,
        mut intent,
        mut active,
        mut garbage,
        mut defeat,
        mut stats,
    ) in &mut seats
    {
        match pass.cues[seat.0].filter(|_| link.apart) {
            Some(Cue::Left) if link.guided => intent.0 = Some(Key::Left),
            Some(Cue::Right) if link.guided => intent.0 = Some(Key::Right),
            Some(cue @ (Cue::Down | Cue::Floor)) if link.guided => {
                let rows = if cue == Cue::Down { 1 } else { HEIGHT as u64 };
                if let ActivePiece::Falling(piece) = &mut *active
                    && piece.drop(rows, matrix.board())
                    && keys.is_down(Key::SoftDrop)
                {
                    log.push(seat, EventKind::SoftDropped);
                }
            }
            Some(Cue::Attack { lines, heard, wait }) => {
                let left = link.cross(lines.into(), heard);
                garbage.receive(left, pass.now.saturating_add(wait), seat, &mut stats, &mut log);
            }
            Some(Cue::Hole { column, rows }) => garbage.give_holes(column, rows),
            Some(Cue::Finish(loss)) => {
                defeat.0 = loss.map(|loss| defeat.0.unwrap_or(loss));
                (link.finished, link.finished_at) = (true, pass.now);
                *active = ActivePiece::Gone;
            }
            Some(Cue::Rejoin) => {
                *link = Link::default();
                garbage.hasten(pass.now + constants.rules.garbage.delay.ticks());
            }
            Some(Cue::Left | Cue::Right | Cue::Down | Cue::Floor | Cue::Lock | Cue::Turn)
            | None => {}
        }
    }
}
