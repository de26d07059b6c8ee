//! The play that benchmarks measure, the same on every platform.

use std::sync::atomic::AtomicBool;

use super::{Contest, Table};
use crate::bot::{Brain, Level, Position, Searcher, Style};
use crate::pilot::{Bot, position_of};
use crate::platform::Instant;
use crate::players::BotSpec;
use crate::rules::{Instructions, Ruleset};

/// A match between two equal bots, not yet begun.
pub fn table(spec: &BotSpec, game: u64, change: impl FnOnce(&mut Ruleset)) -> Table {
    let bot = Bot::own(spec, spec.style.profile());
    let mut rules = Ruleset::default();
    change(&mut rules);
    Table::new(Contest::new([bot.clone(), bot.clone()], rules, 0, 1).setup(game), [Some(&bot); 2])
}

/// Positions from real play, garbage included.
pub fn positions(count: usize) -> Vec<Position> {
    let mut positions = Vec::new();
    for game in (0..).step_by(2) {
        let mut table = table(&BotSpec::new(Style::TSpin, 6), game, |_| {});
        while !table.recorder.is_finished() {
            if positions.len() == count {
                return positions;
            }
            table.step(&[], &AtomicBool::new(false));
            positions
                .extend(position_of(table.game(), 0, 6).filter(|_| table.choices[0].is_some()));
        }
    }
    positions
}

/// The nodes that level 10 searches on 300 positions, which are its signature, and its seconds.
pub fn search_speed(instructions: Instructions) -> (u64, f64) {
    let (positions, brain) = (positions(300), Brain::new(Style::TSpin.profile(), Level::MAX));
    let mut searcher = Searcher::new(Ruleset::default()).on(instructions);
    let started = Instant::now();
    let nodes = positions.iter().map(|position| searcher.think(position, &brain).nodes).sum();
    (nodes, started.elapsed().as_secs_f64())
}
