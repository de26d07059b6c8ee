//! A drill being played: piece after piece, until its idea is done or missed.

use super::lookout::is_grave;
use super::{Drill, Fault, Grade, Judgement, Plan, Situation};
use crate::bot::{Form, Incoming, Position, Searcher, Step};
use crate::rules::{Piece, PieceSet, Placement, Ruleset, Spin};
use crate::sim::{Handling, Match, Order, SeatSetup, Setup, Snapshot};

/// An idea that has no clear to show for itself takes so many sound pieces, and none takes more.
const LEAST_PIECES: usize = 3;
const MOST_PIECES: usize = 7;

/// What is left to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// A spin, a quad or a perfect clear.
    Attack,
    /// Clearing a row of garbage.
    Dig,
    /// Cancelling queued garbage.
    Cancel,
    /// Clears in a row, for as long as they go on.
    Combo,
    /// Sound stacking, where nothing else is in sight.
    Stack,
}

impl Idea {
    fn is_done_by(self, step: &Step) -> bool {
        match self {
            Self::Attack => step.clear.is_difficult() || step.clear.perfect,
            Self::Dig => step.clear.garbage_rows > 0,
            Self::Cancel => step.cancelled > 0,
            Self::Combo => step.clear.lines > 0,
            Self::Stack => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    GoesOn(Idea),
    Solved,
    Missed,
}

pub struct Rehearsal {
    /// Before the piece in hand.
    pub situation: Situation,
    /// The sound pieces so far.
    pub pieces: usize,
    rules: Ruleset,
    /// What the drill's fault asks for, in the order of preference.
    ideas: &'static [Idea],
    /// The one that the first move began.
    idea: Option<Idea>,
    is_done: bool,
    /// What the last move did.
    last: Option<Step>,
}

impl Rehearsal {
    /// With the match to play it in, where time is counted in pieces and the opponent stands still.
    /// If the situation says that hold is spent, the player's first key must be hold.
    pub fn of(drill: &Drill, handling: Handling) -> Option<(Self, Setup)> {
        Situation::at(&drill.start, &drill.rules)?;
        let (situation, mut start) = (drill.situation()?, drill.start.clone());
        let position = &situation.position;
        if let Some(held) = start.hold.as_mut().filter(|_| !position.can_hold) {
            std::mem::swap(held, &mut start.queue[0]);
        }
        start.queue.extend(position.bag.iter().filter(|_| position.bag != PieceSet::FULL));
        let mut setup = Situation::setup(&start, &drill.rules, handling);
        let opponent =
            drill.opponent.clone().filter(|it| Situation::at(it, &drill.rules).is_some());
        setup.seats[1] = opponent.map(|start| SeatSetup { handling, start: Some(start) });
        setup.pace.order = Order::Only(0);
        let garbage = &mut setup.rules.garbage;
        // However long the player thinks, nothing rises before the piece locks.
        (garbage.blocking, garbage.buffer) = (garbage.blocking && garbage.buffer, true);
        garbage.start_after(position.pieces_placed);
        let ideas: &[_] = match drill.fault {
            Some(Fault::Digging | Fault::Holes) => &[Idea::Dig, Idea::Attack],
            Some(Fault::Timing | Fault::Survival) => &[Idea::Cancel, Idea::Dig, Idea::Attack],
            Some(Fault::Chains) => &[Idea::Attack, Idea::Combo],
            _ => &[Idea::Attack, Idea::Dig],
        };
        Some((
            Self {
                situation,
                rules: drill.rules.clone(),
                pieces: 0,
                ideas,
                idea: None,
                is_done: false,
                last: None,
            },
            setup,
        ))
    }

    /// `game`, where just that garbage may rise which is due after the piece in hand.
    pub fn timed(&self, game: &Match) -> Snapshot {
        let garbage = self.situation.position.garbage.iter();
        game.snapshot().with_ready_attacks(0, garbage.take_while(|it| it.pieces_away == 0).count())
    }

    fn is_in_reach(&self, idea: Idea, line: &Plan) -> bool {
        line.steps().iter().take(MOST_PIECES - self.pieces).any(|step| idea.is_done_by(step))
            || (idea == Idea::Attack && self.readies_spin(line))
    }

    /// Whether the first move leaves a slot for a T that is in sight. The line may well save it.
    fn readies_spin(&self, line: &Plan) -> bool {
        let Situation { position, matrix, .. } = &self.situation;
        let in_sight =
            position.previews.iter().chain(&position.hold).chain([&position.current.piece]);
        let spent = usize::from(line.first().location.piece == Piece::T);
        let after = Position::new(line.matrices(matrix)[1].stack(), Piece::T, &[]);
        let clears = |spin: &Placement| {
            spin.spin == Spin::Full && { after.stack.board }.lock(spin.location) != 0
        };
        in_sight.filter(|&&piece| piece == Piece::T).count() > spent
            && Searcher::new(self.rules.clone()).moves(&after, true).iter().any(clears)
    }

    /// Takes in the judgement of the piece just played. The first must be good, as the review has
    /// it. A later one may be an inaccuracy, unless it gives up the idea.
    pub fn weigh(&mut self, Judgement { played, best, verdict }: &Judgement) -> Progress {
        let gives_up =
            |idea| !self.is_done && self.is_in_reach(idea, best) && !self.is_in_reach(idea, played);
        let worst_allowed =
            if self.idea.is_none_or(gives_up) { Grade::Good } else { Grade::Inaccuracy };
        if verdict.grade() > worst_allowed || is_grave(verdict) {
            return Progress::Missed;
        }
        let begun = || self.ideas.iter().copied().find(|&idea| self.is_in_reach(idea, played));
        let idea = self
            .idea
            .filter(|&idea| self.is_done || self.is_in_reach(idea, played))
            .or_else(begun)
            .unwrap_or(Idea::Stack);
        let (step, next) = (played.steps()[0], played.steps().get(1));
        let perfect_clear = played.steps().iter().position(|step| step.clear.perfect);
        self.is_done |= idea.is_done_by(&step);
        (self.idea, self.last, self.pieces) = (Some(idea), Some(step), self.pieces + 1);
        let is_combo = step.clear.lines > 0 && next.is_some_and(|next| next.clear.lines > 0);
        match perfect_clear {
            _ if self.pieces == MOST_PIECES => Progress::Solved,
            Some(0) => Progress::Solved,
            Some(away) if self.pieces + away <= MOST_PIECES => Progress::GoesOn(Idea::Attack),
            _ if self.is_done && is_combo => Progress::GoesOn(Idea::Combo),
            _ if self.is_done || (idea == Idea::Stack && self.pieces >= LEAST_PIECES) => {
                Progress::Solved
            }
            _ => Progress::GoesOn(idea),
        }
    }

    /// Goes on to the next piece. `None` until `game` has one.
    pub fn follow(&mut self, game: &Match) -> Option<()> {
        game.seat(0)?.piece()?;
        let mut next = Situation::of_side(game, 0, game.tick())?;
        let step = self.last.take()?;
        let Situation { position: before, form, opponent, .. } = &self.situation;
        let now = &mut next.position;
        for (attack, earlier) in now.garbage.iter_mut().rev().zip(before.garbage.iter().rev()) {
            attack.pieces_away = earlier.pieces_away.saturating_sub(1);
        }
        let dealt = 1 + usize::from(before.hold.is_none() && now.hold.is_some());
        let known = Vec::from_iter([now.current.piece].into_iter().chain(now.previews.clone()));
        let new: &[Piece] = &known[known.len().saturating_sub(dealt)..];
        now.bag = new.iter().copied().fold(before.bag, PieceSet::after_dealing);
        now.pieces_placed = before.pieces_placed + 1;
        now.lines_sent = before.lines_sent + step.sent;
        now.attack = before.attack + step.attack.total();
        now.ticks_played = before.ticks_played + form.period();
        next.form = Form { waited: 0, ..*form };
        let mut opponent = opponent.as_deref().cloned();
        if let Some(other) = opponent.as_mut().filter(|_| step.sent > 0) {
            let pieces_away = game.rules().garbage.delay.ticks().div_ceil(other.form.period());
            other.position.garbage.push(Incoming { lines: step.sent, pieces_away });
        }
        self.situation = next.against(opponent);
        Some(())
    }
}
