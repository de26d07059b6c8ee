//! What is said about a bad file: the place and the true cause, in words that cannot steer a terminal.

use crate::harness::{assert_mentions, complaint, project, recorded_duel, run};

#[test]
fn a_slip_of_syntax_is_named_whatever_kind_of_file_has_it() {
    let home = tempfile::tempdir().unwrap();
    let file = project("tests/data/ruleset-missing-comma.ron");
    let said = complaint(home.path(), &["config", "check", file.to_str().unwrap()]);
    assert_mentions(said, &["line 38", "comma"]);
    for asset in ["weights/ren", "openers/tki", "rulesets/jstris"] {
        let text = std::fs::read_to_string(project(&format!("assets/{asset}.ron"))).unwrap();
        let before_the_end = text.rfind(')').unwrap();
        let broken = format!("{}a: 1\nb: 2)", &text[..before_the_end]);
        std::fs::write(home.path().join("broken.ron"), &broken).unwrap();
        let said = complaint(home.path(), &["config", "check", "broken.ron"]);
        assert_mentions(said, &[&format!("line {}", broken.lines().count()), "comma"]);
    }
}

#[test]
fn a_name_can_neither_break_a_line_nor_turn_it_round() {
    let home = tempfile::tempdir().unwrap();
    let steering = "\u{202e}\u{2028}\u{2029}\u{2066}\u{200f}\u{61c}\u{85}\u{1b}";
    let mut replay = recorded_duel([1, 1], 0, 12);
    replay.header.players = ["テト", "אב"].map(|name| format!("{name}{steering}x"));
    let file = format!("{}.ron", if cfg!(windows) { "match" } else { steering });
    std::fs::write(home.path().join(&file), replay.to_text()).unwrap();
    let said = ["verify", "review"].map(|command| run(home.path(), &[command, &file]).stdout);
    let said = String::from_utf8(said.concat()).unwrap();
    assert!(
        said.contains("テト") && !said.contains(|letter| steering.contains(letter)),
        "{said:?}"
    );
}
