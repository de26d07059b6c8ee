//! Seeded generators of valid setups and inputs, for property tests.

use sparmino::rules::{
    AttackRules, Chain, ComboRule, Frames, GarbageRules, HalfTurn, HoleChange, Kicks, Margin,
    PerfectClear, Piece, Rate, Ruleset, SpinRule,
};
use sparmino::sim::{
    Buffering, Command, Gravity, Handling, Input, Key, Order, Pace, Random, SeatSetup, Setup,
    SoftDrop, StartPosition,
};

fn with_later_rules(mut rules: Ruleset, random: &mut Random) -> Ruleset {
    if one_in(random, 2) {
        return rules;
    }
    rules.spawn_row = 20 + small(random, 3);
    rules.soft_drop_base = Rate::whole(1 + random.below(4));
    rules.perfect_clear_delay = one_in(random, 2).then(|| frames(random, 20));
    rules.gravity_grace = pick(random, &[0, 1, 120]);
    rules.attack.margin = one_in(random, 2).then(|| Margin {
        after: pick(random, &[0, 1, 20]),
        gain: Rate::from_thousandths(random.below(300)),
    });
    for switch in [
        &mut rules.clutch,
        &mut rules.das_cut_at_wall,
        &mut rules.fifth_kick_from_flat,
        &mut rules.t_needs_corners,
        &mut rules.attack.back_to_back_levels,
        &mut rules.attack.surge_evens_last,
        &mut rules.attack.perfect_clear_chains,
        &mut rules.attack.perfect_clear_apart,
        &mut rules.attack.unpaid_mini_single,
        &mut rules.garbage.opener_defends,
        &mut rules.garbage.hole_may_repeat,
    ] {
        *switch = one_in(random, 2);
    }
    rules
}

/// A valid setup in which every field varies. One in eight has an empty seat.
pub fn random_setup(random: &mut Random) -> Setup {
    let empty_seat = random.below(16);
    Setup {
        seed: u64::from(random.word()) << 32 | u64::from(random.word()),
        rules: with_later_rules(ruleset(random), random),
        pace: pace(random),
        gravity: (!one_in(random, 4)).then(|| gravity(random)),
        same_pieces: one_in(random, 2),
        countdown: frames(random, 20),
        seats: [0, 1].map(|seat| {
            (seat != empty_seat).then(|| SeatSetup {
                handling: handling(random),
                start: (!one_in(random, 4)).then(|| start(random)),
            })
        }),
        ..Setup::default()
    }
}

/// One tick's inputs, often none: every kind of command but a forfeit.
pub fn random_inputs(random: &mut Random) -> Vec<Input> {
    let mut inputs = Vec::new();
    for _ in 0..pick(random, &[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 4]) {
        let (seat, key) = (random.below(2) as usize, pick(random, &Key::ALL));
        let command = match random.below(100) {
            0 => Command::Pace(pace(random)),
            1 => Command::Handling(handling(random)),
            2 | 3 => Command::Garbage(1 + random.below(4) as u16),
            4..24 => Command::Press(key),
            24..44 => Command::Release(key),
            _ => {
                inputs.extend(Input::tap(seat, key));
                continue;
            }
        };
        inputs.push(Input { seat, command });
    }
    inputs
}

pub fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize].clone()
}

fn one_in(random: &mut Random, cases: u32) -> bool {
    random.below(cases) == 0
}

fn small(random: &mut Random, bound: u32) -> u8 {
    random.below(bound) as u8
}

/// Zero is where the special cases are, so it comes up often.
fn frames(random: &mut Random, most: u32) -> Frames {
    Frames::from_thousandths(if one_in(random, 3) { 0 } else { random.below(most * 1000) })
}

fn ruleset(random: &mut Random) -> Ruleset {
    let rows = 1 + small(random, 4);
    let bonus = small(random, 11);
    Ruleset {
        name: format!("random {}", random.word()),
        attack: AttackRules {
            lines: [(); 4].map(|()| small(random, 6)),
            spin: [(); 3].map(|()| small(random, 8)),
            mini: [(); 4].map(|()| small(random, 5)),
            back_to_back: small(random, 3),
            back_to_back_triple: small(random, 4),
            surge_from: one_in(random, 2).then(|| small(random, 5)),
            perfect_clear: pick(
                random,
                &[
                    PerfectClear::Adds(bonus),
                    PerfectClear::Replaces(bonus),
                    PerfectClear::ReplacesClear(bonus),
                ],
            ),
            combo: match random.below(6) {
                0 | 1 => ComboRule::Multiplier,
                length => ComboRule::Table((1..length).map(|_| small(random, 4)).collect()),
            },
            garbage_clear: small(random, 3),
            ..Ruleset::default().attack
        },
        spins: pick(random, &[SpinRule::Toj, SpinRule::Corners, SpinRule::AllMini]),
        kicks: pick(random, &[Kicks::Srs, Kicks::SrsPlus]),
        half_turn: pick(
            random,
            &[HalfTurn::Off, HalfTurn::NoKicks, HalfTurn::OneKick, HalfTurn::AllKicks],
        ),
        garbage: GarbageRules {
            cancel: !one_in(random, 4),
            double_cancel_pieces: pick(random, &[0, 3, 14]),
            buffer: !one_in(random, 4),
            blocking: one_in(random, 2),
            delay: frames(random, 40),
            cap: one_in(random, 2).then(|| 1 + small(random, 10)),
            hole: pick(
                random,
                &[HoleChange::Never, HoleChange::EveryRows(rows), HoleChange::OneRowIn(rows)],
            ),
            queue_limit: one_in(random, 4).then(|| 4 + random.below(30) as u16),
            ..Ruleset::default().garbage
        },
        entry_delay: frames(random, 8),
        clear_delay: [(); 4].map(|()| frames(random, 20)),
        previews: small(random, 7),
        hold: !one_in(random, 4),
        infinite_hold: one_in(random, 4),
        lock_out: one_in(random, 2),
        ..Ruleset::default()
    }
}

fn pace(random: &mut Random) -> Pace {
    let seat = random.below(2) as usize;
    let waiting = [Order::Follow(seat), Order::Turns, Order::Lockstep, Order::Only(seat)];
    Pace {
        order: if one_in(random, 3) { Order::Free } else { pick(random, &waiting) },
        pieces: [(); 2].map(|()| pick(random, &[1, 1, 2, 7])),
        interval: [(); 2].map(|()| frames(random, 30)),
    }
}

fn gravity(random: &mut Random) -> Gravity {
    let mut rate = || {
        let bound = pick(random, &[1, 2000, 60_000, 1_200_000]);
        Rate::from_thousandths(random.below(bound))
    };
    Gravity {
        speed: rate(),
        increase: rate(),
        lock_delay: frames(random, 40),
        renewals: pick(random, &[0, 2, 15]),
    }
}

fn handling(random: &mut Random) -> Handling {
    let buffering = [Buffering::Off, Buffering::Hold, Buffering::Tap];
    Handling {
        das: frames(random, 12),
        arr: frames(random, 3),
        das_cut: frames(random, 4),
        cancel_charge: one_in(random, 2),
        soft_drop: match random.below(3) {
            0 => SoftDrop::Times(1 + small(random, 40)),
            1 => SoftDrop::RowEvery(frames(random, 3)),
            _ => SoftDrop::Instant,
        },
        soft_drop_delay: frames(random, 5),
        soft_drop_first: one_in(random, 2),
        initial_rotation: pick(random, &buffering),
        initial_hold: pick(random, &buffering),
        drop_guard: frames(random, 10),
    }
}

/// Mostly rows with a gap under the spawn, so that aimless keys still clear lines.
fn start(random: &mut Random) -> StartPosition {
    let rows = ["GGGG..GGGG", "GGGG..GGGG", "JJJ...LLLL", "SSS....ZZZ", "GGGGG.GGGG", "T..I.O..GG"];
    let row = pick(random, &rows);
    let height = if one_in(random, 12) { random.below(41) } else { random.below(10) };
    StartPosition {
        rows: (0..height)
            .map(|_| if one_in(random, 6) { pick(random, &rows) } else { row }.to_owned())
            .collect(),
        hold: one_in(random, 2).then(|| pick(random, &Piece::ALL)),
        queue: (0..random.below(4)).map(|_| pick(random, &Piece::ALL)).collect(),
        chain: Chain { combo: random.below(4) as u16, back_to_back: random.below(8) as u16 },
        garbage: (0..random.below(3)).map(|_| 1 + random.below(5) as u16).collect(),
    }
}
