//! The order of pieces, and the seeded chance behind it.

use std::collections::BTreeSet;

use sparmino::rules::{Location, Piece};
use sparmino::sim::Key::{HardDrop, Left, Right};
use sparmino::sim::{Command, Random};

use super::scene::{Play, Scene};

fn seeded(seed: u64) -> Scene {
    Scene::new("toj").setup(|setup| setup.seed = seed)
}

/// Plays each seat's first fourteen pieces, spread out so that they fit.
fn two_bags(play: &mut Play) -> [String; 2] {
    let mut dealt = [String::new(), String::new()];
    for turn in 0..14 {
        for (seat, dealt) in dealt.iter_mut().enumerate() {
            dealt.push(play.seat(seat).piece().unwrap().piece.letter());
        }
        let shifts = [&[Left; 4][..], &[Right; 4], &[]][turn % 3];
        play.tap_both([shifts; 2]).tap_both([&[HardDrop]; 2]);
    }
    dealt
}

#[test]
fn pieces_come_in_shuffled_bags_of_seven() {
    let mut openers = BTreeSet::new();
    for seed in 0..50 {
        let [dealt, _] = two_bags(&mut seeded(seed).start());
        for bag in [&dealt[..7], &dealt[7..]] {
            assert_eq!(bag.chars().collect::<BTreeSet<_>>().len(), 7, "{dealt}");
        }
        openers.insert(dealt.chars().next());
    }
    assert_eq!(openers.len(), 7);
}

#[test]
fn pieces_spawn_flat_side_down_at_column_4_of_row_20() {
    let mut cells = Scene::new("toj").queue("T").start().piece().cells();
    cells.sort_unstable();
    assert_eq!(cells, [(3, 20), (4, 20), (4, 21), (5, 20)]);
    for piece in Piece::ALL {
        let Location { x, y, .. } = seeded(0).queue(&piece.letter().to_string()).start().piece();
        assert_eq!((x, y), (4, 20));
    }
}

#[test]
fn previews_show_what_is_dealt() {
    let mut play = seeded(1).start();
    let previews: String = play.seat(0).previews().map(Piece::letter).collect();
    let left: BTreeSet<_> = play.seat(0).bag_after(3).iter().map(Piece::letter).collect();
    let [dealt, _] = two_bags(&mut play);
    assert_eq!(previews, dealt[1..7]);
    assert_eq!(left, dealt[4..7].chars().collect());
}

#[test]
fn seats_get_the_same_pieces_or_different_ones() {
    for same in [true, false] {
        let [first, second] =
            two_bags(&mut seeded(1).setup(|setup| setup.same_pieces = same).start());
        assert_eq!(first == second, same);
    }
}

#[test]
fn garbage_never_shifts_the_pieces() {
    let mut play = seeded(1).start();
    let [attacked, spared] = two_bags(play.send(&[Command::Garbage(1); 3]));
    assert_eq!(play.risen(), 3);
    assert_eq!(attacked, spared);
    // The bag after these was shuffled once the garbage had risen.
    assert!(play.seat(0).previews().eq(play.seat(1).previews()));
}

// Recorded matches depend on the values below. They come from a separate ChaCha8 implementation,
// and may change only with `sim::VERSION`.

#[test]
fn words_are_those_of_chacha8() {
    let words = |mut random: Random| [(); 4].map(|()| random.word());
    assert_eq!(words(Random::new(0, 0)), [0x2fef_003e, 0xd640_5f89, 0xe8b8_5b7f, 0xa1a5_091f]);
    assert_eq!(words(pinned()), [0x40f6_0bca, 0xcd9a_9223, 0x38bc_a2e8, 0x3530_65df]);
}

#[test]
fn draws_and_shuffles_are_pinned() {
    let mut random = pinned();
    assert_eq!([(); 8].map(|()| random.below(10)), [8, 5, 8, 5, 3, 4, 3, 8]);
    let mut items = [0, 1, 2, 3, 4, 5, 6];
    pinned().shuffle(&mut items);
    assert_eq!(items, [2, 0, 1, 6, 5, 3, 4]);
    // The second word is past the last whole multiple of this bound, so it is drawn again.
    let mut random = pinned();
    assert_eq!([(); 2].map(|()| random.below(0xc000_0000)), [0x40f6_0bca, 0x38bc_a2e8]);
}

#[test]
fn a_seed_gives_pinned_pieces_and_holes() {
    assert_eq!(two_bags(&mut seeded(42).start())[0], "OITZJLSLOZITJS");
    assert_eq!(seeded(42).garbage(&[1; 6]).start().tap(&[HardDrop]).holes(0), [8, 5, 7, 1, 9, 5]);
}

fn pinned() -> Random {
    Random::new(0x0123_4567_89ab_cdef, 0x102)
}
