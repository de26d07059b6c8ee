//! A person's rating, on the ladder's scale.
//!
//! Results move it by Glicko. Six of them could not find one rung among so many, so a round's speed
//! and attack are read off the ladder too, and weigh in by how far they can be trusted.

use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use super::{Rung, ladder};
use crate::replay::Replay;
use crate::saved::Rating;
use crate::sim::Stats;

/// The doubt about somebody who has shown nothing.
const STRANGER: f64 = 2000.0;
/// The least that is left by figures from another game, or from an opponent off the ladder.
const GUESSED: f64 = 350.0;
/// People's strength is not all in their figures, however long the round.
const FIGURES: f64 = 50.0;
/// The luck in figures, which shrinks with the root of the pieces placed.
const LUCK: f64 = 1500.0;
/// Speed has less luck in it than attack, but equals differ more in it. So it has a share in what
/// figures say, but only this far from what the attack says.
const SPEED_SHARE: f64 = 0.5;
const SPEED_REACH: f64 = 250.0;
/// From this rating attack rises so slowly that its luck spans several rungs, and speed reaches further.
const SUMMIT: f64 = 3700.0;
const SPEED_REACH_AT_SUMMIT: f64 = 600.0;
/// Once a rating is placed, figures count only beyond this many of their deviations.
const SURPRISE: f64 = 2.5;
/// The doubt that each round adds, so that a rating goes on following its player.
const DRIFT: GlickoConfig = GlickoConfig { c: 20.0 };
/// Fewer show nothing.
const LEAST_PIECES: u32 = 10;

/// What a player did in a round or several.
#[derive(Clone, Debug, Default)]
pub struct Showing {
    stats: Stats,
    ticks: u32,
}

impl Showing {
    pub fn new(stats: &Stats, ticks: u32) -> Self {
        Self { stats: stats.clone(), ticks }
    }

    /// Of a seat in each of `rounds`.
    pub fn of<'a>(rounds: impl IntoIterator<Item = (&'a Replay, usize)>) -> Self {
        let (mut sum, mut ticks) = (Stats::default(), 0u32);
        for (round, seat) in rounds {
            let summary = round.summary.as_ref();
            let Some(stats) = summary.and_then(|it| it.stats.get(seat)?.as_ref()) else { continue };
            sum.pieces = sum.pieces.saturating_add(stats.pieces);
            sum.attack = sum.attack.saturating_add(stats.attack);
            ticks = ticks.saturating_add(round.header.setup.ticks_played(round.end_of(seat)));
        }
        Self { stats: sum, ticks }
    }

    /// The rating of a rung with these figures, for a player who is thought to be `near` one.
    fn worth(&self, near: f64) -> Option<GlickoRating> {
        let reach = if near < SUMMIT { SPEED_REACH } else { SPEED_REACH_AT_SUMMIT };
        let Self { stats, ticks } = self;
        let by_attack =
            read_off(stats.attack_per_minute(*ticks), |rung| rung.attack_a_minute.into());
        let by_speed = read_off(stats.pieces_per_second(*ticks), |rung| rung.speed.into());
        (stats.pieces >= LEAST_PIECES && *ticks > 0).then(|| GlickoRating {
            rating: by_attack + SPEED_SHARE * (by_speed - by_attack).clamp(-reach, reach),
            deviation: FIGURES.hypot(LUCK / f64::from(stats.pieces).sqrt()),
        })
    }
}

/// The rating at which `figure` has `value`: between two rungs, or past an end. There is room
/// above the top, or good luck there would count for less than bad.
fn read_off(value: f64, figure: fn(&Rung) -> f64) -> f64 {
    let rungs = ladder();
    let above = rungs.partition_point(|rung| figure(rung) < value).clamp(1, rungs.len() - 1);
    let [low, high] = [&rungs[above - 1], &rungs[above]];
    let part = (value - figure(low)) / (figure(high) - figure(low));
    f64::from(low.rating) + part.clamp(-1.0, 12.0) * f64::from(high.rating - low.rating)
}

/// What two independent estimates say together.
fn joined(one: GlickoRating, other: GlickoRating) -> GlickoRating {
    let share = one.deviation.powi(2) / (one.deviation.powi(2) + other.deviation.powi(2));
    GlickoRating {
        rating: one.rating + share * (other.rating - one.rating),
        deviation: one.deviation * (1.0 - share).sqrt(),
    }
}

fn estimate(rating: Option<Rating>) -> GlickoRating {
    let known = rating.map(|it| (it.points.into(), it.deviation.into()));
    known.unwrap_or((Rung::first_met().rating.into(), STRANGER)).into()
}

impl Rating {
    fn at(GlickoRating { rating, deviation }: GlickoRating, rounds: u32) -> Self {
        Self {
            points: rating.round() as u16,
            deviation: deviation.round() as u16,
            rounds,
            updated: jiff::Timestamp::now().as_second(),
        }
    }

    /// From play that is not rated. `None` once a round has been, or if `showing` is too short.
    pub fn guessed(before: Option<Self>, showing: &Showing) -> Option<Self> {
        let own = estimate(before);
        let worth = showing.worth(own.rating).filter(|_| before.is_none_or(|it| it.rounds == 0))?;
        let guess = joined(own, worth);
        Some(Self::at(GlickoRating { deviation: guess.deviation.max(GUESSED), ..guess }, 0))
    }

    /// After a round against `rung` at its own speed. `won` is `None` for a draw.
    pub fn after(before: Option<Self>, rung: &Rung, won: Option<bool>, showing: &Showing) -> Self {
        let mut own = estimate(before);
        match showing.worth(own.rating) {
            Some(worth) if before.is_none_or(|it| !it.is_placed()) => own = joined(own, worth),
            // As after a change from a phone to a keyboard. No win lowers a rating, nor loss lifts it.
            Some(worth) if won == Some(worth.rating > own.rating) => {
                let gap = worth.rating - own.rating;
                own.rating += (gap.abs() - SURPRISE * worth.deviation).max(0.0).copysign(gap) / 2.0;
            }
            _ => {}
        }
        let outcome =
            won.map_or(Outcomes::DRAW, |won| if won { Outcomes::WIN } else { Outcomes::LOSS });
        let (own, _) = glicko(&own, &(rung.rating.into(), 0.0).into(), &outcome, &DRIFT);
        Self::at(own, before.map_or(0, |it| it.rounds).saturating_add(1))
    }
}
