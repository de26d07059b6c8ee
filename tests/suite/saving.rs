//! The user's settings file among editors, other versions and other running copies.

use std::fs;

use sparmino::config::{Action, Autosave, BotSpeed, Launch, Settings};
use sparmino::files::{Document, Problem};
use sparmino::players::Player;
use sparmino::rules::{Frames, Ruleset};
use sparmino::saved::{Folders, Records, Writer};
use sparmino::sim::SoftDrop;

use crate::harness::{assert_mentions, bound};

/// A home whose settings file holds `text`.
fn home_with(text: &str) -> (tempfile::TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    fs::write(folders.settings(), text).unwrap();
    (home, folders)
}

/// A running copy of the game.
struct Copy(Settings, Autosave);

impl Copy {
    fn start(folders: &Folders) -> Self {
        let launch = Launch::in_folders(folders.clone());
        Self(launch.settings.clone(), Autosave::new(&launch))
    }

    fn change(&mut self, change: Change) -> Result<(), Problem> {
        change(&mut self.0);
        self.1.flush(&self.0).map(drop)
    }
}

type Change = fn(&mut Settings);

#[test]
fn two_copies_keep_each_others_changes_and_the_later_wins_a_tie() {
    let (_home, folders) = home_with("()");
    let (mut copies, mut expected) = ([(); 2].map(|()| Copy::start(&folders)), Settings::default());
    let changes: [Change; 14] = [
        |settings| settings.display.grid = false,
        |settings| settings.sound.master = 70,
        |settings| settings.sound.music = 10,
        |settings| settings.display.frame_cap = Some(60),
        |settings| settings.game.seats[0] = "bot:level=2".parse().unwrap(),
        |settings| settings.game.seats[1] = Player::Human,
        |settings| settings.first_player.handling.soft_drop = SoftDrop::Times(9),
        |settings| settings.first_player.handling.soft_drop = SoftDrop::RowEvery(Frames::whole(3)),
        |settings| settings.game.rules = Ruleset::preset("tetrio").unwrap(),
        |settings| settings.game.rules = Ruleset::preset("jstris").unwrap(),
        |settings| drop(settings.key_labels.insert("KeyZ".into(), "W".into())),
        |settings| drop(settings.key_labels.insert("KeyQ".into(), "A".into())),
        |settings| drop(settings.key_labels.remove("KeyZ")),
        |settings| settings.display.frame_cap = None,
    ];
    for (turn, change) in changes.into_iter().enumerate() {
        copies[turn % 2].change(change).unwrap();
        change(&mut expected);
        assert_eq!(Settings::load(&folders.settings()).unwrap(), expected, "change {turn}");
    }
}

#[test]
fn changes_that_cannot_both_hold_leave_a_sound_file() {
    let (_home, folders) = home_with("()");
    let [mut first, mut second] = [(); 2].map(|()| Copy::start(&folders));
    first
        .change(|settings| (settings.game.seats[0], settings.sound.music) = (Player::Nobody, 1))
        .unwrap();
    second.change(|settings| settings.game.seats[1] = Player::Nobody).unwrap();
    let saved = Settings::load(&folders.settings()).unwrap();
    assert_eq!((saved.game.seats, saved.sound.music), ([Player::Human, Player::Nobody], 1));
}

#[test]
fn a_file_that_is_read_only_half_edited_or_newer_is_left_alone_until_it_is_mended() {
    for (text, read_only, cause) in [
        ("()", true, "read-only"),
        ("(sound: (", false, "line 1"),
        ("(version: 99)", false, "newer"),
    ] {
        let (_home, folders) = home_with("()");
        let (mut copy, file) = (Copy::start(&folders), folders.settings());
        fs::write(&file, text).unwrap();
        let writable = fs::metadata(&file).unwrap().permissions();
        let mut permissions = writable.clone();
        permissions.set_readonly(read_only);
        fs::set_permissions(&file, permissions).unwrap();
        let refusal = copy.change(|settings| settings.sound.master = 5).unwrap_err();
        assert_mentions(refusal, &["settings.ron", cause, "not saved"]);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);

        fs::set_permissions(&file, writable).unwrap();
        fs::write(&file, "(sound: (music: 7))").unwrap();
        copy.change(|_| {}).unwrap();
        let sound = Settings::load(&file).unwrap().sound;
        assert_eq!((sound.master, sound.music), (5, 7));
    }
}

#[test]
fn an_unknown_key_warns_and_a_missing_one_takes_its_default_at_any_depth() {
    let (_home, folders) = home_with(
        r#"(
            game: (bot_speed: Keys(delay: 3, jitter: 1), seats: (Human, Bot((mood: 1))), gravity: (wind: 1)),
            first_player: (keys: {Hold: ["KeyH"], Teleport: ["NoSuchKey"]}, handling: (das: 5, feel: 1)),
            second_player: (handling: (arr: 1)),
        )"#,
    );
    let Launch { settings, warnings, .. } = Launch::in_folders(folders);
    let said: Vec<String> = warnings.iter().map(Problem::to_string).collect();
    assert_eq!(said.len(), 5, "{said:?}");
    assert_mentions(said.concat(), &["jitter", "mood", "wind", "keys.Teleport", "handling.feel"]);
    assert_eq!(
        settings.game.bot_speed,
        BotSpeed::Keys { delay: Frames::whole(3), between: Frames::whole(5) }
    );
    assert_eq!(settings.first_player.handling.das, Frames::whole(5));
    // The hint's usual key is taken.
    assert_eq!(
        [Action::Hold, Action::HardDrop, Action::Hint].map(|to| bound(&settings.first_player, to)),
        ["KeyH", "PadDPadUp Space", ""]
    );
    assert_eq!(settings.second_player.keys, Settings::default().second_player.keys);
}

#[test]
fn an_action_that_was_unbound_stays_so() {
    let mut settings = Settings::default();
    settings.first_player.keys.assign(Action::Hint, Vec::new());
    assert_eq!(Settings::from_ron(&settings.to_ron()), Ok(settings));
}

#[test]
fn copies_that_add_results_at_once_lose_none() {
    let home = tempfile::tempdir().unwrap();
    // Not even its folder is there yet.
    let file = home.path().join("data/records.ron");
    std::thread::scope(|copies| {
        for _ in 0..4 {
            copies.spawn(|| {
                let mut writer = Writer::default();
                for _ in 0..10 {
                    let win = |records: &mut Records| records.add("Ren", Some(true));
                    writer.amend(file.clone(), win).unwrap();
                }
                writer.catch_up()();
                assert_eq!(writer.problems(), []);
            });
        }
    });
    assert_eq!(Records::load(&file).unwrap().against("Ren").wins, 40);
}

#[test]
fn settings_with_a_typo_stay_until_there_is_a_change_to_save() {
    let (home, folders) = home_with("(sound: (music: 7)");
    let mut copy = Copy::start(&folders);
    copy.1.request();
    copy.change(|_| {}).unwrap();
    assert_eq!(fs::read_to_string(folders.settings()).unwrap(), "(sound: (music: 7)");
    copy.change(|settings| settings.sound.master = 5).unwrap();
    assert_eq!(Settings::load(&folders.settings()).unwrap().sound.master, 5);
    let aside = fs::read_to_string(home.path().join("settings-damaged.ron"));
    assert_eq!(aside.unwrap(), "(sound: (music: 7)");
}

const BY_HAND: &str = r#"// My settings
#![enable(implicit_some)]
Settings(
    /* Café: é */ sound: (
        master: 40, // the neighbours
        reverb: [1, 2],
        music: 0x10 // quiet
    ),
    game: (seats: (Human, Bot((level: 3 /* for now */, mood: "grim"))), rules: (name: "tetrio")),
    first_player: (keys: {
        Hold: ["KeyH", // the index finger
            "V"],
        Teleport: ["NoSuchKey"], // one day
    }),
    key_labels: {"KeyZ": "Y", /* German */ "KeyY": "Z"},
    display: (
        // nothing yet
    ),
    from_a_friend: Some((x: "// no comment")),
) // the end
"#;

#[test]
fn saving_changes_only_the_text_of_what_changed() {
    for text in [BY_HAND.to_owned(), BY_HAND.replace('\n', "\r\n")] {
        let (_home, folders) = home_with(&text);
        let change: Change = |settings| (settings.sound.master, settings.sound.music) = (55, 7);
        Copy::start(&folders).change(change).unwrap();
        let expected = text.replace("master: 40", "master: 55").replace("0x10", "7");
        assert_eq!(fs::read_to_string(folders.settings()).unwrap(), expected);
    }
}

#[test]
fn comments_and_unknown_keys_outlast_any_changes_in_any_order() {
    let changes: [Change; 16] = [
        |settings| settings.sound.effects = 3,
        |settings| settings.display.frame_cap = Some(60),
        |settings| settings.display.frame_cap = None,
        |settings| settings.game.seats[1] = "bot:level=1,slips=20".parse().unwrap(),
        |settings| settings.game.seats[1] = Player::Human,
        |settings| settings.game.gravity = None,
        |settings| settings.game.bot_speed = BotSpeed::BY_KEYS,
        // Keys that a file leaves out follow the preset that it names, and the keys that are free.
        |settings| settings.game.rules = Ruleset::preset("jstris").unwrap(),
        |settings| settings.game.rules = Ruleset::preset("toj").unwrap(),
        |settings| settings.first_player.keys.assign(Action::Hold, Vec::new()),
        |settings| {
            let keys = ["Q", "W", "H"].map(|key| key.parse().unwrap());
            settings.first_player.keys.assign(Action::Hold, keys.to_vec());
        },
        |settings| settings.second_player.handling.soft_drop = SoftDrop::Times(9),
        |settings| drop(settings.key_labels.remove("KeyZ")),
        |settings| settings.key_labels.clear(),
        |settings| drop(settings.key_labels.insert("Quote".into(), "\"".into())),
        |settings| settings.player_name = "a) // b".to_owned(),
    ];
    let kept = [
        "// My settings",
        "/* Café: é */",
        "// the neighbours",
        "reverb: [1, 2]",
        "// quiet",
        "/* for now */",
        "// the index finger",
        r#"Teleport: ["NoSuchKey"], // one day"#,
        "/* German */",
        "// nothing yet",
        r#"from_a_friend: Some((x: "// no comment"))"#,
        "// the end",
    ];
    for first in 0..changes.len() {
        let (_home, folders) = home_with(BY_HAND);
        let mut copy = Copy::start(&folders);
        for turn in (0..changes.len()).map(|step| (first + 3 * step) % changes.len()) {
            let changed = copy.change(changes[turn]);
            let text = fs::read_to_string(folders.settings()).unwrap();
            assert_eq!(
                (changed, Settings::from_ron(&text)),
                (Ok(()), Ok(copy.0.clone())),
                "{text}"
            );
            assert_mentions(&text, &kept);
        }
    }
}
