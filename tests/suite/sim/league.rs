//! The rules that Tetra League adds, each as data that any ruleset may use.

use sparmino::bot::{Brain, Incoming, Level, Position, Searcher, Style, explain};
use sparmino::rules::{
    Board, Chain, Frames, Location, Orientation, Piece, Rate, Ruleset, Spin, Stack,
    TICKS_PER_SECOND, placements,
};
use sparmino::sim::Key::{self, FloorDrop, HardDrop, Hold, Left, SoftDrop, TurnLeft, TurnRight};
use sparmino::sim::{self, Command, Gravity, Handling, Loss};

use super::scene::{INTO_WELL, Scene};

const SECOND: u32 = TICKS_PER_SECOND;

fn league() -> Scene {
    Scene::whole("tetrio")
}

/// The attacks that an upright I makes, after so many back-to-back clears.
fn attacks(scene: Scene, back_to_back: u16) -> Vec<u32> {
    scene
        .position(|start| start.chain.back_to_back = back_to_back)
        .start()
        .tap(&INTO_WELL)
        .queued(1)
}

fn best_spin(rules: &Ruleset, rows: &[&str], from: Location, at: Location) -> Option<Spin> {
    let moves = placements(rules, &Board::from_rows(rows), from);
    moves.iter().filter(|one| one.location == at).map(|one| one.spin).max()
}

/// A tower under the spawn, which leaves the left wall free.
fn tower(height: usize) -> Vec<&'static str> {
    vec!["...LLLL..."; height]
}

#[test]
fn a_piece_spawns_on_row_21() {
    assert_eq!(league().rows(&tower(21)).start().y(), 21);
    let lost = |scene: Scene, height| scene.rows(&tower(height)).queue("T").start().seat(0).loss();
    assert_eq!([lost(league(), 22), lost(Scene::whole("toj"), 21)], [Some(Loss::BlockOut); 2]);
}

#[test]
fn a_blocked_spawn_moves_up_only_after_a_clear() {
    let after = |combo, scene: Scene| {
        scene.rows(&tower(24)).queue("TI").position(|start| start.chain.combo = combo).start()
    };
    let mut clutched = after(1, league());
    assert_eq!((clutched.y(), clutched.tap(&[Hold]).y()), (24, 24));
    assert_eq!(after(0, league()).seat(0).loss(), Some(Loss::BlockOut));
    assert_eq!(
        after(1, league().rules(|rules| rules.clutch = false)).seat(0).loss(),
        Some(Loss::BlockOut)
    );
}

#[test]
fn soft_drop_at_factor_6_falls_18_rows_a_second() {
    let scene = league().handling(Handling::TETRIO).gravity(Gravity::default());
    let mut play = scene.start();
    // The press itself moves one row.
    assert_eq!(play.press(SoftDrop).wait_until(SECOND).y(), 21 - 1 - 18);
    assert_eq!(
        (Handling::TETRIO.soft_drop, Handling::TETRIO.soft_drop_first),
        (sim::SoftDrop::Times(6), true)
    );
}

#[test]
fn in_the_opener_as_much_again_cancels_but_is_never_sent() {
    let left = |scene: Scene, queued| {
        let mut play = scene.well(4).garbage(&[queued]).start();
        play.tap(&INTO_WELL);
        (play.seat(0).garbage().total(), play.seat(1).garbage().total())
    };
    assert_eq!(
        [4, 3, 7, 10].map(|queued| left(league(), queued)),
        [(0, 0), (0, 1), (0, 0), (2, 0)]
    );
    assert_eq!(left(league().rules(|rules| rules.garbage.opener_defends = false), 4), (0, 2));
}

#[test]
fn the_opener_ends_once_more_is_sent_than_queued() {
    let left = |queued| {
        let mut play = league().well(7).queue("IOI").start();
        // Four lines are sent, the O ends the combo, and a triple then attacks with 2.
        play.tap(&INTO_WELL).tap(&[Left, Left, Left, Left, HardDrop]);
        play.send(&[Command::Garbage(queued)]).tap(&INTO_WELL).seat(0).garbage().total()
    };
    assert_eq!([left(3), left(4)], [1, 0]);
}

#[test]
fn a_perfect_clear_goes_on_with_the_chain_and_attacks_by_itself() {
    let single = |back_to_back| {
        let scene = league().rows(&["LLL....LLL"]).queue("I");
        let mut play = scene.position(|start| start.chain.back_to_back = back_to_back).start();
        (play.tap(&[HardDrop]).queued(1), play.seat(0).chain().back_to_back)
    };
    // B2B 5 is six clears, the first of which paid no bonus.
    assert_eq!([single(6), single(0)], [(vec![1, 5], 7), (vec![5], 1)]);
}

#[test]
fn a_surge_puts_its_remainder_last() {
    let surges = [4, 5, 6, 7].map(|bonuses| attacks(league().well(1), bonuses + 1));
    assert_eq!(surges, [[1, 1, 2], [2, 2, 1], [2, 2, 2], [2, 2, 3]]);
}

#[test]
fn one_attack_in_ten_repeats_the_last_hole() {
    let repeats = |scene: Scene| {
        let in_game = |seed| {
            let mut play = scene.clone().setup(|setup| setup.seed = seed).garbage(&[1; 8]).start();
            play.tap(&[HardDrop]).holes(0).windows(2).filter(|pair| pair[0] == pair[1]).count()
        };
        (0..100).map(in_game).sum::<usize>()
    };
    // 700 chances, with a standard deviation of 8.
    assert!((45..=95).contains(&repeats(league())));
    assert_eq!(repeats(league().rules(|rules| rules.garbage.hole_may_repeat = false)), 0);
}

#[test]
fn margin_time_starts_at_three_minutes_and_nears_double_at_five() {
    let sent = |seconds| {
        let mut play = league().rules(|rules| rules.attack.lines[3] = 101).well(4).start();
        while play.game.tick() < seconds * SECOND {
            play.game.idle(seconds * SECOND - play.game.tick());
        }
        play.tap(&INTO_WELL).queued(1)[0]
    };
    assert_eq!([sent(179), sent(180), sent(190), sent(300)], [101, 101, 109, 197]);
}

#[test]
fn the_usual_gravity_rises_only_after_two_minutes() {
    let gravity = Gravity::usual_for(&Ruleset::preset("tetrio").unwrap()).unwrap();
    assert_eq!(gravity.speed, Rate::from_thousandths(1200));
    let ticks_a_row = |seconds: u32| {
        let mut play = league().entry_delay(3600).gravity(gravity).start();
        // Each piece takes a minute to come.
        for minute in 0..seconds / 60 {
            play.tap(&[HardDrop]).wait_until((minute + 1) * 60 * SECOND);
        }
        play.changes((seconds + 1) * SECOND, |play| play.y())[0] - seconds * SECOND
    };
    // 1.2 rows a second, and after a minute of gaining 0.21 a second, 13.8.
    assert_eq!([ticks_a_row(120), ticks_a_row(180)], [200, 18]);
}

#[test]
fn the_das_cut_applies_only_after_touching_a_wall() {
    let handling = Handling {
        das: Frames::whole(1),
        arr: Frames::whole(2),
        das_cut: Frames::whole(10),
        ..Handling::BOT
    };
    let x_after = |scene: Scene, held_for: u32, key: Key| {
        let mut play = scene.handling(handling).queue("TT").start();
        play.press(Left).wait_until(held_for).tap(&[key]);
        let before = play.x();
        before - play.wait_until(held_for + 12).x()
    };
    let always = league().rules(|rules| rules.das_cut_at_wall = false);
    assert_eq!([x_after(league(), 2, TurnRight), x_after(always, 2, TurnRight)], [2, 0]);
    assert_eq!(x_after(league(), 100, HardDrop), 0);
}

#[test]
fn the_fifth_kick_makes_a_full_spin_only_from_north_or_south() {
    let spin = |scene: Scene, rows: &[&str], keys: &[Key]| {
        scene.rows(rows).queue("T").start().tap(keys).tap(&[HardDrop]).last_lock().placement.spin
    };
    let from_north = ["LL........", "L.........", "L.LLLLLLLL", "L..LLLLLLL", "L..LLLLLLL"];
    assert_eq!(spin(league(), &from_north, &[FloorDrop, Left, Left, TurnRight]), Spin::Full);

    // From the east the fifth test is one right and two up.
    let judged = |rules: &Ruleset| {
        let rows = ["LLLLLLLLL.", "L...LLLLLL", "L..LLLLLLL", "L..LLLLLLL", "L.LLLLLLLL"];
        let from = Location { piece: Piece::T, orientation: Orientation::East, x: 1, y: 1 };
        best_spin(
            rules,
            &rows,
            from,
            Location { orientation: Orientation::South, x: 2, y: 3, ..from },
        )
    };
    let mut rules = Ruleset::preset("tetrio").unwrap();
    assert_eq!(judged(&rules), Some(Spin::Mini));
    rules.fifth_kick_from_flat = false;
    assert_eq!(judged(&rules), Some(Spin::Full));
}

#[test]
fn a_stuck_t_without_corners_is_a_mini_unless_it_needs_them() {
    let spins = |needs| {
        let mut rules = Ruleset::preset("tetrio").unwrap();
        rules.t_needs_corners = needs;
        // The T has two corners, and a cell over its point and beside each arm.
        let rows = ["..L.......", "..........", "L...L.....", "LLLLL....."];
        let stuck = Location { x: 2, y: 1, ..Location::spawn(Piece::T) };
        best_spin(&rules, &rows, Location { orientation: Orientation::South, y: 2, ..stuck }, stuck)
    };
    assert_eq!([spins(false), spins(true)], [Some(Spin::Mini), Some(Spin::None)]);
}

#[test]
fn the_classic_rules_have_levels_no_surge_and_only_t_spins() {
    let classic = || Scene::whole("tetrio-classic");
    assert_eq!([1, 2, 3, 8, 24].map(|chain| attacks(classic().well(4), chain)[0]), [5, 5, 6, 7, 8]);
    assert!(attacks(classic().well(1), 10).is_empty());
    assert_eq!(attacks(classic().rows(&["LLLLL.LLLL"; 4]).queue("I"), 0), [4, 10]);
    let mut play = classic().rows(&["L..LLLLLLL", "LL..LLLLLL"]).queue("Z").start();
    assert_eq!(
        play.tap(&[TurnLeft, Left, FloorDrop, TurnLeft, HardDrop]).last_lock().placement.spin,
        Spin::None
    );
}

#[test]
fn a_guideline_perfect_clear_waits_one_frame() {
    let wait = |scene: Scene| {
        scene.start().tap(&INTO_WELL).changes(SECOND, |play| play.seat(0).piece().is_some())[0] / 4
    };
    let guideline = || Scene::whole("guideline");
    assert_eq!(
        [wait(guideline().rows(&["LLLLL.LLLL"; 4]).queue("I")), wait(guideline().well(4))],
        [7 + 1, 7 + 45]
    );
}

#[test]
fn the_bot_counts_on_the_opener_and_margin_time() {
    let rules = Ruleset::preset("tetrio").unwrap();
    let brain = Brain::new(Style::TSpin.profile(), Level::MAX);
    let quad = |change: fn(&mut Position)| {
        let board = Board::from_rows(&[&["#########."; 4][..], &[".#########"]].concat());
        let mut position = Position::new(Stack { board, garbage_rows: 0 }, Piece::I, &[]);
        change(&mut position);
        let thought = Searcher::new(rules.clone()).think(&position, &brain);
        let step = explain(&rules, &position, &brain, thought.best().unwrap()).steps[0];
        (step.cancelled, step.sent)
    };
    const QUEUED: Incoming = Incoming { lines: 6, pieces_away: 0 };
    assert_eq!(quad(|position| position.garbage.push(QUEUED)), (6, 0));
    assert_eq!(
        quad(|position| (position.garbage, position.lines_sent) = (vec![QUEUED], 7)),
        (4, 0)
    );
    assert_eq!(quad(|position| position.ticks_played = 300 * SECOND), (0, 7));
}

#[test]
fn the_bot_plans_through_a_clutch() {
    let plan = |clutch| {
        let mut rules = Ruleset::preset("tetrio").unwrap();
        (rules.clutch, rules.hold) = (clutch, false);
        // Each I can clear a single at the right wall, and the tower still blocks the spawn.
        let rows =
            [vec!["...####..."; 2], vec!["########..", "#########."], vec![".#########"; 21]]
                .concat();
        let stack = Stack { board: Board::from_rows(&rows), garbage_rows: 0 };
        let mut position = Position::new(stack, Piece::I, &[Piece::I]);
        (position.current.y, position.chain) = (25, Chain { combo: 1, back_to_back: 0 });
        let brain = Brain::new(Style::TSpin.profile(), Level::MAX);
        Searcher::new(rules).think(&position, &brain).best().unwrap().moves.len()
    };
    assert_eq!([plan(true), plan(false)], [2, 1]);
}
