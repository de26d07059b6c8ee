//! What the judge makes of moves and positions.

use sparmino::arena::Table;
use sparmino::bot::{Incoming, Odds, Searcher, Style};
use sparmino::coach::{Grade, Judge, Judgement, Situation, Study};
use sparmino::practice::Family;
use sparmino::rules::{Location, Orientation, Piece, Placement, Ruleset};
use sparmino::sim::Random;

use super::{flat, review, situation};
use crate::harness::{NEVER, alone, bot, duel, recorded_duel};
use crate::practice::{mode, setup};

#[test]
fn planted_holes_are_graded_an_inaccuracy_or_worse() {
    let rules = Ruleset::default();
    let (judge, searcher, player, mut random) = (
        Judge::new(rules.clone()),
        Searcher::new(rules.clone()),
        bot(Style::TSpin, 4),
        Random::new(0, 0),
    );
    // For each planted hole, whether it was flagged and whether it was needless.
    let mut planted = Vec::new();
    for seed in 0..55 {
        let mut table = duel([&player, &player], &rules, seed);
        while !table.recorder.is_finished() && table.pieces() < 80 {
            table.step(&[], &NEVER);
            let Some(situation) = Situation::in_match(table.game(), 0)
                .filter(|_| table.choices[0].is_some() && table.pieces().is_multiple_of(8))
            else {
                continue;
            };
            let before = situation.position.stack.board;
            let new_holes = |placement: &Placement| {
                let mut board = before;
                board.place(placement.location);
                board.remove_rows(board.full_rows());
                covered_cells(&board).saturating_sub(covered_cells(&before))
            };
            let moves = searcher.moves(&situation.position, true);
            let careless: Vec<_> =
                moves.iter().filter(|placement| new_holes(placement) == 1).collect();
            if !careless.is_empty() && moves.iter().any(|placement| new_holes(placement) == 0) {
                let situation = situation.clone().against(Situation::of_opponent(table.game(), 0));
                let played = *careless[random.below(careless.len() as u32) as usize];
                let Judgement { best, played, verdict } = judge.judge(&situation, played).unwrap();
                // A hole is no fault in itself if the advice covers a cell too, or if it soon opens.
                let later = played.matrices(&situation.matrix);
                let stays =
                    later[1..].iter().all(|it| covered_cells(it.board()) > covered_cells(&before));
                let is_needless = stays && new_holes(&best.first()) == 0;
                planted.push((verdict.grade() >= Grade::Inaccuracy, is_needless));
            }
        }
    }
    let needless = Vec::from_iter(planted.iter().copied().filter(|&(_, is_needless)| is_needless));
    for (holes, percent) in [(&planted, 80), (&needless, 90)] {
        let caught = holes.iter().filter(|&&(is_flagged, _)| is_flagged).count();
        println!("{caught} of {}", holes.len());
        assert!(holes.len() > 80 && caught * 100 >= holes.len() * percent);
    }
}

#[test]
fn a_move_is_not_blamed_for_a_t_spin_that_only_the_bot_would_pass_up() {
    let rows = ["........LL", ".......LLL", "....L..LLL", "....L..LLL", "LL..L.LLLL"];
    let mut start = situation(&rows, "JTSZSI").to_start();
    (start.hold, start.chain.back_to_back) = (Some(Piece::I), 4);
    let rules = Ruleset::preset("tetrio").unwrap();
    let mut hook = flat(Piece::J, 1, 1);
    hook.location.orientation = Orientation::South;
    let before = Situation::at(&start, &rules).unwrap();
    let Judgement { played, verdict, .. } = Judge::new(rules).judge(&before, hook).unwrap();
    // The I, S, Z and S then build a slot for the T.
    assert!(played.steps().iter().any(|it| it.clear.is_difficult() && it.clear.lines == 2));
    assert!(verdict.grade() <= Grade::Good, "{verdict:?}");
}

#[test]
fn accuracy_rises_with_level() {
    let accuracy = |level| {
        let reviews = (0..3).map(|seed| review(&recorded_duel([level; 2], seed, 40), 0));
        reviews.map(|review| review.accuracy().unwrap()).sum::<f64>() / 3.0
    };
    let accuracies = [0, 2, 10].map(accuracy);
    println!("{accuracies:.1?}");
    assert!(accuracies.is_sorted());
}

#[test]
fn a_needless_top_out_is_a_blunder() {
    let tower = situation(&["...GGGG..."; 19], "OTLJ");
    let verdict =
        Judge::new(Ruleset::default()).judge(&tower, flat(Piece::O, 4, 19)).unwrap().verdict;
    assert_eq!((verdict.grade(), verdict.words()), (Grade::Blunder, "tops out"));
    assert!(verdict.chance_left() < 0.02);
}

#[test]
fn the_win_chance_is_of_both_boards() {
    let chance = |own: &Situation, other: &Situation| {
        f64::from(Odds::new(&Ruleset::default(), [&own.side(), &other.side()], 4).now())
    };
    let cheese = ["GGG.GGGGGG", "GGGGGGG.GG", "G.GGGGGGGG", "GGGGG.GGGG"].repeat(5);
    let [low, middle, high] = [0, 12, 20].map(|rows| situation(&cheese[..rows], "SZOLJTI"));
    let mut threatened = middle.clone();
    threatened.position.garbage = vec![Incoming { lines: 7, pieces_away: 0 }];

    assert_eq!(chance(&middle, &middle), 0.5);
    assert!((chance(&high, &low) + chance(&low, &high) - 1.0).abs() < 1e-9);
    // In the arena, about a fifth of the sides that stand so high against a low one go on to win.
    assert!(chance(&high, &low) < 0.25, "{}", chance(&high, &low));
    assert!(chance(&threatened, &low) < chance(&middle, &low) && chance(&middle, &low) < 0.5);
}

#[test]
fn building_a_4_wide_is_book_and_other_play_is_not() {
    let wide = |style| {
        let mut table = alone(&bot(style, 6), 3, None);
        table.play_out(20, &NEVER);
        let review = review(table.recorder.replay(), 0);
        let verdicts = review.moves.iter().map(|reviewed| &reviewed.verdict);
        verdicts
            .filter(|verdict| {
                verdict.book.as_deref() == Some("4-wide") && verdict.chance_lost == 0.0
            })
            .count()
    };
    // Twenty pieces are thirteen rows of wall, short of the height at which it fires.
    assert_eq!((wide(Style::FourWide), wide(Style::Downstack)), (20, 0));
}

#[test]
fn each_mode_is_judged_by_its_own_goal() {
    for name in ["sprint", "ultra", "cheese", "survival", "4-wide", "perfect-clears"] {
        let table = Table::new(setup(name, 1), [None, None]);
        assert_eq!(
            Study::of(table.recorder.replay(), 0, &[]).judge.mode(),
            Some(mode(name).family)
        );
    }
    // A triple spends the I and the chain that a quad needs, and is three lines towards a sprint.
    let mut well = situation(&["LLLLLLLLL."; 3], "IJLOTS");
    well.position.chain.back_to_back = 3;
    let location = Location { piece: Piece::I, orientation: Orientation::East, x: 9, y: 2 };
    let grade = |family| {
        let judge = Judge::of_mode(Ruleset::preset("tetrio").unwrap(), Some(family));
        judge.judge(&well, Placement { location, ..flat(Piece::I, 0, 0) }).unwrap().verdict.grade()
    };
    assert!(grade(Family::Sprint) <= Grade::Good && grade(Family::Ultra) > Grade::Good);
}

/// Empty cells with a filled one somewhere above.
fn covered_cells(board: &sparmino::rules::Board) -> usize {
    let column = |x| (0..40).rev().map(move |y| board.is_solid(x, y)).skip_while(|solid| !solid);
    (0..10).flat_map(column).filter(|solid| !solid).count()
}

#[test]
fn a_move_that_the_bot_beats_by_no_plain_line_is_good_and_shows_that_line() {
    let study = Study::of(&recorded_duel([2; 2], 0, 40), 0, &[]);
    let judged = study.turns.iter().map(|turn| study.judge(turn).unwrap());
    let good = Vec::from_iter(judged.filter(|it| it.verdict.grade() == Grade::Good));
    // Master sees four pieces more than this player, and so often finds something better.
    assert!(good.len() >= 4, "{}", good.len());
    assert!(good.iter().all(|it| it.best.first() != it.played.first()));
}
