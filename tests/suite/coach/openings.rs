//! Openers and long set-ups in the review and the report.

use sparmino::coach::{Excuse, OpenerRecord, Opening, RoundReport, SetReport, Study, Turn};
use sparmino::fumen::{self, Page};
use sparmino::practice::Opener;
use sparmino::replay::Replay;
use sparmino::sim::Command;
use sparmino::tetrio::Imported;

use super::report::Script;
use super::review;
use crate::harness::NEVER;

const TKI: [&str; 4] = ["...JJJ....", "L..ZZJS...", "LTTTZZSSOO", "LLTIIIISOO"];

fn tki(pieces: &str) -> Script {
    Script::new(&[], "ILOSZJTIO").build(&TKI, pieces)
}

fn report(replay: &Replay, openers: &[Opener]) -> RoundReport {
    RoundReport::make(replay, openers, [None, None], 2, &NEVER, |_| {}).unwrap().0
}

#[test]
fn the_report_names_an_opener_and_counts_how_it_has_done() {
    let whole = tki("ILOSZJT").command(Command::Forfeit).end();
    let left = tki("ILOSZ").drop_until_out();
    let reports = [&whole, &left].map(|replay| report(replay, &Opener::built_in()));
    let [Opening { name, pieces, left, paid, .. }] = &reports[0].openings[0][..] else { panic!() };
    assert_eq!((name.as_str(), *pieces, *left, *paid), ("TKI", [1, 7], false, true));
    assert_eq!(reports[1].openings[0][0].words(), "TKI (to piece 5)");

    let records = |seat| SetReport::of(reports.iter().map(|report| (report, seat))).openers;
    // A T-spin double sends four lines.
    let expected = OpenerRecord { name: "TKI".into(), built: 2, won: 0, paid: 1, attack: 4 };
    assert_eq!((records(0), records(1)), (vec![expected], Vec::new()));
}

#[test]
fn the_review_says_where_the_book_was_left_and_how_it_went_on() {
    let moves =
        review(&tki("ILOSZ").build(&[".......JJJ", ".........J", "", ""], "J").end(), 0).moves;
    let named = moves.iter().map(|it| it.verdict.book.as_deref());
    assert!(named.eq([Some("TKI"); 5].into_iter().chain([None])));
    assert!(moves[..5].iter().all(|it| it.verdict.leaves.is_none()));
    let words = moves[5].verdict.leaves.as_ref().unwrap().sentence();
    // The Z already roofs the slot, so the spin may come before the J.
    let next = words.strip_prefix("Leaves TKI, which goes on with the ").expect(&words);
    assert!(next.starts_with("J in column") || next == "T in columns 2 to 4, row 1.", "{words}");
}

#[test]
fn an_opener_goes_by_the_name_that_its_player_gave_it() {
    let mut openers = Opener::built_in();
    let own = openers.iter().find(|opener| opener.name == "TKI").unwrap().clone();
    openers.push(Opener { name: "My start".into(), ..own });
    assert_eq!(Study::of(&tki("ILOSZJT").end(), 0, &openers).openings[0].name, "My start");
}

#[test]
fn a_box_may_be_filled_either_way_round_but_must_be_filled() {
    let drawn = ["......I...", "ZZLL..I...", "JZZLOOI.SS", "JJJLOOISS."];
    let page = Page {
        rows: drawn.map(String::from).into(),
        piece: None,
        comment: String::new(),
        locks: true,
    };
    let openers =
        [Opener { name: "Box".into(), ..Opener::from_link(&fumen::encode(&[page]).unwrap()) }];
    let kept = |rows: &[&str], pieces| {
        let replay = Script::new(&[], &format!("{pieces}T")).build(rows, pieces).end();
        Study::of(&replay, 0, &openers).openings.first().map(|it| (it.pieces, it.left))
    };
    let turned = ["......I...", "LJJJ..I...", "LZZJOOI.SS", "LLZZOOISS."];
    assert_eq!(kept(&drawn, "JZLOIS"), Some(([1, 6], false)));
    assert_eq!(kept(&turned, "LOZIJS"), Some(([1, 6], false)));
    assert_eq!(kept(&turned, "OISLZ"), None);
}

/// Prints how many first bags are named in the sets `SETS`, a list of files like `PATH`.
#[test]
#[ignore = "needs sets that people played"]
fn first_bags_of_real_sets() {
    let (book, mut bags, mut named) = (Opener::built_in(), 0, 0);
    for file in std::env::split_paths(&std::env::var_os("SETS").unwrap()) {
        for replay in Imported::load(&file, &[]).unwrap().rounds.into_iter().map(Result::unwrap) {
            for study in [0, 1].map(|seat| Study::of(&replay, seat, &book)) {
                bags += usize::from(study.turns.len() >= 5);
                named += study.openings.iter().filter(|opening| opening.pieces[0] == 1).count();
            }
        }
    }
    assert!(bags > 0);
    println!("{named} of {bags}");
}

#[test]
fn an_opener_that_the_book_lacks_is_book_only_if_its_t_spin_is_made() {
    let named = |pieces| {
        let turns = Study::of(&tki(pieces).end(), 0, &[]).turns;
        turns.iter().filter(|it| it.book.as_deref() == Some("Way to a first T-spin")).count()
    };
    assert_eq!((named("ILOSZJT"), named("ILOSZJ")), (7, 0));
}

#[test]
fn the_pieces_of_a_slot_are_book_only_if_its_triple_is_made() {
    let rows = ["..GGGGGGGG", "G..GGGGGGG", "G.GGGGGGGG"];
    let drawn = ["JJ......OO", "J.......OO", "JT........", ".TT.......", ".T........"];
    let book = |pieces| {
        let replay = Script::new(&rows, "JOTIL").build(&drawn, pieces).end();
        Vec::from_iter(Study::of(&replay, 0, &[]).turns.iter().map(|turn| turn.book.is_some()))
    };
    assert_eq!(book("JOT"), [true, false, true]);
    assert_eq!(book("JO"), [false, false]);
}

#[test]
fn a_roof_or_a_piece_in_its_rows_is_part_of_a_spin_only_if_that_is_made() {
    let rows = ["GG...G....", "GGG.GGGGGG", "GGGGGGGGG."];
    let drawn = [".OO....J..", ".OO....JJJ", "..TTT.IIII", "...T......", ""];
    let parts = |pieces| {
        let replay = Script::new(&rows, "OIJTLS").build(&drawn, pieces).end();
        Vec::from_iter(
            Study::of(&replay, 0, &[]).turns.iter().map(|it| it.excuse == Some(Excuse::Spin)),
        )
    };
    assert_eq!(parts("OIJT"), [true, true, false, false]);
    assert_eq!(parts("OIJ"), [false; 3]);
}

#[test]
fn a_piece_in_the_rows_of_a_spin_is_a_donation_if_its_hole_outlasts_the_spin() {
    let excuse = |rows: [&str; 3], drawn: [&str; 5]| {
        let replay = Script::new(&rows, "OJTLS").build(&drawn, "OJT").end();
        Study::of(&replay, 0, &[]).turns[1].excuse
    };
    // Each J covers the hole of the lowest row. Only the flat one goes wholly with the spin.
    let flat = [".OO.......", ".OO.......", "..TTT.JJJ.", "...T....J.", ""];
    assert_eq!(excuse(["GG...G...G", "GGG.GGGG.G", "GGGGGGGG.G"], flat), Some(Excuse::Spin));
    let upright = [".OO.......", ".OO.....JJ", "..TTT...J.", "...T....J.", ""];
    assert_eq!(excuse(["GG...GGG.G", "GGG.GGGG.G", "GGGGGGGG.G"], upright), Some(Excuse::Donation));
}

#[test]
fn an_overhang_is_a_planned_tuck_only_if_a_piece_then_goes_under_it() {
    let rows = ["GG........", "GGGGGGGGG."];
    let excuse = |pieces| {
        let drawn = [".OO.......", ".OO.......", "..IIII....", ""];
        let replay = Script::new(&rows, "OILJS").build(&drawn, pieces).end();
        Study::of(&replay, 0, &[]).turns[0].excuse
    };
    assert_eq!((excuse("OI"), excuse("O")), (Some(Excuse::Tuck), None));
}

#[test]
fn a_covered_cell_is_a_planned_skim_only_if_the_next_pieces_clear_its_roof() {
    let rows = ["....GGG...", "G.GGGGGGGG"];
    let excuse = |pieces| {
        let drawn = [".........L", "IIII...LLL", ""];
        let replay = Script::new(&rows, "ILOJS").build(&drawn, pieces).end();
        Study::of(&replay, 0, &[]).turns[0].excuse
    };
    assert_eq!((excuse("IL"), excuse("I")), (Some(Excuse::Skim), None));
}

#[test]
fn the_first_pieces_of_an_opener_that_is_left_early_have_an_excuse_and_no_name() {
    let replay = tki("ILO").drop_until_out();
    let turns = Study::of(&replay, 0, &Opener::built_in()).turns;
    let is_excused = |turn: &Turn| turn.excuse == Some(Excuse::Opener) && turn.book.is_none();
    assert!(turns[..3].iter().all(is_excused) && !is_excused(&turns[6]));
}
