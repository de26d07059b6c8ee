//! Move generation against the values of independent implementations in `tests/data`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use sparmino::rules::{
    Board, Instructions, Location, Piece, Ruleset, Spin, SpinRule, perft, placements,
};

type Ways = BTreeMap<String, BTreeSet<Spin>>;

#[derive(Deserialize)]
struct Case {
    name: String,
    rows: Vec<String>,
    placements: BTreeMap<Piece, BTreeSet<String>>,
    t_spins: BTreeMap<String, Ways>,
}

fn cases() -> Vec<Case> {
    #[derive(Deserialize)]
    struct File {
        cases: Vec<Case>,
    }
    let file: File = serde_json::from_str(include_str!("../../data/placements.json")).unwrap();
    assert_eq!(file.cases.len(), 34);
    file.cases
}

fn ways_to_lock(case: &Case, piece: Piece, spins: SpinRule) -> Ways {
    let rules = Ruleset { spins, ..Ruleset::default() };
    let mut ways = Ways::new();
    for placement in placements(&rules, &Board::from_rows(&case.rows), Location::spawn(piece)) {
        let Location { orientation, x, y, .. } = placement.location;
        let name = format!("{} {x} {y}", ["N", "E", "S", "W"][orientation as usize]);
        ways.entry(name).or_default().insert(placement.spin);
    }
    ways
}

#[test]
fn placements_match_the_recorded_cases() {
    for case in cases() {
        for piece in Piece::ALL {
            let found: BTreeSet<_> =
                ways_to_lock(&case, piece, SpinRule::Toj).into_keys().collect();
            assert_eq!(found, case.placements[&piece], "{piece:?} in {}", case.name);
        }
    }
}

#[test]
fn t_spins_match_the_recorded_cases() {
    for case in cases() {
        for (table, rule) in [("toj", SpinRule::Toj), ("corners", SpinRule::Corners)] {
            let mut found = ways_to_lock(&case, Piece::T, rule);
            found.retain(|_, spins| spins.iter().any(|&spin| spin != Spin::None));
            assert_eq!(found, case.t_spins[table], "{table} in {}", case.name);
        }
    }
}

fn matches_the_recorded_counts(instructions: Instructions) {
    let lines = include_str!("../../data/perft.txt").lines();
    let counts: Vec<_> = lines
        .take_while(|line| !line.contains("benchmarks only"))
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once(' ').unwrap())
        .collect();
    assert_eq!(counts.len(), 7);
    for (queue, leaves) in counts {
        let found = perft(&Piece::parse_queue(queue).unwrap(), instructions);
        assert_eq!(found.to_string(), leaves.trim(), "{queue}");
    }
}

#[test]
fn perft_matches_on_the_best_instructions() {
    matches_the_recorded_counts(Instructions::best());
}

#[test]
fn perft_matches_on_portable_instructions() {
    matches_the_recorded_counts(Instructions::portable());
}
