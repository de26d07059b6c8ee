//! Files that must not become replays.

use serde_json::json;
use sparmino::sim::Random;
use sparmino::tetrio::Imported;

use super::files::{Player, match_of_three, quad, ttrm};
use crate::harness::assert_mentions;

fn refusal(text: &str) -> String {
    Imported::from_text(text).err().expect("it should be refused").to_string()
}

#[test]
fn a_round_that_disagrees_is_named_with_its_piece_and_the_others_are_kept() {
    // Bo was hit by 5 lines where the keys send 4, two pieces before Ann's last.
    let wrong = [
        quad("ann").taps("DD").stats([4, 4, 5, 5, 4]),
        Player::new("bo").attacked(1, 5, 1).loses(),
    ];
    let right = [quad("ann"), Player::new("bo").loses()];
    let rounds = Imported::from_text(&ttrm(&[&right, &wrong])).unwrap().rounds;
    assert!(rounds[0].is_ok());
    assert_mentions(
        rounds[1].as_ref().unwrap_err(),
        &["round 2", "ann", "piece 2", "4 lines of attack", "has 5"],
    );
}

#[test]
fn every_stored_total_and_the_last_board_are_checked() {
    for (index, total) in ["pieces", "lines,", "attack", "sent", "cleared"].into_iter().enumerate()
    {
        let mut stats = [2, 4, 4, 4, 4];
        stats[index] += 1;
        assert_mentions(quad("ann").stats(stats).refusal(), &[total]);
    }
    let mut player = quad("ann");
    player.last_board = Some(vec![".....L....", "...LLL...."]);
    assert_eq!(player.rows().len(), 2);
    player.last_board = Some(vec![".....J....", "...LLL...."]);
    assert_mentions(player.refusal(), &["row 2", "last board"]);
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    let options = [
        ("boardwidth", json!(4)),
        ("boardheight", json!(26)),
        ("bagtype", json!("classic")),
        ("kickset", json!("ARS")),
        ("spinbonuses", json!("stupid")),
        ("usebombs", json!(true)),
        ("garbagemultiplier", json!(2)),
        ("garbagespeed", json!(-1)),
        ("nextcount", json!("many")),
    ];
    for (name, value) in options {
        assert_mentions(
            Player::new("ann").option(name, value.clone()).refusal(),
            &[name, &value.to_string()],
        );
    }
    assert_mentions(Player::new("ann").option("version", 15).refusal(), &["version 15"]);
    assert_mentions(
        Player::new("ann").option("can_undo", true).down("undo", 0.0).refusal(),
        &["undo"],
    );
    assert_mentions(
        refusal(&ttrm(&[&["a", "b", "c"].map(Player::new)])),
        &["round 1", "3 players"],
    );
    assert_mentions(Player::new("ann").at(u32::MAX).refusal(), &["12 hours"]);
}

#[test]
fn cut_damaged_and_foreign_files_say_which_they_are() {
    let text = match_of_three();
    assert_mentions(refusal(&text[..500]), &["cut short", "column 500"]);
    let damaged = text.replacen("\"subframe\":0.2", "\"subframe\":[12]", 1);
    let column = damaged.find("[12]").unwrap();
    assert_mentions(refusal(&damaged), &["round 1", "damaged", &format!("column {column}")]);
    for foreign in ["{\"handling\":{}}", "[1]", "PNG"] {
        assert_mentions(refusal(foreign), &["not a TETR.IO replay"]);
    }
    assert_mentions(refusal(" \n"), &["empty"]);
}

#[test]
fn names_are_text() {
    let imported = Imported::from_text(&Player::new("a\u{1b}[2J\")/../b").ttr()).unwrap();
    assert_eq!(imported.players, ["a [2J\")/../b"]);
}

#[test]
fn files_with_numbers_changed_at_random_never_panic_and_what_imports_verifies() {
    let (text, mut random) = (match_of_three(), Random::new(13, 0));
    let numbers: Vec<usize> =
        text.match_indices(|sign: char| sign.is_ascii_digit()).map(|(at, _)| at).collect();
    let mut imported = 0;
    for _ in 0..150 {
        let (mut changed, at) =
            (text.clone(), numbers[random.below(numbers.len() as u32) as usize]);
        let values = ["0", "7", "99", "65535", "4294967295", "-1", "1e308"];
        changed.replace_range(at..=at, values[random.below(values.len() as u32) as usize]);
        let rounds = Imported::from_text(&changed).into_iter().flat_map(|file| file.rounds);
        for replay in rounds.flatten() {
            assert!(replay.verify().is_ok());
            imported += 1;
        }
    }
    assert!(imported > 100);
}
