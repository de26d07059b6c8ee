//! All that a match needs besides its commands.

use serde::{Deserialize, Serialize};

use super::random::Purpose;
use super::{Course, Feed, Handling, Pace, Random};
use crate::files::{Document, OutOfRange, check_range};
use crate::rules::{Chain, Frames, HEIGHT, Piece, Rate, Ruleset, TICKS_PER_SECOND, WIDTH};

/// What a match starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// Decides the pieces and the holes in garbage.
    pub seed: u64,
    /// Both seats play by these.
    pub rules: Ruleset,
    /// The pace at the start; a command may change it.
    pub pace: Pace,
    /// Without gravity a piece locks only on hard drop.
    pub gravity: Option<Gravity>,
    /// Both seats are dealt the same bags.
    pub same_pieces: bool,
    /// The wait for the first piece.
    pub countdown: Frames,
    /// `None` is an empty seat. At least one must be taken.
    pub seats: [Option<SeatSetup>; 2],
    /// What each seat is given, if they run on their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub apart: Option<[Feed; 2]>,
    /// Only for a match of one seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub course: Option<Course>,
}

impl Default for Setup {
    /// Two seats at free pace under `toj` with gravity, starting at once.
    fn default() -> Self {
        Self {
            seed: 0,
            rules: Ruleset::default(),
            pace: Pace::default(),
            gravity: Some(Gravity::default()),
            same_pieces: true,
            countdown: Frames::ZERO,
            seats: [Some(SeatSetup::default()), Some(SeatSetup::default())],
            apart: None,
            course: None,
        }
    }
}

impl Setup {
    /// The ticks since the countdown, `tick` ticks into the match.
    pub fn ticks_played(&self, tick: u32) -> u32 {
        tick.saturating_sub(self.countdown.ticks())
    }

    /// The speed of gravity during the tick that starts at `tick`.
    pub(crate) fn gravity_at(&self, tick: u32) -> Rate {
        let grace = u32::from(self.rules.gravity_grace) * TICKS_PER_SECOND;
        let rising = self.ticks_played(tick).saturating_sub(grace);
        self.gravity.map_or(Rate::ZERO, |gravity| gravity.speed_after(rising))
    }

    /// Checks what the types alone cannot.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.rules.validate()?;
        self.pace.validate()?;
        let seats = self.seats.iter().flatten().count();
        check_range("seats", seats, 1..=2)?;
        self.apart.iter().flatten().try_for_each(Feed::validate)?;
        self.course.iter().try_for_each(|course| course.validate(seats))?;
        self.seats.iter().flatten().try_for_each(|seat| {
            seat.handling.validate()?;
            seat.start.as_ref().map_or(Ok(()), StartPosition::validate)
        })
    }
}

/// How one seat starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatSetup {
    /// The handling at the start; a command may change it.
    pub handling: Handling,
    /// `None` is an empty matrix.
    pub start: Option<StartPosition>,
}

/// How a piece falls and locks by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gravity {
    /// Rows a second.
    pub speed: Rate,
    /// Rows a second gained over each minute.
    pub increase: Rate,
    /// How long a piece rests before it locks.
    pub lock_delay: Frames,
    /// How often a move or rotation restarts the lock delay before the piece falls lower.
    pub renewals: u8,
}

impl Default for Gravity {
    fn default() -> Self {
        Self {
            speed: Rate::whole(1),
            increase: Rate::ZERO,
            lock_delay: Frames::whole(30),
            renewals: 15,
        }
    }
}

impl Gravity {
    /// What these rules are usually played with, if they say.
    pub fn usual_for(rules: &Ruleset) -> Option<Self> {
        let usual = rules.usual_gravity?;
        Some(Self { speed: usual.speed, increase: usual.increase, ..Self::default() })
    }

    /// The speed after `ticks` of play. It rises in whole seconds.
    pub(crate) fn speed_after(&self, ticks: u32) -> Rate {
        let gained =
            u64::from(self.increase.thousandths()) * u64::from(ticks / TICKS_PER_SECOND) / 60;
        let speed =
            (u64::from(self.speed.thousandths()) + gained).min(Rate::MAX.thousandths().into());
        Rate::from_thousandths(speed as u32)
    }
}

/// A position to start from, in place of an empty matrix.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StartPosition {
    /// Top to bottom: `.` is empty, `G` garbage, and a piece's letter a cell of its colour.
    pub rows: Vec<String>,
    /// `None` leaves hold empty.
    pub hold: Option<Piece>,
    /// Dealt before the first bag.
    pub queue: Vec<Piece>,
    /// The runs already going.
    pub chain: Chain,
    /// Queued attacks, oldest first.
    pub garbage: Vec<u16>,
}

impl StartPosition {
    /// The most entries in `queue`, and in `garbage`.
    pub const MAX_QUEUE: usize = 1000;

    /// Garbage rows with one hole each, every hole in a column other than the one below.
    pub fn cheese(rows: u8, seed: u64) -> Self {
        let mut random = Random::for_seat(seed, 0, Purpose::Cheese);
        let mut hole = None;
        let row = |_| {
            hole = Some(random.column(hole));
            (0..WIDTH as u8).map(|x| if Some(x) == hole { '.' } else { 'G' }).collect()
        };
        Self { rows: (0..rows).map(row).collect(), ..Self::default() }
    }

    pub(crate) fn validate(&self) -> Result<(), OutOfRange> {
        check_range("rows", self.rows.len(), 0..=HEIGHT)?;
        check_range("queue", self.queue.len(), 0..=Self::MAX_QUEUE)?;
        check_range("garbage", self.garbage.len(), 0..=Self::MAX_QUEUE)?;
        let is_cell = |cell| matches!(cell, '.' | 'G') || Piece::from_letter(cell).is_some();
        match self
            .rows
            .iter()
            .find(|row| row.len() != WIDTH || !row.chars().all(is_cell) || !row.contains('.'))
        {
            Some(row) => Err(OutOfRange::because(
                "rows",
                format!("{row:?} is not ten of . G I O T L J S Z with at least one gap"),
            )),
            None => Ok(()),
        }
    }
}
