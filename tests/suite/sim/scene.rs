//! Sets up a position and plays keys in it.

use sparmino::rules::{
    Frames, Location, Motion, Orientation, Piece, Placement, Ruleset, Spin, Turn, find_path,
};
use sparmino::sim::{
    Command, Event, EventKind, Gravity, Handling, Input, Key, Lock, Match, Seat, SeatSetup, Setup,
    StartPosition,
};

/// Drops an I upright into the well of [`Scene::well`].
pub const INTO_WELL: [Key; 2] = [Key::TurnRight, Key::HardDrop];

pub const DOUBLE_SLOT: [&str; 3] = ["LL........", "L...LLLLLL", "LL.LLLLLLL"];
pub const TRIPLE_SLOT: [&str; 5] =
    ["LL........", "L.........", "L.LLLLLLLL", "L..LLLLLLL", "L.LLLLLLLL"];
pub const MINI_SLOT: [&str; 1] = [".LLLLLLLLL"];
pub const DOUBLE: Placement = t_spin(Orientation::South, 2, Spin::Full);
pub const TRIPLE: Placement = t_spin(Orientation::East, 1, Spin::Full);
pub const MINI: Placement = t_spin(Orientation::East, 0, Spin::Mini);

const fn t_spin(orientation: Orientation, x: i8, spin: Spin) -> Placement {
    Placement { location: Location { piece: Piece::T, orientation, x, y: 1 }, spin }
}

/// Two seats without gravity or key repeat. Positions and handling are given to seat 0.
#[derive(Clone)]
pub struct Scene(Setup);

impl Scene {
    /// The preset as version 1 had it, so that all spawn alike and each later rule can be tried alone.
    pub fn new(preset: &str) -> Self {
        Self::whole(preset).rules(|rules| *rules = rules.as_of(1))
    }

    pub fn whole(preset: &str) -> Self {
        let seat = Some(SeatSetup { handling: Handling::BOT, start: None });
        let rules = Ruleset::preset(preset).unwrap();
        Self(Setup { rules, gravity: None, seats: [seat.clone(), seat], ..Setup::default() })
    }

    pub fn setup(mut self, change: impl FnOnce(&mut Setup)) -> Self {
        change(&mut self.0);
        self
    }

    pub fn rules(self, change: impl FnOnce(&mut Ruleset)) -> Self {
        self.setup(|setup| change(&mut setup.rules))
    }

    pub fn entry_delay(self, frames: u32) -> Self {
        self.rules(|rules| rules.entry_delay = Frames::whole(frames))
    }

    /// Empties seat 1, whose untended pieces would end the match.
    pub fn gravity(self, gravity: Gravity) -> Self {
        self.setup(|setup| (setup.gravity, setup.seats[1]) = (Some(gravity), None))
    }

    pub fn handling(self, handling: Handling) -> Self {
        self.setup(|setup| setup.seats[0].as_mut().unwrap().handling = handling)
    }

    pub fn position(self, change: impl FnOnce(&mut StartPosition)) -> Self {
        self.setup(|setup| change(setup.seats[0].as_mut().unwrap().start.get_or_insert_default()))
    }

    pub fn rows(self, rows: &[impl AsRef<str>]) -> Self {
        self.position(|start| start.rows = rows.iter().map(|row| row.as_ref().into()).collect())
    }

    pub fn queue(self, letters: &str) -> Self {
        self.position(|start| start.queue = Piece::parse_queue(letters).unwrap())
    }

    pub fn garbage(self, attacks: &[u16]) -> Self {
        self.position(|start| start.garbage = attacks.to_vec())
    }

    /// I pieces and a well this deep, on a row that rules out a perfect clear.
    pub fn well(self, depth: usize) -> Self {
        self.rows(&[vec!["LLLLL.LLLL"; depth], vec![".LLLLLLLLL"]].concat()).queue("IIII")
    }

    /// Gives seat 1 what seat 0 has so far.
    pub fn for_both(self) -> Self {
        self.setup(|setup| setup.seats[1] = setup.seats[0].clone())
    }

    pub fn swapped(self) -> Self {
        self.setup(|setup| setup.seats.swap(0, 1))
    }

    pub fn start(&self) -> Play {
        self.0.validate().unwrap();
        Play { game: Match::new(self.0.clone()), events: Vec::new() }
    }
}

/// A match and its events so far. Methods that name no seat act on seat 0, and each that sends
/// commands takes one tick.
pub struct Play {
    pub game: Match,
    pub events: Vec<Event>,
}

impl Play {
    pub fn step(&mut self, inputs: &[Input]) -> &mut Self {
        self.events.extend(self.game.step(inputs));
        self
    }

    pub fn send(&mut self, commands: &[Command]) -> &mut Self {
        self.step(&commands.iter().map(|&command| Input { seat: 0, command }).collect::<Vec<_>>())
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(&[Command::Press(key)])
    }

    pub fn release(&mut self, key: Key) -> &mut Self {
        self.send(&[Command::Release(key)])
    }

    pub fn tap(&mut self, keys: &[Key]) -> &mut Self {
        self.tap_both([keys, &[]])
    }

    pub fn tap_both(&mut self, keys: [&[Key]; 2]) -> &mut Self {
        let taps = |seat: usize| keys[seat].iter().flat_map(move |&key| Input::tap(seat, key));
        self.step(&taps(0).chain(taps(1)).collect::<Vec<_>>())
    }

    /// Plays the keys that `find_path` gives.
    pub fn place(&mut self, goal: Placement) -> Lock {
        let (rules, board) = (&self.game.setup().rules, self.seat(0).matrix().board());
        let path = find_path(&rules.rotation_system(), rules.spins, board, self.piece(), goal);
        let path = path.unwrap_or_else(|| panic!("no path to {goal:?} on {board:?}"));
        let keys = path.into_iter().map(|motion| match motion {
            Motion::Shift(-1) => Key::Left,
            Motion::Shift(1) => Key::Right,
            Motion::Turn(Turn::Right) => Key::TurnRight,
            Motion::Turn(Turn::Left) => Key::TurnLeft,
            Motion::Turn(Turn::Half) => Key::TurnHalf,
            Motion::Down => Key::SoftDrop,
            Motion::Floor => Key::FloorDrop,
            Motion::Shift(_) | Motion::Slide(_) => panic!("{motion:?} is not a tap"),
        });
        self.events.clear();
        self.tap(&keys.chain([Key::HardDrop]).collect::<Vec<_>>()).last_lock()
    }

    pub fn wait_until(&mut self, tick: u32) -> &mut Self {
        assert!(self.game.tick() <= tick, "tick {tick} has passed");
        for _ in self.game.tick()..tick {
            self.step(&[]);
        }
        self
    }

    /// Waits until `end`, and gives the ticks at which `read` changed.
    pub fn changes<T: PartialEq>(&mut self, end: u32, read: impl Fn(&Self) -> T) -> Vec<u32> {
        let mut ticks = Vec::new();
        for tick in self.game.tick() + 1..=end {
            let before = read(self);
            if read(self.step(&[])) != before {
                ticks.push(tick);
            }
        }
        ticks
    }

    pub fn seat(&self, index: usize) -> Seat<'_> {
        self.game.seat(index).unwrap()
    }

    pub fn piece(&self) -> Location {
        self.seat(0).piece().expect("a piece should be in play")
    }

    pub fn x(&self) -> i8 {
        self.piece().x
    }

    pub fn y(&self) -> i8 {
        self.piece().y
    }

    pub fn placed(&self) -> u32 {
        self.seat(0).stats().pieces
    }

    pub fn last_lock(&self) -> Lock {
        let lock = |event: &Event| match event.kind {
            EventKind::Locked(lock) if event.seat == 0 => Some(lock),
            _ => None,
        };
        self.events.iter().rev().find_map(lock).expect("a piece should have locked")
    }

    /// The lines of each queued attack, oldest first.
    pub fn queued(&self, seat: usize) -> Vec<u32> {
        self.seat(seat).garbage().attacks().map(|(lines, _)| lines).collect()
    }

    /// The hole of each garbage row, oldest first.
    pub fn holes(&self, seat: usize) -> Vec<usize> {
        let rows = self.seat(seat).matrix().to_rows();
        let garbage = rows.iter().filter(|row| row.matches('G').count() == 9);
        garbage.map(|row| row.find(|cell| cell != 'G').unwrap()).collect()
    }

    pub fn risen(&self) -> usize {
        self.holes(0).len()
    }
}
