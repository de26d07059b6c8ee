//! Settings and imports.

use sparmino::config::{
    Autosave, FileKind, GameSettings, Launch, PaceMode, Settings, import, import_text,
};
use sparmino::files::{Document, Problem};
use sparmino::players::{BotSpec, Player};
use sparmino::rules::Frames;
use sparmino::saved::{Folders, Loaded, load_or_set_aside};
use sparmino::sim::Order;

use crate::harness::{assert_mentions, project};

pub fn read(text: &str) -> Result<Loaded<Settings>, Problem> {
    import_text(text, &Settings::default())
}

pub fn sample_ini() -> String {
    std::fs::read_to_string(project("tests/data/misamino.ini")).unwrap()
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
fn slips_are_named_kept_and_limited() {
    let seat: Player = "bot:level=1,slips=20".parse().unwrap();
    assert_eq!(seat.name(), "T-spin · level 1 · 20% slips");
    assert_eq!("bot:level=1,slips=22".parse::<Player>().unwrap().name(), "T-spin · 22% slips");
    let mut settings = Settings::default();
    settings.game.seats[1] = seat;
    assert_eq!(Settings::from_ron(&settings.to_ron()).unwrap(), settings);
    assert_mentions("bot:slips=101".parse::<Player>().unwrap_err(), &["slips", "100"]);
}

#[test]
fn a_profile_is_never_called_as_a_style_is() {
    let name = |seat: &str| seat.parse::<Player>().unwrap().name();
    assert_ne!(name("bot:weights=4-wide.ron"), name("bot:style=4wide"));
}

#[test]
fn a_key_that_a_file_binds_twice_is_a_warning() {
    let read = read(r#"(first_player: (keys: {Left: ["KeyQ"], Hold: ["KeyQ"]}))"#).unwrap();
    let said = Vec::from_iter(read.warnings.iter().map(Problem::to_string)).concat();
    assert_mentions(said, &["first_player", "KeyQ", "Left", "Hold"]);
}
