//! What the search finds, and what it never does.

use sparmino::bot::{Brain, Incoming, Level, Position, Searcher, Style, Term, explain};
use sparmino::pilot::{keys_for, position_of};
use sparmino::rules::{Board, Instructions, Piece, Ruleset, Spin, Stack};
use sparmino::sim::{EventKind, Handling, Input, Match, Random, SeatSetup, Setup, StartPosition};
use sparmino::solver::{Effort, Solver, Task};

use super::{brain, positions};
use crate::harness::{NEVER, duel, quick_bot};
use crate::solver::OPENER;

fn position(rows: &[&str], queue: &str) -> Position {
    let queue = Piece::parse_queue(queue).unwrap();
    Position::new(Stack { board: Board::from_rows(rows), garbage_rows: 0 }, queue[0], &queue[1..])
}

#[test]
fn levels_have_the_previews_and_nodes_of_misamino() {
    let levels = (0..=10).map(Level::clamped);
    assert!(levels.clone().map(Level::previews).eq([0, 1, 2, 3, 4, 5, 6, 6, 6, 6, 6]));
    assert!(
        levels
            .clone()
            .map(Level::nodes)
            .eq([4000, 4000, 4000, 4000, 4000, 5000, 6000, 8000, 16_000, 32_000, 64_000])
    );
    for position in positions(Style::TSpin, &Ruleset::default(), 20) {
        for level in levels.clone() {
            let thought = Searcher::new(Ruleset::default())
                .think(&position, &Brain::new(Style::TSpin.profile(), level));
            assert!(thought.nodes <= level.nodes(), "{level:?} spent {}", thought.nodes);
            assert!(thought.best().unwrap().moves.len() <= usize::from(level.previews()) + 1);
        }
    }
}

#[test]
fn it_finds_a_t_spin_triple() {
    let position =
        position(&["##........", "#.........", "#.########", "#..#######", "#.########"], "T");
    let best = Searcher::new(Ruleset::default()).think(&position, &brain(Style::TSpin, 4000)).lines
        [0]
    .moves[0];
    assert_eq!((best.location.x, best.location.y, best.spin), (1, 1, Spin::Full));
}

/// The perfect-clear opener with its I in hold, and a fresh bag.
pub fn after_the_opener() -> impl Iterator<Item = Position> {
    let mut random = Random::new(17, 0);
    std::iter::repeat_with(move || {
        let mut bag = Piece::ALL;
        random.shuffle(&mut bag);
        let mut position = position(&OPENER, &String::from_iter(bag.map(Piece::letter)));
        position.hold = Some(Piece::I);
        position
    })
}

#[test]
fn with_the_clear_finder_it_plans_the_perfect_clears_after_the_opener() {
    let rules = Ruleset::default();
    let mut brain = Brain::new(Style::TSpin.profile(), Level::clamped(6));
    brain.profile.weights.set(Term::ClearFinder, 1);
    brain.profile.weights.set(Term::PerfectClear, i32::MAX);
    let (mut possible, mut planned) = (0, 0);
    for position in after_the_opener().take(200) {
        let queue = [vec![position.current.piece], position.previews.clone()].concat();
        let task = Task::new(position.stack.board, position.hold, &queue);
        if Solver::new(&rules).first(&task, 4, &mut Effort::unlimited()).unwrap().is_some() {
            let thought = Searcher::new(rules.clone()).think(&position, &brain);
            let steps = explain(&rules, &position, &brain, &thought.lines[0]).steps;
            possible += 1;
            planned += usize::from(steps.iter().any(|step| step.clear.perfect));
        }
    }
    assert!(possible > 150 && planned == possible, "{planned} of {possible}");
}

#[test]
fn it_counters_garbage_that_would_bury_it() {
    let mut position = position(&["#########."; 12], "OSZSZLJ");
    position.hold = Some(Piece::I);
    position.garbage = vec![Incoming { lines: 10, pieces_away: 0 }];
    let (rules, brain) = (Ruleset::default(), brain(Style::TSpin, 4000));
    let thought = Searcher::new(rules.clone()).think(&position, &brain);
    let first = explain(&rules, &position, &brain, &thought.lines[0]).steps[0];
    assert_eq!((first.cancelled, first.risen), (4, 0));
}

#[test]
fn every_instruction_set_finds_the_same_lines() {
    let rules = Ruleset::preset("tetrio").unwrap();
    let [mut vector, mut portable] = [Instructions::best(), Instructions::portable()]
        .map(|set| Searcher::new(rules.clone()).on(set));
    for position in positions(Style::TSpin, &rules, 60) {
        let [a, b] = [&mut vector, &mut portable]
            .map(|searcher| searcher.think(&position, &brain(Style::TSpinPlus, 5000)));
        assert_eq!((a.nodes, a.lines), (b.nodes, b.lines));
    }
}

#[test]
fn two_threads_search_as_much_and_repeatably() {
    let mut brain = brain(Style::TSpin, 200_000);
    brain.threads = 2;
    for position in positions(Style::TSpin, &Ruleset::default(), 4) {
        let [a, b] = [(); 2].map(|()| Searcher::new(Ruleset::default()).think(&position, &brain));
        assert!((150_000..=200_000).contains(&a.nodes), "{}", a.nodes);
        assert_eq!(a.lines, b.lines);
    }
}

/// Includes the case of an attack that would block the bot's own spawn.
#[test]
fn it_never_tops_out_while_a_surviving_move_exists() {
    let mut random = Random::new(7, 0);
    let mut narrow_escapes = 0;
    for seed in 0..300 {
        let heights = [(); 10].map(|()| 15 + random.below(7));
        let cell = |y: u32, x: usize| if y < heights[x] && x != y as usize % 2 { 'G' } else { '.' };
        let rows = (0..22).rev().map(|y| (0..10).map(|x| cell(y, x)).collect()).collect();
        let start = StartPosition {
            rows,
            garbage: vec![random.below(4) as u16],
            ..StartPosition::default()
        };
        let rules = Ruleset::presets()[seed as usize % 4].clone();
        let mut game = Match::new(Setup {
            seed,
            rules: rules.clone(),
            seats: [Some(SeatSetup { handling: Handling::BOT, start: Some(start) }), None],
            ..Setup::default()
        });
        let Some(position) = position_of(&game, 0, 6) else { continue };
        let mut searcher = Searcher::new(rules);
        let chosen = searcher.think(&position, &brain(Style::TSpin, 1000)).lines[0].moves[0];

        let before = game.snapshot();
        let mut survives = |placement| {
            game.restore(&before);
            let taps: Vec<Input> = keys_for(&game, 0, placement)
                .unwrap()
                .into_iter()
                .flat_map(|key| Input::tap(0, key))
                .collect();
            game.step(&taps);
            while game.outcome().is_none() && game.seat(0).unwrap().piece().is_none() {
                game.idle(u32::MAX);
            }
            game.outcome().is_none()
        };
        let moves = searcher.moves(&position, true);
        let survivors = moves.iter().filter(|&&placement| survives(placement)).count();
        assert!(survivors == 0 || survives(chosen), "seed {seed}: {chosen:?}");
        narrow_escapes += usize::from(0 < survivors && survivors < moves.len());
    }
    assert!(narrow_escapes > 50, "{narrow_escapes}");
}

#[test]
fn under_every_preset_the_simulation_gives_what_the_bot_expected() {
    let bot = quick_bot(700);
    for rules in Ruleset::presets() {
        let (mut placements, mut attack, mut spins) = (0, 0, 0);
        for seed in 0..u64::MAX {
            let mut table = duel([&bot, &bot], rules, seed);
            while !table.recorder.is_finished() && table.pieces() < 300 {
                let seen = [0, 1].map(|seat| position_of(table.game(), seat, 6));
                for event in table.step(&[], &NEVER).to_vec() {
                    let EventKind::Locked(lock) = event.kind else { continue };
                    let choice = table.choices[event.seat]
                        .as_ref()
                        .expect("a piece locked that the bot did not place");
                    let expected = explain(
                        rules,
                        seen[event.seat].as_ref().unwrap(),
                        bot.brain().unwrap(),
                        &choice.thought.lines[0],
                    )
                    .steps[0];
                    assert_eq!(
                        lock.placement.canonical(),
                        choice.placement,
                        "{} seed {seed}",
                        rules.name
                    );
                    assert_eq!(
                        (lock.clear, lock.attack),
                        (expected.clear, expected.attack),
                        "{} seed {seed}",
                        rules.name
                    );
                    placements += 1;
                    attack += lock.attack.total();
                    spins += u32::from(lock.clear.spin != Spin::None);
                }
            }
            assert_eq!(table.recorder.replay().notes, [], "a placement was missed");
            if placements >= 20_000 {
                break;
            }
        }
        assert!(attack > 5000 && spins > 500, "{}: {attack} attack, {spins} spins", rules.name);
    }
}
