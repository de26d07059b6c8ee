//! Which rounds count and against whom, and the settings of special matches.

use sparmino::bot::{Profile, Style};
use sparmino::config::{BotSpeed, GameSettings, Opponent, PaceMode};
use sparmino::players::{BotSpec, Player};
use sparmino::rules::Ruleset;
use sparmino::saved::Records;
use sparmino::sim::Handling;

fn bot(style: Style, level: u8) -> Player {
    Player::Bot(BotSpec::new(style, level))
}

fn against(other: Player) -> GameSettings {
    GameSettings { seats: [Player::Human, other], ..GameSettings::default() }
}

fn facing(settings: &GameSettings, profile: &Profile) -> Option<Opponent> {
    Opponent::of(settings, [Some(profile); 2])
}

#[test]
fn only_a_person_against_a_bot_outside_practice_has_a_record() {
    let (ren, profile) = (bot(Style::Ren, 4), Style::Ren.profile());
    for settings in [
        against(Player::Human),
        against(Player::Nobody),
        GameSettings { practice: true, ..against(ren.clone()) },
        GameSettings::default().for_lab(Default::default()),
    ] {
        assert!(facing(&settings, &profile).is_none(), "{:?}", settings.seats);
    }
    let mut settings = against(ren.clone());
    settings.seats.reverse();
    let opponent = facing(&settings, &profile).unwrap();
    let mut records = Records::default();
    for (winner, won) in [(Some(1), Some(true)), (Some(0), Some(false)), (None, None)] {
        assert_eq!(opponent.result(winner), Some((ren.name(), won)));
        records.add(&ren.name(), won);
    }
    assert_eq!(opponent.billing(&records), "You won 1, lost 1, drew 1");
}

#[test]
fn a_bot_changed_before_its_first_piece_counts_as_the_new_one_and_later_as_none() {
    let (usual, profile) = (against(bot(Style::Ren, 4)), Style::Ren.profile());
    let faster = GameSettings { bot_speed: BotSpeed::Unlimited, ..usual.clone() };
    let face = |settings: &GameSettings| facing(settings, &profile).unwrap();
    for changed in [against(bot(Style::Ren, 1)), faster] {
        let mut opponent = face(&usual);
        assert!(!opponent.follow(face(&usual), true));
        assert!(opponent.follow(face(&changed), false));
        assert_eq!(opponent.name(), Some(changed.seats[1].name()));
        for settings in [&usual, &changed] {
            assert!(opponent.follow(face(settings), true));
            assert_eq!(opponent.result(Some(0)), None);
        }
    }
}

#[test]
fn a_bot_with_other_weights_is_not_the_one_so_named() {
    let opponent = facing(&against(bot(Style::Ren, 4)), &Style::Downstack.profile()).unwrap();
    assert_eq!(opponent.result(Some(0)), None);
    assert_eq!(opponent.billing(&Records::default()), "Bot changed: not in your record");
}

#[test]
fn a_take_over_is_practice_by_the_replays_rules_against_the_usual_bot() {
    let rules = Ruleset::presets().iter().find(|rules| **rules != Ruleset::default()).unwrap();
    let recorded = GameSettings { rules: rules.clone(), gravity: None, ..GameSettings::default() };
    let [duel, solo] =
        [recorded.clone(), recorded.alone()].map(|it| it.setup(1, [Handling::BOT; 2]));
    let ren = bot(Style::Ren, 2);
    let own = GameSettings { pace: PaceMode::Turns, first_to: 5, ..against(ren.clone()) };
    let taken = own.clone().taking_over(&duel, 1, true);
    assert_eq!(taken.seats, [ren, Player::Human]);
    assert_eq!((&taken.rules, taken.gravity), (rules, None));
    assert_eq!((taken.pace, taken.practice, taken.first_to), (PaceMode::Mirror, true, 1));
    for (setup, live) in [(&duel, false), (&solo, true)] {
        assert_eq!(own.clone().taking_over(setup, 0, live).seats, [Player::Human, Player::Nobody]);
    }
    let two_people = GameSettings { pace: PaceMode::Free, ..against(Player::Human) };
    let taken = two_people.taking_over(&duel, 0, true);
    assert_eq!((&taken.seats[1], taken.pace), (&Player::Bot(BotSpec::default()), PaceMode::Free));
}

#[test]
fn a_position_is_played_alone_without_the_users_cheese_or_gravity() {
    let alone = GameSettings { cheese: 9, ..GameSettings::default() }.alone();
    assert!(alone.is_practice() && alone.humans().eq([0]));
    assert_eq!((alone.cheese, alone.gravity), (0, None));
}
