//! Bots in a running match: what they see, and how they press their keys.

use sparmino::bot::{Brain, Explanation, Level, Searcher, Style, Term, explain};
use sparmino::config::{BotSpeed, GameSettings, PaceMode};
use sparmino::pilot::{Bot, Hands, Tempo, position_of};
use sparmino::players::{BotSpec, Player};
use sparmino::rules::{Frames, Piece, Placement, Rate, Ruleset, TICKS_PER_SECOND};
use sparmino::sim::{EventKind, Gravity, Handling, Input, Key, Match, Setup};

use crate::harness::{bot, wait_for_plans};
use crate::sim::scene::Scene;

struct Live {
    game: Match,
    hands: Hands,
    /// The tick and seat of each lock.
    locks: Vec<(u32, usize)>,
}

impl Live {
    fn new(settings: &GameSettings) -> Self {
        let game = Match::new(Setup {
            countdown: Frames::ZERO,
            ..settings.setup(3, [Handling::default(); 2])
        });
        let bots = [0, 1].map(|seat| settings.seats[seat].is_bot().then(|| bot(Style::TSpin, 3)));
        Self { hands: Hands::new(&game, bots, Tempo::of(settings)), game, locks: Vec::new() }
    }

    fn run(&mut self, ticks: u32, first: &[Input]) {
        let mut inputs = first.to_vec();
        for _ in 0..ticks {
            wait_for_plans(&mut self.hands, &self.game);
            let plans =
                self.hands.pilots.each_ref().map(|pilot| Some(pilot.as_ref()?.plan()?.1.placement));
            self.hands.steer(&self.game, &mut inputs);
            let tick = self.game.tick();
            for event in self.game.step(&std::mem::take(&mut inputs)) {
                if let EventKind::Locked(lock) = event.kind {
                    assert!(
                        plans[event.seat].is_none_or(|plan| plan == lock.placement.canonical()),
                        "a placement was missed"
                    );
                    self.locks.push((tick, event.seat));
                }
            }
        }
    }

    fn pieces(&self, seat: usize) -> usize {
        self.locks.iter().filter(|lock| lock.1 == seat).count()
    }
}

fn two_bots() -> GameSettings {
    GameSettings {
        seats: [(); 2].map(|()| Player::Bot(BotSpec::default())),
        same_pieces: false,
        ..GameSettings::default()
    }
}

#[test]
fn a_bot_sees_only_its_previews_and_the_bag() {
    let game = Match::new(Setup::default());
    let position = position_of(&game, 0, 2).unwrap();
    assert_eq!(position.previews.len(), 2);
    let unseen = Piece::ALL
        .into_iter()
        .filter(|piece| *piece != position.current.piece && !position.previews.contains(piece));
    assert!(position.bag.iter().eq(unseen));
    let guideline =
        Match::new(Setup { rules: Ruleset::preset("guideline").unwrap(), ..Setup::default() });
    assert_eq!(position_of(&guideline, 0, 6).unwrap().previews.len(), 5);
}

#[test]
fn at_mirror_pace_the_bot_answers_each_piece() {
    let mut live = Live::new(&GameSettings { pieces_per_turn: [1, 2], ..GameSettings::default() });
    live.run(200, &[]);
    assert_eq!(live.pieces(1), 0);
    for turn in 1..=4 {
        live.run(200, &Input::tap(0, Key::HardDrop));
        assert_eq!((live.pieces(0), live.pieces(1)), (turn, 2 * turn));
    }
}

#[test]
fn two_bots_at_mirror_pace_lock_in_the_same_tick() {
    let mut live =
        Live::new(&GameSettings { rules: Ruleset::preset("guideline").unwrap(), ..two_bots() });
    live.run(20 * TICKS_PER_SECOND, &[]);
    assert!(live.locks.len() > 40);
    assert!(live.locks.chunks(2).all(|pair| pair[0].0 == pair[1].0), "{:?}", live.locks);
}

#[test]
fn at_free_pace_a_bot_keeps_its_speed() {
    for (thousandths, seconds, pieces) in [(100, 30, 3), (2500, 10, 25)] {
        let bot_speed = BotSpeed::PiecesPerSecond(Rate::from_thousandths(thousandths));
        let mut live = Live::new(&GameSettings { pace: PaceMode::Free, bot_speed, ..two_bots() });
        live.run(seconds * TICKS_PER_SECOND, &[]);
        assert_eq!(live.pieces(0), pieces);
    }
}

#[test]
fn a_slow_bot_still_lands_its_pieces_under_any_gravity() {
    for speed in [2, 30, 1200] {
        let gravity = Some(Gravity { speed: Rate::whole(speed), ..Gravity::default() });
        let bot_speed = BotSpeed::Keys { delay: Frames::whole(10), between: Frames::whole(5) };
        let mut live =
            Live::new(&GameSettings { pace: PaceMode::Free, bot_speed, gravity, ..two_bots() });
        live.run(15 * TICKS_PER_SECOND, &[]);
        assert!(live.game.seat(0).unwrap().stats().lines >= 3, "{speed} rows a second");
    }
}

#[test]
fn a_change_of_weights_reaches_the_very_next_search() {
    let mut live = Live::new(&GameSettings::default());
    wait_for_plans(&mut live.hands, &live.game);
    let mut profile = Style::TSpin.profile();
    profile.weights.set(Term::Bulk, 40);
    let changed = Bot::own(&BotSpec::new(Style::TSpin, 3), profile);
    let pilot = live.hands.pilots[1].as_mut().unwrap();
    pilot.set_bot(changed.clone());
    assert!(pilot.plan().is_none(), "the stale plan could still be played");
    wait_for_plans(&mut live.hands, &live.game);
    let (position, choice) = live.hands.pilots[1].as_ref().unwrap().plan().unwrap();
    let line = &choice.thought.lines[0];
    assert_eq!(
        sparmino::bot::explain(&Ruleset::default(), position, changed.brain().unwrap(), line)
            .total(),
        line.score
    );
}

#[test]
fn without_previews_a_live_bot_holds() {
    let rules = Ruleset { previews: 0, ..Ruleset::default() };
    let mut live = Live::new(&GameSettings { rules, ..two_bots() });
    live.run(5 * TICKS_PER_SECOND, &[]);
    for seat in 0..2 {
        assert!(live.pieces(seat) > 5 && live.game.seat(seat).unwrap().hold().is_some());
    }
}

/// Master's plan for seat 0, which begins with a quad if it can.
fn masters_plan(scene: Scene, forecast: i32) -> Explanation {
    let game = scene.start().game;
    let (mut brain, position) =
        (Brain::new(Style::Master.profile(), Level::clamped(6)), position_of(&game, 0, 6).unwrap());
    brain.profile.weights.set(Term::Forecast, forecast);
    let mut searcher = Searcher::new(game.rules().clone());
    let lines = |first: &Placement| { position.stack.board }.lock(first.location).count_ones();
    let thought = match searcher.moves(&position, true).into_iter().find(|it| lines(it) == 4) {
        Some(quad) => searcher.think_after(&position, &brain, quad),
        None => searcher.think(&position, &brain),
    };
    let plan = explain(game.rules(), &position, &brain, &thought.lines[0]);
    assert_eq!(plan.total(), thought.lines[0].score);
    plan
}

/// What that plan takes or cancels, or leaves queued.
fn lines_expected(scene: Scene, forecast: i32) -> u32 {
    let plan = masters_plan(scene, forecast);
    let met: u32 = plan.steps.iter().map(|step| step.cancelled + step.risen).sum();
    met + plan.count(Term::GarbageQueued) as u32
}

/// Seat 0's I makes a quad and a perfect clear, which send ten lines. Its next two pieces send none.
fn about_to_send_ten() -> Scene {
    Scene::new("toj").rows(&["LLLLL.LLLL"; 4]).queue("IOLJSZT")
}

#[test]
fn master_expects_what_the_opponent_is_about_to_send() {
    assert_eq!(lines_expected(about_to_send_ten().swapped(), 1), 10);
    assert_eq!(lines_expected(about_to_send_ten().swapped(), 0), 0);
    assert_eq!(lines_expected(Scene::new("toj").queue("SZSZSZSZ").swapped(), 1), 0);
}

#[test]
fn an_attack_is_worth_more_to_master_against_an_opponent_who_has_one_ready() {
    let points = |scene, forecast| masters_plan(scene, forecast).points(Term::Forecast);
    let armed = || about_to_send_ten().for_both();
    let ten_lines = 10 * Style::Master.profile().weights[Term::Attack];
    assert!(points(armed(), 1) > points(about_to_send_ten(), 1) + ten_lines / 10);
    assert_eq!(points(armed(), 0), 0);
}

#[test]
fn the_forecast_counters_as_the_rules_do() {
    assert_eq!(lines_expected(about_to_send_ten().garbage(&[1]).swapped(), 1), 9);
    // The plan's own ten lines meet theirs.
    let both = || about_to_send_ten().for_both();
    assert_eq!(lines_expected(both(), 1), 0);
    assert_eq!(lines_expected(both().rules(|rules| rules.garbage.cancel = false), 1), 10);
}
