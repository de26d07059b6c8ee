//! The players and rules of the games that the chance is learnt from: bots as unequal, slow,
//! hesitant and clumsy as people are.

use crate::bot::{Brain, Budget, Level, Style, Term};
use crate::pilot::Bot;
use crate::rules::{Frames, HoleChange, Rate, Ruleset, TICKS_PER_SECOND};
use crate::sim::{Random, Seat};

/// Each table gives its choices with their shares.
const PRESETS: [(&str, u32); 5] =
    [("tetrio", 50), ("toj", 28), ("guideline", 8), ("jstris", 7), ("tetrio-classic", 7)];
const STYLES: [(Style, u32); 5] = [
    (Style::TSpin, 72),
    (Style::Master, 16),
    (Style::Ren, 6),
    (Style::FourWide, 3),
    (Style::NoHold, 3),
];
/// In per cent: how far a T-spin player's weights lean towards Downstack's. People attack less than
/// bots who dig as well as they do.
const TIDINESS: [(i32, u32); 5] = [(0, 30), (25, 18), (45, 22), (60, 18), (80, 12)];
const LEVELS: [(u8, u32); 6] = [(0, 2), (1, 18), (2, 36), (3, 26), (4, 10), (6, 8)];
/// In a hundred pieces.
const SLIPS: [(u32, u32); 6] = [(0, 42), (1, 28), (2, 15), (4, 8), (9, 5), (22, 2)];
/// Thousandths of a piece a second.
const SPEEDS: [(u32, u32); 8] =
    [(400, 4), (700, 8), (1100, 12), (1600, 18), (2100, 22), (2600, 20), (3200, 12), (4200, 4)];
/// In per cent of the mean: what each tenth of a person's pieces takes.
const RHYTHM: [u32; 10] = [50, 60, 68, 76, 84, 92, 102, 118, 145, 205];
/// A person's speed holds for a spell of so many pieces, and in the next may be this many per cent off.
const SPELL: u32 = 14;
const SWING: u32 = 45;
/// A person slows and slips more for each row above this, queued garbage included.
const CALM_ROWS: u32 = 9;

fn pick<T: Copy>(random: &mut Random, table: &[(T, u32)]) -> T {
    let mut lot = random.below(table.iter().map(|(_, share)| share).sum());
    let chosen = table.iter().find(|(_, share)| {
        let is_chosen = lot < *share;
        lot = lot.saturating_sub(*share);
        is_chosen
    });
    chosen.unwrap_or(&table[0]).0
}

/// `value`, changed by up to so many per cent.
fn varied(random: &mut Random, value: u32, per_cent: u32) -> u32 {
    value * (100 - per_cent + random.below(per_cent + 1) + random.below(per_cent + 1)) / 100
}

/// A preset, which one time in eight has a rule changed.
pub fn rules(random: &mut Random) -> Ruleset {
    let mut rules = Ruleset::preset(pick(random, &PRESETS)).expect("these are presets");
    let garbage = &mut rules.garbage;
    match random.below(8 * 7) {
        0 => garbage.cancel = false,
        1 => garbage.blocking ^= true,
        2 => garbage.cap = Some(2 + random.below(10) as u8),
        3 => garbage.delay = Frames::whole(random.below(120)),
        4 => garbage.hole = HoleChange::OneRowIn(1 + random.below(4) as u8),
        5 => rules.previews = 1 + random.below(4) as u8,
        6 => rules.hold = false,
        _ => {}
    }
    rules
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Person {
    style: Style,
    tidiness: i32,
    level: u8,
    nodes: u32,
    slips: u32,
    speed: u32,
    /// `None` for one who plays as a bot does.
    nerves: Option<Nerves>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Nerves {
    /// The ticks that it takes to notice garbage.
    reaction: u32,
    /// For each row above `CALM_ROWS`: the per cent of time, and the slips in a thousand, that it adds.
    caution: u32,
    panic: u32,
}

impl Person {
    fn any(random: &mut Random) -> Self {
        let nerves = Nerves {
            reaction: TICKS_PER_SECOND / 4 + random.below(TICKS_PER_SECOND / 2),
            caution: random.below(6),
            panic: random.below(7),
        };
        let speed = pick(random, &SPEEDS);
        Self {
            style: pick(random, &STYLES),
            tidiness: pick(random, &TIDINESS),
            level: pick(random, &LEVELS),
            nodes: 800 + random.below(1800),
            slips: pick(random, &SLIPS),
            speed: varied(random, speed, 25),
            nerves: Some(nerves).filter(|_| random.below(4) > 0),
        }
    }

    /// Most pairs are well matched, as those who choose each other are. Two bots are not: whoever
    /// sets them against each other picks each one's level and speed.
    pub fn pair(random: &mut Random) -> [Self; 2] {
        let (first, other) = (Self::any(random), Self::any(random));
        let second = match random.below(20) {
            0..4 => first,
            4..14 if first.is_steady() => {
                let speed = varied(random, first.speed, 40);
                Self { style: first.style, nerves: None, speed, ..other }
            }
            4..11 => Self {
                nodes: other.nodes,
                speed: varied(random, first.speed, 20),
                nerves: first.nerves.and(other.nerves.or(first.nerves)),
                ..first
            },
            // Of two who are well matched, the one who looks further is the slower.
            11..17 => {
                let level = (first.level + random.below(3) as u8).saturating_sub(1);
                let speed = first.speed * u32::from(first.level + 5) / u32::from(level + 5);
                let speed = varied(random, speed, 15);
                Self { style: first.style, slips: first.slips, level, speed, ..other }
            }
            17..19 => Self { speed: varied(random, first.speed, 20), ..other },
            _ => Self { speed: varied(random, first.speed, 70), ..other },
        };
        [first, second]
    }

    pub fn is_steady(&self) -> bool {
        self.nerves.is_none()
    }

    pub fn bot(&self) -> Bot {
        let mut brain = Brain::new(self.style.profile(), Level::clamped(self.level));
        brain.budget = Budget::Nodes(self.nodes.into());
        if self.style == Style::TSpin {
            let (mut own, tidy) = (brain.profile.weights, Style::Downstack.profile().weights);
            for &term in Term::ALL {
                own.set(term, own[term] + (tidy[term] - own[term]) * self.tidiness / 100);
            }
            brain.profile.play_by(own);
        }
        for term in [Term::Foresight, Term::ClearFinder] {
            brain.profile.weights.set(term, 0);
        }
        let speed = Some(Rate::from_thousandths(self.speed));
        Bot::Own { name: String::new(), brain: brain.into(), slips: 0, speed }
    }

    pub fn reaction(&self) -> u32 {
        self.nerves.map_or(0, |nerves| nerves.reaction)
    }

    /// The slips in a hundred for the piece that it has, and the time for the next.
    pub fn mood(&self, seat: &Seat<'_>, seed: u64) -> (u32, Frames) {
        let period = Rate::from_thousandths(self.speed).period();
        let Some(Nerves { caution, panic, .. }) = self.nerves else { return (self.slips, period) };
        let rows = (seat.matrix().board().height() + seat.garbage().total()).min(24);
        let stress = rows.saturating_sub(CALM_ROWS);
        let pieces = seat.stats().pieces;
        let beat = RHYTHM[Random::new(seed, pieces.into()).below(RHYTHM.len() as u32) as usize];
        let period =
            varied(&mut Random::new(!seed, (pieces / SPELL).into()), period.thousandths(), SWING);
        let time = period / 100 * beat / 100 * (95 + caution * stress);
        (self.slips + panic * stress / 10, Frames::from_thousandths(time))
    }
}
