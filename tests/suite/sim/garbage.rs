//! When garbage rises, how much of it, and where its holes are.

use std::collections::BTreeSet;

use sparmino::rules::HoleChange;
use sparmino::sim::Command;
use sparmino::sim::Key::{FloorDrop, HardDrop};

use super::scene::{INTO_WELL, Scene};

/// The holes that these attacks leave, for each of many seeds.
fn holes(scene: Scene, attacks: &[u16]) -> Vec<Vec<usize>> {
    let scene = scene.garbage(attacks);
    let seeded = |seed| scene.clone().setup(|setup| setup.seed = seed).start();
    (0..100).map(|seed| seeded(seed).tap(&[HardDrop]).holes(0)).collect()
}

fn runs(holes: &[usize]) -> Vec<usize> {
    holes.chunk_by(|a, b| a == b).map(<[usize]>::len).collect()
}

#[test]
fn garbage_waits_for_a_piece_that_clears_nothing() {
    let mut play = Scene::new("toj").well(1).garbage(&[3]).start();
    assert_eq!(play.wait_until(500).risen(), 0);
    assert_eq!(play.tap(&INTO_WELL).risen(), 0);
    assert_eq!(play.tap(&[HardDrop]).risen(), 3);
    assert!(play.queued(0).is_empty());
}

#[test]
fn a_clear_blocks_garbage_in_every_preset_but_guideline() {
    for (preset, risen) in [("toj", 0), ("guideline", 3), ("jstris", 0), ("tetrio", 0)] {
        let mut play = Scene::new(preset).well(1).garbage(&[3]).start();
        assert_eq!(play.wait_until(200).tap(&INTO_WELL).risen(), risen, "{preset}");
    }
}

#[test]
fn a_clear_comes_before_the_garbage_of_the_same_tick() {
    let scene = Scene::new("toj").rules(|rules| rules.garbage.blocking = false);
    let mut play = scene.well(2).garbage(&[3]).start();
    let rows = play.tap(&INTO_WELL).seat(0).matrix().to_rows();
    assert_eq!(rows[..3], [".....I....", ".....I....", ".LLLLLLLLL"]);
    assert_eq!((rows.len(), play.risen(), play.queued(0)), (5, 2, vec![]));
}

#[test]
fn garbage_may_rise_only_after_the_delay() {
    for (preset, delay) in [("toj", 0), ("guideline", 0), ("jstris", 120), ("tetrio", 80)] {
        // The attack is delivered as tick 1 ends.
        let risen_at = |tick| {
            let mut play = Scene::new(preset).well(4).for_both().rows(&[""; 0]).start();
            play.tap_both([&[], &INTO_WELL]).wait_until(tick).tap(&[HardDrop]).risen()
        };
        assert_eq!(risen_at(1 + delay), 4, "{preset}");
        if delay > 0 {
            assert_eq!(risen_at(delay), 0, "{preset}");
        }
    }
}

#[test]
fn each_attack_has_its_own_delay() {
    let mut play = Scene::new("tetrio").start();
    play.send(&[Command::Garbage(2)]).send(&[Command::Garbage(3)]).wait_until(80).tap(&[HardDrop]);
    assert_eq!((play.risen(), play.queued(0)), (2, vec![3]));
}

#[test]
fn the_cap_leaves_the_rest_of_an_attack_for_the_next_piece() {
    for (preset, first) in [("toj", 13), ("guideline", 10), ("jstris", 13), ("tetrio", 8)] {
        let mut play = Scene::new(preset).garbage(&[13]).start();
        assert_eq!(play.wait_until(200).tap(&[HardDrop]).risen(), first, "{preset}");
        assert_eq!(play.wait_until(400).tap(&[HardDrop]).risen(), 13, "{preset}");
        if preset != "guideline" {
            assert_eq!(runs(&play.holes(0)), [13], "{preset}");
        }
    }
}

#[test]
fn unbuffered_garbage_rises_as_it_is_sent_and_lifts_the_piece() {
    let mut play = Scene::new("toj").rules(|rules| rules.garbage.buffer = false).queue("T").start();
    play.tap(&[FloorDrop]).send(&[Command::Garbage(3)]);
    assert_eq!((play.risen(), play.y(), play.placed()), (3, 3, 0));
}

#[test]
fn each_attack_starts_on_another_column_and_keeps_it() {
    let all = holes(Scene::new("toj"), &[3, 1, 1, 4, 2]);
    for holes in &all {
        assert_eq!(runs(holes), [3, 1, 1, 4, 2]);
    }
    for row in [0, 3] {
        assert_eq!(all.iter().map(|holes| holes[row]).collect::<BTreeSet<_>>().len(), 10);
    }
}

#[test]
fn the_hole_can_move_every_line_or_two() {
    for (rows, expected) in [(1, vec![1; 8]), (2, vec![2, 2, 1, 2, 1])] {
        let scene =
            Scene::new("toj").rules(|rules| rules.garbage.hole = HoleChange::EveryRows(rows));
        for holes in holes(scene, &[5, 3]) {
            assert_eq!(runs(&holes), expected);
        }
    }
}

#[test]
fn the_guideline_hole_moves_on_about_one_row_in_three() {
    let all = holes(Scene::new("guideline"), &[10]);
    let moves: usize = all.iter().map(|holes| runs(holes).len() - 1).sum();
    // 900 chances: three standard deviations are 42.
    assert!((258..=342).contains(&moves), "{moves}");
}
