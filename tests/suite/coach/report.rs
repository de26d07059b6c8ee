//! The report of a round and of a set: causes, last chances, shares, turning points and slips.

use sparmino::arena::Contest;
use sparmino::bot::Style;
use sparmino::coach::{
    Cause, Cost, Episode, Fault, Judgement, Keying, Review, RoundReport, SetReport, Study, Weakness,
};
use sparmino::files::Document;
use sparmino::pilot::{Bot, keys_for};
use sparmino::players::BotSpec;
use sparmino::replay::{Header, Recorder, Replay};
use sparmino::rules::{
    Frames, Location, Orientation, Piece, Placement, Rate, Ruleset, Spin, placements,
};
use sparmino::sim::{Command, Handling, Input, Key, SeatSetup, Setup, StartPosition};

use super::{flat, review, situation};
use crate::harness::{NEVER, assert_mentions, complaint, json, recorded_duel, run};

/// Two pieces a second.
const PIECE_TICKS: u32 = 120;

fn report_on(replay: &Replay, jobs: usize) -> RoundReport {
    RoundReport::make(replay, &[], [None, None], jobs, &NEVER, |_| {}).unwrap().0
}

fn report(replay: &Replay) -> RoundReport {
    report_on(replay, 2)
}

/// A round in which the first seat does as it is told, and the second stands still.
pub struct Script(Recorder);

impl Script {
    pub fn new(rows: &[&str], queue: &str) -> Self {
        Self::under(Ruleset::default(), rows, queue)
    }

    fn under(rules: Ruleset, rows: &[&str], queue: &str) -> Self {
        let rows = rows.iter().map(|&row| row.to_owned()).collect();
        let start =
            StartPosition { rows, queue: Piece::parse_queue(queue).unwrap(), ..Default::default() };
        let seats =
            [Some(start), None].map(|start| Some(SeatSetup { handling: Handling::BOT, start }));
        let setup = Setup { rules, gravity: None, seats, ..Setup::default() };
        Self(Recorder::new(Header::new(setup, ["Ann", "Bo"].map(str::to_owned))))
    }

    fn wait(mut self, ticks: u32) -> Self {
        for _ in 0..if self.0.is_finished() { 0 } else { ticks } {
            self.0.step(&[]);
        }
        self
    }

    pub fn command(mut self, command: Command) -> Self {
        self.0.step(&[Input { seat: 0, command }]);
        self
    }

    fn tap(mut self, keys: &[Key]) -> Self {
        self = self.wait(PIECE_TICKS);
        self.0.step(&Vec::from_iter(keys.iter().flat_map(|&key| Input::tap(0, key))));
        self
    }

    fn place(self, placement: Placement) -> Self {
        let keys = keys_for(self.0.game(), 0, placement).unwrap();
        self.tap(&keys)
    }

    /// Puts each of `pieces` where `rows` have its letter, by a spin if there is one.
    pub fn build(self, rows: &[&str], pieces: &str) -> Self {
        Piece::parse_queue(pieces).unwrap().into_iter().fold(self, |script, piece| {
            let is_drawn = |(x, y): (i8, i8)| {
                let row = rows.iter().rev().nth(y as usize);
                row.and_then(|row| row.chars().nth(x as usize)) == Some(piece.letter())
            };
            let (rules, seat) = (script.0.game().rules(), script.0.game().seat(0).unwrap());
            let ways = placements(rules, seat.matrix().board(), rules.spawn(piece)).into_iter();
            let ways = ways.filter(|way| way.location.cells().into_iter().all(is_drawn));
            script.place(ways.max_by_key(|way| way.spin).unwrap()).wait(PIECE_TICKS)
        })
    }

    pub fn end(mut self) -> Replay {
        self.0.finish();
        self.0.replay().clone()
    }

    pub fn drop_until_out(mut self) -> Replay {
        while !self.0.is_finished() {
            self = self.tap(&[Key::HardDrop]);
        }
        self.end()
    }
}

fn facing(orientation: Orientation, piece: Piece, x: i8, y: i8) -> Placement {
    Placement { location: Location { piece, orientation, x, y }, spin: Spin::None }
}

/// Garbage whose holes no piece of these tests reaches.
fn cheese(rows: usize) -> Vec<&'static str> {
    ["G.GGGGGGGG", "GGGGGGGG.G"].into_iter().cycle().take(rows).collect()
}

fn ending(replay: &Replay) -> (Cause, String) {
    let ending = report(replay).ending.unwrap();
    (ending.cause, ending.sentence.english())
}

/// The first bot against one that plays two pieces a second.
fn race(thousandths: u32, seed: u64) -> Replay {
    let bots = [thousandths, 2000].map(|speed| {
        let speed = Some(Rate::from_thousandths(speed));
        Bot::own(&BotSpec { speed, ..BotSpec::new(Style::TSpin, 3) }, Style::TSpin.profile())
    });
    let contest = Contest { max_pieces: 200, ..Contest::new(bots, Ruleset::default(), seed, 1) };
    contest.play(0, &NEVER).unwrap().replay
}

#[test]
fn a_bot_at_a_third_of_the_speed_is_told_so_and_its_shares_add_up_to_its_loss() {
    let rounds = [0, 1].map(|seed| report(&race(666, seed)));
    for round in &rounds {
        assert_eq!(round.winner, Some(1));
        let (own, other) = (round.shares, round.shares.of_seat(1));
        assert!(own.total().abs() < 1e-9 && (other.total() - 1.0).abs() < 1e-9);
        assert_eq!((other.decisions, other.speed), (-own.opponent_decisions, -own.speed));
        assert!(own.speed < -0.1 && own.unexplained.abs() < 0.1, "{own:?}");
        assert_mentions(round.ending.as_ref().unwrap().sentence.english(), &["pieces a second"]);
        assert_eq!(round.graph.last(), Some(&0));
    }
    let set = SetReport::of(rounds.iter().map(|round| (round, 0)));
    assert_eq!((set.score, set.costs[0].weakness), ([0, 2], Weakness::Speed));
    let set = SetReport::of(rounds.iter().map(|round| (round, 1)));
    assert!(set.deaths.is_empty() && set.costs.iter().all(|cost| cost.weakness != Weakness::Speed));
    assert!((set.shares.total() - 2.0).abs() < 1e-9);
}

#[test]
fn a_round_that_nobody_won_adds_up_to_a_half_on_any_number_of_threads() {
    // Nothing can be sent within four pieces, so no hole was lucky, and both played in step.
    let short = report(&recorded_duel([3, 3], 0, 4));
    assert_eq!((short.winner, &short.ending, &short.last_chance), (None, &None, &None));
    assert!((short.shares.total() - 0.5).abs() < 1e-9);
    assert!(short.shares.holes == 0.0 && short.shares.speed.abs() < 0.02, "{:?}", short.shares);

    let longer = recorded_duel([3, 3], 0, 36);
    assert_eq!(report_on(&longer, 1), report_on(&longer, 3));
}

#[test]
fn a_spike_is_named_with_its_lines_and_the_height_that_it_met() {
    let replay = (0..2)
        .fold(Script::new(&cheese(13), "OSZOSZ"), |script, _| script.command(Command::Garbage(7)))
        .drop_until_out();
    let report = report(&replay);
    let ending = report.ending.unwrap();
    assert_eq!(ending.sentence.english(), "Killed by a spike of 14 lines at 13 rows.");
    assert_eq!(
        (ending.cause, ending.picture.rows.len(), ending.picture.incoming),
        (Cause::Spike, 13, 14)
    );
    // Nothing clears, so no move would have helped.
    assert_eq!(report.last_chance, None);

    // Where a full queue loses, the spike comes after the last piece.
    let mut rules = Ruleset::default();
    rules.garbage.queue_limit = Some(12);
    let flooded = Script::under(rules, &cheese(8), "OS").tap(&[Key::HardDrop]).wait(PIECE_TICKS);
    let ending = self::ending(&flooded.command(Command::Garbage(12)).wait(1).end());
    assert_eq!(ending, (Cause::Spike, "Killed by a spike of 12 lines at 8 rows.".to_owned()));
}

#[test]
fn a_spike_on_a_stack_that_stayed_high_through_a_lull_is_the_losers_doing() {
    let cause = |rows: &[&str], seconds: u32| {
        let waited = Script::new(rows, "OOOOOO").wait(seconds * 2 * PIECE_TICKS);
        let script = squares(waited, 14, 0..1).wait(PIECE_TICKS).command(Command::Garbage(12));
        with_faults(&script.drop_until_out(), &[]).ending.unwrap().cause
    };
    let built = [&["LLLLLLLLL."; 7][..], &cheese(7)].concat();
    assert_eq!([cause(&built, 11), cause(&cheese(14), 11)], [Cause::Greed, Cause::FailedToDig]);
    assert_eq!([cause(&built, 5), cause(&cheese(14), 5)], [Cause::Spike; 2]);
}

/// Side by side from the left wall, on a flat stack of so many rows.
fn squares(script: Script, floor: i8, columns: std::ops::Range<i8>) -> Script {
    columns.fold(script, |script, at| script.place(flat(Piece::O, 2 * at, floor)))
}

#[test]
fn a_spike_after_three_bags_is_no_loss_in_the_opener() {
    let cause = |rows_of_squares: usize| {
        let empty = Script::new(&[], &"O".repeat(40));
        let script = (0..rows_of_squares).fold(empty, |script, _| squares(script, 0, 0..5));
        let replay = script.wait(PIECE_TICKS).command(Command::Garbage(22)).drop_until_out();
        with_faults(&replay, &[]).ending.unwrap().cause
    };
    assert_eq!([cause(3), cause(5)], [Cause::Opener, Cause::Spike]);
}

#[test]
fn a_misdrop_is_not_the_cause_once_the_stack_has_come_well_down() {
    let cause = |queue: &str, quads: i8| {
        let rows = [&["GGGGGGGGG."; 8][..], &cheese(8)].concat();
        let slipped = squares(Script::new(&rows, queue), 16, 0..1);
        let quad = facing(Orientation::East, Piece::I, 9, 10);
        let dug = (0..quads).fold(slipped, |script, _| script.place(quad));
        let stacked = squares(dug, 16 - 4 * quads, 1..2).wait(PIECE_TICKS);
        let replay = stacked.command(Command::Garbage(14)).drop_until_out();
        with_faults(&replay, &[(1, Fault::Misdrops, 0.2)]).ending.unwrap().cause
    };
    assert_eq!([cause("OIOOOO", 1), cause("OIIOOOO", 2)], [Cause::Misdrop, Cause::Spike]);
}

#[test]
fn a_long_decline_names_the_spike_that_lifted_the_stack() {
    let sentence = |lines| {
        let spiked = Script::new(&cheese(5), "OOOOOOOO").command(Command::Garbage(lines));
        let replay = squares(spiked, 5, 0..1).wait(60 * PIECE_TICKS).drop_until_out();
        with_faults(&replay, &[]).ending.unwrap().sentence.english()
    };
    assert_mentions(sentence(11), &["A spike of 11 lines at piece 1 lifted the stack for good."]);
    assert!(!sentence(9).contains("spike"));
}

#[test]
fn a_spike_that_was_survived_is_named_with_the_lines_that_finished_it() {
    let spiked = Script::new(&cheese(7), "OOOOOO").command(Command::Garbage(12));
    let script = squares(spiked, 7, 0..1).wait(4 * PIECE_TICKS).command(Command::Garbage(5));
    let expected = "Hit by a spike of 12 lines at 7 rows, and finished by 5 more.";
    assert_eq!(ending(&script.drop_until_out()), (Cause::Spike, expected.to_owned()));
}

#[test]
fn two_attacks_in_the_last_seconds_on_a_low_stack_are_no_failure_to_dig() {
    let first = squares(Script::new(&cheese(10), "OOOOOO"), 10, 0..1).command(Command::Garbage(6));
    let second = squares(first, 10, 1..2).wait(4 * PIECE_TICKS).command(Command::Garbage(6));
    let (cause, sentence) = ending(&second.drop_until_out());
    assert_eq!(cause, Cause::OutAttacked);
    assert_mentions(sentence, &["12 lines came within", "against 0 of attack", "of 12 rows"]);
}

#[test]
fn a_failed_dig_counts_the_lines_that_came_meanwhile() {
    let script = Script::new(&cheese(8), "IIIIIIIIIIIIII").command(Command::Garbage(3));
    let expected = "Failed to dig: no garbage cleared in the last";
    let ending = with_faults(&script.drop_until_out(), &[]).ending.unwrap();
    assert_mentions(ending.sentence.english(), &[expected, "while 3 more lines came"]);
}

#[test]
fn whoever_dug_well_to_the_end_did_not_fail_to_dig() {
    let rows = [&["GGGGGGGGG."; 4][..], &cheese(12)].concat();
    let dug = Script::new(&rows, "IOOOOO").place(facing(Orientation::East, Piece::I, 9, 14));
    let replay = dug.command(Command::Garbage(5)).drop_until_out();
    let ending = with_faults(&replay, &[]).ending.unwrap();
    assert_eq!(ending.cause, Cause::OutAttacked);
    assert_mentions(ending.sentence.english(), &["cleared 4 rows of garbage", "5 more lines"]);
}

#[test]
fn a_long_stall_near_the_end_is_named_beside_the_cause() {
    let sentence = |stall| {
        let script = squares(Script::new(&cheese(14), "OOOOOOOOOO"), 14, 0..4).wait(stall);
        ending(&script.drop_until_out()).1
    };
    assert_mentions(sentence(7 * PIECE_TICKS), &["Piece 5 took 4.0 seconds."]);
    assert!(!sentence(PIECE_TICKS).contains("took"));
}

#[test]
fn a_piece_that_was_wrong_in_its_place_too_is_no_misdrop() {
    // The O lies a column off its place. The J would have cleared the board.
    let rules = Ruleset::preset("tetrio-classic").unwrap();
    let script =
        Script::under(rules, &["LLL...LLLL", "LLLLL.LLLL"], "OJILTO").place(flat(Piece::O, 4, 1));
    assert_mentions(first_verdict(&script.end()).sentence(), &["misses a perfect clear"]);
}

#[test]
fn stacking_on_beside_an_open_well_is_greed_and_no_failure_to_dig() {
    let script = squares(Script::new(&["GGGGGGGGG."; 14], "OOOOOOOOOO"), 14, 0..4);
    let ending = with_faults(&script.drop_until_out(), &[]).ending.unwrap();
    assert_eq!(ending.cause, Cause::Greed);
    assert_mentions(ending.sentence.english(), &["from 14 rows up without a clear"]);
}

#[test]
fn a_wait_beside_an_open_well_that_began_lower_down_is_greed_too() {
    let script = squares(Script::new(&["GGGGGGGGG."; 12], "OOOOOOOOOOOO"), 12, 0..4);
    let ending = with_faults(&squares(script, 14, 0..4).drop_until_out(), &[]).ending.unwrap();
    assert_mentions(ending.sentence.english(), &["Greed", "from 12 rows up without a clear"]);
}

#[test]
fn a_long_stay_on_deep_garbage_is_a_failed_dig_even_after_a_quad() {
    let sentence = |seconds: u32| {
        let rows = [&["GGGGGGGGG."; 4][..], &cheese(12)].concat();
        let script = Script::new(&rows, "IOOOOO").wait(seconds * 2 * PIECE_TICKS);
        let dug = script.place(facing(Orientation::East, Piece::I, 9, 14));
        let replay = dug.command(Command::Garbage(5)).drop_until_out();
        with_faults(&replay, &[]).ending.unwrap().sentence.english()
    };
    assert_mentions(sentence(20), &["Failed to dig: stood on 12 rows of garbage or more"]);
    assert_mentions(sentence(10), &["Out-attacked while digging"]);
}

#[test]
fn a_tall_stack_with_its_quad_left_waiting_is_greed_and_that_quad_was_the_last_chance() {
    let script = Script::new(&["LLLLLLLLL."; 16], "IOSZJL").command(Command::Garbage(4));
    let report = report(&script.drop_until_out());
    let (ending, last) = (report.ending.unwrap(), report.last_chance.unwrap());
    assert_eq!(ending.cause, Cause::Greed);
    assert_mentions(ending.sentence.english(), &["16 rows", "4 lines"]);
    assert_eq!(last.advised.canonical(), facing(Orientation::East, Piece::I, 9, 2).canonical());
    assert_eq!(
        last.sentence.english(),
        "Last chance: piece 1, where the I could have cancelled 4 lines."
    );
}

#[test]
fn a_last_chance_that_was_a_perfect_clear_says_so() {
    let script = Script::new(&["LLLLLLLLL."; 4], "IOSZJL").command(Command::Garbage(18));
    let last = report(&script.drop_until_out()).last_chance.unwrap();
    assert_mentions(last.sentence.english(), &["piece 1", "perfect clear"]);
}

#[test]
fn other_ends_have_causes_of_their_own() {
    let tower = Script::new(&[], "ITISIZITISIZ").drop_until_out();
    assert_eq!(ending(&tower).0, Cause::FailedToDig);
    assert_mentions(ending(&tower).1, &["messy stack"]);

    let left = Script::new(&[], "IO").tap(&[Key::HardDrop]).command(Command::Forfeit).end();
    assert_eq!((ending(&left).0, report(&left).last_chance), (Cause::Forfeit, None));
    let at_once = report(&Script::new(&[], "IO").command(Command::Forfeit).end());
    assert_eq!((at_once.shares.start, at_once.shares.unexplained), (0.5, -0.5));

    let early = (0..4).fold(Script::new(&[], "OOOOO"), |script, column| {
        script.command(Command::Garbage(6)).place(flat(Piece::O, 2 * column, 6 * column))
    });
    assert_eq!(ending(&early.drop_until_out()).0, Cause::Opener);
}

/// An O fits in its gap.
const WELL: [&str; 4] = ["LLLLLLL..L"; 4];

fn first_verdict(replay: &Replay) -> sparmino::coach::Verdict {
    review(replay, 0).moves.remove(0).verdict
}

#[test]
fn a_piece_one_column_off_its_place_is_a_misdrop_and_no_strategy() {
    let rows = [&WELL[..], &cheese(8)].concat();
    let script = Script::new(&rows, "OOJLSZT").place(flat(Piece::O, 6, 12));
    let study = Study::of(&script.end(), 0, &[]);
    let Judgement { best, verdict, .. } = study.judge(&study.turns[0]).unwrap();
    assert!(verdict.is_misdrop(), "{verdict:?}");
    assert_eq!(best.first(), flat(Piece::O, 7, 8));
    assert_eq!(
        verdict.sentence(),
        "This move is a misdrop: the O landed one column left of its place."
    );
    assert_eq!(verdict.reason.unwrap().cells, flat(Piece::O, 7, 8).location.cells());
}

#[test]
fn a_bad_move_is_a_double_drop_only_if_its_piece_fell_at_once() {
    let rows = [&["LLLL.LLLLL"; 4][..], &cheese(8)].concat();
    let second = |ticks| {
        let script = Script::new(&rows, "OOIJLSZT").place(flat(Piece::O, 0, 12)).wait(ticks);
        let script = script.command(Command::Press(Key::HardDrop));
        review(&script.end(), 0).moves.remove(1).verdict
    };
    assert_mentions(second(PIECE_TICKS / 10).sentence(), &["the O was dropped at once"]);
    let chosen = second(PIECE_TICKS);
    assert!(chosen.reason.is_some() && !chosen.words().contains("at once"), "{chosen:?}");

    // A key that is still held may shift it, but only in less time than a choice takes.
    let shifted = |ticks| {
        let script = Script::new(&rows, "OOIJLSZT").place(flat(Piece::O, 0, 12)).wait(ticks);
        let keys = [Key::Left, Key::HardDrop].map(Command::Press);
        review(&keys.into_iter().fold(script, Script::command).end(), 0).moves.remove(1).verdict
    };
    assert_mentions(shifted(PIECE_TICKS / 30).sentence(), &["the O was dropped at once"]);
    assert!(!shifted(PIECE_TICKS / 5).words().contains("at once"));

    // A piece that could not move for long was planned meanwhile.
    let rules = Ruleset { entry_delay: Frames::from_millis(400), ..Ruleset::default() };
    let script = Script::under(rules, &rows, "OOIJLSZT").place(flat(Piece::O, 0, 12));
    let script = script.wait(PIECE_TICKS).command(Command::Press(Key::HardDrop));
    let planned = review(&script.end(), 0).moves.remove(1).verdict;
    assert!(planned.reason.is_some() && !planned.words().contains("at once"), "{planned:?}");
}

#[test]
fn an_overhang_for_a_t_and_a_bad_move_far_from_any_good_one_are_decisions() {
    // The O roofs a T slot, and one column to its left it would lie flat.
    let slot = Script::new(&["LL...LLLLL", "LLL.LLLLLL"], "OTIJLSZ").place(flat(Piece::O, 1, 2));
    assert!(!first_verdict(&slot.wait(PIECE_TICKS).end()).is_misdrop());

    let rows = [&["LLLLLLLLL."; 4][..], &cheese(10)].concat();
    let wasted = Script::new(&rows, "IOSZJLT").place(flat(Piece::I, 4, 14));
    let verdict = first_verdict(&wasted.end());
    assert!(verdict.reason.is_some() && !verdict.is_misdrop(), "{verdict:?}");
}

#[test]
fn a_misdrop_that_tops_out_is_the_cause_and_has_the_share() {
    // At the top, the O would clear two lines in its gap.
    let rows = [&["LLLL..LLLL"; 2][..], &cheese(17)].concat();
    let replay = Script::new(&rows, "OOIJLT").place(flat(Piece::O, 3, 19)).drop_until_out();
    assert_mentions(first_verdict(&replay).sentence(), &["is a misdrop", "tops out"]);
    let report = report(&replay);
    assert_eq!(report.ending.unwrap().cause, Cause::Misdrop);
    assert_mentions(report.last_chance.unwrap().sentence.english(), &["piece 1", "misdropped"]);
    assert!(report.shares.misdrops < 0.0 && report.shares.opponent_misdrops == 0.0);
}

#[test]
fn only_what_takes_more_than_a_drop_or_a_plain_t_spin_is_hard_to_key() {
    let keying = |rows: &[&str], queue, placement| {
        Keying::of(&Ruleset::default(), &situation(rows, queue).position, placement)
    };
    assert_eq!(keying(&[], "OI", flat(Piece::O, 0, 0)), None);
    assert_eq!(
        keying(&["LL........", "..........", ".........L"], "OI", flat(Piece::O, 0, 0)),
        Some(Keying::Tuck)
    );
    let spun = |orientation, piece, x, y| Placement {
        spin: Spin::Full,
        ..facing(orientation, piece, x, y)
    };
    let double = ["LLL.......", "LL...LLLLL", "LLL.LLLLLL"];
    assert_eq!(keying(&double, "TI", spun(Orientation::South, Piece::T, 3, 1)), None);
    let triple = ["LL........", "L.........", "L.LLLLLLLL", "L..LLLLLLL", "L.LLLLLLLL"];
    assert_eq!(keying(&triple, "TI", spun(Orientation::East, Piece::T, 1, 1)), None);
    let under_a_roof = ["LLLL..LLLL", "LLL..LLLLL"];
    assert_eq!(keying(&under_a_roof, "SI", flat(Piece::S, 4, 0)), Some(Keying::Spin));
}

/// The report of `replay`, had the first seat's review found these faults and no others.
fn with_faults(replay: &Replay, faults: &[(u32, Fault, f64)]) -> RoundReport {
    let studies = [0, 1].map(|seat| Study::of(replay, seat, &[]));
    let mut reviews: [Review; 2] = [0, 1].map(|seat| review(replay, seat));
    let sample = reviews[0].moves.iter().find_map(|it| it.verdict.reason.clone()).unwrap();
    let mut chance = 0.5;
    for it in &mut reviews[0].moves {
        let fault = faults.iter().find(|fault| fault.0 == it.piece);
        (it.verdict.chance, it.verdict.chance_lost) = (chance, fault.map_or(0.0, |fault| fault.2));
        chance = it.verdict.chance_left();
        it.verdict.reason =
            fault.map(|fault| sparmino::coach::Reason { fault: fault.1, ..sample.clone() });
    }
    RoundReport::of(replay, studies.each_ref(), reviews.each_ref(), 2, &NEVER).unwrap()
}

#[test]
fn a_run_of_moves_with_one_fault_is_one_turning_point() {
    let replay = Script::new(&[], "IIIIIIIIIIIIIIIIIIIIII").drop_until_out();
    let digs = [2, 5, 9].map(|piece| (piece, Fault::Digging, 0.04));
    let others = [(6, Fault::Spins, 0.1), (17, Fault::Digging, 0.03)];
    let report = with_faults(&replay, &[&digs[..], &others].concat());
    let outline = |it: &Episode| (it.pieces, it.fault, (100.0 * it.swing).round());
    assert_eq!(
        Vec::from_iter(report.episodes.iter().map(outline)),
        [([2, 9], Some(Fault::Digging), -12.0), ([6, 6], Some(Fault::Spins), -10.0)]
    );
    assert_mentions(report.episodes[0].sentence.english(), &["Pieces 2 to 9", "3 moves"]);

    // Of two rounds, each has its say before either has a second.
    let set = SetReport::of([(&report, 0), (&report, 0)]);
    let points =
        Vec::from_iter(set.turning_points.iter().map(|(round, it)| (*round, it.pieces[0])));
    assert_eq!(points, [(0, 2), (0, 6), (1, 2)]);
    let digging = |cost: &&Cost| cost.weakness == Weakness::Fault(Fault::Digging);
    assert_eq!(set.costs.iter().find(digging).unwrap().moves, 8);
}

#[test]
fn a_fault_that_gave_up_next_to_nothing_in_a_set_is_not_to_be_trained() {
    let replay = Script::new(&[], "IIIIIIIIIIIIIIIIIIIIII").drop_until_out();
    let [clean, faulty] =
        [&[][..], &[(2, Fault::Spins, 0.025)]].map(|faults| with_faults(&replay, faults));
    let is_named = |clean_rounds| {
        let rounds = std::iter::repeat_n((&clean, 0), clean_rounds).chain([(&faulty, 0)]);
        SetReport::of(rounds).costs.iter().any(|it| it.weakness == Weakness::Fault(Fault::Spins))
    };
    assert!(is_named(1) && !is_named(2));
}

#[test]
fn a_fault_that_cost_the_opponent_more_is_not_to_be_trained() {
    let replay = Script::new(&[], "IIIIIIIIIIIIIIIIIIIIII").drop_until_out();
    let is_named = |opponent| {
        let (mut round, weakness) = (with_faults(&replay, &[]), Weakness::Fault(Fault::Spins));
        round.costs[0] = vec![Cost { weakness, chance: 0.2, opponent, moves: 4 }];
        !SetReport::of([(&round, 0)]).costs.is_empty()
    };
    assert!(is_named(0.1) && !is_named(0.3));
}

#[test]
fn one_blunder_in_an_open_round_is_the_cause_and_a_small_fault_is_not() {
    let replay = Script::new(&cheese(12), "IIIIIIIIIIII").drop_until_out();
    let ending = |fault, lost| {
        let ending = with_faults(&replay, &[(7, fault, lost)]).ending.unwrap();
        (ending.cause, ending.sentence.english())
    };
    let (dug, taken) = (ending(Fault::Digging, 0.3), ending(Fault::Timing, 0.3));
    assert_eq!((dug.0, taken.0), (Cause::FailedToDig, Cause::Greed));
    assert_mentions(dug.1 + &taken.1, &["I at piece 7 was a blunder, 18 rows", "cancelled"]);
    assert!(!ending(Fault::Digging, 0.1).1.contains("piece 7"));
}

#[test]
fn a_misdrop_that_ends_a_round_all_but_lost_is_not_its_cause() {
    let replay = Script::new(&cheese(12), "IIIIIIIIIIII").drop_until_out();
    let cause = |lost_before: f64| {
        let faults = [(1, Fault::Spins, lost_before), (7, Fault::Misdrops, 0.5 - lost_before)];
        with_faults(&replay, &faults).ending.unwrap().cause
    };
    assert_eq!(cause(0.375), Cause::Misdrop);
    assert_ne!(cause(0.4375), Cause::Misdrop);
}

#[test]
fn a_hard_move_that_alone_survives_is_a_turning_point() {
    // Only the S, spun under its roof, holds the garbage back, and the I then has a quad.
    let rows = [&["LLLL..LLL.", "LLL..LLLLL"][..], &["GGGGGGGGG."; 15]].concat();
    let script = Script::new(&rows, "SIOTJLZ").command(Command::Garbage(5));
    let episodes = report(&script.place(flat(Piece::S, 4, 15)).end()).episodes;
    let outlines = Vec::from_iter(episodes.iter().map(|it| (it.seat, it.piece, it.fault)));
    assert_eq!(outlines, [(0, 1, None)]);
    assert_mentions(episodes[0].sentence.english(), &["a hard S", "the next best 0%"]);
}

#[test]
fn a_kept_report_opens_again_unless_it_is_damaged() {
    let (folder, replay) = (tempfile::tempdir().unwrap(), Script::new(&[], "I").drop_until_out());
    let report = report(&replay);
    assert_eq!(RoundReport::kept(folder.path(), &replay), None);
    report.keep(folder.path(), &replay).unwrap();
    assert_eq!(RoundReport::kept(folder.path(), &replay).as_ref(), Some(&report));

    let file = folder.path().join("reports").read_dir().unwrap().next().unwrap().unwrap().path();
    for (sound, damaged) in [("winner: Some(1)", "winner: Some(2)"), ("judge: ", "judge: 1+")] {
        std::fs::write(&file, report.to_ron().replace(sound, damaged)).unwrap();
        assert_eq!(RoundReport::kept(folder.path(), &replay), None);
    }
}

#[test]
fn the_command_gives_each_round_for_the_first_seat_and_the_set_for_the_player() {
    let home = tempfile::tempdir().unwrap();
    let lost =
        Script::new(&["LLLLLLLLL."; 16], "IOSZJL").command(Command::Garbage(4)).drop_until_out();
    let mut alone = Setup::default();
    alone.seats[1] = None;
    let alone =
        Script(Recorder::new(Header::new(alone, Default::default()))).tap(&[Key::HardDrop]).end();
    for (name, replay) in [("lost.ron", &lost), ("alone.ron", &alone)] {
        std::fs::write(home.path().join(name), replay.to_text()).unwrap();
    }
    let said = json(home.path(), &["report", "lost.ron", "lost.ron", "--player", "bo", "--json"]);
    let round = &said["rounds"][1];
    assert_eq!((&round["winner"], &round["cause"]), (&1.into(), &"greed".into()));
    assert_eq!(round["last_chance"], 1);
    let shares = round["shares"].as_object().unwrap();
    assert!(shares.contains_key("start") && shares.len() == 9);
    assert!(shares.values().map(|share| share.as_f64().unwrap()).sum::<f64>().abs() < 1e-9);
    assert_eq!(
        (&said["players"][0]["name"], &said["players"][0]["wins"]),
        (&"Bo".into(), &2.into())
    );

    let text = String::from_utf8(run(home.path(), &["report", "lost.ron"]).stdout).unwrap();
    assert_mentions(
        text,
        &["How each plays", "Ann lost. Greed", "Last chance: piece 1", "Ann 0–1 Bo"],
    );
    assert_mentions(
        complaint(home.path(), &["report", "alone.ron"]),
        &["alone.ron", "two players"],
    );
    assert_mentions(
        complaint(home.path(), &["report", "lost.ron", "--player", "Cy"]),
        &["`Cy` does not play"],
    );
}

#[test]
fn an_i_beside_its_well_is_a_misdrop_unless_it_was_steered_at_length() {
    let rows = [&["LLLLLLL.LL"; 4][..], &cheese(10)].concat();
    let is_misdrop = |thought| {
        let script = Script::new(&rows, "IOSZJLT").wait(thought);
        first_verdict(&script.place(facing(Orientation::East, Piece::I, 8, 16)).end()).is_misdrop()
    };
    assert!(is_misdrop(0) && !is_misdrop(10 * PIECE_TICKS));
}
