//! Drills: what they are made of, how they are played out, and what Today draws.

use sparmino::coach::{
    Drill, Fault, Habit, Idea, Judge, Lookout, MAX_DRILLS, Progress, Reason, Rehearsal, Review,
    ReviewedMove, Situation, Study, Training, Turn, Verdict, blunder_in,
};
use sparmino::files::Document;
use sparmino::pilot::keys_for;
use sparmino::replay::{Playback, Replay};
use sparmino::rules::{Location, Orientation, Piece, Placement, Ruleset, Spin};
use sparmino::sim::{Handling, Input, Match};

use super::{flat, review, situation};
use crate::harness::{assert_mentions, project, recorded_duel};

fn verdict(fault: Fault, chance_lost: f64) -> Verdict {
    let reason = Some(Reason::new(fault, Vec::new(), Vec::new()));
    Verdict { before: 0.5, chance: 0.5, chance_lost, book: None, leaves: None, reason }
}

fn drill_of(situation: &Situation, rules: &Ruleset, fault: Fault) -> Drill {
    Drill::of(&Judge::new(rules.clone()), situation, &verdict(fault, 0.2)).unwrap().1
}

fn stored(drills: Vec<Drill>) -> Vec<Drill> {
    Training::from_ron(&Training { drills, ..Training::default() }.to_ron()).unwrap().drills
}

/// All that a verdict goes by.
fn sides(situation: &Situation) -> impl PartialEq + std::fmt::Debug + use<> {
    let side = |it: &Situation| (it.side(), it.came_in_turn, it.matrix.to_rows());
    (side(situation), situation.opponent.as_deref().map(side))
}

/// Real-time matches, in which garbage waits for its time.
fn timed_matches() -> [Replay; 3] {
    let files =
        ["tests/data/formats/replay-1-tetrio.ron", "tests/data/formats/replay-1-imported.ron"];
    [files[0], files[1], "replays/t-spin-duel.ron"]
        .map(|file| Replay::load(&project(file)).unwrap())
}

#[test]
fn a_stored_drill_has_the_very_situation_of_its_move() {
    let mut waiting = 0;
    for (replay, seat) in timed_matches().iter().flat_map(|replay| [(replay, 0), (replay, 1)]) {
        let Study { judge, mut turns, .. } = Study::of(replay, seat, &[]);
        for (turn, wait) in turns.iter_mut().zip((0..3).cycle()) {
            turn.situation.position.garbage.iter_mut().for_each(|it| it.pieces_away += wait);
            waiting += turn.situation.position.garbage.len() * wait as usize;
            let drill = stored(vec![drill_of(&turn.situation, judge.rules(), Fault::Holes)]);
            assert_eq!(sides(&drill[0].situation().unwrap()), sides(&turn.situation));
        }
    }
    assert!(waiting > 0);
}

#[test]
fn a_drill_gives_its_move_the_verdict_of_the_review_and_is_solved_by_the_advice() {
    let replay = recorded_duel([0, 2], 2, 40);
    let (study, review) = (Study::of(&replay, 0, &[]), review(&replay, 0));
    let drills = stored(Drill::all_of(&study, &review).into_iter().map(|it| it.1).collect());
    assert!(drills.len() >= 2, "{}", drills.len());
    for drill in drills {
        let (mut rehearsal, _) = Rehearsal::of(&drill, Handling::BOT).unwrap();
        let turn = study.turns.iter().find(|it| it.situation.to_start() == drill.start).unwrap();
        let said = review.moves.iter().find(|it| it.piece == turn.number()).unwrap();
        let again = drill.judge().judge(&rehearsal.situation, turn.played).unwrap();
        assert_eq!(again.verdict, said.verdict);
        assert_eq!(rehearsal.weigh(&again), Progress::Missed);
        let advised = drill.judge().judge(&rehearsal.situation, again.best.first()).unwrap();
        assert_ne!(rehearsal.weigh(&advised), Progress::Missed, "piece {}", said.piece);
    }
}

#[test]
fn neither_a_misdrop_nor_an_inaccuracy_is_a_drill() {
    let study = Study::of(&recorded_duel([4, 4], 2, 30), 0, &[]);
    let mut review = Review::default();
    let slips = [(1, Fault::Misdrops, 0.4), (3, Fault::Holes, 0.05), (20, Fault::Spins, 0.049)];
    review.moves.extend(slips.map(|(piece, fault, lost)| ReviewedMove {
        piece,
        tick: 0,
        verdict: verdict(fault, lost),
    }));
    let drills = Drill::all_of(&study, &review);
    assert_eq!(Vec::from_iter(drills.iter().map(|it| it.1.fault)), [Some(Fault::Holes)]);
}

struct Try {
    drill: Drill,
    rehearsal: Rehearsal,
    game: Match,
}

impl Try {
    fn of(situation: &Situation, fault: Fault) -> Self {
        let drill = drill_of(situation, &Ruleset::default(), fault);
        let (rehearsal, setup) = Rehearsal::of(&drill, Handling::BOT).unwrap();
        Self { drill, rehearsal, game: Match::new(setup) }
    }

    /// After a minute's thought.
    fn place(&mut self, placement: Placement) {
        self.game.restore(&self.rehearsal.timed(&self.game));
        let until = self.game.tick() + 240 * 60;
        while self.game.tick() < until {
            self.game.idle(until - self.game.tick());
        }
        for key in keys_for(&self.game, 0, placement).unwrap() {
            self.game.step(&Input::tap(0, key));
        }
        while self.game.seat(0).unwrap().piece().is_none() {
            self.game.step(&[]);
        }
    }

    /// As if the judge found that the move `lost` so much.
    fn play(&mut self, placement: Placement, lost: f64) -> Progress {
        let mut judgement = self.drill.judge().judge(&self.rehearsal.situation, placement).unwrap();
        judgement.verdict.chance_lost = lost;
        let progress = self.rehearsal.weigh(&judgement);
        self.place(placement);
        self.rehearsal.follow(&self.game);
        progress
    }
}

/// An O roofs the slot in the third to fifth column, and the T then spins in.
fn before_a_spin() -> Try {
    let start = situation(&["JJ...LLLLL", "JJJ.LLLLLL"], "OTSZLJ");
    let mut attempt = Try::of(&start, Fault::Spins);
    assert_eq!(attempt.play(flat(Piece::O, 1, 2), 0.0), Progress::GoesOn(Idea::Attack));
    attempt
}

#[test]
fn a_drill_goes_on_until_its_spin_is_made() {
    let location = Location { piece: Piece::T, orientation: Orientation::South, x: 3, y: 1 };
    let mut attempt = before_a_spin();
    assert_eq!(attempt.play(Placement { location, spin: Spin::Full }, 0.03), Progress::Solved);
    assert_eq!(attempt.game.seat(0).unwrap().stats().spins[2], 1);
}

#[test]
fn a_later_mistake_misses_the_drill_and_a_first_move_must_be_good() {
    assert_eq!(before_a_spin().play(flat(Piece::T, 4, 2), 0.06), Progress::Missed);
    let mut attempt = Try::of(&situation(&[], "OTSZLJ"), Fault::Stacking);
    assert_eq!(attempt.play(flat(Piece::O, 0, 0), 0.025), Progress::Missed);
}

#[test]
fn garbage_lands_by_the_count_of_pieces_and_attacks_reach_the_opponent() {
    use sparmino::bot::Incoming;
    let mut start = situation(&[], "OOOOOO").against(Some(situation(&["GGGG.GGGGG"], "TSZLJI")));
    start.position.garbage =
        vec![Incoming { lines: 2, pieces_away: 1 }, Incoming { lines: 3, pieces_away: 2 }];
    let mut attempt = Try::of(&start, Fault::Stacking);
    assert_eq!(attempt.game.seat(1).unwrap().matrix().to_rows(), ["GGGG.GGGGG"]);
    let mut after = |x, y| {
        attempt.play(flat(Piece::O, x, y), 0.0);
        let position = &attempt.rehearsal.situation.position;
        let waits = Vec::from_iter(position.garbage.iter().map(|it| (it.lines, it.pieces_away)));
        (position.stack.garbage_rows.count_ones(), waits)
    };
    assert_eq!(after(0, 0), (0, vec![(2, 0), (3, 1)]));
    assert_eq!(after(2, 0), (2, vec![(3, 0)]));
    assert_eq!(after(0, 4), (5, vec![]));

    let well = situation(&["JJJJJJJJJ."; 5], "IOSZLJ").against(Some(situation(&[], "TSZLJI")));
    let mut attempt = Try::of(&well, Fault::Stacking);
    let upright = Location { piece: Piece::I, orientation: Orientation::East, x: 9, y: 2 };
    attempt.play(Placement { location: upright.canonical(), spin: Spin::None }, 0.0);
    assert_eq!(attempt.rehearsal.situation.opponent.unwrap().queued(), 4);
    assert_eq!(attempt.game.seat(1).unwrap().garbage().total(), 4);
}

fn numbered(number: usize, fault: Fault) -> Drill {
    let cell = |bit: usize| if number >> bit & 1 == 1 { 'G' } else { '.' };
    let row = String::from_iter((0..8).map(cell).chain("G.".chars()));
    drill_of(&situation(&[&row], "TSZLJI"), &Ruleset::default(), fault)
}

#[test]
fn today_draws_the_worst_mistake_of_the_costliest_habit_and_none_twice() {
    let slips = [(Fault::Spins, 0.3), (Fault::Digging, 0.2), (Fault::Digging, 0.25)];
    let mut review = Review::default();
    let mut mistakes = Vec::new();
    for (number, (fault, lost)) in slips.into_iter().enumerate() {
        review.moves.push(ReviewedMove { piece: 1, tick: 0, verdict: verdict(fault, lost) });
        mistakes.push((lost, numbered(number, fault)));
    }
    let (habits, mut training) = (Habit::costliest(&[&review]), Training::default());
    for number in [2, 1, 0] {
        let drawn = training.costliest_new(mistakes.iter(), &habits).unwrap();
        assert_eq!(drawn, &mistakes[number].1);
        training.answer(drawn, true, 0);
    }
    for day in [1, 4, 11] {
        training.drills.clone().iter().for_each(|drill| training.answer(drill, true, day));
    }
    assert_eq!(training.drills, []);
    assert_eq!(training.costliest_new(mistakes.iter(), &habits), None);
}

#[test]
fn each_day_has_ten_minutes() {
    let mut training = Training::default();
    training.spend(200, 7);
    training.spend(150, 7);
    assert_eq!([7, 8].map(|day| training.seconds_left(day)), [250, 600]);
    training.spend(700, 8);
    assert_eq!([8, 9].map(|day| training.seconds_left(day)), [0, 600]);
}

#[test]
fn the_fullest_file_of_drills_can_be_read_back() {
    let study = Study::of(&timed_matches()[0], 0, &[]);
    let mut drill =
        drill_of(&study.turns.last().unwrap().situation, study.judge.rules(), Fault::Holes);
    for start in drill.opponent.iter_mut().chain([&mut drill.start]) {
        start.rows = vec!["GGGG.GGGGG".to_owned(); 22];
    }
    let mut training = Training { drills: vec![drill; MAX_DRILLS], ..Training::default() };
    training.accuracy.extend((0..5000).map(|round| (1_800_000_000 + round, 88.8)));
    (0..1000).for_each(|number| training.note_stuck(u32::MAX - number));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, training.to_ron()).unwrap();
    assert!(Training::load(file.path()).unwrap() == training);
}

#[test]
fn a_backstory_that_does_not_fit_is_refused_by_name() {
    let text = Training { drills: vec![numbered(0, Fault::Holes)], ..Training::default() }.to_ron();
    for (sound, damaged, field) in [
        ("garbage: []", "garbage: [4]", "waits"),
        ("bag: [I, O, T, L, J, S, Z]", "bag: []", "bag"),
        ("sent: 0", "sent: 4294967295", "sent"),
    ] {
        assert_mentions(Training::from_ron(&text.replace(sound, damaged)).unwrap_err(), &[field]);
    }
}

#[test]
fn a_needless_top_out_stops_a_teaching_match_and_misses_a_drill_however_little_was_left_to_lose() {
    let mut rows = ["GGGG.GGGGG", "G.GGGGGGGG"].repeat(9);
    rows.insert(0, "...GGGG...");
    let own = situation(&rows, "OIJLTS").against(Some(situation(&[], "TSZLJI")));
    let stop = |played| {
        let turn = Turn {
            tick: 0,
            locked: 0,
            next_took: None,
            situation: own.clone(),
            played,
            book: None,
            leaves: None,
            excuse: None,
        };
        blunder_in(vec![turn], &Judge::new(Ruleset::default()), &[])
    };
    let (_, mut judgement) = stop(flat(Piece::O, 4, 19)).unwrap();
    assert!(stop(judgement.best.first()).is_none());
    (judgement.verdict.chance, judgement.verdict.chance_lost) = (0.01, 0.01);
    assert_eq!(Try::of(&own, Fault::Survival).rehearsal.weigh(&judgement), Progress::Missed);
}

#[test]
fn a_live_match_is_seen_as_its_review_has_it() {
    let replay = &timed_matches()[2];
    let (mut playback, mut lookout, mut seen) =
        (Playback::new(replay), Lookout::new(0), Vec::new());
    lookout.jump(playback.game());
    while !playback.is_at_end() {
        let mut events = Vec::new();
        playback.advance_to(playback.game().tick() + 1, |event| events.push(event));
        seen.extend(lookout.see(playback.game(), &events).and_then(|mut turns| turns.pop()));
    }
    let turns = Study::of(replay, 0, &[]).turns;
    assert!(turns.iter().any(|turn| turn.situation.queued() > 0));
    assert_eq!(seen.len(), turns.len());
    for (live, later) in seen.iter().zip(&turns) {
        let gist = |turn: &Turn| {
            let Situation { position, opponent, .. } = &turn.situation;
            let pieces = (position.current.piece, position.hold, position.previews.clone());
            let other = opponent.as_ref().unwrap().position.stack;
            (turn.played, turn.locked, position.stack, pieces, turn.situation.queued(), other)
        };
        assert_eq!(gist(live), gist(later), "piece {}", later.number());
    }
}
