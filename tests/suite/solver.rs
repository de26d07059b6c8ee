//! The perfect-clear solver, against published chances and a search that prunes nothing.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use sparmino::fumen::{self, Page};
use sparmino::pilot::keys_for;
use sparmino::rules::{Board, Piece, PieceSet, Placement, Ruleset, placements};
use sparmino::sim::{Handling, Input, Match, Random, StartPosition};
use sparmino::solver::{Chance, Effort, Solver, Stopped, Task};

use crate::harness::{assert_mentions, complaint, json};

/// The perfect-clear opener, before its I is played.
pub const OPENER: [&str; 4] = ["GGGGG.....", "GGGGGG....", "GGGGGGG...", "GGGGGG...."];

fn pieces(letters: &str) -> Vec<Piece> {
    Piece::parse_queue(letters).unwrap()
}

fn fumen_of(rows: &[&str]) -> String {
    let rows = rows.iter().map(ToString::to_string).collect();
    fumen::encode(&[Page { rows, piece: None, comment: String::new(), locks: true }]).unwrap()
}

fn all_solutions(rules: &Ruleset, task: &Task, rows: u32) -> Vec<Vec<Placement>> {
    let mut all = Vec::new();
    let keep = |solution| {
        all.push(solution);
        ControlFlow::Continue(())
    };
    Solver::new(rules).each(task, rows, &mut Effort::unlimited(), keep).unwrap();
    all
}

/// The figures are those in the manual and the test cases of knewjade/solution-finder.
#[test]
fn chances_are_the_published_ones() {
    let cases = [
        ("GGGGG....G GGGGGG...G GGGGGGG..G GGGGGG...G", "", true, 514, 840),
        ("GGGGGG.... GGGGGG.... GGGGGG.... GGGGGG....", "T", true, 744, 840),
        ("GGGGGG.... GGGGGG.... GGGGGG.G.. GGGGGGGGG.", "", true, 312, 840),
        ("G......... GGGG...... GGGGG..... GGGGGG....", "", true, 4636, 5040),
        ("GG........ GGG......G GGG.....GG GGGG.....G", "", true, 5008, 5040),
        ("G......... G...G..... GGGGGGG... GGGGGG....", "", true, 4736, 5040),
        (".........G ....G...GG ....GGGGGG ....GGGGGG", "", true, 5028, 5040),
        (".......G.. ......GG.. ....GGGGGG ...GGGGGGG", "", false, 744, 5040),
    ];
    for (rows, queue, hold, solved, orders) in cases {
        let rules = Ruleset { hold, ..Default::default() };
        let board = Board::from_rows(&rows.split(' ').collect::<Vec<_>>());
        let (mut solver, task) = (Solver::new(&rules), Task::new(board, None, &pieces(queue)));
        let all = solver.orders(&task, PieceSet::FULL, 4);
        let chance = solver.chance(&task, all, &mut Effort::unlimited(), |_| {});
        assert_eq!(chance, Ok(Chance { solved, orders }), "{rows}");
    }
}

#[test]
fn a_six_row_chance_is_the_published_one() {
    let rows = ["GG........", "GG........", "GGG......G", "GGGGGGG..G", "GGGGGG...G", "GGGGGGG.GG"];
    let mut solver = Solver::new(&Ruleset::default());
    let task = Task::new(Board::from_rows(&rows), None, &[]);
    let mut one_bag = solver.orders(&task, PieceSet::FULL, 6);
    one_bag.unknown = 7;
    let chance = solver.chance(&task, one_bag, &mut Effort::unlimited(), |_| {});
    assert_eq!(chance, Ok(Chance { solved: 5038, orders: 5040 }));
}

/// Which piece fills each cell of the first board.
type Picture = BTreeSet<(i8, usize, Piece)>;

fn picture_of(mut board: Board, solution: &[Placement]) -> Picture {
    let (mut rows, mut picture) = ((0..8).collect::<Vec<usize>>(), Picture::new());
    for &Placement { location, .. } in solution {
        picture.extend(location.cells().map(|(x, y)| (x, rows[y as usize], location.piece)));
        board.place(location);
        let full = board.full_rows();
        rows = (0..rows.len()).filter(|y| full >> y & 1 == 0).map(|y| rows[y]).collect();
        board.remove_rows(full);
    }
    picture
}

fn try_everything(rules: &Ruleset, task: &Task, rows: i8) -> Vec<Vec<Placement>> {
    let in_reach = if rules.hold { 2 } else { 1 };
    let hand: BTreeSet<&Piece> = task.hold.iter().chain(&task.queue).take(in_reach).collect();
    let moves =
        hand.into_iter().flat_map(|&piece| placements(rules, &task.board, rules.spawn(piece)));
    let mut solutions = Vec::new();
    for step in moves.filter(|step| step.location.cells().iter().all(|&(_, y)| y < rows)) {
        let mut filled = task.board;
        filled.place(step.location);
        let (next, rows) =
            (task.after(step).unwrap(), rows - filled.full_rows().count_ones() as i8);
        let rests = if rows == 0 { vec![Vec::new()] } else { try_everything(rules, &next, rows) };
        solutions.extend(rests.into_iter().map(|rest| [vec![step], rest].concat()));
    }
    solutions
}

#[test]
fn it_lists_each_solution_that_trying_everything_finds_once() {
    let mut random = Random::new(1, 0);
    let mut listed = 0;
    for case in 0..120 {
        let mut rules = Ruleset::presets()[case % 5].clone();
        rules.hold = case % 4 != 0;
        // Sixteen gaps that hang together, in three to six rows that each have one.
        let height = 3 + random.below(4) as usize;
        let mut gaps: Vec<(usize, usize)> = (0..height).map(|y| (4, y)).collect();
        while gaps.len() < 16 {
            let (x, y) = gaps[random.below(gaps.len() as u32) as usize];
            let next = [(x.max(1) - 1, y), ((x + 1).min(9), y), (x, y.max(1) - 1)];
            gaps.extend(Some(next[random.below(3) as usize]).filter(|cell| !gaps.contains(cell)));
        }
        let row = |y| (0..10).map(|x| if gaps.contains(&(x, y)) { '.' } else { 'G' }).collect();
        let board = Board::from_rows(&(0..height).map(row).collect::<Vec<String>>());
        let queue: Vec<Piece> = (0..5).map(|_| Piece::ALL[random.below(7) as usize]).collect();
        let task = Task::new(board, None, &queue);

        let pictures = |all: Vec<Vec<Placement>>| {
            all.iter().map(|solution| picture_of(board, solution)).collect::<Vec<_>>()
        };
        let mut found = pictures(all_solutions(&rules, &task, height as u32));
        found.sort();
        let expected = BTreeSet::from_iter(pictures(try_everything(&rules, &task, height as i8)));
        assert_eq!(found, Vec::from_iter(expected), "case {case}");
        listed += found.len();
    }
    assert!(listed > 20, "only {listed} solutions were compared");
}

#[test]
fn solutions_from_an_empty_board_can_be_played_with_keys() {
    for (rules, queue) in
        Ruleset::presets().iter().zip(["TIOLJSZLJSO", "SZOTILJTIZO"].iter().cycle())
    {
        let task = Task::new(Board::default(), None, &pieces(queue));
        let solution = Solver::new(rules).first(&task, 4, &mut Effort::unlimited());
        let start = StartPosition { queue: task.queue, ..StartPosition::default() };
        let mut game = Match::new(sparmino::coach::Situation::setup(&start, rules, Handling::BOT));
        for step in solution.unwrap().unwrap() {
            while game.seat(0).unwrap().piece().is_none() {
                game.idle(u32::MAX);
            }
            let keys = keys_for(&game, 0, step).unwrap();
            game.step(&keys.into_iter().flat_map(|key| Input::tap(0, key)).collect::<Vec<_>>());
        }
        assert_eq!(game.seat(0).unwrap().stats().perfect_clears, 1, "{}", rules.name);
    }
}

#[test]
fn a_spent_hold_leaves_only_the_current_piece() {
    let mut task = Task::new(Board::from_rows(&["GGGGGG...."]), Some(Piece::I), &pieces("O"));
    assert_eq!(all_solutions(&Ruleset::default(), &task, 1).len(), 1);
    task.hold_spent = true;
    assert_eq!(all_solutions(&Ruleset::default(), &task, 1).len(), 0);
}

#[test]
fn a_search_ends_when_told_to_or_out_of_steps() {
    let task = Task::new(Board::default(), None, &pieces("TIOLJSZLJSO"));
    let stop = AtomicBool::new(true);
    for mut effort in [Effort::until(&stop), Effort::steps(5)] {
        assert_eq!(Solver::new(&Ruleset::default()).first(&task, 4, &mut effort), Err(Stopped));
    }
}

#[test]
fn the_command_gives_the_openers_published_chance() {
    let home = tempfile::tempdir().unwrap();
    let fumen = fumen_of(&OPENER);
    let said =
        json(home.path(), &["solve", "--fumen", &fumen, "--queue", "I", "--chance", "--json"]);
    assert_eq!([&said["solved"], &said["orders"], &said["rows"]], [711, 840, 4]);
}

#[test]
fn the_command_lists_solutions_and_none_is_no_error() {
    let home = tempfile::tempdir().unwrap();
    let fumen = fumen_of(&["GGGGGG....", "GGGGGG...."]);
    let solve =
        |queue| json(home.path(), &["solve", "--fumen", &fumen, "--queue", queue, "--json"]);
    let squares = solve("OO");
    let solutions: Vec<Vec<Placement>> =
        serde_json::from_value(squares["solutions"].clone()).unwrap();
    let [solution] = solutions.as_slice() else { panic!("{squares}") };
    assert_eq!(BTreeSet::from_iter(solution.iter().map(|step| step.location.x)), [6, 8].into());
    let pages = fumen::decode(squares["fumen"].as_str().unwrap()).unwrap();
    assert!(
        pages.iter().map(|page| page.piece).eq(solution.iter().map(|step| Some(step.location)))
    );
    assert_eq!(
        solve("SZ"),
        serde_json::json!({ "solutions": [], "complete": true, "fumen": null })
    );
}

#[test]
fn the_command_refuses_what_is_past_its_limits() {
    let home = tempfile::tempdir().unwrap();
    let (empty, tall, long) = (fumen_of(&[]), fumen_of(&["GG........"; 7]), "T".repeat(101));
    let cases: [(&str, &[&str], &[&str]); 7] = [
        (&tall, &["--queue", "T"], &["7 rows", "limit of 6"]),
        (&empty, &["--queue", &long], &["101 pieces", "limit of 100"]),
        (&empty, &["--chance"], &["11 unknown pieces", "limit of 211680"]),
        (&empty, &["--chance", "--bag", "TT"], &["--bag", "once"]),
        (&empty, &["--queue", "TIX"], &["--queue", "place 3"]),
        (&empty, &["--queue", "T", "--hold", "Q"], &["--hold", "'Q'"]),
        (&empty, &[], &["no pieces"]),
    ];
    for (fumen, more, parts) in cases {
        assert_mentions(
            complaint(home.path(), &[&["solve", "--fumen", fumen], more].concat()),
            parts,
        );
    }
}
