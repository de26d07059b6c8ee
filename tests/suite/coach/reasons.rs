//! What the judge says of a mistake.

use sparmino::bot::{Incoming, Searcher};
use sparmino::coach::{Excuse, Fault, Judge, Reason, Situation, Turn};
use sparmino::rules::{Piece, Placement, Ruleset};

use super::{flat, situation};
use crate::harness::assert_mentions;

/// Past the opening, where every mistake counts as an opener's.
#[track_caller]
fn reason(situation: Situation, played: Placement) -> Reason {
    reason_under(Ruleset::default(), situation, played)
}

#[track_caller]
fn reason_under(rules: Ruleset, mut situation: Situation, played: Placement) -> Reason {
    situation.position.pieces_placed = 50;
    let verdict = Judge::new(rules).judge(&situation, played).unwrap().verdict;
    verdict.reason.expect("the move is a mistake")
}

#[test]
fn a_spoilt_slot_is_named_and_marked() {
    let slot = situation(&["GG........", "G...GGGGGG", "GG.GGGGGGG"], "OTLJ");
    let Reason { fault, words, mut cells, .. } =
        reason_under(Ruleset::preset("guideline").unwrap(), slot, flat(Piece::O, 3, 2));
    cells.sort_unstable();
    assert_mentions(words, &["spoils your slot for a T-spin double"]);
    assert_eq!((fault, cells), (Fault::Spins, vec![(1, 1), (2, 0), (2, 1), (3, 1)]));
}

#[test]
fn garbage_that_could_have_been_cancelled_is_counted() {
    let mut threatened = situation(&["GGGGGGGGG."; 10], "IOSZLJ");
    threatened.position.garbage = vec![Incoming { lines: 8, pieces_away: 0 }];
    let Reason { fault, words, .. } = reason(threatened, flat(Piece::I, 1, 10));
    assert_mentions(words, &["lets 4 lines rise that could have been cancelled"]);
    assert_eq!(fault, Fault::Timing);
}

#[test]
fn a_covered_garbage_hole_is_given_by_its_column() {
    let rows = ["GGGGGGGG.G", "GG.GGGGGGG", "GGGGG.GGGG"].repeat(4);
    let Reason { fault, words, cells, .. } =
        reason(situation(&rows, "OLJSZL"), flat(Piece::O, 8, 12));
    assert_mentions(words, &["covers the garbage hole in column 9, which"]);
    assert_eq!((fault, cells), (Fault::Digging, vec![(8, 11)]));
}

#[test]
fn a_missed_perfect_clear_is_named() {
    let near = situation(&["LLLLLL....", "JJJJJJ...."], "OOSZ");
    let Reason { fault, words, .. } = reason(near, flat(Piece::O, 0, 2));
    assert_eq!((fault, words.as_str()), (Fault::Finishing, "misses a perfect clear in 2 pieces"));
}

#[test]
fn a_missed_kill_is_named_only_if_the_opponent_could_not_answer() {
    let cheese = ["GGG.GGGGGG", "GGGGGGG.GG", "G.GGGGGGGG"].repeat(6);
    let words = |rows: usize| {
        let opponent = situation(&cheese[..rows], "OOOOOO");
        let ready = situation(&["LLLLLLLLL."; 5], "IOSZ").against(Some(opponent));
        let judgement = Judge::new(Ruleset::default()).judge(&ready, flat(Piece::I, 7, 5));
        judgement.unwrap().verdict.words().to_owned()
    };
    assert_mentions(words(18), &["misses a kill: 4 lines", "18 rows"]);
    assert!(!words(3).contains("kill"));
}

#[test]
fn no_kill_is_missed_on_an_opponent_who_has_been_sent_one() {
    let cheese = ["GGG.GGGGGG", "GGGGGGG.GG", "G.GGGGGGGG"].repeat(6);
    let mut opponent = situation(&cheese, "OOOOOO");
    opponent.position.garbage = vec![Incoming { lines: 5, pieces_away: 9 }];
    let ready = situation(&["LLLLLLLLL."; 5], "IOSZ").against(Some(opponent));
    assert_eq!(ready.position.opponent_height, 23);
    let judged = Judge::new(Ruleset::default()).judge(&ready, flat(Piece::I, 7, 5)).unwrap();
    assert!(!judged.verdict.words().contains("kill"), "{}", judged.verdict.words());
}

#[test]
fn garbage_that_a_ready_quad_would_cancel_is_a_fault_on_a_high_stack() {
    let cheese = ["GGG.GGGGGG", "GGGGGGG.GG", "G.GGGGGGGG"].repeat(3);
    let mut high = situation(&[&["LLLLLLLLL."; 4][..], &cheese].concat(), "OIJLSZ");
    high.position.garbage = vec![Incoming { lines: 4, pieces_away: 0 }];
    let judged = Judge::new(Ruleset::default()).judge(&high, flat(Piece::O, 0, 13)).unwrap();
    assert_mentions(judged.verdict.words(), &["lets 4 lines rise that could have been cancelled"]);
    assert_eq!(judged.best.steps()[0].cancelled, 4);
}

#[test]
fn a_clear_that_only_puts_garbage_off_is_not_said_to_top_out() {
    // The quad cancels enough to live. The single cancels nothing, and then nothing clears.
    let rows = [&["LLLLLL...."][..], &["LLLLLLLLL."; 4], &["GGGG.GGGGG"; 11]].concat();
    let mut high = situation(&rows, "IOOOO");
    high.position.garbage = vec![Incoming { lines: 8, pieces_away: 0 }];
    let judge = Judge::new(Ruleset::default());
    let verdict = judge.judge(&high, flat(Piece::I, 7, 15)).unwrap().verdict;
    assert_eq!(verdict.words(), "leaves no answer to the 8 lines on the way");
}

#[test]
fn garbage_that_came_during_the_turn_is_blamed_only_if_the_move_would_have_lived_without_it() {
    let words = |earlier| {
        let mut high = situation(&["GGGGGGGGG."; 16], "OIOOOO");
        high.position.garbage =
            [earlier, 6].map(|lines| Incoming { lines, pieces_away: 0 }).to_vec();
        reason(Situation { came_in_turn: 6, ..high }, flat(Piece::O, 0, 16)).words
    };
    assert_mentions(words(1), &["6 lines of garbage came during the turn"]);
    assert!(words(7).starts_with("tops out") && !words(7).contains("during the turn"));
}

#[test]
fn a_move_that_blocks_the_spawn_by_itself_is_not_said_to_die_of_garbage() {
    let mut high = situation(&["GGGGGGGGG."; 19], "OIOOOO");
    high.position.garbage = vec![Incoming { lines: 2, pieces_away: 3 }];
    assert_eq!(reason(high, flat(Piece::O, 4, 19)).words, "tops out");
}

#[test]
fn every_marked_hole_is_one_that_the_move_makes() {
    let clean = situation(&[".T........", "TTT......."], "SIJZOL");
    let (judge, mut holes) = (Judge::new(Ruleset::default()), 0);
    for played in Searcher::new(Ruleset::default()).moves(&clean.position, false) {
        let reason = judge.judge(&clean, played).unwrap().verdict.reason;
        let Some(Reason { words, cells, .. }) = reason else { continue };
        assert!(!words.contains("garbage"), "{words}");
        if words.starts_with("makes a hole") {
            let piece = played.location.cells();
            let is_under = |&(x, y): &(i8, i8)| piece.iter().any(|cell| cell.0 == x && cell.1 > y);
            assert!(cells.iter().all(|cell| is_under(cell) && !piece.contains(cell)), "{cells:?}");
            holes += 1;
        }
    }
    assert!(holes > 0);
}

#[test]
fn a_reason_is_one_sentence_in_each_language_and_english_for_commands() {
    use sparmino::words::{Catalogue, Language, speak, take_missed};

    speak(Catalogue::of(Language::Japanese));
    let mut near = situation(&["LLLLLL....", "JJJJJJ...."], "OOSZ");
    near.position.pieces_placed = 50;
    let mut verdict =
        Judge::new(Ruleset::default()).judge(&near, flat(Piece::O, 0, 2)).unwrap().verdict;
    assert_eq!(verdict.words(), "misses a perfect clear in 2 pieces");
    assert_eq!(verdict.sentence(), "2手で取れるパフェを逃しています。");
    speak(Catalogue::of(Language::English));
    assert_eq!(verdict.sentence(), "This move misses a perfect clear in 2 pieces.");
    verdict.reason = Some(Reason::no_defence());
    assert_eq!(verdict.sentence(), format!("This move {}.", verdict.words()));
    assert_eq!(take_missed(), None);
}

#[test]
fn a_part_of_a_spin_is_excused_unless_it_lets_garbage_in() {
    let judged = |mut situation: Situation, played| {
        situation.position.pieces_placed = 50;
        let (book, leaves, next_took) = (None, None, None);
        let excuse = Some(Excuse::Spin);
        let turn =
            Turn { tick: 0, locked: 120, next_took, situation, played, book, leaves, excuse };
        turn.judged_by(&Judge::new(Ruleset::default())).unwrap().verdict
    };
    // Without the spin, the two are faults of the tests above.
    let rows = ["GGGGGGGG.G", "GG.GGGGGGG", "GGGGG.GGGG"].repeat(4);
    let covers = judged(situation(&rows, "OLJSZL"), flat(Piece::O, 8, 12));
    assert_eq!((covers.book.as_deref(), covers.chance_lost), (Some("Part of a T-spin"), 0.0));
    let mut threatened = situation(&["GGGGGGGGG."; 10], "IOSZLJ");
    threatened.position.garbage = vec![Incoming { lines: 8, pieces_away: 0 }];
    let takes = judged(threatened, flat(Piece::I, 1, 10));
    assert!(takes.book.is_none() && takes.chance_lost > 0.0);
}

#[test]
fn a_top_out_that_a_clear_would_have_put_off_says_so() {
    let rows = [&["LLLLLL...."][..], &["LLLLLLLLL."; 4], &["GGGG.GGGGG"; 11]].concat();
    let mut high = situation(&rows, "IOOOO");
    high.position.garbage = vec![Incoming { lines: 8, pieces_away: 0 }];
    let Reason { words, .. } = reason(high, flat(Piece::I, 3, 16));
    assert_eq!(words, "tops out. The better move clears, which holds the garbage back");
}
