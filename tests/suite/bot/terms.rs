//! The evaluation is what its terms say it is.

use sparmino::arena::Sweep;
use sparmino::bot::{Brain, Position, Profile, Searcher, Sign, Style, Term, explain};
use sparmino::files::Document;
use sparmino::rules::{Board, Location, Orientation, Piece, Placement, Ruleset, Spin, Stack};
use sparmino::sim::Random;

use super::{brain, positions};
use crate::harness::{NEVER, assert_mentions};

#[test]
fn the_terms_sum_exactly_to_the_score_that_the_search_used() {
    for (style, rules) in Style::ALL.into_iter().zip(Ruleset::presets().iter().cycle()) {
        let brain = brain(style, 3000);
        for position in positions(style, rules, 120) {
            for line in Searcher::new(rules.clone()).think(&position, &brain).lines {
                assert_eq!(
                    explain(rules, &position, &brain, &line).total(),
                    line.score,
                    "{style:?}"
                );
            }
        }
    }
}

/// Stacks at or one piece from a slot for a T-spin triple, which play seldom brings.
fn near_triples() -> impl Iterator<Item = Position> {
    let stacks: [&[&str]; 5] = [
        &["##........", "#.........", "#.#####...", "#..####...", "#.####...."],
        &["##........", "#.........", "#.#######.", "#..#####..", "#.#######."],
        &["##........", "#.........", "#.########", "#..#######", "#.########"],
        &["..........", "#.........", "#.########", "#..#######", "#.########"],
        &["..........", "#.........", "#.######..", "#..#####..", "#.########"],
    ];
    stacks.into_iter().flat_map(|rows| {
        let stack = Stack { board: Board::from_rows(rows), garbage_rows: 0 };
        Piece::ALL
            .into_iter()
            .flat_map(move |current| Piece::ALL.map(|next| Position::new(stack, current, &[next])))
    })
}

#[test]
fn every_weight_can_change_the_move() {
    let mut dead = Term::ALL.to_vec();
    for (style, rules) in
        [(Style::TSpin, "tetrio"), (Style::FourWide, "tetrio"), (Style::Ren, "toj")]
    {
        let rules = Ruleset::preset(rules).unwrap();
        let first_move = |position: &Position, term, weight| {
            let mut brain = brain(style, 1500);
            brain.profile.weights.set(term, weight);
            Searcher::new(rules.clone()).think(position, &brain).lines[0].moves[0]
        };
        for position in positions(style, &rules, 500)
            .into_iter()
            .chain(near_triples())
            .chain(super::search::after_the_opener().take(20))
        {
            dead.retain(|&term| {
                first_move(&position, term, *term.range().start())
                    == first_move(&position, term, *term.range().end())
            });
        }
    }
    assert_eq!(dead, []);
}

#[test]
fn every_style_rewards_what_is_good_and_charges_for_what_is_bad() {
    for (style, &term) in
        Style::ALL.into_iter().flat_map(|style| Term::ALL.iter().map(move |term| (style, term)))
    {
        let weight = style.profile().weights[term];
        let is_honest = match term.sign() {
            Sign::Reward => weight >= 0,
            Sign::Cost => weight <= 0,
            Sign::Taste => true,
        };
        assert!(is_honest, "{style:?} has {term:?} at {weight}");
    }
}

#[test]
fn a_raised_reward_brings_more_of_what_it_counts() {
    for style in [Style::TSpin, Style::Master] {
        for term in [Term::SpinTriple, Term::Quad, Term::PerfectClear] {
            let sweep = Sweep::new(term, style);
            let [_, own, most] = sweep.weights();
            let [own, most] = [own, most].map(|weight| sweep.count(weight, 5, 400, &NEVER));
            assert!(most >= own + 1.0, "{style:?} {term:?}: from {own} to {most}");
        }
    }
}

#[test]
fn a_profile_can_play_by_any_weights_without_their_set_ups() {
    let mut profile = Style::TSpin.profile();
    for term in [Term::Attack, Term::SpinTriple, Term::Quad, Term::PerfectClear] {
        profile.weights.set(term, 2 * profile.weights[term]);
    }
    let wanted = profile.weights;
    assert!(profile.played()[Term::TripleReady] > wanted[Term::TripleReady]);
    profile.play_by(wanted);
    assert_eq!(profile.played(), wanted);
}

#[test]
fn no_slider_position_overflows_a_score() {
    let mut rules = Ruleset::preset("tetrio").unwrap();
    (rules.attack.lines, rules.attack.spin, rules.attack.mini) = ([255; 4], [255; 3], [255; 4]);
    let mut random = Random::new(1, 0);
    for mut position in positions(Style::Ren, &Ruleset::default(), 150) {
        (position.chain.combo, position.chain.back_to_back, position.opponent_height) =
            (u16::MAX, u16::MAX, u32::MAX);
        let mut brain = brain(Style::TSpin, 2000);
        for &term in Term::ALL {
            brain.profile.weights.set(term, [i32::MIN, i32::MAX][random.below(2) as usize]);
        }
        let line = &Searcher::new(rules.clone()).think(&position, &brain).lines[0];
        let explanation = explain(&rules, &position, &brain, line);
        let played = brain.profile.played();
        let wide = |&term: &Term| match term {
            Term::Network | Term::Forecast => explanation.points(term).into(),
            _ => i64::from(explanation.count(term)) * i64::from(played[term]),
        };
        let wide_sum: i64 = Term::ALL.iter().map(wide).sum();
        assert_eq!(wide_sum, i64::from(line.score));
    }
}

/// The counts for `rows` once an O has been put in their top right corner, at row `y`.
fn counts(rows: &[&str], y: i8) -> sparmino::bot::Explanation {
    let position =
        Position::new(Stack { board: Board::from_rows(rows), garbage_rows: 0 }, Piece::O, &[]);
    let (rules, mut brain): (_, Brain) = (Ruleset::default(), brain(Style::TSpin, 100));
    brain.profile.weights.set(Term::TripleBase, 1);
    let placement = Placement {
        location: Location { piece: Piece::O, orientation: Orientation::North, x: 8, y },
        spin: Spin::None,
    };
    let thought = Searcher::new(rules.clone()).think_after(&position, &brain, placement);
    explain(&rules, &position, &brain, &thought.lines[0])
}

#[test]
fn terms_count_what_their_help_says() {
    let holes = counts(&["###.#.....", "#.###.....", "#.##......"], 0);
    let of = |terms: [Term; 5]| terms.map(|term| holes.count(term));
    assert_eq!(
        of([Term::Holes, Term::Overhangs, Term::HoleRows, Term::Lids, Term::Height]),
        [2, 1, 2, 2, 3]
    );
    assert_eq!(holes.cells(Term::Holes), Board::from_rows(&[".#........", ".#........"]));

    let well = counts(&[".#########"; 5], 5);
    assert_eq!(
        [Term::WellRows, Term::DeepWell, Term::WellAtEdge, Term::Bumpiness]
            .map(|term| well.count(term)),
        [4, 1, 1, 2]
    );

    let right = counts(&["######.###"; 2], 2);
    assert_eq!([well.count(Term::WellOnRight), right.count(Term::WellOnRight)], [0, 1]);
    // Eight gaps are two pieces. Six are not whole pieces, so they take a row more.
    let distance = |rows| counts(rows, 0).count(Term::ClearDistance);
    assert_eq!([distance(&["####......"; 2]), distance(&["#####....."; 2])], [2, 4]);

    // Once the ready slot is played out, its roof is no longer an overhang.
    let double = counts(&["##........", "#...######", "##.#######"], 2);
    assert_eq!(
        [Term::SlotReady, Term::SlotShape, Term::Overhangs].map(|term| double.count(term)),
        [1, 0, 0]
    );
    let triple = counts(&["##........", "#.........", "#.########", "#..#######", "#.########"], 3);
    assert_eq!([Term::TripleReady, Term::SlotReady].map(|term| triple.count(term)), [1, 0]);
    let base = counts(&["#.########", "#..#####.#", "#.########"], 3);
    assert_eq!([base.count(Term::TripleBase), triple.count(Term::TripleBase)], [3, 0]);
}

#[test]
fn only_a_combo_table_pays_the_table_term() {
    let stack = Stack { board: Board::from_rows(&["#.........", "######...."]), garbage_rows: 0 };
    let mut position = Position::new(stack, Piece::I, &[]);
    position.chain.combo = 6;
    let single = Placement {
        location: Location { piece: Piece::I, orientation: Orientation::North, x: 7, y: 0 },
        spin: Spin::None,
    };
    let counts = |preset| {
        let (rules, brain) = (Ruleset::preset(preset).unwrap(), brain(Style::TSpin, 100));
        let thought = Searcher::new(rules.clone()).think_after(&position, &brain, single);
        let explanation = explain(&rules, &position, &brain, &thought.lines[0]);
        [Term::ComboAttack, Term::TableCombo].map(|term| explanation.count(term))
    };
    // A seventh single in a row adds three lines by the table, and ln(1 + 1.25 × 6) by the multiplier.
    assert_eq!([counts("toj"), counts("tetrio")], [[3, 3], [2, 0]]);
}

#[test]
fn a_weights_file_takes_the_rest_from_its_style_and_names_its_faults() {
    let read = |weights: &str| {
        Profile::from_ron(&format!(
            "(\n version: 2, name: \"x\", style: Ren,\n weights: {{{weights}}})"
        ))
    };
    let weights = read("\"holes\": -12.4").unwrap().weights;
    assert_eq!(
        (weights[Term::Holes], weights[Term::Attack]),
        (-12, Style::Ren.profile().weights[Term::Attack])
    );
    assert_mentions(read("\"hoels\": 1").unwrap_err(), &["line 3", "hoels"]);
    assert_mentions(read("\"holes\": NaN").unwrap_err(), &["holes", "NaN"]);
    assert_mentions(read("\"holes\": 9999").unwrap_err(), &["holes", "9999", "-750 to 100"]);
    assert_mentions(read("\"holes\": 1, \"holes\": 2").unwrap_err(), &["holes", "twice"]);
}
