//! The bot: its search, its evaluation and its styles.

mod dials;
mod master;
mod saved;
mod search;
mod styles;
mod terms;

use sparmino::bot::{Brain, Budget, Level, Position, Style};
use sparmino::pilot::position_of;
use sparmino::rules::Ruleset;

use crate::harness::{NEVER, bot, duel};

fn brain(style: Style, nodes: u64) -> Brain {
    let mut brain = Brain::new(style.profile(), Level::MAX);
    brain.budget = Budget::Nodes(nodes);
    brain
}

/// Positions that a bot of `style` meets in play, garbage included.
fn positions(style: Style, rules: &Ruleset, count: usize) -> Vec<Position> {
    let (player, opponent) = (bot(style, 5), bot(Style::TSpin, 3));
    let games = (0..).flat_map(|seed| {
        let (mut table, mut met) = (duel([&player, &opponent], rules, seed), Vec::new());
        while !table.recorder.is_finished() && table.pieces() < 100 {
            let position = position_of(table.game(), 0, 6);
            table.step(&[], &NEVER);
            met.extend(position.filter(|_| table.choices[0].is_some()));
        }
        met
    });
    games.take(count).collect()
}
