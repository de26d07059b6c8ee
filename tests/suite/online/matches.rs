//! Whole rounds over bad connections.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use sparmino::bot::{Level, Style};
use sparmino::online::{HostedBot, Invitation, Link, News, Status, Terms, Visit};
use sparmino::replay::Replay;
use sparmino::rules::{Rate, Ruleset};
use sparmino::sim::{Handling, Key, Loss, Random};

use super::audit::{Ledger, account_for_attacks, agreed_outcome};
use super::wire::Wire;
use super::world::World;
use super::{host, invitation, terms};
use crate::harness::{quick_bot, wait_for};

fn with_rules(number: u64) -> Terms {
    Terms {
        rules: Ruleset::presets()[number as usize % Ruleset::presets().len()].clone(),
        ..terms()
    }
}

/// Two good players for 40 seconds, with a stall or a drop every five.
fn troubled_round(terms: Terms, seed: u64) -> Ledger {
    let (mut world, mut random) = (World::room(terms, seed), Random::new(seed, 0));
    for (guest, piece_time) in world.guests.iter_mut().zip([Some(200), Some(230), None]) {
        guest.delay = Duration::from_millis(seed % 3 * 75);
        guest.piece_time = piece_time.map(Duration::from_millis);
    }
    world.get_ready();
    for _ in 0..8 {
        world.run(5.0);
        let (guest, seconds) = (random.below(3) as usize, random.below(300) as f32 / 100.0);
        if random.below(2) == 0 { world.cut(guest, seconds) } else { world.stall(guest, seconds) }
    }
    world.guests[0].give_up();
    world.until_rounds(1);
    assert!(agreed_outcome(world.guests.iter().map(|guest| &guest.rounds[0])).winner.is_some());
    assert_eq!(world.guests[0].rounds[0].notes, []);
    account_for_attacks(&world.guests[2].rounds[0])
}

#[test]
fn through_lag_stalls_and_drops_every_attack_counts_once_and_all_agree() {
    let ledgers = Vec::from_iter((0..6).map(|seed| troubled_round(with_rules(seed), seed)));
    assert!(ledgers.iter().map(|ledger| ledger.attacks).sum::<u32>() > 60, "{ledgers:?}");
    assert!(ledgers.iter().map(|ledger| ledger.crossed).sum::<u32>() > 10, "{ledgers:?}");
}

#[test]
fn under_rules_without_cancelling_attacks_pass_each_other() {
    let mut terms = terms();
    terms.rules.garbage.cancel = false;
    let ledger = troubled_round(terms, 2);
    assert!(ledger.attacks > 10 && ledger.crossed == 0, "{ledger:?}");
}

#[test]
fn the_own_board_waits_for_nothing_and_the_other_moves_in_every_frame() {
    let mut world = World::room(terms(), 0);
    world.guests.iter_mut().for_each(|guest| guest.delay = Duration::from_millis(150));
    world.get_ready();
    world.run(4.0);
    // Each key of Ann's comes in a step of its own, and so must each move that Bo sees.
    let column = |world: &World, guest: usize| {
        world.guests[guest]
            .client
            .round
            .as_ref()
            .unwrap()
            .game()
            .seat(0)
            .unwrap()
            .piece()
            .unwrap()
            .x
    };
    let (start, mut seen) = (column(&world, 0), Vec::new());
    for step in 0..200 {
        if step < 100 && step % 2 == 0 {
            world.guests[0].tap(if step % 4 == 0 { Key::Left } else { Key::Right });
        }
        world.step();
        assert_eq!(column(&world, 0), start - i8::from(step < 100 && step % 4 < 2));
        seen.push(column(&world, 1));
    }
    assert_eq!(seen.windows(2).filter(|pair| pair[0] != pair[1]).count(), 50);
    let first_seen = seen.iter().position(|&column| column != start).unwrap();
    assert!((30..60).contains(&first_seen), "{first_seen}0 ms");
    assert!((300..=330).contains(&world.guests[0].client.ping_of(0)));

    world.cut(0, 10.0);
    world.run(5.0);
    world.guests[0].tap(Key::HardDrop);
    world.step();
    assert_eq!([0, 1].map(|guest| world.guests[guest].pieces(0)), [1, 0]);
    world.run(7.0);
    assert_eq!([0, 1, 2].map(|guest| world.guests[guest].pieces(0)), [1; 3]);
}

#[test]
fn whoever_falls_first_loses_however_late_the_news() {
    let mut world = World::playing(terms());
    world.stall(0, 8.0);
    for guest in 0..2 {
        for _ in 0..20 {
            world.guests[guest].tap(Key::HardDrop);
            world.run(0.1);
        }
    }
    world.until_rounds(1);
    let outcome = agreed_outcome(world.guests.iter().map(|guest| &guest.rounds[0]));
    assert!(outcome.winner == Some(1) && outcome.losses[0] != Some(Loss::Forfeit), "{outcome:?}");
}

#[test]
fn the_servers_bot_keeps_the_players_pace_or_its_own() {
    for follows in [true, false] {
        let bot = Some(HostedBot { style: Style::Ren, level: Level::clamped(2), follows });
        let mut world =
            World::playing(Terms { bot, gravity: None, bot_speed: Rate::whole(2), ..terms() });
        (0..3).for_each(|_| world.guests[0].tap(Key::HardDrop));
        wait_for("the bot's pieces", || {
            world.run(0.1);
            world.guests[0].pieces(1) >= if follows { 3 } else { 6 }
        });
        for _ in 0..20 {
            world.run(0.1);
            std::thread::sleep(Duration::from_millis(2));
        }
        world.guests[0].give_up();
        world.until_rounds(1);
        assert_eq!(
            agreed_outcome(world.guests.iter().map(|guest| &guest.rounds[0])).winner,
            Some(1)
        );
        let replay = &world.guests[0].rounds[0];
        assert_eq!(replay.header.players[1], "Ren · level 2");
        let most =
            if follows { 3 } else { 1 + replay.header.setup.ticks_played(replay.ticks()) / 120 };
        assert!(world.guests[0].pieces(1) <= most);
    }
}

/// Two bots and a watcher on real sockets, by the links given.
pub struct Party {
    pub visits: [Visit; 3],
    rounds: [Option<Arc<Replay>>; 3],
}

impl Party {
    pub fn new(links: [Link; 3], terms: Terms) -> Self {
        let arrive = |invitation| {
            let mut visit = Visit::new(invitation);
            wait_for("the room", || {
                visit.poll();
                visit.room.seats[0].is_some()
            });
            visit
        };
        let bot =
            |link: &Link| Invitation { bot: Some(quick_bot(1000)), ..invitation(link, "Bot") };
        let first = arrive(Invitation { terms, ..bot(&links[0]) });
        let second = arrive(bot(&first.link().through(&links[1])));
        let third = arrive(invitation(&first.link().through(&links[2]), "Cy"));
        let mut visits = [first, second, third];
        visits.iter_mut().for_each(|visit| visit.get_ready(Handling::BOT));
        Self { visits, rounds: Default::default() }
    }

    /// The round, once all have the same.
    pub fn poll(&mut self) -> Option<Arc<Replay>> {
        std::thread::sleep(Duration::from_millis(8));
        for (visit, round) in self.visits.iter_mut().zip(&mut self.rounds) {
            visit.poll();
            assert!(!matches!(visit.status, Status::Gone(_)), "{:?}", visit.status);
            for news in visit.take_news() {
                match news {
                    News::Ended { replay, .. } => *round = Some(replay),
                    News::Remark(text) => panic!("{text}"),
                    News::Began => {}
                }
            }
        }
        let [Some(first), Some(second), Some(third)] = &self.rounds else { return None };
        agreed_outcome([first, second, third]);
        Some(first.clone())
    }

    pub fn give_up(&mut self) {
        self.visits[0].round.iter_mut().for_each(|round| round.give_up());
    }
}

/// Gives the ledger, the stalls and drops, and whether a top-out ended it within `longest`.
fn match_on_sockets(server: SocketAddr, seed: u64, longest: Duration) -> (Ledger, [u32; 2], bool) {
    let wires = [(); 3].map(|()| Wire::to(server, [0, 100, 300][seed as usize % 3], 40));
    let terms = Terms { bot_speed: Rate::whole(5), ..with_rules(seed) };
    let mut party = Party::new(wires.each_ref().map(Wire::link), terms);
    let (began, mut random, mut troubles) = (Instant::now(), Random::new(seed, 0), [0; 2]);
    let replay = loop {
        let count = troubles[0] + troubles[1];
        if count < 6 && began.elapsed() > Duration::from_secs(5) * count + Duration::from_secs(3) {
            let (wire, kind) = (&wires[count as usize % 3], (count + seed as u32) as usize % 2);
            let time =
                Duration::from_millis(random.below(if kind == 0 { 7000 } else { 3000 }).into());
            if kind == 0 {
                wire.stall(time)
            } else {
                wire.cut(time)
            }
            troubles[kind] += 1;
        }
        if began.elapsed() > longest {
            party.give_up();
        }
        if let Some(replay) = party.poll() {
            break replay;
        }
    };
    assert_eq!(replay.notes, []);
    let losses = replay.summary.as_ref().unwrap().outcome.unwrap().losses;
    (account_for_attacks(&replay), troubles, !losses.contains(&Some(Loss::Forfeit)))
}

#[test]
fn a_match_on_real_sockets_outlasts_a_drop() {
    let host = host();
    let (_, troubles, _) = match_on_sockets(host.address, 5, Duration::from_secs(7));
    assert!(troubles[1] >= 1);
}

#[test]
#[ignore = "takes ten minutes"]
fn two_hundred_matches_over_bad_networks() {
    let (host, next) = (host(), AtomicU64::new(0));
    let play = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let played =
            |seed| (seed % 3, match_on_sockets(host.address, seed, Duration::from_secs(90)));
        Vec::from_iter(seeds.take_while(|&seed| seed < 200).map(played))
    };
    let results: Vec<_> = std::thread::scope(|scope| {
        let players = Vec::from_iter((0..25).map(|_| scope.spawn(play)));
        players.into_iter().flat_map(|player| player.join().unwrap()).collect()
    });
    println!("round trip: matches, top-outs, stalls, drops, attacks, lines, lines crossed");
    for (kind, round_trip) in (0..).zip([0, 100, 300]) {
        let mut totals = [0; 7];
        for (_, (ledger, [stalls, drops], topped_out)) in results.iter().filter(|own| own.0 == kind)
        {
            let own = [
                1,
                (*topped_out).into(),
                *stalls,
                *drops,
                ledger.attacks,
                ledger.lines,
                ledger.crossed,
            ];
            totals.iter_mut().zip(own).for_each(|(total, own)| *total += own);
        }
        println!("{round_trip:>3} ms: {totals:?}");
    }
}
