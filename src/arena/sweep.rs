//! How much of what a term counts a bot brings about, at any weight of that term.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use super::conduct::Solo;
use crate::bot::{Brain, Group, Level, Line, Position, Searcher, Style, Term, explain};
use crate::rules::{Ruleset, VISIBLE_HEIGHT};

/// The games in which one term of one style is dragged.
pub struct Sweep {
    term: Term,
    rules: Ruleset,
    brain: Brain,
}

impl Sweep {
    /// Under steady garbage and `toj`, unless the term needs something else to count anything.
    pub fn new(term: Term, style: Style, level: Level) -> Self {
        let preset = if matches!(term, Term::Surge | Term::AllSpin) { "tetrio" } else { "toj" };
        let rules = Ruleset::preset(preset).unwrap_or_default();
        let mut brain = Brain::new(style.profile(), level);
        let weights = &mut brain.profile.weights;
        match term {
            _ if term.group() == Group::FourWide => {
                let wide = Style::FourWide.profile().weights;
                Group::FourWide.terms().for_each(|term| weights.set(term, wide[term]));
            }
            Term::Foresight => weights.set(Term::Futures, 0),
            Term::Futures => brain.budget = Brain::new(style.profile(), Level::clamped(7)).budget,
            _ => {}
        }
        Self { term, rules, brain }
    }

    /// The lowest weight, the style's own and the highest.
    pub fn weights(&self) -> [i32; 3] {
        let (least, most) = self.term.range().into_inner();
        [least, self.brain.profile.weights[self.term], most]
    }

    /// The count in 100 pieces of one game at `weight`.
    pub fn count(&self, weight: i32, game: u64, pieces: u32, stop: &AtomicBool) -> f64 {
        let brain = self.with(weight);
        let is_alone = matches!(
            self.term,
            Term::PerfectClear | Term::NearlyEmpty | Term::ClearDistance | Term::ClearFinder
        );
        let mut solo = Solo::new(&self.rules, &brain, game, !is_alone);
        let (seen, mut attack, mut total) = (RefCell::new(None), None, 0);
        let mut other = Searcher::new(self.rules.clone());
        let mut same = Searcher::new(self.rules.clone());
        while solo.goes_on(pieces, stop) {
            solo.table.step_seeing(attack.take().as_slice(), stop, |_, position| {
                // As if an opponent's stack rose and fell.
                position.opponent_height = position.pieces_placed / 2 % VISIBLE_HEIGHT as u32;
                seen.replace(Some(position.clone()));
            });
            let choice = solo.table.choices[0].take();
            let Some((position, choice)) = seen.take().zip(choice) else { continue };
            total += if self.term.steers_the_search() {
                let first = |searcher: &mut Searcher, brain: &Brain| {
                    searcher.forget();
                    searcher.think(&position, brain).best().map(|line| line.moves[0])
                };
                (first(&mut same, &brain) != first(&mut other, &self.with(0))).into()
            } else {
                choice.thought.best().map_or(0, |line| self.counted(&position, line))
            };
            attack = solo.after_piece();
        }
        100.0 * f64::from(total) / f64::from(solo.table.pieces().max(1))
    }

    fn with(&self, weight: i32) -> Brain {
        let mut brain = self.brain.clone();
        brain.profile.weights.set(self.term, weight);
        brain
    }

    /// What the move that is played counts, and the board that it leaves.
    fn counted(&self, position: &Position, line: &Line) -> i32 {
        // Haste shows only in a whole plan.
        let moves = if self.term == Term::EarlyAttack { line.moves.len() } else { 1 };
        // Some terms are counted only while they have a weight.
        let counter = self.with(self.weights()[2]);
        explain(&self.rules, position, &counter, &line.opening(moves)).count(self.term)
    }
}
