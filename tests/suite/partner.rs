//! A bot that plays like a person.

use std::sync::atomic::AtomicBool;

use sparmino::coach::Footage;
use sparmino::config::GameSettings;
use sparmino::pilot::{Bot, Hands, Tempo, is_misdrop};
use sparmino::players::Likeness;
use sparmino::replay::{Header, Library, Recorder, Replay};
use sparmino::rules::{Board, Location, Piece, Placement, Rate, Ruleset, Spin};
use sparmino::sim::{Gravity, Handling};

use crate::harness::{assert_mentions, recorded_duel, wait_for_plans};

const MOST_PIECES: u32 = 150;

fn likeness_of(rounds: &[(&Replay, usize)]) -> Result<Likeness, String> {
    Footage::of(rounds).likeness(&AtomicBool::new(false))
}

/// A round of the partner against its like, in time that waits for their searches.
fn round(likeness: &Likeness, usual: &GameSettings, seed: u64) -> Replay {
    let mut settings = GameSettings { same_pieces: false, ..usual.clone() }.against(likeness);
    settings.seats[0] = settings.seats[1].clone();
    let header = Header::new(settings.setup(seed, [Handling::BOT; 2]), settings.names());
    let (mut recorder, spec) = (Recorder::new(header), likeness.spec());
    let bot = Bot::own(&spec, spec.style.profile());
    let mut hands =
        Hands::new(recorder.game(), [Some(bot.clone()), Some(bot)], Tempo::of(&settings));
    while !recorder.is_finished() && recorder.game().seat(0).unwrap().stats().pieces < MOST_PIECES {
        let (game, mut inputs) = (recorder.game(), Vec::new());
        wait_for_plans(&mut hands, game);
        hands.steer(game, &mut inputs);
        recorder.step(&inputs);
    }
    recorder.finish();
    recorder.replay().clone()
}

/// The likeness of the partner itself, over a few rounds.
fn played(likeness: &Likeness, usual: &GameSettings) -> Likeness {
    let rounds: Vec<_> = (0..4).map(|seed| round(likeness, usual, seed)).collect();
    assert!(rounds.iter().all(|round| round.verify().is_ok()));
    let seats = rounds.iter().flat_map(|round| [(round, 0), (round, 1)]);
    likeness_of(&seats.collect::<Vec<_>>()).unwrap()
}

/// In speed, and in attack per piece.
fn errors(wanted: &Likeness, got: &Likeness) -> [f64; 2] {
    let figures = |of: &Likeness| [f64::from(of.speed), f64::from(of.attack)];
    [0, 1].map(|figure| figures(got)[figure] / figures(wanted)[figure] - 1.0)
}

#[test]
fn a_partner_has_the_person_s_speed_attack_hesitations_and_misdrops() {
    let rhythm = [500, 600, 700, 750, 800, 850, 900, 1000, 1300, 2600];
    for (rules, speed, attack, misdrops) in
        [("toj", 900, 200, 60), ("tetrio", 1800, 550, 20), ("tetrio", 3200, 950, 0)]
    {
        let (name, speed) = ("Ann".to_owned(), Rate::from_thousandths(speed));
        let wanted = Likeness { name, speed, attack, misdrops, rhythm };
        let rules = Ruleset::preset(rules).unwrap();
        let gravity = Some(Gravity { speed: Rate::whole(10), ..Gravity::default() });
        let got = played(&wanted, &GameSettings { rules, gravity, ..GameSettings::default() });
        assert!(errors(&wanted, &got).iter().all(|error| error.abs() < 0.1), "{wanted}; {got}");
        assert!(got.rhythm[9].abs_diff(rhythm[9]) < 260, "{:?}", got.rhythm);
        assert!((misdrops / 3..=2 * misdrops + 10).contains(&got.misdrops), "{wanted}; {got}");
    }
}

#[test]
fn a_likeness_is_read_from_a_replay_that_is_long_enough() {
    let replay = recorded_duel([4, 4], 1, 41);
    let likeness = likeness_of(&[(&replay, 1)]).unwrap();
    // The arena keeps an even two and a half pieces a second.
    assert_eq!((likeness.speed, likeness.rhythm), (Rate::from_thousandths(2500), [1000; 10]));
    assert_eq!(likeness.spec().name(), "Like T-spin · level 4");

    let short = recorded_duel([4, 4], 1, 15);
    assert_mentions(likeness_of(&[(&short, 0)]).unwrap_err(), &["more than 20 pieces"]);
    assert!(likeness_of(&[(&short, 0), (&short, 1)]).is_ok());
}

#[test]
fn a_misdrop_is_one_key_off_and_covers_a_gap() {
    let board = Board::from_rows(&["###..#####"]);
    let spawn = Location::spawn(Piece::O);
    let at =
        |x: i8| Placement { location: board.dropped(Location { x, ..spawn }), spin: Spin::None };
    assert!(is_misdrop(&board, at(3), at(4)));
    assert!(!is_misdrop(&board, at(4), at(3)));
    assert!(!is_misdrop(&board, at(6), at(7)), "it covers nothing");
    assert!(!is_misdrop(&board, at(0), at(2)), "it is two columns off");
}

/// Prints how near a partner comes to each player of each set in the folder `REPLAYS`.
#[test]
#[ignore = "needs a folder of people's replays"]
fn partners_of_real_players() {
    let library = Library { folder: std::env::var_os("REPLAYS").unwrap().into() };
    let replays: Vec<_> = library.files().iter().map(|file| Replay::load(file).unwrap()).collect();
    let mut sets = std::collections::BTreeMap::<_, Vec<_>>::new();
    for replay in &replays {
        let Some((set, _)) = replay.header.round() else { continue };
        (0..2).for_each(|seat| sets.entry((set, seat)).or_default().push((replay, seat)));
    }
    let mut worst = 0f64;
    for rounds in sets.values() {
        let (Ok(wanted), header) = (likeness_of(rounds), &rounds[0].0.header) else { continue };
        let (rules, gravity) = (header.setup.rules.clone(), header.setup.gravity);
        let got = played(&wanted, &GameSettings { rules, gravity, ..GameSettings::default() });
        let [speed, attack] = errors(&wanted, &got).map(|error| 100.0 * error);
        println!("{wanted}; its partner {got}: {speed:+.1}%, {attack:+.1}%");
        worst = worst.max(speed.abs()).max(attack.abs());
    }
    assert!(!sets.is_empty() && worst < 10.0, "{worst}%");
}
