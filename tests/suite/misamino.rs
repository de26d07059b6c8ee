//! `misamino.ini` and `misamino.cfg` mean what they mean to MisaMino.

use sparmino::bot::Style;
use sparmino::config::{
    Action, Bindings, BotSpeed, GameSettings, KeyPreset, PaceMode, Settings, import, import_text,
};
use sparmino::players::{BotSpec, Player};
use sparmino::rules::{ComboRule, Frames, HalfTurn, HoleChange};
use sparmino::saved::Loaded;
use sparmino::sim::{Handling, SoftDrop};

use crate::config::{read, sample_ini};
use crate::harness::{assert_mentions, bound};

fn bot(style: Style, level: u8) -> Player {
    Player::Bot(BotSpec::new(style, level))
}

fn game(text: &str) -> GameSettings {
    read(text).unwrap().value.game
}

fn handling(text: &str) -> Handling {
    read(text).unwrap().value.first_player.handling
}

#[test]
fn every_key_of_misamino_ini_is_read() {
    let Loaded { value: settings, warnings } = read(&sample_ini()).unwrap();
    let (game, handling) = (&settings.game, settings.first_player.handling);
    assert_eq!(game.seats, [Player::Human, Player::Bot(BotSpec::new(Style::Ren, 7))]);
    assert_eq!(
        (game.pace, game.pieces_per_turn, game.gravity, game.same_pieces),
        (PaceMode::Free, [1, 2], None, false)
    );
    assert_eq!(
        game.bot_speed,
        BotSpeed::Keys { delay: Frames::whole(12), between: Frames::whole(3) }
    );
    assert_eq!(
        (game.rules.half_turn, &game.rules.attack.combo),
        (HalfTurn::NoKicks, &ComboRule::Table(vec![0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]))
    );
    let garbage = &game.rules.garbage;
    assert_eq!(
        (garbage.hole, garbage.cancel, garbage.buffer, garbage.blocking, garbage.queue_limit),
        (HoleChange::EveryRows(1), true, true, false, Some(100))
    );
    assert_eq!(
        (handling.das, handling.arr, handling.soft_drop_delay),
        (Frames::whole(6), Frames::ZERO, Frames::whole(2))
    );
    assert_eq!(handling.soft_drop, SoftDrop::RowEvery(Frames::from_thousandths(500)));
    assert_eq!(
        (settings.sound.own_sounds, settings.sound.opponent_sounds, settings.sound.music),
        (true, true, 0)
    );
    assert_eq!(settings.first_player.keys, Bindings::preset(KeyPreset::MisaMino));
    assert_eq!(warnings.len(), 1);
    assert_mentions(&warnings[0], &["line 5", "4w", "GarbageBlocking"]);
}

#[test]
fn missing_ini_keys_take_misaminos_defaults() {
    let settings = read("[Player]\ndas=8 ;note").unwrap().value;
    assert_eq!(settings.game.seats, [bot(Style::TSpin, 4), bot(Style::TSpin, 4)]);
    assert_eq!(
        (settings.game.pace, settings.game.bot_speed),
        (PaceMode::Mirror, BotSpeed::Keys { delay: Frames::whole(30), between: Frames::whole(20) })
    );
    assert_eq!(settings.game.rules.attack.combo, ComboRule::Table(vec![0, 0, 1, 1, 2]));
    assert_eq!(
        (settings.first_player.handling.das, settings.first_player.handling.soft_drop_delay),
        (Frames::whole(8), Frames::whole(10))
    );
}

#[test]
fn a_plug_in_matters_only_to_the_style_that_loads_it() {
    let unused = "[AI_P1]\nstyle=0\ndllplugin=a.dll\n[AI_P2]\nstyle=2\ndllplugin=b.dll";
    assert_eq!(read(unused).unwrap().warnings, []);
    let warnings = read(&unused.replace("style=2", "style=-1")).unwrap().warnings;
    assert_eq!(warnings.len(), 1);
    assert_mentions(&warnings[0], &["line 6", "plug-in", "tbp:"]);
}

#[test]
fn no_value_is_refused_and_each_that_is_changed_is_named() {
    for (section, key, given, meant) in [
        ("AI_P2", "level", "11", "10"),
        ("AI_P2", "level", "-3", "0"),
        ("AI_P2", "level", "99999999999999999999", "10"),
        ("AI_P2", "level", "hard", "4"),
        ("AI_P2", "PieceMul", "0", "1"),
        ("AI_P1", "PieceMul", "1000", "100"),
        ("AI_P2", "style", "6", "5"),
        ("AI_P1", "style", "-2", "5"),
        ("AI_P1", "style", "human", "2"),
        ("Rule", "combo_table_style", "3", "0"),
        ("Rule", "combo_table_style", "-1", "0"),
        ("Rule", "GarbageStyle", "3", "2"),
        ("Rule", "GarbageStyle", "-1", "2"),
        ("Rule", "spin180", "true", "0"),
        ("Rule", "GarbageCancel", "off", "1"),
        ("Rule", "next", "7", "6"),
        ("Rule", "GarbageCap", "-1", "0"),
        ("AI", "delay", "-5", "0"),
        ("AI", "move", "5000", "3600"),
        ("Player", "das", "fast", "8"),
        ("Player", "softdropdelay", "-1", "0"),
    ] {
        let with = |value| read(&format!("[{section}]\n\n{key}={value}")).unwrap();
        let (odd, plain) = (with(given), with(meant));
        assert_eq!((odd.value, plain.warnings), (plain.value, vec![]), "{key}={given}");
        assert_mentions(&odd.warnings[0], &["line 3", key]);
    }
    assert_mentions(read("[Desktop]\nicon=1").unwrap_err(), &["none of MisaMino's keys"]);
}

#[test]
fn a_switch_is_on_unless_it_is_zero() {
    let on = game("[Rule]\nspin180=2\nlockout=-1\nGarbageCancel=7");
    assert_eq!(
        (on.rules.half_turn, on.rules.lock_out, on.rules.garbage.cancel),
        (HalfTurn::NoKicks, true, true)
    );
}

#[test]
fn turns_of_seven_need_turns_and_have_no_handicap() {
    let text = "[AI_P2]\nPieceMul=3\n[Rule]\nKOS_turnbase=1\n";
    assert_eq!((game(text).pace, game(text).pace().pieces), (PaceMode::TurnsOfSeven, [7, 7]));
    assert_eq!(game(&format!("{text}turnbase=0")).pace, PaceMode::Free);
}

#[test]
fn without_tojsoftdrop_a_soft_drop_is_instant() {
    let with = |switch| handling(&format!("[Player]\nsoftdropdas=3\ntojsoftdrop={switch}"));
    assert_eq!((with(0).soft_drop, with(0).soft_drop_delay), (SoftDrop::Instant, Frames::ZERO));
    assert_eq!(
        (with(1).soft_drop, with(1).soft_drop_delay),
        (SoftDrop::RowEvery(Frames::whole(1)), Frames::whole(3))
    );
}

#[test]
fn four_wide_is_on_by_default_but_only_where_misamino_plays_it() {
    for (switch, style, level, table, plays, warns) in [
        ("", 2, 6, 1, Style::FourWide, false),
        ("4w=1", 0, 6, 2, Style::FourWide, false),
        ("4w=0", 2, 6, 1, Style::TSpin, false),
        ("", 2, 5, 1, Style::TSpin, false),
        ("", 2, 6, 0, Style::TSpin, false),
        ("", 5, 6, 1, Style::Downstack, false),
        ("4w=1", 5, 6, 1, Style::Downstack, true),
        ("4w=1", 4, 6, 1, Style::NoHold, true),
    ] {
        let text = format!(
            "[AI]\n{switch}\n[AI_P2]\nstyle={style}\nlevel={level}\n[Rule]\ncombo_table_style={table}"
        );
        let Loaded { value, warnings } = read(&text).unwrap();
        assert_eq!(
            (&value.game.seats[1], warnings.len()),
            (&bot(plays, level), warns.into()),
            "{text}"
        );
    }
}

#[test]
fn without_a_buffer_an_attack_has_one_hole() {
    assert_eq!(
        game("[Rule]\nGarbageStyle=2\nGarbageBuffer=0").rules.garbage.hole,
        HoleChange::Never
    );
}

#[test]
fn the_keys_of_forks_have_their_own_units_and_sections() {
    for key in ["GarbageDelay", "DelayedAttackTime"] {
        let rules = game(&format!("[Rule]\n{key}=333\nGarbageCap=4\n[Other]\nnext=3")).rules;
        assert_eq!(
            (rules.garbage.delay, rules.garbage.cap, rules.previews),
            (Frames::from_thousandths(19_980), Some(4), 3)
        );
    }
    for (text, arr) in [
        ("[AI]\narr=1\n[Rule]\narr=3\n[Player]\narr=2", 2),
        ("[AI]\narr=1\n[Handling]\narr=3", 3),
        ("[AI]\nmove=5\narr=1", 0),
    ] {
        assert_eq!(handling(text).arr, Frames::whole(arr), "{text}");
    }
    assert_mentions(&read("[Rule]\nnext=3\nundoSteps=1").unwrap().warnings[0], &["undoSteps"]);
}

#[test]
fn keys_that_the_player_changed_survive_an_import() {
    let mut own = Settings::default();
    own.first_player.keys.assign(Action::Hold, vec!["Q".parse().unwrap()]);
    let imported = import_text(&sample_ini(), &own).unwrap().value.first_player;
    assert_eq!((imported.keys, imported.handling.das), (own.first_player.keys, Frames::whole(6)));
}

fn with_cfg(name: &str, codes: &str, base: &Settings) -> Loaded<Settings> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("misamino.ini"), "[Player]\ndas=8").unwrap();
    std::fs::write(folder.path().join(name), codes).unwrap();
    import(&folder.path().join("misamino.ini"), base).unwrap()
}

#[test]
fn misamino_cfg_gives_the_players_keys() {
    let Loaded { value, warnings } = with_cfg(
        "misamino.cfg",
        "; my keys\r\n 74 76 98 82 188 16 38 17\r\n",
        &Settings::default(),
    );
    assert_eq!(warnings, []);
    for (action, names) in [
        (Action::Left, "KeyJ PadDPadLeft PadStickLeft"),
        (Action::Right, "KeyL PadDPadRight PadStickRight"),
        (Action::SoftDrop, "Numpad2 PadDPadDown PadStickDown"),
        (Action::TurnLeft, "KeyR PadSouth"),
        (Action::TurnRight, "Comma PadEast"),
        (Action::Hold, "PadLeftTrigger PadRightTrigger ShiftLeft ShiftRight"),
        (Action::HardDrop, "ArrowUp PadDPadUp"),
        (Action::TurnHalf, "ControlLeft ControlRight PadNorth"),
        (Action::Restart, "F2 PadSelect"),
    ] {
        assert_eq!(bound(&value.first_player, action), names);
    }
}

#[test]
fn a_short_or_odd_cfg_falls_back_on_misaminos_keys_in_the_players_layout() {
    let mut german = Settings::default();
    german.key_labels.insert("KeyY".to_owned(), "Z".to_owned());
    let Loaded { value, warnings } = with_cfg("MisaMino.CFG", "65 229", &german);
    assert_eq!(
        [Action::Left, Action::Right, Action::TurnLeft].map(|to| bound(&value.first_player, to)),
        ["KeyA PadDPadLeft PadStickLeft", "ArrowRight PadDPadRight PadStickRight", "KeyY PadSouth"]
    );
    assert_mentions(&warnings[0], &["MisaMino.CFG", "229"]);
    assert_mentions(&with_cfg("misamino.cfg", "\n", &german).warnings[0], &["empty"]);
}
