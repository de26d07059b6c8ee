//! How each plays, counted on positions whose figures follow from the rules.

use sparmino::coach::{AttackSource, ClearKind, FigureCounter, Figures, Measure, Stretch};
use sparmino::replay::{Header, Recorder, Replay};
use sparmino::sim::Key::{self, HardDrop, Left, Right, TurnRight};
use sparmino::sim::{Command, Cue, Input};
use sparmino::tetrio::Imported;

use crate::harness::recorded_duel;
use crate::import::files::match_of_three;
use crate::sim::scene::{DOUBLE, DOUBLE_SLOT, INTO_WELL, MINI, MINI_SLOT, Play, Scene};

const SECOND: u32 = 240;
const DROP: &[Key] = &[HardDrop];

struct Counted(Play, FigureCounter);

impl Counted {
    fn new(scene: Scene) -> Self {
        Self(scene.start(), FigureCounter::default())
    }

    fn after(mut self, act: impl FnOnce(&mut Play)) -> Self {
        act(&mut self.0);
        self.1.see(&self.0.game, &std::mem::take(&mut self.0.events));
        self
    }

    /// Each move takes so many ticks.
    fn moves(self, ticks: u32, moves: &[&[Key]]) -> Self {
        moves.iter().fold(self, |counted, keys| {
            counted.after(|play| _ = play.wait_until(play.game.tick() + ticks - 1).tap(keys))
        })
    }

    fn figures(&self) -> Figures {
        self.1.figures()[0].clone()
    }
}

fn rates<const N: usize>(figures: &Figures, measures: [Measure; N]) -> [String; N] {
    measures.map(|it| it.of(figures).map_or_else(String::new, |value| it.text(value)))
}

#[test]
fn attack_is_put_down_to_its_clear_its_combo_and_the_surge_that_it_breaks() {
    // Four quads on a chain that has begun, and an upright I that clears the one row left of the well.
    let well = Scene::new("toj").well(17).queue("IIIII").position(|it| it.chain.back_to_back = 1);
    let well = well.rules(|rules| rules.attack.surge_from = Some(4));
    let figures = Counted::new(well).moves(SECOND, &[&INTO_WELL[..]; 5]).figures();
    assert_eq!((figures.count(ClearKind::Quad), figures.count(ClearKind::Single)), (4, 1));
    let from = |source: AttackSource| figures.sources[source as usize];
    // A quad sends 4 and its bonus; the table of combos is 0, 0, 1, 1, 2; four bonuses were paid.
    let sources = [AttackSource::Quads, AttackSource::Combos, AttackSource::Surges];
    assert_eq!((sources.map(from), figures.whole.attack), ([20, 4, 4], 28));
    assert_eq!(figures.surging, Stretch { pieces: 4, ticks: 960, attack: 28, lines: 16, dug: 0 });
    let measures =
        [Measure::Pps, Measure::Apm, Measure::IEfficiency, Measure::SurgeLength, Measure::SurgeApm];
    assert_eq!(rates(&figures, measures), ["1.00", "336.0", "80%", "4.0", "420.0"]);
    // The well was 13, 9 and 5 deep after a piece, and then too shallow for a quad.
    assert_eq!((figures.wells, figures.well()), ([0, 0, 0, 0, 0, 3, 0, 0, 0, 0], Some(5)));
}

#[test]
fn a_mini_single_is_no_t_spin_and_a_hole_in_garbage_is_no_well() {
    for (rows, goal, kind, used) in [
        (&DOUBLE_SLOT[..], DOUBLE, ClearKind::TSpinDouble, "100%"),
        (&MINI_SLOT, MINI, ClearKind::AllSpin, "0%"),
    ] {
        let scene = Scene::new("toj").rows(rows).queue("T");
        let figures = Counted::new(scene).after(|play| _ = play.place(goal)).figures();
        assert_eq!(figures.count(kind), 1);
        assert_eq!(rates(&figures, [Measure::TEfficiency, Measure::IEfficiency]), [used, ""]);
    }
    let garbage = Scene::new("toj").rows(&["GGGGGGGGG."; 6]).queue("O");
    assert_eq!(Counted::new(garbage).moves(1, &[DROP]).figures().well(), None);
}

#[test]
fn speed_is_told_apart_in_the_opener_while_digging_and_while_stacking() {
    // Each flat I clears the uppermost row, until two holes are left that nothing reaches.
    let rows = ["GGG....GGG", "GGGG....GG", "GGG....GGG", "G.GGGGGGGG", ".GGGGGGGGG"];
    let scene = Scene::new("toj").rows(&rows).queue("IOIIOOOOOOO");
    let (left, right): (&[Key], &[Key]) =
        (&[Left, Left, Left, Left, HardDrop], &[Right, Right, Right, Right, HardDrop]);
    let figures = Counted::new(scene)
        .moves(SECOND / 4, &[DROP])
        .moves(SECOND, &[left, &[Right, HardDrop], DROP])
        .moves(SECOND / 2, &[left, right, left, right, left, right, DROP])
        .figures();
    let pieces = [figures.opener, figures.digging, figures.stacking].map(|part| part.pieces);
    assert_eq!((pieces, figures.whole.dug, figures.cheese_clears.dug), ([1, 3, 7], 3, 2));
    let speeds = [Measure::OpenerPps, Measure::DiggingPps, Measure::StackingPps];
    assert_eq!(rates(&figures, speeds), ["4.00", "1.00", "2.00"]);
}

#[test]
fn garbage_is_clean_only_if_four_rows_of_one_attack_rise() {
    let attacks = [6, 5, 1].map(Command::Garbage);
    let figures = Counted::new(Scene::new("toj").well(4))
        .after(|play| _ = play.send(&attacks))
        .moves(SECOND, &[&[TurnRight, HardDrop], DROP])
        .figures();
    // The quad cancels four of the first six.
    assert_eq!((figures.cancelled, figures.taken, figures.clean_taken), (4, 8, 5));
    assert_eq!(rates(&figures, [Measure::Cancelled, Measure::CleanSent]), ["33%", ""]);

    let figures = Counted::new(Scene::new("toj").well(8).garbage(&[1]))
        .moves(1, &[&INTO_WELL[..]; 2])
        .figures();
    assert_eq!((figures.sent, figures.clean_sent), (3 + 5, 5));
}

#[test]
fn a_replay_s_figures_agree_with_its_summary_and_add_up_over_rounds() {
    let mut replays = vec![recorded_duel([5, 3], 1, 120)];
    replays.extend(Imported::from_text(&match_of_three()).unwrap().rounds.into_iter().flatten());
    let rounds = Vec::from_iter(replays.iter().map(Figures::of));
    for (replay, both) in replays.iter().zip(&rounds) {
        for (figures, stats) in both.iter().zip(&replay.summary.as_ref().unwrap().stats) {
            let (Stretch { pieces, attack, lines, dug, .. }, stats) =
                (figures.whole, stats.as_ref().unwrap());
            assert_eq!(
                [pieces, attack, lines, dug, figures.sent, figures.sources.iter().sum()],
                [
                    stats.pieces,
                    stats.attack,
                    stats.lines,
                    stats.garbage_cleared,
                    stats.sent,
                    attack
                ]
            );
        }
    }
    let [first, _] = &rounds[0];
    assert!(first.whole.attack > 0 && first.taken > 0);
    let twice: Figures = [first, first].into_iter().sum();
    assert_eq!((twice.rounds, twice.longest_combo), (2, first.longest_combo));
    assert_eq!(twice.rates(), first.rates());
}

#[test]
fn lines_that_cancel_in_flight_count_as_cancelled() {
    let apart = Scene::new("toj").well(4).setup(|setup| setup.apart = Some(Default::default()));
    let setup = apart.start().game.setup().clone();
    let mut recorder = Recorder::new(Header::new(setup, Default::default()));
    recorder.step(&Vec::from_iter(INTO_WELL.into_iter().flat_map(|key| Input::tap(0, key))));
    let crossing = Command::Cue(Cue::Attack { lines: 6, heard: 0, wait: 0 });
    recorder.step(&[Input { seat: 0, command: crossing }]);
    recorder.step(&Input::tap(0, HardDrop));
    recorder.finish();
    let [figures, _] = Figures::of(recorder.replay());
    assert_eq!((figures.cancelled, figures.taken), (4, 2));
}

/// Prints, as a line of JSON, each player's counts and rates in the set in the file `SET`.
#[test]
#[ignore = "needs a set that people played"]
fn figures_of_a_real_set() {
    let set = Imported::load(std::env::var("SET").unwrap().as_ref(), &[]).unwrap();
    let replays: Vec<Replay> = set.rounds.into_iter().map(Result::unwrap).collect();
    let started = sparmino::platform::process_time();
    let rounds = Vec::from_iter(replays.iter().map(Figures::of));
    let seconds = (sparmino::platform::process_time() - started).as_secs_f64();
    for (seat, name) in set.players.iter().enumerate() {
        let sum: Figures = rounds.iter().map(|both| &both[seat]).sum();
        assert_eq!(sum.rounds as usize, replays.len());
        let rates = sum.rates();
        let line =
            serde_json::json!({ "name": name, "counts": sum, "rates": rates, "seconds": seconds });
        println!("{line}");
    }
}
