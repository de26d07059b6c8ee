//! Seeded pairs of games between two bots, with seats swapped within each pair.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{Finding, Score, Table, in_order};
use crate::pilot::{Bot, Expense};
use crate::replay::Replay;
use crate::rules::{Frames, Rate, Ruleset};
use crate::sim::{Gravity, Handling, Order, Pace, Random, SeatSetup, Setup};

/// Two and a half pieces a second. It matters for garbage delays, and makes replays watchable.
const PIECE_TIME: Frames = Frames::whole(24);

/// Swapping is its own inverse: this gives each bot's seat, and each seat's bot.
fn seats_in(game: u64) -> [usize; 2] {
    if game.is_multiple_of(2) { [0, 1] } else { [1, 0] }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contest {
    pub bots: [Bot; 2],
    pub rules: Ruleset,
    pub gravity: Option<Gravity>,
    pub seed: u64,
    pub games: u32,
    /// A game is drawn when each side has placed this many.
    pub max_pieces: u32,
    /// Stop as soon as the verdict is clear.
    pub sequential: bool,
}

/// One bot's totals.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SeatReport {
    pub wins: u32,
    pub forfeits: u32,
    pub pieces: u64,
    pub attack: u64,
    pub effort: Expense,
}

impl SeatReport {
    pub fn attack_per_piece(&self) -> f64 {
        self.attack as f64 / self.pieces.max(1) as f64
    }

    pub fn cpu_ms_per_move(&self) -> f64 {
        self.effort.cpu.as_secs_f64() * 1000.0 / self.effort.moves.max(1) as f64
    }

    pub fn nodes_per_move(&self) -> u64 {
        self.effort.nodes / self.effort.moves.max(1)
    }
}

pub struct GameReport {
    /// By bot, not by seat.
    pub seats: [SeatReport; 2],
    pub replay: Replay,
}

impl GameReport {
    /// The first bot's: 1 for a win, a half for a draw.
    pub fn result(&self) -> f64 {
        (1.0 + f64::from(self.seats[0].wins) - f64::from(self.seats[1].wins)) / 2.0
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub games: u32,
    pub seats: [SeatReport; 2],
    pub pairs: Score,
}

impl Report {
    pub fn draws(&self) -> u32 {
        self.games - self.seats[0].wins - self.seats[1].wins
    }

    /// The first bot's, a draw counting half.
    pub fn score(&self) -> f64 {
        if self.games == 0 {
            return 0.5;
        }
        (f64::from(self.seats[0].wins) + f64::from(self.draws()) / 2.0) / f64::from(self.games)
    }

    fn add(&mut self, game: &GameReport) {
        self.games += 1;
        for (total, seat) in self.seats.iter_mut().zip(game.seats) {
            total.wins += seat.wins;
            total.forfeits += seat.forfeits;
            total.pieces += seat.pieces;
            total.attack += seat.attack;
            total.effort += seat.effort;
        }
    }
}

impl Contest {
    pub const DEFAULT_MAX_PIECES: u32 = 1000;

    pub fn new(bots: [Bot; 2], rules: Ruleset, seed: u64, games: u32) -> Self {
        let gravity = Some(Gravity::default());
        Self {
            bots,
            rules,
            gravity,
            seed,
            games,
            max_pieces: Self::DEFAULT_MAX_PIECES,
            sequential: false,
        }
    }

    fn seated(&self, game: u64) -> [&Bot; 2] {
        seats_in(game).map(|bot| &self.bots[bot])
    }

    /// Each seat has its own pieces, because equal bots with equal pieces would cancel for ever.
    pub fn setup(&self, game: u64) -> Setup {
        let mut random = Random::new(self.seed, game / 2);
        let seat = SeatSetup { handling: Handling::BOT, start: None };
        let speeds = self.seated(game).map(Bot::speed);
        let order = if speeds == [None; 2] { Order::Lockstep } else { Order::Free };
        let interval = speeds.map(|speed| speed.map_or(PIECE_TIME, Rate::period));
        Setup {
            rules: self.rules.clone(),
            seed: u64::from(random.word()) << 32 | u64::from(random.word()),
            pace: Pace { order, pieces: [1; 2], interval },
            gravity: self.gravity,
            same_pieces: false,
            countdown: Frames::ZERO,
            seats: [Some(seat.clone()), Some(seat)],
            ..Setup::default()
        }
    }

    /// `None` if stopped.
    pub fn play(&self, game: u64, stop: &AtomicBool) -> Option<GameReport> {
        let mut table = Table::new(self.setup(game), self.seated(game).map(Some));
        table.play_out(self.max_pieces, stop).then_some(())?;
        let outcome = table.game().outcome();
        let seats = seats_in(game).map(|seat| {
            let stats =
                table.game().seat(seat).map(|seat| seat.stats().clone()).unwrap_or_default();
            SeatReport {
                wins: outcome.is_some_and(|outcome| outcome.winner == Some(seat)).into(),
                forfeits: outcome
                    .is_some_and(|outcome| outcome.losses[seat] == Some(crate::sim::Loss::Forfeit))
                    .into(),
                pieces: stats.pieces.into(),
                attack: stats.attack.into(),
                effort: table.seated[seat].as_ref().map(|seated| seated.effort).unwrap_or_default(),
            }
        });
        Some(GameReport { seats, replay: table.recorder.replay().clone() })
    }

    /// Plays on `jobs` threads until done or cancelled, calling `on_game` after each game in order.
    pub fn run(
        &self,
        jobs: usize,
        cancel: &AtomicBool,
        mut on_game: impl FnMut(&Report, GameReport),
    ) -> Report {
        let mut report = Report::default();
        let mut first_of_pair = None;
        let take = |game: GameReport| {
            report.add(&game);
            match first_of_pair.take() {
                Some(first) => report.pairs.add(f64::midpoint(first, game.result())),
                None => first_of_pair = Some(game.result()),
            }
            on_game(&report, game);
            let decided = self.sequential && report.pairs.verdict() != Finding::Unclear;
            if decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        in_order(self.games.into(), jobs, cancel, |game, stop| self.play(game, stop), take);
        // A last game without its twin is a pair of its own.
        first_of_pair.into_iter().for_each(|result| report.pairs.add(result));
        report
    }
}
