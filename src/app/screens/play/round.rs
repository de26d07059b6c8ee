//! How a round begins, and what its result changes.

use super::opponent::Opponent;
use super::set::Set;
use super::trainer::Trainer;
use crate::app::session::{Session, TakeOver};
use crate::app::shared::Shared;
use crate::config::{GameSettings, PaceMode};
use crate::files::Problem;
use crate::pilot::Bot;
use crate::platform::Job;
use crate::platform::random_number;
use crate::players::{BotSpec, Player};
use crate::replay::{Header, NoteKind};
use crate::saved::Records;
use crate::sim::StartPosition;
use crate::tbp::TimeLimits;

/// Where the rounds of a match come from.
pub enum Origin {
    Settings,
    Lab(Box<GameSettings>),
    /// Against a bot that plays like somebody.
    Partner(Box<GameSettings>),
    /// Practice from a shared board.
    Position(StartPosition),
    TakeOver(Box<TakeOver>),
    Exercise(Box<Trainer>),
}

impl Origin {
    pub fn trainer(&self) -> Option<&Trainer> {
        if let Self::Exercise(trainer) = self { Some(trainer) } else { None }
    }

    pub fn trainer_mut(&mut self) -> Option<&mut Trainer> {
        if let Self::Exercise(trainer) = self { Some(trainer) } else { None }
    }

    pub fn settings(&self, shared: &Shared) -> GameSettings {
        let own = shared.settings.game.clone();
        match self {
            Self::Settings => own,
            Self::Lab(game) | Self::Partner(game) => (**game).clone(),
            // An exercise brings its own gravity.
            Self::Position(_) | Self::Exercise(_) => {
                let seats = [Player::Human, Player::Nobody];
                GameSettings { seats, cheese: 0, gravity: None, ..own }
            }
            Self::TakeOver(from) => {
                let setup = &from.replay.header.setup;
                let faces_bot = from.script.is_none() && setup.seats[1 - from.seat].is_some();
                let usual = own
                    .seats
                    .iter()
                    .rfind(|seat| seat.is_bot())
                    .cloned()
                    .unwrap_or(Player::Bot(BotSpec::default()));
                let mut seats = [Player::Human, if faces_bot { usual } else { Player::Nobody }];
                seats.rotate_left(from.seat);
                let pace =
                    if own.pace == PaceMode::Free { PaceMode::Free } else { PaceMode::Mirror };
                GameSettings {
                    seats,
                    pace,
                    practice: true,
                    first_to: 1,
                    rules: from.replay.header.setup.rules.clone(),
                    gravity: setup.gravity,
                    ..own
                }
            }
        }
    }

    pub fn session(
        &mut self,
        settings: GameSettings,
        set: &Set,
        shared: &mut Shared,
    ) -> Result<Session, Problem> {
        settings.validate().map_err(Problem::new)?;
        let bots = [
            Bot::of(&settings.seats[0], TimeLimits::default())?,
            Bot::of(&settings.seats[1], TimeLimits::default())?,
        ];
        let handling = shared.settings.controls().map(|controls| controls.handling);
        let seed = shared.seed.take().unwrap_or_else(random_number);
        let mut header =
            Header::new(settings.setup(seed, handling), shared.settings.names_in(&settings));
        match self {
            Self::Settings | Self::Lab(_) | Self::Partner(_) => {}
            Self::Exercise(trainer) => header = trainer.begin(seed, header.players, shared)?,
            Self::Position(start) => header
                .setup
                .seats
                .iter_mut()
                .flatten()
                .for_each(|seat| seat.start = Some(start.clone())),
            Self::TakeOver(from) => {
                header = Header::new(
                    from.replay.header.setup.clone(),
                    shared.settings.names_in(&settings),
                );
                if from.script.is_some() {
                    header.players[1 - from.seat] = from.replay.header.player(1 - from.seat);
                }
            }
        }
        header.set = set.place();
        let mut session = Session::new(settings, header, bots, Some(shared.folders.replays()));
        if let Self::TakeOver(from) = self {
            session.take_over(from, handling[0]);
        }
        if let Some(limit) = shared.settings.replay_limit_mb {
            let library = shared.library();
            Job::in_passing(move || library.shrink_to(u64::from(limit) * 1_000_000));
        }
        Ok(session)
    }
}

/// Counts a finished round, and lets an adaptive opponent learn from a finished match.
pub fn settle(
    session: &mut Session,
    origin: &Origin,
    set: &mut Set,
    opponent: Option<&Opponent>,
    shared: &mut Shared,
) {
    session
        .replay()
        .notes
        .iter()
        .filter(|note| note.kind == NoteKind::Forfeit)
        .for_each(|note| shared.complain(&note.text));
    set.add(session);
    let Some((outcome, opponent)) = session.game().outcome().zip(opponent) else { return };
    let Some(name) = opponent.name() else { return };
    let (settings, won) = (&mut session.settings, outcome.winner.map(|seat| seat != opponent.seat));
    shared.amend(shared.folders.records(), move |records: &mut Records| records.add(&name, won));
    set.bill(opponent, shared);
    if let Some(won) = won.filter(|_| {
        settings.adaptive && set.score.is_decided() && matches!(origin, Origin::Settings)
    }) {
        settings.adapt(won);
        shared.settings.game.adapt(won);
        shared.tell(format!("Your next opponent: {}", settings.seats[opponent.seat].name()));
    }
}
