//! What the chance's network is told: figures of about one, for the rules and for each side.

use fearless_simd::dispatch;

use super::standing::{NEAR_STEPS, Prospect, STEPS, TERMS};
use super::{Form, Standing};
use crate::bot::network::{FAMILIES, Network, family_of};
use crate::rules::{
    Chain, Clear, HoleChange, Instructions, Ruleset, Spin, SpinRule, TICKS_PER_SECOND,
};

/// The integer that stands for an input of 1, and the largest that there is.
pub(crate) const ONE: i32 = 64;
const MOST: i64 = 5 * ONE as i64;

const OF_RULES: usize = 18;
const OF_A_SIDE: usize = 103;
pub(crate) const INPUTS: usize = OF_RULES + 2 * OF_A_SIDE;

/// So many pieces of usual play are mixed into a form, which says little until it has as many.
const USUAL_PIECES: i64 = 25;
/// The heights, queued garbage included, from which each row more is worse than the last.
const PERILS: [i64; 4] = [8, 12, 16, 19];

/// Both sides at one moment.
pub(crate) struct Scene {
    rules: [i16; OF_RULES],
    sides: [[i16; OF_A_SIDE]; 2],
}

impl Scene {
    pub fn new(rules: &Ruleset, [first, second]: [&Standing; 2]) -> Self {
        Self {
            rules: Figures::gather(|figures| figures.rules(rules, [&first.form, &second.form])),
            sides: [[first, second], [second, first]]
                .map(|[own, other]| Figures::gather(|figures| figures.side(rules, own, other))),
        }
    }

    /// The first side's. The network sees the scene from each side, so the two chances add up to one.
    pub fn log_odds(&self, network: &Network) -> i64 {
        dispatch!(Instructions::best().0, simd => {
            network.weigh(simd, &self.seen_by(0), ONE) - network.weigh(simd, &self.seen_by(1), ONE)
        })
    }

    #[inline(always)]
    pub fn seen_by(&self, side: usize) -> [i16; INPUTS] {
        let mut inputs = [0; INPUTS];
        inputs[..OF_RULES].copy_from_slice(&self.rules);
        inputs[OF_RULES..][..OF_A_SIDE].copy_from_slice(&self.sides[side]);
        inputs[OF_RULES + OF_A_SIDE..].copy_from_slice(&self.sides[1 - side]);
        inputs
    }
}

/// The inputs that are still to be filled.
struct Figures<'a>(std::slice::IterMut<'a, i16>);

impl Figures<'_> {
    fn gather<const N: usize>(fill: impl FnOnce(&mut Figures<'_>)) -> [i16; N] {
        let mut inputs = [0; N];
        let mut figures = Figures(inputs.iter_mut());
        fill(&mut figures);
        assert_eq!(figures.0.len(), 0, "every input is filled");
        inputs
    }

    /// `value`, of which `large` makes an input of 1.
    #[inline(always)]
    fn add(&mut self, value: impl Into<i64>, large: impl Into<i64>) {
        let input = (value.into() * i64::from(ONE) / large.into()).clamp(-MOST, MOST);
        *self.0.next().expect("there is an input for each figure") = input as i16;
    }

    /// How far `value` is past each of `marks`.
    #[inline(always)]
    fn add_past(&mut self, value: impl Into<i64>, marks: &[i64], large: i64) {
        let value = value.into();
        marks.iter().for_each(|mark| self.add((value - mark).max(0), large));
    }

    fn rules(&mut self, rules: &Ruleset, forms: [&Form; 2]) {
        let garbage = &rules.garbage;
        // The first is always on, which gives the first layer its biases.
        self.add(1, 1);
        (0..FAMILIES).for_each(|family| self.add(family_of(rules) == family, 2));
        let is_messy = garbage.hole != HoleChange::Never;
        let spins_all = rules.spins == SpinRule::AllMini;
        let surges = rules.attack.surge_from.is_some();
        for is_on in [!garbage.cancel, !garbage.blocking, !rules.hold, is_messy, spins_all] {
            self.add(is_on, 2);
        }
        [surges, rules.clutch].into_iter().for_each(|is_on| self.add(is_on, 2));
        self.add(garbage.cap.map_or(0, |cap| 24 / cap), 6);
        self.add(Ruleset::MAX_PREVIEWS - rules.previews, 4);
        self.add(garbage.delay.ticks(), TICKS_PER_SECOND);
        let quad = Clear { lines: 4, spin: Spin::None, ..Clear::default() };
        self.add(rules.spawn_delay_ticks(quad), TICKS_PER_SECOND);
        let boost = rules.attack.boost(forms[0].ticks.max(forms[1].ticks));
        self.add(i64::from(boost.of_lines(100)) - 100, 100);
        // Bots of one speed are mostly of one strength too.
        let [own, other] = forms.map(|form| i64::from(form.period()));
        let are_steady = forms.iter().all(|form| form.is_steady);
        self.add(are_steady, 1);
        self.add(
            i64::from(are_steady) * (own + other - 80 * (own - other).abs()).max(0),
            own + other,
        );
    }

    fn side(&mut self, rules: &Ruleset, own: &Standing, other: &Standing) {
        self.stack(own);
        self.chain(own.chain);
        own.queued.into_iter().for_each(|lines| self.add(lines, 6));
        self.add(own.attacks, 3);
        self.form(rules, &own.form, &other.form);
        self.prospect(&own.near);
        own.near.sent[..NEAR_STEPS].iter().for_each(|&lines| self.add(lines, 5));
        self.prospect(&own.far);
        for moves in [2, 4, STEPS] {
            self.add(sent_by(&own.far, moves * PARTS), 8 * PARTS as i64);
        }
        let forms = [&own.form, &other.form];
        self.race([&own.near, &other.near], forms, &[0, 1, 2], &[14, 19]);
        self.race([&own.far, &other.far], forms, &[1, 3, 6], &[10, 15, 20]);
    }

    fn stack(&mut self, own: &Standing) {
        let terrain = &own.terrain;
        let queued: i64 = own.queued.into_iter().map(i64::from).sum();
        for rows in [terrain.height, terrain.lowest, terrain.top, terrain.garbage_rows] {
            self.add(i64::from(rows) - 6, 8);
        }
        self.add(i64::from(terrain.cells) - 60, 70);
        self.add_past(i64::from(terrain.top) + queued, &PERILS, 4);
        self.add_past(i64::from(terrain.cells) + 9 * queued, &PERILS.map(|rows| 8 * rows), 36);
        self.add_past(terrain.top, &PERILS[1..], 3);
        self.add(terrain.wells, 3);
        for figure in terrain.well_rows.into_iter().chain(terrain.well_cover) {
            self.add(figure, 5);
        }
        own.counts.into_iter().zip(TERMS).for_each(|(count, (_, large))| self.add(count, large));
        self.score(own.score);
    }

    fn score(&mut self, score: i32) {
        self.add(score, 2000);
        self.add_past(-i64::from(score), &[1500], 2000);
    }

    fn chain(&mut self, chain: Chain) {
        self.add(chain.combo, 5);
        self.add(chain.back_to_back > 0, 2);
        self.add(chain.back_to_back, 8);
    }

    fn form(&mut self, rules: &Ruleset, own: &Form, other: &Form) {
        let [period, others] = [own, other].map(|form| i64::from(form.period()));
        self.add((i64::from(TICKS_PER_SECOND) * 100 / period).min(500) - 200, 150);
        self.add(4 * (others - period), period + others);
        self.add(own.is_steady, 1);
        let lead = (4 * (others - period)).clamp(-period - others, period + others);
        self.add(2 * lead * i64::from(own.is_steady && other.is_steady), period + others);
        self.add(i64::from(own.waited).min(period), period);
        // In hundredths a piece: what is usual, and how far from that is far.
        let pieces = i64::from(own.pieces);
        for (total, usual, far) in
            [(own.attack, 70, 25), (own.received, 50, 25), (own.dug, 25, 15), (own.burns, 25, 12)]
        {
            self.add(100 * i64::from(total) - usual * pieces, far * (pieces + USUAL_PIECES));
        }
        self.add(pieces, pieces + USUAL_PIECES);
        self.add((i64::from(rules.garbage.double_cancel_pieces) - pieces).max(0), 14);
    }

    fn prospect(&mut self, prospect: &Prospect) {
        self.score(prospect.score);
        self.add(prospect.short_by > 0, 1);
        self.add(prospect.short_by, 3);
        for lines in [prospect.cancelled, prospect.risen, prospect.dug] {
            self.add(lines, 6);
        }
        self.add(i64::from(prospect.cells) - 60, 70);
        self.chain(prospect.chain);
    }

    /// How high a side stands after each of `moves`, if both play their lines at their own speed.
    fn race(&mut self, lines: [&Prospect; 2], forms: [&Form; 2], moves: &[usize], marks: &[i64]) {
        let [own, other] = forms.map(|form| [form.ticks_left(), form.period()].map(i64::from));
        for &index in moves {
            let ticks = own[0] + index as i64 * own[1];
            let others = (PARTS as i64 * (ticks - other[0] + other[1] / 2) / other[1]).max(0);
            let lead = sent_by(lines[1], others as usize) - sent_by(lines[0], (index + 1) * PARTS);
            let threat = i64::from(lines[0].threat[index]) * PARTS as i64 + lead.max(0);
            for mark in marks {
                self.add((threat - mark * PARTS as i64).max(0), 4 * PARTS as i64);
            }
        }
    }
}

/// Nobody keeps exact time, so a move that is about due counts in part.
const PARTS: usize = 8;

/// The lines that so many `PARTS` of a move send, in as many parts.
fn sent_by(prospect: &Prospect, parts: usize) -> i64 {
    let share =
        |(index, &lines)| parts.saturating_sub(index * PARTS).min(PARTS) as i64 * i64::from(lines);
    prospect.sent.iter().enumerate().map(share).sum()
}
