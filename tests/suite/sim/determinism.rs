//! Properties of whole matches under random setups and inputs.

use sparmino::rules::Frames;
use sparmino::sim::{Command, EventKind, Input, Key, Match, Order, Pace, Random, Setup};

use super::scene::Scene;
use crate::chance::{random_inputs, random_setup};

fn cases(count: u64) -> impl Iterator<Item = (u64, Setup, Random)> {
    (0..count).map(|seed| {
        let mut random = Random::new(seed, 0);
        let setup = random_setup(&mut random);
        setup.validate().unwrap();
        (seed, setup, random)
    })
}

#[test]
fn idling_is_the_same_as_empty_steps() {
    let mut skipped = 0;
    for (seed, setup, mut random) in cases(200) {
        let (mut stepped, mut idled) = (Match::new(setup.clone()), Match::new(setup));
        for _ in 0..8 {
            let end = idled.tick() + random.below(300);
            while idled.tick() < end && idled.outcome().is_none() {
                let before = idled.tick();
                let events = idled.idle(end - before).to_vec();
                assert!((before + 1..=end).contains(&idled.tick()), "seed {seed}");
                let expected: Vec<_> =
                    (before..idled.tick()).flat_map(|_| stepped.step(&[]).to_vec()).collect();
                assert_eq!(
                    (idled.tick(), events, idled.checksum()),
                    (stepped.tick(), expected, stepped.checksum()),
                    "seed {seed}, from tick {before}"
                );
                skipped += idled.tick() - before - 1;
            }
            let mut inputs: Vec<_> = (0..20).flat_map(|_| random_inputs(&mut random)).collect();
            // Held keys stop `idle` from skipping, so they are mostly let go.
            if random.below(4) > 0 {
                for command in [Key::Left, Key::Right, Key::SoftDrop].map(Command::Release) {
                    inputs.extend([0, 1].map(|seat| Input { seat, command }));
                }
            }
            assert_eq!(idled.step(&inputs), stepped.step(&inputs), "seed {seed}");
        }
    }
    assert!(skipped > 50_000, "only {skipped} ticks were skipped");
}

#[test]
fn idling_ends_a_match_that_starts_lost_on_its_first_tick() {
    let blocked = Scene::new("toj").rows(&["....L....."; 21]);
    let flooded =
        Scene::new("toj").rules(|rules| rules.garbage.queue_limit = Some(5)).garbage(&[5]);
    for scene in [blocked, flooded] {
        let mut game = scene.start().game;
        game.idle(100);
        assert_eq!((game.tick(), game.outcome().is_some()), (1, true));
    }
}

#[test]
fn a_restored_match_plays_on_as_the_original_did() {
    for (seed, setup, mut random) in cases(80) {
        let (mut game, mut other) = (Match::new(setup.clone()), Match::new(setup));
        for _ in 0..random.below(200) {
            game.step(&random_inputs(&mut random));
        }
        let (snapshot, checksum) = (game.snapshot(), game.checksum());
        let inputs: Vec<_> = (0..300).map(|_| random_inputs(&mut random)).collect();
        let play_on = |game: &mut Match| {
            let ticks: Vec<_> =
                inputs.iter().map(|inputs| (game.step(inputs).to_vec(), game.checksum())).collect();
            let seats = [0, 1].map(|seat| {
                game.seat(seat).map(|seat| (seat.stats().clone(), seat.matrix().clone()))
            });
            (ticks, seats, game.outcome())
        };
        let original = play_on(&mut game);
        for game in [&mut game, &mut other] {
            game.restore(&snapshot);
            assert_eq!(game.checksum(), checksum, "seed {seed}");
            assert!(play_on(game) == original, "seed {seed}");
        }
    }
}

#[test]
fn the_checksum_tells_apart_seeds_ticks_and_commands_that_did_nothing() {
    let start = |seed| Scene::new("toj").setup(|setup| setup.seed = seed).start();
    let mut checksums = vec![
        start(0).game.checksum(),
        start(1).game.checksum(),
        start(0).tap(&[]).game.checksum(),
        start(0).release(Key::Hold).game.checksum(),
        start(0).tap(&[Key::Left]).game.checksum(),
        start(0).tap_both([&[], &[Key::Left]]).game.checksum(),
    ];
    checksums.sort_unstable();
    checksums.dedup();
    assert_eq!(checksums.len(), 6);
}

/// Turns always start with seat 0, so lockstep stands in for them.
fn even_handed(pace: Pace) -> Pace {
    if pace.order == Order::Turns { Pace { order: Order::Lockstep, ..pace } } else { pace }
}

fn mirrored(mut pace: Pace) -> Pace {
    if let Order::Follow(seat) | Order::Only(seat) = &mut pace.order {
        *seat = 1 - *seat;
    }
    pace.pieces.reverse();
    pace.interval.reverse();
    pace
}

/// One tick's inputs for a match and for its mirror image.
fn mirrored_inputs(random: &mut Random) -> (Vec<Input>, Vec<Input>) {
    let both = |Input { seat, command }| {
        let (seat, commands) = match command {
            // Two changes of pace at once have no order, so one seat makes them all.
            Command::Pace(pace) => {
                (0, [even_handed(pace), mirrored(even_handed(pace))].map(Command::Pace))
            }
            _ => (seat, [command; 2]),
        };
        (Input { seat, command: commands[0] }, Input { seat: 1 - seat, command: commands[1] })
    };
    (0..4).flat_map(|_| random_inputs(random)).map(both).unzip()
}

#[test]
fn swapping_the_seats_mirrors_the_match() {
    let mut sent = 0;
    for (seed, mut setup, mut random) in cases(200) {
        (setup.same_pieces, setup.pace) = (true, even_handed(setup.pace));
        // Each seat draws its own holes, so the likeness ends when garbage rises. Half the
        // matches put that off for good.
        if seed % 2 == 0 {
            setup.rules.garbage.delay = Frames::MAX;
            setup
                .seats
                .iter_mut()
                .flatten()
                .flat_map(|seat| &mut seat.start)
                .for_each(|start| start.garbage.clear());
        }
        let mut swapped = setup.clone();
        swapped.pace = mirrored(setup.pace);
        swapped.seats.reverse();
        let (mut game, mut mirror) = (Match::new(setup), Match::new(swapped));
        while game.tick() < 500 && game.outcome().is_none() {
            let (inputs, swapped) = mirrored_inputs(&mut random);
            let events = [game.step(&inputs).to_vec(), mirror.step(&swapped).to_vec()];
            if events[0].iter().any(|event| matches!(event.kind, EventKind::GarbageRose(_))) {
                break;
            }
            for seat in [0, 1] {
                let [own, mirrored] =
                    [(&game, 0, seat), (&mirror, 1, 1 - seat)].map(|(game, side, seat)| {
                        let events = events[side].iter().filter(|event| event.seat == seat);
                        let state = game.seat(seat).map(|seat| {
                            (seat.piece(), seat.is_frozen(), seat.garbage().total(), seat.stats())
                        });
                        (events.map(|event| event.kind).collect::<Vec<_>>(), state)
                    });
                assert_eq!(own, mirrored, "seed {seed}, tick {}", game.tick());
            }
            let winner = |game: &Match| game.outcome().map(|outcome| outcome.winner);
            assert_eq!(winner(&game), winner(&mirror).map(|winner| winner.map(|seat| 1 - seat)));
        }
        sent += game.seat(0).map_or(0, |seat| seat.stats().sent);
    }
    assert!(sent > 20, "only {sent} lines were sent");
}
