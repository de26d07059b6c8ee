//! What the library makes of matches that it is given: each once, whole, and with the user's side.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sparmino::replay::{Entry, Export, Library, Replay};

use super::files::{Player, match_of_three, quad, ttrm};
use crate::harness::{assert_mentions, complaint, json as json_of, project, recorded_duel, run};

struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, text: &str) -> &'static str {
        std::fs::write(self.path().join("given"), text).unwrap();
        "given"
    }

    /// Whether each round was new.
    fn import(&self, text: &str, more: &[&str]) -> Vec<bool> {
        std::fs::write(self.path().join("given.ttrm"), text).unwrap();
        let report = json_of(self.path(), &[&["import", "given.ttrm", "--json"], more].concat());
        report[0]["rounds"].as_array().unwrap().iter().map(|round| round["new"] == true).collect()
    }

    fn files(&self) -> Vec<PathBuf> {
        Library { folder: self.path().join("replays") }.files().into_iter().rev().collect()
    }

    fn entries(&self) -> Vec<Entry> {
        self.files().iter().map(|path| Entry::read(path).unwrap()).collect()
    }

    fn texts(&self) -> Vec<String> {
        self.files().iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
    }

    /// The number of rounds that each file's match has.
    fn sizes(&self) -> Vec<usize> {
        let library = Library { folder: self.path().join("replays") };
        self.entries().iter().map(|entry| library.rounds_of(&entry.header).len()).collect()
    }

    /// Who the user is in each round, in the order of the seeds.
    fn sides(&self) -> Vec<String> {
        let side = |Entry { header, .. }: Entry| {
            let seat = header.humans.iter().position(|&is_user| is_user);
            seat.map_or("-".to_owned(), |seat| header.player(seat))
        };
        self.entries().into_iter().map(side).collect()
    }
}

pub fn case(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/data/tetrio/{name}.ttrm"))).unwrap()
}

/// A round of a dozen pieces for each.
pub fn duel(seed: u32, [winner, loser]: [&'static str; 2]) -> [Player; 2] {
    let player = |name| {
        // The last column stays empty, so no seed clears a line.
        let keys = "LLLDRRD LLLDRRD LLLDRRD LLLDRRD LLLDRRD LLLDRRD";
        Player::new(name).option("seed", seed).option("g", 0).taps(keys).pieces(12)
    };
    [player(winner).at(1200), player(loser).at(600).loses()]
}

#[test]
fn a_match_saved_by_each_of_its_players_is_kept_once() {
    let home = Home::new();
    assert_eq!(home.import(&case("saved-by-both-a"), &[]), [true]);
    assert_eq!(home.import(&case("saved-by-both-b"), &[]), [false]);
    assert_eq!(home.files().len(), 1);

    // Bo's copy lists him first, runs on by a piece of Ann's, and has a round that hers lacks.
    let (home, ann, bo) = (Home::new(), quad("ann").at(60), Player::new("bo").taps("DD").pieces(2));
    let hers = [ann.clone(), bo.clone().at(60).loses()];
    let his = [bo.at(70).loses(), ann.at(65).taps("D").stats([3, 4, 4, 4, 4])];
    assert_eq!(home.import(&ttrm(&[&hers]), &[]), [true]);
    let later = ttrm(&[&his, &duel(5, ["ann", "bo"])]).replace("12:00:00", "12:07:31");
    assert_eq!(home.import(&later, &[]), [false, true]);
    assert_eq!(home.sizes(), [2, 2]);
}

#[test]
fn other_games_on_the_same_seed_are_other_matches() {
    let home = Home::new();
    let round = |keys| {
        let bo = Player::new("bo").taps("D").pieces(1).at(60).loses();
        [Player::new("ann").taps(keys).pieces(1).at(60), bo]
    };
    let (left, right) = (round("LD"), round("RD"));
    let matches = [ttrm(&[&left, &left]), ttrm(&[&left, &right]), ttrm(&[&right, &right])];
    for is_new in [true, false] {
        matches.iter().for_each(|text| assert_eq!(home.import(text, &[]), [is_new; 2]));
    }
    assert_eq!(home.sizes(), [2; 6]);
}

#[test]
fn importing_again_fills_in_rounds_that_are_missing_or_cut_short() {
    let home = Home::new();
    home.import(&match_of_three(), &[]);
    let (files, whole) = (home.files(), home.texts());
    std::fs::remove_file(&files[0]).unwrap();
    std::fs::write(&files[1], whole[1].lines().next().unwrap()).unwrap();
    assert_eq!(home.import(&match_of_three(), &[]), [true, true, false]);
    assert_eq!(home.texts(), whole);
}

#[test]
fn a_replay_that_cannot_be_read_is_never_written_over() {
    let home = Home::new();
    home.import(&match_of_three(), &[]);
    let (files, whole) = (home.files(), home.texts());
    let changed = [
        whole[0].replacen("format:1", "format:99", 1),
        whole[1].replacen("simulation:1", "simulation:99", 1),
        "my own notes".to_owned(),
    ];
    files.iter().zip(&changed).for_each(|(path, text)| std::fs::write(path, text).unwrap());
    let name = files[0].file_name().unwrap().to_str().unwrap();
    assert_mentions(complaint(home.path(), &["import", "given.ttrm"]), &[name, "newer Sparmino"]);
    assert_eq!(home.texts(), [&changed[..], &whole[2..]].concat());
}

#[test]
fn a_player_has_several_names_and_can_take_one_back() {
    let home = Home::new();
    let of = |seed, names| ttrm(&[&duel(seed, names)]);
    home.import(&of(1, ["ann", "bo"]), &["--me", "ann"]);
    home.import(&of(2, ["cy", "ann2"]), &["--me", "ANN2"]);
    home.import(&of(3, ["ann", "cy"]), &[]);
    assert_eq!(home.sides(), ["ann", "ann2", "ann"]);

    let mistyped = run(home.path(), &["import", "given.ttrm", "--me", "nan"]);
    assert_mentions(String::from_utf8_lossy(&mistyped.stderr), &["`nan` plays in none"]);
    home.import(&of(4, ["ann", "bo"]), &["--me", "bo"]);
    assert_eq!(home.sides(), ["ann", "ann2", "ann", "bo"]);

    let left = run(home.path(), &["import", "--not-me", "Ann", "--not-me", "nan"]);
    assert_mentions(String::from_utf8_lossy(&left.stdout), &["TETR.IO: ANN2, bo\n"]);
    home.import(&of(5, ["ann", "cy"]), &[]);
    assert_eq!(home.sides(), ["bo", "ann2", "-", "bo", "-"]);
}

#[test]
fn the_one_name_of_earlier_settings_still_counts() {
    let home = Home::new();
    std::fs::write(home.path().join("settings.ron"), "(version: 1, tetrio_name: \"bo\")").unwrap();
    home.import(&ttrm(&[&duel(1, ["ann", "cy"])]), &["--me", "cy"]);
    home.import(&ttrm(&[&duel(2, ["ann", "bo"])]), &[]);
    assert_eq!(home.sides(), ["cy", "bo"]);
}

#[test]
fn a_seat_that_ends_first_is_timed_to_its_own_end() {
    for (name, seat, speed) in [("ann", 0, 0.15), ("bob", 1, 0.4)] {
        let home = Home::new();
        home.import(&case("rates-own-time"), &["--me", name]);
        let entry = home.entries().remove(0);
        let game = Replay::load(&entry.path).unwrap().verify().unwrap();
        for ticks in [entry.own_ticks(), game.ticks_played_by(&game.seat(seat).unwrap())] {
            assert!((entry.stats().unwrap().pieces_per_second(ticks) - speed).abs() < 1e-9);
        }
    }
}

#[test]
fn a_set_of_thirteen_exports_as_one_file_that_returns_whole_and_once() {
    let (from, to) = (Home::new(), Home::new());
    let rounds: Vec<_> = (1..=13).map(|seed| duel(seed, ["ann", "bo"])).collect();
    let text = ttrm(&rounds.iter().map(|round| &round[..]).collect::<Vec<_>>());
    from.import(&text, &["--me", "bo"]);
    Entry::edit(&from.files()[0], |header| header.title = "The final".to_owned()).unwrap();
    let export = Export::of(&from.entries()).unwrap().text;

    // As a Windows editor would save it.
    assert_eq!(to.import(&format!("\u{feff}{}", export.replace('\n', "\r\n")), &[]), [true; 13]);
    assert_eq!(to.texts(), from.texts());
    for (home, again) in [(&to, &export), (&from, &export), (&to, &text)] {
        assert_eq!(home.import(again, &[]), [false; 13]);
    }
    assert_eq!(to.import(&from.texts()[4], &[]), [false]);
    assert_eq!(to.sizes(), [13; 13]);

    let file = to.write(&export);
    assert_eq!(json_of(to.path(), &["verify", file, "--json"]).as_array().unwrap().len(), 13);
    assert_eq!(json_of(to.path(), &["review", file, "--round", "13", "--json"])["player"], "bo");
    assert!(run(to.path(), &["config", "check", file]).status.success());
}

#[test]
fn a_replay_returns_once_whatever_its_title_and_beside_others_of_its_second() {
    let (home, mut replay) = (Home::new(), recorded_duel([1, 1], 0, 5));
    let mut other = recorded_duel([1, 1], 0, 6);
    other.header.started = replay.header.started;
    assert_eq!(home.import(&replay.to_text(), &[]), [true]);
    assert_eq!(home.import(&other.to_text(), &[]), [true]);
    replay.header.title = "Renamed".to_owned();
    assert_eq!(home.import(&replay.to_text(), &[]), [false]);
    assert_eq!(home.files().len(), 2);
}

fn stored_set() -> String {
    std::fs::read_to_string(project("tests/data/formats/rounds-1.ron")).unwrap()
}

#[test]
fn version_1_of_an_exported_set_opens_whole() {
    let home = Home::new();
    assert_eq!(home.import(&stored_set(), &[]), [true; 2]);
    assert_eq!(Export::of(&home.entries()).unwrap().text, stored_set());
}

#[test]
fn a_damaged_set_names_the_place_and_gives_up_its_other_rounds() {
    let set = stored_set();
    let second = set.rfind("Header(").unwrap();
    let damaged = set[..second].to_owned() + &set[second..].replacen("Play(", "Plya(", 1);
    let line = format!("line {}", set[..second].lines().count() + 2);
    let cases = [
        (damaged, line.as_str(), 1),
        (set[..second].to_owned(), "cut short after 1 of its 2 rounds", 1),
        (set.replacen("format:1", "format:2", 1), "newer Sparmino", 0),
    ];
    for (text, said, kept) in cases {
        let home = Home::new();
        assert_mentions(complaint(home.path(), &["import", home.write(&text)]), &["given", said]);
        assert_eq!(home.files().len(), kept);
    }
}

#[test]
fn an_exported_id_is_never_a_path() {
    let home = Home::new();
    let text =
        std::fs::read_to_string(project("tests/data/formats/replay-1-imported.ron")).unwrap();
    let text = text.replacen("match_id:\"", "match_id:\"/../../", 1);
    assert_eq!([home.import(&text, &[]), home.import(&text, &[])], [[true], [false]]);
    assert_eq!(home.files().len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn millions_of_tiny_values_take_little_memory_wherever_they_are() {
    let home = Home::new();
    let mut player = Player::new("ann");
    player.last_board = Some(Vec::new());
    let file: Value = serde_json::from_str(&ttrm(&[&[player]])).unwrap();
    let stream = "/replay/rounds/0/0/replay";
    let places = [
        (format!("{stream}/options/hasgarbage"), "{\"a\":0}", "limit of 64 KB"),
        (format!("{stream}/options/handling"), "{\"a\":0}", "limit of 64 KB"),
        (format!("{stream}/results/game/board"), "[\"i\"]", "last board"),
        (format!("{stream}/results/game/board/39"), "\"i\"", "last board"),
        ("/replay/rounds".to_owned(), "[]", "rounds"),
    ];
    for (place, item, said) in places {
        let mut file = file.clone();
        *file.pointer_mut(&place).unwrap() = json!("many");
        let many = format!("[{}{item}]", format!("{item},").repeat(16_000_000 / (item.len() + 1)));
        std::fs::write(home.path().join("a.ttrm"), file.to_string().replace("\"many\"", &many))
            .unwrap();
        let mut command = crate::stress::after("ulimit -d 150000", home.path(), "import a.ttrm");
        let output = command.env("RAYON_NUM_THREADS", "2").output().unwrap();
        assert_mentions(String::from_utf8_lossy(&output.stderr), &["a.ttrm", said]);
    }
}
