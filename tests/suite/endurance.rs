//! Bots of every style under random rulesets, paces and starting positions.

use sparmino::arena::Table;
use sparmino::bot::Style;
use sparmino::replay::Replay;
use sparmino::sim::{Handling, Order, Random};

use crate::chance::{pick, random_setup};
use crate::harness::{NEVER, bot};

/// No piece of these setups takes a minute, so a longer wait is a hang.
const LONGEST_WAIT: u32 = 60 * 240;

/// Plays a match, saves it and plays it back. Gives the pieces placed.
fn play(seed: u64, max_pieces: u32) -> u32 {
    let mut random = Random::new(seed, 5);
    let mut setup = random_setup(&mut random);
    setup.seats.iter_mut().flatten().for_each(|seat| seat.handling = Handling::BOT);
    if matches!(setup.pace.order, Order::Only(seat) if setup.seats[seat].is_none()) {
        setup.pace.order = Order::Free;
    }
    let bots = [(); 2].map(|()| bot(pick(&mut random, &Style::ALL), random.below(4) as u8));
    let mut table = Table::new(setup, bots.each_ref().map(Some));
    let (mut placed, mut last_lock) = (0, 0);
    while !table.recorder.is_finished() && table.pieces() < max_pieces {
        table.step(&[], &NEVER);
        let game = table.game();
        let now: u32 =
            (0..2).filter_map(|seat| game.seat(seat)).map(|seat| seat.stats().pieces).sum();
        if std::mem::replace(&mut placed, now) != now {
            last_lock = game.tick();
        }
        assert!(game.tick() - last_lock < LONGEST_WAIT, "seed {seed} hangs");
    }
    table.recorder.finish();
    let saved = Replay::from_text(&table.recorder.replay().to_text()).unwrap();
    assert_eq!(saved.notes, [], "a bot forfeits with seed {seed}");
    assert_eq!(
        saved.verify().map(|game| game.checksum()),
        Ok(table.game().checksum()),
        "seed {seed}"
    );
    placed
}

#[test]
fn three_hundred_random_matches_end_and_play_back() {
    assert!((0..300).map(|seed| play(seed, 60)).sum::<u32>() > 10_000);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_random_matches_end_and_play_back() {
    println!("{} pieces", (0..10_000).map(|seed| play(seed, 200)).sum::<u32>());
}
