//! Settings and imports.

use sparmino::bot::Style;
use sparmino::config::{
    Action, Autosave, Bindings, BotSpec, BotSpeed, Button, FileKind, Folders, GameSettings,
    KeyPreset, Launch, Loaded, PaceMode, Player, Settings, import, import_text, load_or_set_aside,
};
use sparmino::files::{Document, Problem};
use sparmino::rules::{ComboRule, Frames, HalfTurn, HoleChange, Rate};
use sparmino::sim::{Order, SoftDrop};

use crate::harness::{assert_mentions, project};

fn read(text: &str) -> Result<Loaded<Settings>, Problem> {
    import_text(text, &Settings::default())
}

fn sample_ini() -> String {
    std::fs::read_to_string(project("tests/data/misamino.ini")).unwrap()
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
    assert_eq!(settings.game.seats, [Player::Human, Player::Bot(BotSpec::new(Style::TSpin, 4))]);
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
fn ini_styles_forks_and_faults() {
    let wide = read("[AI]\n4w=1\n[AI_P2]\nlevel=6\nstyle=0\n[Rule]\ncombo_table_style=1\nGarbageCap=4\nnext=3\ntojsoftdrop=1").unwrap();
    let game = &wide.value.game;
    assert_eq!(
        (&game.seats[1], game.rules.garbage.cap, game.rules.previews),
        (&Player::Bot(BotSpec::new(Style::FourWide, 6)), Some(4), 3)
    );
    assert_mentions(&wide.warnings[0], &["line 10", "tojsoftdrop"]);
    assert_mentions(
        &read("[AI_P2]\nstyle=-1\ndllplugin=evil.dll").unwrap().warnings[0],
        &["plug-in", "tbp:"],
    );
    assert_mentions(read("[AI_P2]\n\nlevel=11").unwrap_err(), &["line 3", "level", "0 to 10"]);
    assert_mentions(read("[Player]\ndas=fast").unwrap_err(), &["line 2", "das", "fast"]);
    assert_mentions(read("[Desktop]\nicon=1").unwrap_err(), &["none of MisaMino's keys"]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let read_bytes = |bytes: &[u8]| {
        std::fs::write(folder.path().join("file"), bytes).unwrap();
        import(&folder.path().join("file"), &Settings::default()).unwrap().value
    };
    let ini = sample_ini();
    let clean = read_bytes(ini.as_bytes());
    for (text, comment) in [(ini.clone(), ";"), (clean.to_ron(), "//")] {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let commented =
            |bytes: &[u8]| [comment.as_bytes(), bytes, b"\r\n", text.as_bytes()].concat();
        let saved = [
            format!("\u{feff}{text}").into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            commented(b"\xc9\xe8\xd6\xc3"),
            commented(b"\x90\xdd\x92\xe8\x95\x5c"),
        ];
        saved
            .iter()
            .enumerate()
            .for_each(|(index, bytes)| assert_eq!(read_bytes(bytes), clean, "form {index}"));
    }
    let quoted: String = ini
        .lines()
        .map(|line| {
            line.split_once('=')
                .map_or(format!("{line}\n"), |(key, value)| format!("\t{key} = \"{value}\" \n"))
        })
        .collect();
    for typed in [
        ini.to_uppercase(),
        ini.to_lowercase(),
        quoted,
        format!("{ini}\n[Player]\ndas=1\n"),
        ini.replace("das=6", "das＝６"),
    ] {
        assert_eq!(read_bytes(typed.as_bytes()), clean, "{typed}");
    }
}

#[test]
fn a_ttc_gives_handling_and_keys() {
    let text = include_str!("../data/tetrio.ttc");
    let Loaded { value: settings, warnings } = read(text).unwrap();
    let (handling, keys) = (settings.first_player.handling, &settings.first_player.keys);
    assert_eq!(
        (handling.das, handling.arr, handling.das_cut),
        (Frames::from_thousandths(7500), Frames::ZERO, Frames::whole(1))
    );
    assert_eq!(
        (handling.soft_drop, handling.drop_guard, handling.cancel_charge),
        (SoftDrop::Instant, Frames::ZERO, true)
    );
    let action = |name| keys.resolve(Button::named(name).unwrap(), None);
    assert_eq!(
        ["KeyJ", "Numpad4", "KeyZ", "ArrowLeft"].map(action),
        [Some(Action::Left), Some(Action::Left), Some(Action::Hold), None]
    );
    assert_mentions(&warnings[0], &["MOUSE9"]);
    assert_eq!(settings.game, GameSettings::default());
    assert_mentions(
        read("{\"handling\":\n{\"sdf\": 99}}").unwrap_err(),
        &["line 2", "sdf", "1 to 41"],
    );
}

#[test]
fn settings_name_their_faults_and_never_a_command() {
    assert_mentions(
        &read("(version: 1, sound: (musik: 3))").unwrap().warnings[0],
        &["sound.musik"],
    );
    assert_mentions(
        read("(\nsound: (\nmusic: 101))").unwrap_err(),
        &["line 3", "music", "0 to 100"],
    );
    assert_mentions(
        read("(\nfirst_player: (handling: (das: -1)))").unwrap_err(),
        &["line 2", "0 to 3600"],
    );
    assert_mentions(read("(version: 2)").unwrap_err(), &["newer"]);
    assert_mentions(read("(game: (seats: (Human, Foreign(\"rm\"))))").unwrap_err(), &["Foreign"]);
    let mut settings = Settings::default();
    settings.game.seats[1] = "tbp:anything".parse().unwrap();
    assert_eq!(read(&settings.storable().to_ron()).unwrap().value, Settings::default());
}

#[test]
fn settings_may_be_bare_brackets_and_warn_only_so_often() {
    for text in ["()", "(\n// nothing yet\n)", "(version: 1)"] {
        assert_eq!(read(text).unwrap().value, Settings::default());
    }
    assert_mentions(Settings::from_ron(" \n").unwrap_err(), &["empty"]);
    assert_eq!(read(&format!("(sound: (), {})", "x: 1,".repeat(500))).unwrap().warnings.len(), 100);
}

#[test]
fn a_damaged_settings_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.ron");
    for (damage, aside) in
        [("(sound: (", "settings-damaged.ron"), ("(sound: (music: 101))", "settings-damaged-2.ron")]
    {
        std::fs::write(&path, damage).unwrap();
        let loaded = load_or_set_aside::<Settings>(&path).unwrap();
        loaded.value.save(&path).unwrap();
        assert_mentions(&loaded.warnings[0], &["settings.ron", aside]);
        assert_eq!(std::fs::read_to_string(folder.path().join(aside)).unwrap(), damage);
    }
}

#[test]
fn settings_from_a_newer_version_are_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    std::fs::write(folders.settings(), "(version: 7)").unwrap();
    let mut launch = Launch::in_folders(folders.clone());
    assert_mentions(&launch.warnings[0], &["newer", "not saved"]);
    let mut autosave = Autosave::new(&launch);
    launch.settings.sound.master = 1;
    autosave.flush(&launch.settings).unwrap();
    assert_eq!(std::fs::read_to_string(folders.settings()).unwrap(), "(version: 7)");
}

#[test]
fn an_import_changes_only_its_own_sections_and_never_the_limit_on_replays() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("friend.ron");
    let mut own = read(&sample_ini()).unwrap().value;
    let before = own.clone();
    std::fs::write(&file, "Settings(hold_to_restart: true, replay_limit_mb: 1)").unwrap();
    own.adopt(&file).unwrap();
    assert_eq!(own, Settings { hold_to_restart: true, ..before });
    for other in ["records", "training", "tuning", "ruleset", "weights"] {
        let refusal = own.adopt(&project(&format!("tests/data/formats/{other}-1.ron")));
        assert_mentions(refusal.unwrap_err(), &["none of the keys"]);
    }
}

#[test]
fn what_the_command_line_gives_is_saved_only_once_it_is_changed() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    let mut launch = Launch::in_folders(folders.clone());
    launch.import(&project("tests/data/formats/settings-1.ron")).unwrap();
    let mut autosave = Autosave::new(&launch);
    launch.settings.sound.master = 1;
    autosave.flush(&launch.settings).unwrap();
    assert_eq!(
        Settings::load(&folders.settings()),
        Ok(Settings { sound: launch.settings.sound, ..launch.stored })
    );
}

#[cfg(unix)]
#[test]
fn a_weights_path_that_is_not_text_does_not_stop_settings_being_saved() {
    use std::os::unix::ffi::OsStrExt;
    let weights = Some(std::ffi::OsStr::from_bytes(b"caf\xe9.ron").into());
    let mut settings = Settings::default();
    settings.game.seats[1] = Player::Bot(BotSpec { weights, ..BotSpec::default() });
    assert_eq!(Settings::from_ron(&settings.storable().to_ron()), Ok(Settings::default()));
}

#[test]
fn a_file_is_told_by_its_keys_and_not_by_its_comments() {
    let home = tempfile::tempdir().unwrap();
    for (name, kind) in [
        ("ruleset-1", FileKind::Ruleset),
        ("weights-1", FileKind::Weights),
        ("settings-1", FileKind::Settings),
        ("replay-1-toj", FileKind::Replay),
    ] {
        let text = std::fs::read_to_string(project(&format!("tests/data/formats/{name}.ron")));
        let commented = format!("// my game: attack: garbage: weights:\n{}", text.unwrap());
        std::fs::write(home.path().join("file"), commented).unwrap();
        assert_eq!(FileKind::of(&home.path().join("file")), Ok(kind));
    }
}

#[test]
fn a_foreign_bot_is_named_after_its_program() {
    assert_eq!("tbp:'my bots/cold clear.exe' -x".parse::<Player>().unwrap().name(), "cold clear");
}

#[test]
fn a_key_that_is_also_half_of_a_shortcut_fires_one_action() {
    let [z, control] = ["KeyZ", "ControlLeft"].map(|name| Button::named(name).unwrap());
    let mut keys = Bindings::default();
    assert_eq!(
        (keys.resolve(z, None), keys.resolve(z, Some(control))),
        (Some(Action::TurnLeft), Some(Action::Undo))
    );
    keys.assign(Action::Hold, vec!["ControlLeft".parse().unwrap()]);
    assert_eq!(keys.resolve(z, Some(control)), Some(Action::TurnLeft));
}

#[test]
fn pace_follows_from_who_is_seated() {
    let bot = || Player::Bot(BotSpec::default());
    let pace = |seats, pace| GameSettings { seats, pace, ..GameSettings::default() }.pace();
    assert_eq!(pace([bot(), Player::Human], PaceMode::Mirror).order, Order::Follow(1));
    assert_eq!(pace([bot(), bot()], PaceMode::Mirror).order, Order::Lockstep);
    assert_eq!(pace([Player::Human, Player::Human], PaceMode::Mirror).order, Order::Free);
    assert_eq!(pace([Player::Human, bot()], PaceMode::TurnsOfSeven).pieces, [7, 7]);
    assert_eq!(
        pace([Player::Human, bot()], PaceMode::Free).interval,
        [Frames::ZERO, Frames::whole(40)]
    );
}

#[test]
fn an_adaptive_opponent_follows_the_results() {
    let mut game = GameSettings { pace: PaceMode::Free, ..GameSettings::default() };
    game.adapt(true);
    assert_eq!(
        (&game.seats[1], game.bot_speed),
        (
            &Player::Bot(BotSpec::new(Style::TSpin, 5)),
            BotSpeed::PiecesPerSecond(Rate::from_thousandths(1650))
        )
    );
    (0..99).for_each(|_| game.adapt(false));
    assert_eq!(
        (&game.seats[1], game.bot_speed),
        (&Player::Bot(BotSpec::new(Style::TSpin, 0)), BotSpeed::PiecesPerSecond(BotSpeed::SLOWEST))
    );
}
