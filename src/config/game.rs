//! The choices that make up a match, and the `Setup` that follows from them.

use serde::{Deserialize, Serialize};

use crate::files::{Document, OutOfRange, check_range};
use crate::players::{BotSpec, Player, Rung};
use crate::rules::{Frames, Rate, Ruleset};
use crate::saved::Rating;
use crate::sim::{Gravity, Handling, Order, Pace, SeatSetup, Setup, StartPosition};
use crate::words::t;

const COUNTDOWN: Frames = Frames::whole(150);
const LONG_TURN: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PaceMode {
    /// The bot places a piece after each of the player's; two bots play in step.
    Mirror,
    Turns,
    TurnsOfSeven,
    Free,
}

/// How fast a bot plays when no person sets the pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BotSpeed {
    PiecesPerSecond(Rate),
    Unlimited,
    /// MisaMino's way: a wait before each piece, and another between keys.
    Keys {
        #[serde(default = "BotSpeed::usual_delay")]
        delay: Frames,
        #[serde(default = "BotSpeed::usual_between")]
        between: Frames,
    },
}

impl BotSpeed {
    pub const SLOWEST: Rate = Rate::from_thousandths(100);
    pub const FASTEST: Rate = Rate::whole(60);
    /// As MisaMino ships.
    pub const BY_KEYS: Self =
        Self::Keys { delay: Self::usual_delay(), between: Self::usual_between() };

    const fn usual_delay() -> Frames {
        Frames::whole(20)
    }

    const fn usual_between() -> Frames {
        Frames::whole(5)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSettings {
    pub seats: [Player; 2],
    pub pace: PaceMode,
    pub pieces_per_turn: [u8; 2],
    pub bot_speed: BotSpeed,
    pub gravity: Option<Gravity>,
    pub same_pieces: bool,
    pub first_to: u8,
    /// Counts no wins, and allows undo, hints and adding garbage.
    pub practice: bool,
    /// Rows of cheese that a practice match starts on.
    pub cheese: u8,
    /// The bot and the pace give way to the rung that is the player's equal, at its own speed.
    pub adaptive: bool,
    #[serde(with = "crate::rules::chosen")]
    pub rules: Ruleset,
}

impl Default for GameSettings {
    fn default() -> Self {
        Self {
            seats: [Player::Human, Player::Bot(BotSpec::default())],
            pace: PaceMode::Mirror,
            pieces_per_turn: [1; 2],
            bot_speed: BotSpeed::PiecesPerSecond(Rate::from_thousandths(1500)),
            gravity: Some(Gravity::default()),
            same_pieces: true,
            first_to: 1,
            practice: false,
            cheese: 0,
            adaptive: false,
            rules: Ruleset::default(),
        }
    }
}

impl GameSettings {
    pub const MAX_CHEESE: u8 = 18;
    pub const MAX_FIRST_TO: u8 = 99;

    /// These settings, changed to a match of a person against a sparring partner.
    #[must_use]
    pub fn against(self, partner: BotSpec) -> Self {
        Self {
            seats: [Player::Human, Player::Bot(partner)],
            pace: PaceMode::Free,
            practice: false,
            adaptive: false,
            ..self
        }
    }

    /// The seat of one of our bots that a person faces.
    pub fn opposing_bot(&self) -> Option<(usize, &BotSpec)> {
        match &self.seats {
            [Player::Human, Player::Bot(spec)] => Some((1, spec)),
            [Player::Bot(spec), Player::Human] => Some((0, spec)),
            _ => None,
        }
    }

    pub fn seeks_equal(&self) -> bool {
        self.adaptive && self.opposing_bot().is_some()
    }

    /// These settings as a player of `rating` plays them. Until there is one, a bot that they chose
    /// stays.
    #[must_use]
    pub fn with_equal(mut self, rating: Option<Rating>) -> Self {
        let Some((seat, chosen)) = self.opposing_bot().filter(|_| self.adaptive) else {
            return self;
        };
        let first = (*chosen == BotSpec::gentle()).then(Rung::first_met);
        if let Some(rung) = rating.map(|rating| Rung::nearest(rating.points)).or(first) {
            (self.seats[seat], self.pace) = (Player::Bot(rung.spec()), PaceMode::Free);
        }
        self
    }

    /// The rung that a round is rated against. It has its rating only in an even match, at its
    /// own speed.
    pub fn rated_rung(&self) -> Option<&'static Rung> {
        Rung::of(self.opposing_bot()?.1).filter(|_| self.pace == PaceMode::Free && !self.practice)
    }

    /// MisaMino's default: a bot that places a piece after each of the player's.
    pub fn keep_own_pace(&mut self) {
        if self.opposing_bot().is_none() {
            self.seats = [Player::Human, Player::Bot(BotSpec::gentle())];
        }
        (self.adaptive, self.pace) = (false, PaceMode::Mirror);
    }

    /// Seats somebody who was asked for by name, at their own speed if they have one.
    pub fn seat(&mut self, seat: usize, player: Player) {
        self.adaptive &= !player.is_bot();
        if matches!(player, Player::Bot(BotSpec { speed: Some(_), .. })) {
            self.pace = PaceMode::Free;
        }
        self.seats[seat] = player;
    }

    /// At free pace a bot's own speed comes before `bot_speed`.
    pub fn speed_of(&self, seat: usize) -> BotSpeed {
        match self.seats[seat] {
            Player::Bot(BotSpec { speed: Some(own), .. }) if self.pace == PaceMode::Free => {
                BotSpeed::PiecesPerSecond(own)
            }
            _ => self.bot_speed,
        }
    }

    /// For every bot, whatever its own was.
    pub fn set_bot_speed(&mut self, speed: BotSpeed) {
        self.bot_speed = speed;
        for seat in &mut self.seats {
            if let Player::Bot(spec) = seat {
                spec.speed = None;
            }
        }
    }

    /// Two bots with pieces of their own, under these rules.
    #[must_use]
    pub fn for_lab(self, bots: [BotSpec; 2]) -> Self {
        let seats = bots.map(Player::Bot);
        Self { seats, same_pieces: false, rules: self.rules, ..Self::default() }
    }

    /// A person alone, on a board and with a gravity that come from elsewhere.
    #[must_use]
    pub fn alone(self) -> Self {
        Self { seats: [Player::Human, Player::Nobody], cheese: 0, gravity: None, ..self }
    }

    /// Practice in `seat` of a recorded match. If it is to be `live`, the usual bot takes the other.
    #[must_use]
    pub fn taking_over(self, setup: &Setup, seat: usize, live: bool) -> Self {
        let usual = self.seats.iter().rfind(|seat| seat.is_bot()).cloned();
        let mut seats = [Player::Human, usual.unwrap_or(Player::Bot(BotSpec::default()))];
        if !live || setup.seats[1 - seat].is_none() {
            seats[1] = Player::Nobody;
        }
        seats.rotate_left(seat);
        let pace = if self.pace == PaceMode::Free { PaceMode::Free } else { PaceMode::Mirror };
        let (rules, gravity) = (setup.rules.clone(), setup.gravity);
        Self { seats, pace, practice: true, first_to: 1, rules, gravity, ..self }
    }

    pub fn humans(&self) -> impl Iterator<Item = usize> + '_ {
        (0..2).filter(|&seat| self.seats[seat] == Player::Human)
    }

    /// A match with an empty seat is always practice.
    pub fn is_practice(&self) -> bool {
        self.practice || self.seats.contains(&Player::Nobody)
    }

    /// Whether `bot_speed` applies: it does unless a person sets the pace.
    pub fn bots_keep_time(&self) -> bool {
        self.pace == PaceMode::Free || self.humans().next().is_none()
    }

    pub fn pace(&self) -> Pace {
        let bots = self.seats.each_ref().map(Player::is_bot);
        let order = match (self.pace, bots) {
            (PaceMode::Turns | PaceMode::TurnsOfSeven, _) => Order::Turns,
            (PaceMode::Free, _) | (PaceMode::Mirror, [false, false]) => Order::Free,
            (PaceMode::Mirror, [true, true]) => Order::Lockstep,
            (PaceMode::Mirror, [first_is_bot, _]) => Order::Follow(first_is_bot.into()),
        };
        let turn = if self.pace == PaceMode::TurnsOfSeven { LONG_TURN } else { 1 };
        let interval = |seat: usize| match self.speed_of(seat) {
            BotSpeed::PiecesPerSecond(rate) if bots[seat] && self.bots_keep_time() => rate.period(),
            _ => Frames::ZERO,
        };
        Pace {
            order,
            pieces: self
                .pieces_per_turn
                .map(|pieces| pieces.saturating_mul(turn).min(Pace::MAX_PIECES)),
            interval: [0, 1].map(interval),
        }
    }

    pub fn names(&self) -> [String; 2] {
        match &self.seats {
            [Player::Human, Player::Human] => ["Player 1".to_owned(), "Player 2".to_owned()],
            [left, right] if left.name() == right.name() => {
                [format!("{} (L)", left.name()), format!("{} (R)", right.name())]
            }
            seats => seats.each_ref().map(Player::name),
        }
    }

    /// Which of the two sets of controls plays `seat`: the first, unless two people play.
    pub fn controls_of(&self, seat: usize) -> Option<usize> {
        self.humans().position(|human| human == seat)
    }

    /// `handling` is that of the first and second set of controls.
    pub fn setup(&self, seed: u64, handling: [Handling; 2]) -> Setup {
        let start = (self.is_practice() && self.cheese > 0)
            .then(|| StartPosition::cheese(self.cheese, seed));
        let seat = |index: usize| SeatSetup {
            handling: self.controls_of(index).map_or(Handling::BOT, |controls| handling[controls]),
            start: start.clone(),
        };
        Setup {
            seed,
            rules: self.rules.clone(),
            pace: self.pace(),
            gravity: self.gravity,
            same_pieces: self.same_pieces,
            countdown: COUNTDOWN,
            seats: [0, 1].map(|index| (self.seats[index] != Player::Nobody).then(|| seat(index))),
            ..Setup::default()
        }
    }

    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.rules.validate()?;
        if self.seats == [Player::Nobody, Player::Nobody] {
            return Err(OutOfRange::because("seats", t!("problem-no-seat-taken")));
        }
        for (seat, pieces) in self.seats.iter().zip(self.pieces_per_turn) {
            check_range("pieces_per_turn", pieces, 1..=Pace::MAX_PIECES)?;
            seat.check_fit(&self.rules)?;
            if let Player::Bot(spec) = seat {
                spec.validate()?;
            }
        }
        if let BotSpeed::PiecesPerSecond(rate) = self.bot_speed {
            check_range(
                "bot_speed",
                f64::from(rate),
                BotSpeed::SLOWEST.into()..=BotSpeed::FASTEST.into(),
            )?;
        }
        check_range("first_to", self.first_to, 1..=Self::MAX_FIRST_TO)?;
        check_range("cheese", self.cheese, 0..=Self::MAX_CHEESE)
    }
}
