//! A bot that is fitted to a person, and the openers that a bot can be given.

use sparmino::bot::{
    Brain, Dial, Incoming, Level, Person, Position, Profile, Searcher, Style, Term,
};
use sparmino::coach::{Figures, Footage};
use sparmino::config::GameSettings;
use sparmino::files::Document;
use sparmino::openers::Opener;
use sparmino::pilot::{Bot, Hands, Tempo, is_misdrop, think};
use sparmino::players::BotSpec;
use sparmino::replay::{Header, Recorder, Replay};
use sparmino::rules::{Board, Location, Piece, Placement, Rate, Ruleset, Spin, Stack};
use sparmino::sim::{Command, Gravity, Handling, Input, StartPosition};

use crate::harness::{
    NEVER, alone, assert_mentions, complaint, json, project, recorded_duel, run, wait_for_plans,
};

fn fitted(rounds: &[Replay]) -> Profile {
    footage(rounds).fit(&NEVER, |_| {}).unwrap()
}

fn footage(rounds: &[Replay]) -> Footage {
    Footage::of(&Vec::from_iter(rounds.iter().map(|round| (round, 0))))
}

fn bot_of(profile: &Profile, level: u8) -> Bot {
    Bot::own(&BotSpec::new(profile.style, level), profile.clone())
}

fn rounds_of(bot: &Bot, seeds: std::ops::Range<u64>, pieces: u32) -> Vec<Replay> {
    let round = |seed| {
        let mut table = alone(bot, seed, None);
        table.play_out(pieces, &NEVER);
        table.recorder.replay().clone()
    };
    seeds.map(round).collect()
}

/// A style whose bot never spins a T of its own accord.
fn without_t_spins() -> Profile {
    let mut profile = Style::Downstack.profile();
    profile.dials.set(Dial::TSpins, -100);
    profile
}

fn opening_with(name: &str) -> Profile {
    let openers = Opener::built_in().into_iter().filter(|opener| opener.name == name);
    Profile { openers: Vec::from_iter(openers).into(), ..without_t_spins() }
}

/// The T-spin doubles in the first seven of `pieces`, where `garbage` comes after the second.
fn doubles(profile: &Profile, pieces: &str, garbage: u16) -> u32 {
    let start = StartPosition { queue: Piece::parse_queue(pieces).unwrap(), ..Default::default() };
    let (mut table, mut garbage) = (alone(&bot_of(profile, 2), 0, Some(start)), Some(garbage));
    while table.pieces() < 7 {
        let due = garbage.take_if(|lines| *lines > 0 && table.pieces() == 2);
        let due = due.map(|lines| Input { seat: 0, command: Command::Garbage(lines) });
        table.step(due.as_slice(), &NEVER);
    }
    table.game().seat(0).unwrap().stats().spins[2]
}

#[test]
fn a_bot_builds_an_opener_of_the_book_when_the_pieces_allow() {
    for pieces in ["ILOSZJTILOSZJT", "IJOZSLTIJOZSLT", "TILOSZJILOSZJT"] {
        assert_eq!(doubles(&without_t_spins(), pieces, 0), 0);
        assert_eq!(doubles(&opening_with("TKI"), pieces, 0), 1, "{pieces}");
    }
    assert_eq!(doubles(&opening_with("TKI"), "ILOSZJTILOSZJT", 3), 1, "garbage only lifts it");
}

#[test]
fn a_perfect_clear_opener_is_played_to_its_clear() {
    let clears = |profile: &Profile| -> u32 {
        let rounds = rounds_of(&bot_of(profile, 2), 0..20, 10);
        rounds.iter().map(|round| Figures::of(round)[0].feats.perfect_clears).sum()
    };
    // With the best play it is built and solved in about half of all rounds.
    let (by_the_book, without) =
        (clears(&opening_with("Perfect-clear opener")), clears(&without_t_spins()));
    assert!(by_the_book >= 7 && by_the_book > 2 * without, "{by_the_book} and {without}");
}

#[test]
fn a_bot_leaves_its_opener_on_another_board_or_in_danger() {
    let first = |profile: Profile, position: &Position| {
        let (mut searcher, brain) =
            (Searcher::new(Ruleset::default()), Brain::new(profile, Level::default()));
        think(&mut searcher, position, &brain, &NEVER).best().unwrap().moves.clone()
    };
    let is_by_the_book =
        |at: &Position| first(opening_with("TKI"), at) != first(without_t_spins(), at);
    let previews = Piece::parse_queue("LOSZJ").unwrap();
    let mut position = Position::new(Stack::default(), Piece::I, &previews);
    assert!(is_by_the_book(&position));
    position.garbage = vec![Incoming { lines: 18, pieces_away: 6 }];
    assert!(!is_by_the_book(&position));
    position.garbage.clear();
    (position.stack.board, position.pieces_placed) = (Board::from_rows(&["#........."; 4]), 1);
    assert!(!is_by_the_book(&position));
}

#[test]
fn a_fit_takes_the_player_s_opener() {
    let player = bot_of(&opening_with("TKI"), 2);
    let copy =
        Profile { openers: fitted(&rounds_of(&player, 0..16, 8)).openers, ..without_t_spins() };
    let spins = |bot: &Bot| -> u32 {
        rounds_of(bot, 100..140, 8).iter().map(|round| Figures::of(round)[0].feats.t_spins).sum()
    };
    let (own, copied) = (spins(&player), spins(&bot_of(&copy, 2)));
    assert!(own >= 10 && 4 * copied >= 3 * own, "{own} and {copied}");
    assert_eq!(spins(&bot_of(&without_t_spins(), 2)), 0);
}

#[test]
fn a_fit_has_the_player_s_moves_and_way_of_stacking_on_other_rounds() {
    let mut player = without_t_spins();
    player.dials.set(Dial::Quads, 60);
    player.weights.set(Term::WellAtEdge, 400);
    player.weights.set(Term::WellOnRight, 400);
    let player = bot_of(&player, 2);
    let (profile, other) = (fitted(&rounds_of(&player, 0..4, 100)), rounds_of(&player, 4..8, 100));
    let left_out = footage(&other);

    let same = |profile: Profile| {
        let same = left_out.agreement(&Brain::new(profile, Level::default()));
        100 * same.iter().filter(|&&same| same).count() / same.len()
    };
    let (own, usual) = (same(profile.clone()), same(Style::TSpin.profile()));
    assert!(own >= usual + 8, "{own}% against {usual}%");

    let (copy, speed) = (bot_of(&profile, 4), Rate::whole(2));
    let (played, wanted) =
        (left_out.trial(&copy, speed, 800, 99, &NEVER).unwrap(), left_out.figures());
    assert_eq!((wanted.well(), played.well()), (Some(9), Some(9)));
    let [played, wanted] = [played.feats, wanted.feats]
        .map(|it| [it.t_spins, it.quads].map(|count| it.per_100(count)));
    for (played, wanted) in played.into_iter().zip(wanted) {
        assert!((played - wanted).abs() <= (wanted / 4.0).max(1.0), "{played} for {wanted}");
    }
    let dials = profile.person.unwrap().dials;
    assert!(dials[Dial::TSpins] < -80 && dials[Dial::Quads] > 20, "{dials:?}");
}

/// A round of a partner against its like, in time that waits for their searches.
fn live_round(profile: &Profile, seed: u64) -> Replay {
    let spec = BotSpec::like_person("ann.ron".as_ref(), profile).unwrap();
    let gravity = Some(Gravity { speed: Rate::whole(10), ..Gravity::default() });
    let mut settings = GameSettings { gravity, ..GameSettings::default() }.against(spec.clone());
    settings.seats[0] = settings.seats[1].clone();
    let header = Header::new(settings.setup(seed, [Handling::BOT; 2]), settings.names());
    let (mut recorder, bot) = (Recorder::new(header), Bot::own(&spec, profile.clone()));
    let mut hands =
        Hands::new(recorder.game(), [Some(bot.clone()), Some(bot)], Tempo::of(&settings));
    while !recorder.is_finished() && recorder.game().seat(0).unwrap().stats().pieces < 150 {
        let (game, mut inputs) = (recorder.game(), Vec::new());
        wait_for_plans(&mut hands, game);
        hands.steer(game, &mut inputs);
        recorder.step(&inputs);
    }
    recorder.finish();
    recorder.replay().clone()
}

#[test]
fn a_partner_has_the_person_s_speed_hesitations_and_misdrops() {
    let rhythm = [500, 600, 700, 750, 800, 850, 900, 1000, 1300, 2600];
    for (speed, misdrops) in [(900, 60), (3200, 0)] {
        let (name, speed) = ("Ann".to_owned(), Rate::from_thousandths(speed));
        let dials = Default::default();
        let wanted = Person { name, speed, rhythm, misdrops, instinct: 50, dials };
        let profile = Profile { person: Some(wanted), ..Style::TSpin.profile() };
        let rounds = Vec::from_iter((0..4).map(|seed| live_round(&profile, seed)));
        assert!(rounds.iter().all(|round| round.verify().is_ok()));
        let got = fitted(&rounds).person.unwrap();
        assert!((f64::from(got.speed) / f64::from(speed) - 1.0).abs() < 0.1, "{got:?}");
        assert!(got.rhythm[9].abs_diff(rhythm[9]) < 260, "{got:?}");
        assert!((misdrops / 3..=2 * misdrops + 10).contains(&got.misdrops), "{got:?}");
    }
}

#[test]
fn a_fit_needs_enough_pieces_and_can_be_cancelled() {
    let short = recorded_duel([4, 4], 1, 15);
    let one = Footage::of(&[(&short, 0)]);
    assert_mentions(one.check_length().unwrap_err(), &["more than 20 pieces"]);
    assert_eq!(one.fit(&NEVER, |_| {}), None);
    let both = Footage::of(&[(&short, 0), (&short, 1)]);
    assert!(both.check_length().is_ok());
    assert_eq!(both.fit(&true.into(), |_| {}), None);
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

#[test]
fn the_command_writes_a_seat_s_weights_and_names_what_is_wrong() {
    let (home, mut replay) = (tempfile::tempdir().unwrap(), recorded_duel([4, 4], 1, 41));
    let home = home.path();
    replay.header.players = ["Ann", "Bo"].map(str::to_owned);
    std::fs::write(home.join("match.ron"), replay.to_text()).unwrap();
    let fit = |file, player, out| ["fit", file, "--player", player, "--out", out];

    let said = run(home, &fit("match.ron", "bo", "bo.ron")).stdout;
    // The arena keeps an even two and a half pieces a second.
    assert_mentions(String::from_utf8(said).unwrap(), &["Bo: 2.50", "bot:weights=bo.ron,pps=2.5"]);
    let profile = Profile::load(&home.join("bo.ron")).unwrap();
    assert_eq!((&*profile.name, profile.person.unwrap().rhythm), ("Like Bo", [1000; 10]));
    assert_eq!(json(home, &["config", "check", "bo.ron", "--json"])["ok"], true);
    let arena =
        ["arena", "bot:weights=bo.ron", "bot", "--games", "2", "--max-pieces", "30", "--json"];
    assert_eq!(json(home, &arena)["seats"][0]["forfeits"], 0);
    assert!(run(home, &fit("match.ron", "ann", "bo.ron")).status.success(), "a fit is replaced");

    assert_mentions(complaint(home, &fit("match.ron", "Cy", "cy.ron")), &["`Cy`", "Ann, Bo"]);
    assert_mentions(complaint(home, &fit("lost.ron", "Bo", "cy.ron")), &["lost.ron"]);
    assert_mentions(complaint(home, &fit("match.ron", "Bo", "match.ron")), &["match.ron", "--out"]);
    assert!(Replay::load(&home.join("match.ron")).is_ok() && !home.join("cy.ron").exists());
}

#[test]
fn a_stored_fit_opens_whole_and_a_damaged_one_is_refused() {
    let text = std::fs::read_to_string(project("tests/data/formats/weights-2-person.ron")).unwrap();
    let profile = Profile::from_ron(&text).unwrap();
    assert_eq!(Profile::from_ron(&profile.to_ron()).unwrap(), profile);
    assert_eq!(doubles(&profile, "ILOSZJTILOSZJT", 0), 1);
    assert_eq!((profile.person.as_ref().unwrap()).dials[Dial::Quads], 40);
    for (good, bad, named) in [
        ("instinct: 70", "instinct: 101", "instinct"),
        ("misdrops: 0", "misdrops: 1001", "misdrops"),
        ("speed: 1.8", "speed: 0.0", "speed"),
        ("v115@", "v115@!", "fumens"),
    ] {
        assert_mentions(Profile::from_ron(&text.replace(good, bad)).unwrap_err(), &[named]);
    }
}
