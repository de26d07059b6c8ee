//! Plays a game, and notes how both sides stood after every piece.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::people::{self, Person};
use crate::arena::{Contest, Table};
use crate::bot::chance::{Scene, Scout, Standing};
use crate::files::Document;
use crate::pilot::{Bot, side_of};
use crate::rules::Ruleset;
use crate::sim::{Command, EventKind, Input, Order, Random};

/// A longer game is left to the network's own guess at its end.
const MAX_PIECES: u32 = 240;

#[derive(Serialize, Deserialize)]
pub struct Game {
    /// As a file has them, since only that form can be read back.
    rules: String,
    /// For each seat, every way in which it stood.
    standings: [Vec<Standing>; 2],
    pub moments: Vec<Moment>,
    /// The first seat's: 1 for a win. `None` if it was cut short.
    pub result: Option<f32>,
}

/// For each seat: which of its standings held, and the ticks that it had spent on its piece.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Moment([(u16, u16); 2]);

impl Game {
    /// `None` if stopped.
    pub fn play(seed: u64, stop: &AtomicBool) -> Option<Self> {
        let random = &mut Random::new(seed, u64::MAX);
        let (rules, people) = (people::rules(random), Person::pair(random));
        let bots = people.map(|person| person.bot());
        let mut setup = Contest::new(bots.clone(), rules.clone(), seed, 1).setup(0);
        if people[0] == people[1] && people[0].is_steady() {
            setup.pace.order = Order::Lockstep;
        } else {
            setup.same_pieces = random.below(4) > 0;
        }
        let (mut table, mut scout) =
            (Table::new(setup, bots.each_ref().map(Some)), Scout::new(&rules, 1));
        let (mut standings, mut moments) = ([Vec::new(), Vec::new()], Vec::new());
        let (mut began, mut last_seen, mut has_changed) = ([0; 2], [None; 2], true);

        while !table.recorder.is_finished() && table.pieces() < MAX_PIECES {
            (!stop.load(Ordering::Relaxed)).then_some(())?;
            let game = table.recorder.game();
            if has_changed {
                let mut moment = [(0, 0); 2];
                for seat in 0..2 {
                    let own = game.seat(seat)?;
                    let seen = Some((own.stats().pieces, own.garbage().total()));
                    if std::mem::replace(&mut last_seen[seat], seen) != seen {
                        let mut side = side_of(game, seat, began[seat])?;
                        side.form.is_steady = people[seat].is_steady();
                        standings[seat].push(scout.standing(&side));
                    }
                    let waited = (game.tick() - began[seat]).min(u16::MAX.into());
                    moment[seat] = (standings[seat].len() as u16 - 1, waited as u16);
                }
                moments.push(Moment(moment));
            }

            let (mut pace, mut noticed) = (game.pace(), [0; 2]);
            for (seat, person) in people.iter().enumerate() {
                let own = game.seat(seat)?;
                if !own.is_frozen()
                    && own.piece().is_some()
                    && let Bot::Own { slips, .. } = &mut table.seated[seat].as_mut()?.bot
                {
                    (*slips, pace.interval[seat]) = person.mood(&own, seed << 1 | seat as u64);
                    let by = game.tick() + rules.garbage.delay.ticks();
                    let is_noticed = |&(_, ready_at): &_| ready_at + person.reaction() <= by;
                    noticed[seat] = own.garbage().attacks().take_while(is_noticed).count();
                }
            }
            let change = Input { seat: 0, command: Command::Pace(pace) };
            let change = (pace != game.pace()).then_some(change);
            let (now, events) = (
                game.tick(),
                table.step_seeing(change.as_slice(), stop, |seat, position| {
                    position.garbage.truncate(noticed[seat]);
                }),
            );
            has_changed = false;
            for event in events.iter().filter(|event| matches!(event.kind, EventKind::Locked(_))) {
                (began[event.seat], has_changed) = (now, true);
            }
        }
        let score = |winner: Option<usize>| winner.map_or(0.5, |winner| f32::from(winner == 0));
        let result = table.game().outcome().map(|outcome| score(outcome.winner));
        Some(Self { rules: rules.to_ron(), standings, moments, result })
    }

    pub fn rules(&self) -> Option<Ruleset> {
        Ruleset::from_ron(&self.rules).ok()
    }

    pub fn scene(&self, rules: &Ruleset, Moment(moment): Moment) -> Scene {
        let sides = [0, 1].map(|seat| {
            let mut standing = self.standings[seat][usize::from(moment[seat].0)].clone();
            standing.form.waited = moment[seat].1.into();
            standing
        });
        Scene::new(rules, sides.each_ref())
    }
}
