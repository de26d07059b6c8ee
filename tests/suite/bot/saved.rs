//! Weights files of version 1 play as they did.

use sparmino::arena::Tuning;
use sparmino::bot::{Brain, Budget, Level, Profile, Searcher, Style, Term, explain};
use sparmino::files::Document;
use sparmino::rules::Ruleset;

use super::positions;
use crate::formats::stored;

/// The weights that a text lists, as they are written.
fn listed(text: &str) -> Vec<(Term, i32)> {
    let entry = |line: &str| {
        let (key, weight) = line.trim().strip_prefix('"')?.split_once("\": ")?;
        Some((Term::from_key(key)?, weight.strip_suffix(',')?.parse().ok()?))
    };
    text.lines().filter_map(entry).collect()
}

/// In version 1, a score was each count times the weight in the file. A stance comes on top.
#[track_caller]
fn assert_scores_as_written(text: &str) {
    let mut brain = Brain::new(Profile::from_ron(text).unwrap(), Level::MAX);
    brain.budget = Budget::Nodes(1500);
    for rules in ["toj", "tetrio"].map(|name| Ruleset::preset(name).unwrap()) {
        for position in positions(Style::TSpin, &rules, 60) {
            for line in Searcher::new(rules.clone()).think(&position, &brain).lines {
                let plan = explain(&rules, &position, &brain, &line);
                let points =
                    listed(text).into_iter().map(|(term, weight)| plan.count(term) * weight);
                let forecast = plan.count(Term::Forecast) * brain.profile.weights[Term::Forecast];
                let stance = plan.points(Term::Forecast) - forecast;
                assert_eq!(line.score - stance, points.sum::<i32>());
            }
        }
    }
}

/// `text` with each of `weights` in place of the one that it lists.
fn edited(text: &str, weights: &[(Term, i32)]) -> String {
    let line = |line: &str| {
        let new = weights.iter().find(|new| listed(line).iter().any(|old| old.0 == new.0));
        new.map_or(line.to_owned(), |(term, weight)| format!("\"{}\": {weight},", term.key()))
            + "\n"
    };
    text.lines().map(line).collect()
}

#[test]
fn one_without_the_network_scores_as_it_did_and_knows_its_style() {
    let text = stored("weights-1");
    let profile = Profile::from_ron(&text).unwrap();
    assert_eq!((&profile.name[..], profile.hold, profile.style), ("Careful", false, Style::NoHold));
    assert_eq!(Profile::from_ron(&profile.to_ron()).unwrap(), profile);
    assert_scores_as_written(&text);
    let rewards = [(Term::Quad, 1200), (Term::SpinTriple, 1600), (Term::PerfectClear, 3000)];
    assert_scores_as_written(&edited(&text, &rewards));
}

#[test]
fn what_it_leaves_out_is_the_default_of_that_time() {
    // That run started from the defaults, and lists them all.
    let defaults = Tuning::from_ron(&stored("tuning-1")).unwrap().start;
    assert_eq!(Profile::from_ron("(version: 1, name: \"T-spin\")").unwrap(), defaults);
    assert_eq!((defaults.style, defaults.weights[Term::GarbageCleared]), (Style::TSpin, -51));
}

#[test]
fn master_as_it_was_is_master_and_keeps_a_players_changes() {
    let (text, master) = (stored("weights-1-master"), Style::Master.profile());
    assert_eq!(Profile::from_ron(&text).unwrap(), master);
    assert_scores_as_written(&text);

    // They were 17 and 93.
    let changed = edited(&text, &[(Term::Holes, -600), (Term::Height, 100)]);
    let profile = Profile::from_ron(&changed).unwrap();
    let change = |term| (term, profile.weights[term] - profile.own()[term]);
    let changes = Vec::from_iter(profile.weights.differences(&master.weights).map(change));
    assert_eq!(changes, [(Term::Holes, -617), (Term::Height, 7)]);
    assert_scores_as_written(&changed);
    for network in [0, 3] {
        let text = edited(&text, &[(Term::Network, network), (Term::Quad, 900)]);
        assert_eq!(Profile::from_ron(&text).unwrap().style, Style::Master);
        assert_scores_as_written(&text);
    }
}

#[test]
fn a_tuning_run_moves_to_the_new_scale_with_its_start() {
    let text = stored("tuning-1");
    let tuning = Tuning::from_ron(&text).unwrap();
    assert_eq!(
        (tuning.rounds_done, Tuning::from_ron(&tuning.to_ron()).unwrap()),
        (2, tuning.clone())
    );
    let estimate = text.split("\"quad\": (").nth(1).unwrap().split("average: ").nth(1).unwrap();
    let quad: f64 = estimate.split(',').next().unwrap().parse().unwrap();
    let weights = tuning.result().weights;
    assert_eq!(weights[Term::Quad] + 4 * tuning.start.own()[Term::Lines], quad.round() as i32);

    let Tuning { rules, nodes, seed, .. } = tuning.clone();
    for start in [tuning.start.clone(), Style::TSpin.profile()] {
        assert!(tuning.continues(&Tuning::new(start, rules.clone(), &[Term::Attack], nodes, seed)));
    }
}
