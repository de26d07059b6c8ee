//! The attack table of the four presets.

use sparmino::rules::{Attack, AttackRules, Boost, Chain, Clear, ComboRule, Ruleset, Spin};

const PRESETS: [&str; 4] = ["toj", "guideline", "jstris", "tetrio"];

fn clear(spin: Spin, lines: u8) -> Clear {
    Clear { lines, spin, ..Clear::default() }
}

fn rules(preset: &str) -> AttackRules {
    Ruleset::preset(preset).unwrap().attack
}

fn score(preset: &str, combo: u16, back_to_back: u16, clear: Clear) -> Attack {
    rules(preset).score(&mut Chain { combo, back_to_back }, clear)
}

/// What each preset sends.
fn sent(combo: u16, back_to_back: u16, clear: Clear) -> [u32; 4] {
    PRESETS.map(|preset| score(preset, combo, back_to_back, clear).total())
}

/// What each clear of a run of singles sends.
fn run_of_singles(rules: &AttackRules) -> [u32; 15] {
    let mut chain = Chain::default();
    [(); 15].map(|()| rules.score(&mut chain, clear(Spin::None, 1)).total())
}

#[test]
fn plain_clears_and_t_spins_send_the_same_in_every_preset() {
    for (lines, attack) in [(0, 0), (1, 0), (2, 1), (3, 2), (4, 4)] {
        assert_eq!(sent(0, 0, clear(Spin::None, lines)), [attack; 4]);
    }
    for (lines, attack) in [(0, 0), (1, 2), (2, 4), (3, 6)] {
        assert_eq!(sent(0, 0, clear(Spin::Full, lines)), [attack; 4]);
    }
}

#[test]
fn minis_differ_between_presets() {
    assert_eq!(sent(0, 0, clear(Spin::Mini, 0)), [0; 4]);
    assert_eq!(sent(0, 0, clear(Spin::Mini, 1)), [1, 0, 0, 0]);
    assert_eq!(sent(0, 0, clear(Spin::Mini, 2)), [4, 1, 4, 1]);
    assert_eq!([3, 4].map(|lines| score("tetrio", 0, 0, clear(Spin::Mini, lines)).total()), [2, 4]);
}

#[test]
fn back_to_back_adds_one_but_two_to_a_toj_triple_and_none_to_a_jstris_mini_single() {
    assert_eq!(sent(0, 1, clear(Spin::None, 4)), [5; 4]);
    assert_eq!(sent(0, 9, clear(Spin::Full, 2)), [5; 4]);
    assert_eq!(sent(0, 1, clear(Spin::Mini, 1)), [2, 1, 0, 1]);
    assert_eq!(sent(0, 1, clear(Spin::Full, 3)), [8, 7, 7, 7]);
    assert_eq!(sent(0, 1, clear(Spin::None, 3)), [2; 4]);
    let mut chain = Chain { combo: 0, back_to_back: 1 };
    let run = [(Spin::Mini, 1), (Spin::Mini, 2)].map(|(spin, lines)| clear(spin, lines));
    assert_eq!(run.map(|clear| rules("jstris").score(&mut chain, clear).total()), [0, 4 + 1]);
}

#[test]
fn only_a_plain_clear_breaks_back_to_back_and_only_no_clear_breaks_a_combo() {
    let mut chain = Chain::default();
    for (spin, lines, combo, back_to_back) in [
        (Spin::None, 4, 1, 1),
        (Spin::Mini, 1, 2, 2),
        (Spin::None, 0, 0, 2),
        (Spin::Full, 0, 0, 2),
        (Spin::Full, 1, 1, 3),
        (Spin::None, 3, 2, 0),
    ] {
        rules("toj").score(&mut chain, clear(spin, lines));
        assert_eq!(chain, Chain { combo, back_to_back }, "{spin:?} {lines}");
    }
}

#[test]
fn a_perfect_clear_adds_to_the_attack_or_replaces_it() {
    let perfect = |lines| Clear { perfect: true, ..clear(Spin::None, lines) };
    assert_eq!(sent(0, 0, perfect(1)), [6, 10, 10, 5]);
    assert_eq!(sent(0, 0, perfect(4)), [10, 10, 10, 9]);
    assert_eq!(sent(4, 1, perfect(4)), [5 + 2 + 6, 10, 10 + 1, 5 * 2 + 5]);
}

#[test]
fn combo_tables_count_from_the_first_clear_and_repeat_their_last_entry() {
    let tables = [
        [0, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2],
        [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5],
        [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5],
    ];
    for (table, expected) in ComboRule::TABLES.iter().zip(tables) {
        let rules = AttackRules { combo: ComboRule::Table(table.to_vec()), ..rules("toj") };
        assert_eq!(run_of_singles(&rules), expected);
    }
    for (preset, table) in [("toj", 1), ("guideline", 1), ("jstris", 2)] {
        assert_eq!(run_of_singles(&rules(preset)), tables[table], "{preset}");
    }
}

#[test]
fn the_tetrio_combo_multiplies_and_is_at_least_a_logarithm() {
    let clears = [(Spin::None, 1, 0, 0), (Spin::None, 2, 0, 1), (Spin::Full, 2, 1, 5)];
    for combo in 0..=400 {
        for (spin, lines, back_to_back, base) in clears {
            let c = f64::from(combo);
            let least = if combo >= 2 { (1.25 * c).ln_1p() } else { 0.0 };
            let expected = (f64::from(base) * (1.0 + c / 4.0)).max(least) as u32;
            let attack = score("tetrio", combo, back_to_back, clear(spin, lines));
            assert_eq!((attack.total(), attack.from_combo), (expected, expected - base), "{combo}");
        }
    }
}

#[test]
fn breaking_a_chain_that_paid_four_bonuses_surges_in_three_attacks() {
    // The first clear of a chain pays no bonus.
    let surges: [&[u32]; 5] = [&[], &[1, 1, 2], &[1, 2, 2], &[2, 2, 2], &[2, 2, 3]];
    for (bonuses, expected) in (3..).zip(surges) {
        let attack = score("tetrio", 0, bonuses + 1, clear(Spin::None, 1));
        let mut parts: Vec<_> =
            rules("tetrio").parts(attack, clear(Spin::None, 1), Boost::NONE).collect();
        parts.sort_unstable();
        assert_eq!(parts, expected, "{bonuses} bonuses");
    }
    assert_eq!(sent(0, 7, clear(Spin::None, 2)), [1, 1, 1, 7]);
    assert_eq!(sent(0, 7, clear(Spin::None, 0)), [0; 4]);
}

#[test]
fn tetrio_adds_one_to_a_difficult_clear_of_garbage() {
    let digging = |spin, lines| Clear { garbage_rows: lines, ..clear(spin, lines) };
    assert_eq!(sent(0, 0, digging(Spin::None, 4)), [4, 4, 4, 5]);
    assert_eq!(sent(0, 0, digging(Spin::Full, 2)), [4, 4, 4, 5]);
    assert_eq!(sent(0, 0, digging(Spin::Mini, 1)), [1, 0, 0, 1]);
    assert_eq!(sent(0, 0, digging(Spin::None, 3)), [2; 4]);
}
