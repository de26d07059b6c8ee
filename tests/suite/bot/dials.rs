//! The dials do what they say, wherever they are set.

use sparmino::arena::Conduct;
use sparmino::bot::{Brain, Dial, Level, Profile, Style};
use sparmino::config::Settings;
use sparmino::files::Document;
use sparmino::players::{BotSpec, Player, Rung, ladder};
use sparmino::rules::Ruleset;
use sparmino::sim::Random;

use crate::harness::{NEVER, assert_mentions};

/// Over 400 pieces, under rules that have what the dial is about.
fn measure(style: Style, level: u8, dial: Dial, value: i32) -> f64 {
    let rules = Ruleset::preset(if dial == Dial::AllSpins { "tetrio" } else { "toj" }).unwrap();
    let mut brain = Brain::new(style.profile(), Level::clamped(level));
    brain.profile.dials.set(dial, value);
    let conduct = Conduct::for_dial(dial, &rules, &brain, 77, 400, &NEVER);
    assert_eq!(conduct.top_outs, 0, "{style:?} with {dial:?} at {value}");
    conduct.measure(dial)
}

const MARKS: [(Dial, f64); 5] = [
    (Dial::TSpins, 12.0),
    (Dial::TSpinTriples, 3.5),
    (Dial::Quads, 8.5),
    (Dial::PerfectClears, 4.0),
    (Dial::Combos, 15.0),
];

#[test]
fn at_full_a_dial_for_a_kind_of_clear_reaches_its_mark() {
    for style in [Style::TSpin, Style::Master] {
        for (dial, mark) in MARKS {
            let rate = measure(style, 8, dial, 100);
            assert!(rate >= mark, "{style:?} makes {rate} {dial:?}");
        }
    }
}

#[test]
fn turned_right_down_it_leaves_a_fifth_at_most() {
    let usual = [
        (Style::TSpin, Dial::TSpins),
        (Style::TSpin, Dial::Quads),
        (Style::TSpin, Dial::PerfectClears),
        (Style::Master, Dial::TSpins),
        (Style::Master, Dial::Combos),
        (Style::FourWide, Dial::Combos),
    ];
    for (style, dial) in usual {
        let [least, own] = [-100, 0].map(|value| measure(style, 6, dial, value));
        assert!(own > 0.0 && least <= own / 5.0, "{style:?} {dial:?}: {least} of {own}");
    }
}

#[test]
fn the_other_dials_move_their_measures_both_ways() {
    for dial in [Dial::Aggression, Dial::Caution, Dial::Digging, Dial::AllSpins] {
        let mut steps = [-100, 0, 100].map(|value| measure(Style::TSpin, 6, dial, value));
        if !dial.raises_measure() {
            steps.reverse();
        }
        assert!(steps.is_sorted_by(|a, b| a < b), "{dial:?}: {steps:?}");
    }
}

#[test]
fn no_style_tops_out_alone_with_all_its_dials_at_their_ends() {
    let mut random = Random::new(3, 0);
    for (game, style) in (0..21).zip(Style::ALL.into_iter().cycle()) {
        let mut brain = Brain::new(style.profile(), Level::clamped(6));
        for dial in Dial::ALL {
            brain.profile.dials.set(dial, [-100, 100][random.below(2) as usize]);
        }
        let conduct =
            Conduct::for_dial(Dial::Quads, &Ruleset::default(), &brain, game, 150, &NEVER);
        assert_eq!(conduct.alone.pieces, 150, "{style:?} {:?}", brain.profile.dials);
    }
}

#[test]
fn dials_leave_the_weights_under_them_and_at_zero_a_style_plays_by_its_own() {
    for style in Style::ALL {
        let mut profile = style.profile();
        assert_eq!((profile.style, profile.played()), (style, profile.own()));
        for (dial, value) in Dial::ALL.into_iter().flat_map(|dial| [(dial, -10), (dial, 10)]) {
            profile.dials.set(dial, value);
            assert!(profile.played() != profile.own() && profile.weights == profile.own());
            profile.dials.set(dial, 0);
        }
    }
}

fn seat(options: &str) -> Result<BotSpec, String> {
    match format!("bot:{options}").parse()? {
        Player::Bot(spec) => Ok(spec),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_seat_sets_dials_and_is_named_and_saved_with_them() {
    let spec = seat("style=master,quads=100,caution=-40").unwrap();
    let dials = spec.profile().unwrap().dials;
    assert_eq!([Dial::Quads, Dial::Caution, Dial::Combos].map(|dial| dials[dial]), [100, -40, 0]);
    assert_eq!(spec.name(), "Master · caution -40 · quads +100 · level 10");
    assert_eq!(seat("quads=0"), seat(""));
    assert_mentions(seat("quads=101").unwrap_err(), &["quads", "101", "-100 to 100"]);
    assert_mentions(seat("quads=lots").unwrap_err(), &["quads", "lots"]);
    assert_mentions(seat("quad=1").unwrap_err(), &["`quad`", "quads", "t_spins"]);

    let dialled = BotSpec { dials: spec.dials.clone(), ..ladder()[5].spec() };
    assert_eq!((Rung::under(&dialled), Rung::of(&dialled)), (Some(&ladder()[5]), None));
    let mut settings = Settings::default();
    settings.game.seats[1] = Player::Bot(spec);
    assert_eq!(Settings::from_ron(&settings.to_ron()).unwrap().game.seats, settings.game.seats);
}

#[test]
fn a_file_sets_dials_over_its_style_and_a_seat_overrules_it() {
    let text =
        |dials: &str| format!("(version: 2, name: \"x\", style: NoHold,\n dials: {{{dials}}})");
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("x.ron");
    std::fs::write(&path, text("\"quads\": 60, \"digging\": -5")).unwrap();
    let profile = seat(&format!("weights={},quads=0", path.display())).unwrap().profile().unwrap();
    assert_eq!([profile.dials[Dial::Quads], profile.dials[Dial::Digging]], [0, -5]);
    assert_eq!((profile.weights, profile.hold), (Style::NoHold.profile().weights, false));

    let fault = |dials| Profile::from_ron(&text(dials)).unwrap_err();
    assert_mentions(fault("\"qauds\": 1"), &["line 2", "dial", "qauds"]);
    assert_mentions(fault("\"quads\": -101"), &["quads", "-100 to 100"]);
    assert_mentions(fault("\"quads\": 1, \"quads\": 2"), &["quads", "twice"]);
}
