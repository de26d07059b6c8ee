//! The ladder, the player's rating, and how soon it finds their equal.

use std::sync::atomic::AtomicBool;

use sparmino::arena::Contest;
use sparmino::bot::Style;
use sparmino::config::{BotSpeed, GameSettings, PaceMode, Settings};
use sparmino::pilot::Bot;
use sparmino::players::{BotSpec, Player, Rung, Showing, ladder};
use sparmino::rules::{Frames, Rate, Ruleset, TICKS_PER_SECOND};
use sparmino::saved::{Rating, Records};
use sparmino::sim::{Random, Stats};

fn win_chance(rating: f64, rung: &Rung) -> f64 {
    1.0 / (1.0 + 10f64.powf((f64::from(rung.rating) - rating) / 400.0))
}

fn is_equal(rating: f64, rung: &Rung) -> bool {
    (0.35..=0.65).contains(&win_chance(rating, rung))
}

fn showing(pieces: u32, speed: f64, attack_a_minute: f64) -> Showing {
    let seconds = f64::from(pieces) / speed;
    let stats = Stats {
        pieces,
        attack: (attack_a_minute * seconds / 60.0).round() as u32,
        ..Stats::default()
    };
    Showing::new(&stats, (seconds * f64::from(TICKS_PER_SECOND)) as u32)
}

fn like(rung: &Rung, pieces: u32) -> Showing {
    showing(pieces, rung.speed.into(), rung.attack_a_minute.into())
}

fn placed(points: u16) -> Rating {
    Rating { points, deviation: 85, rounds: 30, updated: 0 }
}

/// The rung that a newcomer is given after six rounds, each of which `play` plays.
fn after_six(mut play: impl FnMut(&Rung) -> (Option<bool>, Showing)) -> &'static Rung {
    let next =
        |rating: Option<Rating>| rating.map_or(Rung::first_met(), |it| Rung::nearest(it.points));
    next((0..6).fold(None, |rating, _| {
        let (won, showing) = play(next(rating));
        Some(Rating::after(rating, next(rating), won, &showing))
    }))
}

struct Dice(Random);

impl Dice {
    fn uniform(&mut self) -> f64 {
        f64::from(self.0.word()) / f64::from(u32::MAX)
    }

    fn normal(&mut self) -> f64 {
        (0..12).map(|_| self.uniform()).sum::<f64>() - 6.0
    }

    /// Near 1, with this deviation.
    fn factor(&mut self, deviation: f64) -> f64 {
        (deviation * self.normal()).exp()
    }
}

#[test]
fn rungs_rise_in_speed_and_attack_from_a_beginner_to_master() {
    for [low, high] in ladder().array_windows() {
        assert!(low.rating < high.rating && low.speed < high.speed, "{high:?}");
        assert!(low.attack_a_minute < high.attack_a_minute, "{high:?}");
        // Whoever is between two rungs has an equal in one of them.
        let between = f64::from(low.rating + high.rating) / 2.0;
        assert!(is_equal(between, low), "{high:?}");
    }
    let [first, .., last] = ladder() else { panic!() };
    assert!(f64::from(first.speed) < 0.5 && f64::from(last.speed) > 3.0);
    assert_eq!((last.style, last.spec().level.get()), (Style::Master, 10));
}

/// Results follow the ratings. A player's speed and attack differ from their rung's by `oddness`.
/// Rounds are as long, and have as much luck in their attack, as the rungs' own games.
fn share_who_find_their_equal(own: &Rung, oddness: [f64; 2]) -> f64 {
    const PLAYERS: u64 = 1000;
    let finds = |&player: &u64| {
        let mut dice = Dice(Random::new(own.rating.into(), player));
        let speed = f64::from(own.speed) * dice.factor(oddness[0]);
        let attack = f64::from(own.attack_a_minute) * dice.factor(oddness[1]);
        let found = after_six(|rung| {
            let chance = win_chance(own.rating.into(), rung);
            // An uneven round is soon over.
            let evenness = 0.4 + 3.2 * chance * (1.0 - chance);
            let pieces = (45.0 + 3.5 * own.number() as f64) * evenness * dice.factor(0.5);
            let luck = 1.5 / (pieces / speed * attack / 60.0).sqrt() * dice.normal();
            let shown = showing(pieces as u32, speed * dice.factor(0.02), attack * (1.0 + luck));
            (Some(dice.uniform() < chance), shown)
        });
        is_equal(own.rating.into(), found)
    };
    (0..PLAYERS).filter(finds).count() as f64 / PLAYERS as f64
}

#[test]
fn most_simulated_players_of_every_rung_find_their_equal_in_six_rounds() {
    let shares = Vec::from_iter(ladder().iter().map(|rung| {
        let shares = [[0.0; 2], [0.1, 0.05]].map(|odd| share_who_find_their_equal(rung, odd));
        println!("rung {}: {shares:?}", rung.number());
        shares
    }));
    assert!(shares.iter().all(|[typical, _]| *typical > 0.5));
    let mean = |kind: usize| shares.iter().map(|it| it[kind]).sum::<f64>() / shares.len() as f64;
    assert!(mean(0) > 0.75 && mean(1) > 0.6, "{}, {}", mean(0), mean(1));
}

/// Where the bot of `own` is after six real rounds, in each of `runs`.
fn as_a_bot(own: &Rung, runs: u64) -> Vec<&'static Rung> {
    let bot = |rung: &Rung| Bot::own(&rung.spec(), rung.style.profile());
    let mut games = 0..;
    let mut play = |rung: &Rung| {
        let contest = Contest::new([bot(own), bot(rung)], Ruleset::default(), own.rating.into(), 1);
        // In the first game of a pair, the first bot has the first seat.
        let game = contest.play(2 * games.next().unwrap(), &AtomicBool::new(false)).unwrap();
        (game.replay.winner().map(|seat| seat == 0), Showing::of([(&game.replay, 0)]))
    };
    (0..runs).map(|_| after_six(&mut play)).collect()
}

#[test]
fn real_bots_as_players_end_within_a_rung_of_their_own() {
    for own in [0, 5, 10].map(|step| &ladder()[step]) {
        for found in as_a_bot(own, 2) {
            assert!(found.number().abs_diff(own.number()) <= 1, "{own:?} met {found:?}");
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn many_rungs_as_players() {
    const RUNS: u64 = 10;
    let players = Vec::from_iter(ladder()[..19].iter().step_by(2));
    let equals = players.iter().map(|own| {
        let found = as_a_bot(own, RUNS);
        println!("rung {}: {:?}", own.number(), Vec::from_iter(found.iter().map(|it| it.number())));
        found.into_iter().filter(|rung| is_equal(own.rating.into(), rung)).count()
    });
    assert!(equals.sum::<usize>() * 10 > players.len() * RUNS as usize * 6);
}

#[test]
fn once_placed_a_win_never_lowers_a_rating_and_a_loss_never_raises_it() {
    let own = &ladder()[10];
    for shown in ladder() {
        let after = |won| Rating::after(Some(placed(own.rating)), own, Some(won), &like(shown, 90));
        assert!(after(false).points < own.rating && own.rating < after(true).points);
    }
}

#[test]
fn a_player_who_leaves_the_phone_for_a_keyboard_is_soon_followed() {
    let (phone, keyboard) = (&ladder()[2], &ladder()[14]);
    let rating = (0..6).fold(placed(phone.rating), |rating, _| {
        Rating::after(Some(rating), Rung::nearest(rating.points), Some(true), &like(keyboard, 60))
    });
    assert!(Rung::nearest(rating.points).number() + 3 >= keyboard.number(), "{rating:?}");
}

#[test]
fn dropping_pieces_quickly_and_clearing_nothing_earns_no_strong_opponent() {
    let flailing = after_six(|_| (Some(false), showing(12, 5.0, 0.0)));
    assert!(flailing.number() <= 2, "{flailing:?}");
}

#[test]
fn another_games_figures_give_a_first_guess_but_never_replace_a_rated_round() {
    for rung in ladder() {
        let guess = Rating::guessed(None, &like(rung, 2000)).unwrap();
        assert_eq!((Rung::nearest(guess.points), guess.rounds), (rung, 0));
    }
    let rung = Rung::first_met();
    let rated = Rating::after(None, rung, Some(true), &like(rung, 50));
    assert_eq!(Rating::guessed(Some(rated), &like(rung, 2000)), None);
    assert_eq!(Rating::guessed(None, &Showing::default()), None);
}

#[test]
fn of_two_copies_ratings_the_placed_one_is_kept_and_then_the_newer() {
    let old = Rating { updated: 1, ..placed(900) };
    let (new, barely_begun) =
        (Rating { updated: 2, rounds: 7, ..old }, Rating { updated: 3, rounds: 2, ..old });
    for (better, worse) in [(old, Some(barely_begun)), (new, Some(old)), (barely_begun, None)] {
        for (ours, theirs) in [(Some(better), worse), (worse, Some(better))] {
            let mut records = Records { rating: ours, ..Records::default() };
            assert_eq!(records.join_rating(theirs), ours == worse);
            assert_eq!((records.rating, records.join_rating(theirs)), (Some(better), false));
        }
    }
}

#[test]
fn the_equal_plays_at_its_own_speed_and_only_then_is_rated() {
    let rung = &ladder()[8];
    let mut game = Settings::for_newcomer().game.with_equal(Some(placed(rung.rating + 20)));
    assert_eq!(game.seats[1].name(), "T-spin · rung 9");
    assert_eq!(game.pace().interval, [Frames::ZERO, rung.speed.period()]);
    assert_eq!(game.rated_rung(), Some(rung));
    assert_eq!(GameSettings { practice: true, ..game.clone() }.rated_rung(), None);

    let mut slowed = game.clone();
    slowed.set_bot_speed(BotSpeed::PiecesPerSecond(BotSpeed::SLOWEST));
    assert_eq!((slowed.rated_rung(), slowed.pace().interval[1]), (None, Frames::whole(600)));
    game.keep_own_pace();
    assert_eq!((game.rated_rung(), game.pace().interval), (None, [Frames::ZERO; 2]));
}

#[test]
fn a_chosen_opponent_stays() {
    let ren = Player::Bot(BotSpec::new(Style::Ren, 7));
    let chosen = GameSettings { seats: [Player::Human, ren.clone()], ..GameSettings::default() };
    assert_eq!(chosen.clone().with_equal(Some(placed(900))), chosen);
    let adaptive = GameSettings { adaptive: true, ..chosen.clone() };
    assert_eq!(adaptive.clone().with_equal(None), adaptive);

    let mut named = Settings::for_newcomer().game;
    named.seat(1, ren);
    assert_eq!(named.clone().with_equal(Some(placed(900))), chosen);
    named.seat(1, "bot:pps=2".parse().unwrap());
    assert_eq!((named.pace, named.pace().interval[1]), (PaceMode::Free, Rate::whole(2).period()));
}
