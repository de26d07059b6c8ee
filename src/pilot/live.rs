//! Bots in a match that runs in real time. They think on the async-compute pool and tap their
//! keys at a visible speed; the match never waits for them.

use std::sync::mpsc::{Receiver, channel};

use super::{Bot, Choice, Glance, SeatedBot, holds_unseen, keys_for, partner, position_of};
use crate::bot::Position;
use crate::config::{BotSpeed, GameSettings};
use crate::platform::{Job, Lane, Outlet};
use crate::rules::{Frames, Rate};
use crate::sim::{Key, Match, Order, Pace};

/// Above this speed a piece would not stay on a path that is tapped out slowly.
const FAST_GRAVITY: Rate = Rate::whole(3);
/// Between the keys of a bot that keeps no time.
const BRISK: Frames = Frames::whole(2);

/// All cores but the one that the window needs.
pub fn spare_cores() -> usize {
    static SPARE: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| bevy_tasks::available_parallelism().saturating_sub(1).max(1));
    *SPARE
}

/// How quickly a bot taps, in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tempo {
    pub before_piece: u32,
    pub between_keys: u32,
    /// The mean time for a piece, at a speed in pieces a second.
    period: Option<Frames>,
}

impl Tempo {
    pub fn of(settings: &GameSettings) -> Self {
        match settings.bots_keep_time() {
            true => Self::at(settings.bot_speed),
            false => Self { between_keys: BRISK.ticks(), ..Self::default() },
        }
    }

    /// This one, unless `pilot` plays at a speed of its own.
    pub(super) fn for_pilot(self, pilot: &Pilot, game: &Match) -> Self {
        let own = pilot.bot.speed().filter(|_| game.pace().order == Order::Free);
        own.map_or(self, |own| Self::at(BotSpeed::PiecesPerSecond(own)))
    }

    fn at(speed: BotSpeed) -> Self {
        match speed {
            BotSpeed::PiecesPerSecond(rate) => Self {
                before_piece: 0,
                between_keys: (rate.period().ticks() / 16).min(2 * BRISK.ticks()),
                period: Some(rate.period()),
            },
            BotSpeed::Unlimited => Self::default(),
            BotSpeed::Keys { delay, between } => {
                Self { before_piece: delay.ticks(), between_keys: between.ticks(), period: None }
            }
        }
    }
}

type Answer = (SeatedBot, Result<Choice, String>);

struct Search {
    job: Job,
    answer: Receiver<Answer>,
    position: Position,
    /// Set when the answer is no longer wanted.
    stale: bool,
}

impl Search {
    fn start(seated: SeatedBot, position: Position) -> Self {
        fn choose((mut seated, position): (SeatedBot, Position), outlet: &Outlet<Answer>) {
            let choice = seated.choose(&position, outlet.cancel);
            outlet.send((seated, choice));
        }
        let (sender, answer) = channel();
        let hear = move |answer| drop(sender.send(answer));
        let job = Job::start(Lane::Bot, (seated, position.clone()), choose, hear);
        Self { job, answer, position, stale: false }
    }
}

pub struct Pilot {
    seat: usize,
    bot: Bot,
    /// Away while a search has it.
    seated: Option<SeatedBot>,
    search: Option<Search>,
    plan: Option<(Position, Choice)>,
    /// The piece being steered, by its number, and the tick of its next key.
    pub(super) next_key: Option<(u32, u32)>,
    /// Why the bot gave up, until somebody takes it.
    pub forfeit: Option<String>,
    /// An opponent who plays in a match of their own.
    pub distant_opponent: Option<Glance>,
}

/// Whether an answer for `asked` still holds. The piece may have moved or been swapped since.
fn still_holds(asked: &Position, now: &Position) -> bool {
    let queued = |position: &Position| {
        position.garbage.iter().map(|attack| u64::from(attack.lines)).sum::<u64>()
    };
    (asked.pieces_placed, asked.stack, queued(asked)) == (now.pieces_placed, now.stack, queued(now))
}

impl Pilot {
    pub fn new(bot: Bot, game: &Match, seat: usize) -> Self {
        let seated = Some(SeatedBot::new(bot.clone(), game.setup(), seat));
        Self {
            seat,
            bot,
            seated,
            search: None,
            plan: None,
            next_key: None,
            forfeit: None,
            distant_opponent: None,
        }
    }

    pub fn bot(&self) -> &Bot {
        &self.bot
    }

    /// Changes weights, level or budget. No move found before the change is played after it.
    pub fn set_bot(&mut self, bot: Bot) {
        if bot != self.bot {
            self.bot = bot;
            self.forget();
        }
    }

    /// Drops the plan, and the search under way.
    pub fn forget(&mut self) {
        self.plan = None;
        if let Some(search) = &mut self.search {
            search.stale = true;
            // A foreign bot's answer is awaited all the same, to keep the conversation in step.
            if self.bot.brain().is_some() {
                search.job.hurry();
            }
        }
    }

    /// The move that it means to make, and the position it chose it for.
    pub fn plan(&self) -> Option<&(Position, Choice)> {
        self.plan.as_ref()
    }

    fn collect(&mut self) {
        let Some(search) = self.search.take_if(|search| !search.job.is_running()) else { return };
        match search.answer.try_recv() {
            Ok((seated, Ok(choice))) => {
                self.seated = Some(seated);
                self.plan = (!search.stale).then_some((search.position, choice));
            }
            Ok((_, Err(cause))) => self.forfeit = Some(cause),
            Err(_) => self.forfeit = Some("its search broke off".to_owned()),
        }
    }

    /// Collects a finished search, and starts another if there is no plan that holds.
    pub fn think(&mut self, game: &Match) {
        self.collect();
        let Some(mut position) = position_of(game, self.seat, self.bot.previews()) else {
            // A plan that was made ahead, for the piece to come, stays.
            let placed = game.seat(self.seat).map(|own| own.stats().pieces);
            self.plan.take_if(|(asked, _)| Some(asked.pieces_placed) != placed);
            return;
        };
        if let Some(opponent) = &self.distant_opponent {
            opponent.tell(&mut position);
        }
        let asked = self
            .plan
            .as_ref()
            .map(|(asked, _)| asked)
            .or(self.search.as_ref().map(|search| &search.position));
        if asked.is_some_and(|asked| !still_holds(asked, &position)) {
            self.forget();
        }
        if self.plan.is_none()
            && let Some(mut seated) = self.seated.take()
        {
            if self.bot.brain().is_none() {
                // The protocol knows pieces only at their spawn.
                position.current = position.entry_of(position.current.piece, game.rules());
                position.can_hold = true;
            }
            seated.bot.clone_from(&self.bot);
            if let Bot::Own { brain, .. } = &mut seated.bot {
                brain.threads = brain.threads.min(spare_cores());
            }
            self.search = Some(Search::start(seated, position));
        }
    }

    /// The pace that gives a partner's next piece its time, unless the match has that already.
    /// A seat is frozen while it waits, so gravity cannot spoil a hesitation.
    pub(super) fn next_pace(&self, game: &Match, tempo: Tempo) -> Option<Pace> {
        let piece = game.seat(self.seat).filter(|seat| !seat.is_frozen())?.stats().pieces;
        let (person, mut pace) = (self.bot.person()?, game.pace());
        pace.interval[self.seat] =
            partner::interval(person, tempo.period?, game.setup().seed, piece + 1);
        (pace != game.pace()).then_some(pace)
    }

    /// The keys to tap in this tick. They are found afresh each time, because gravity and garbage
    /// move things.
    pub(super) fn due_keys(&mut self, game: &Match, tempo: Tempo) -> Vec<Key> {
        let Some(seat) =
            game.seat(self.seat).filter(|seat| !seat.is_frozen() && seat.piece().is_some())
        else {
            return Vec::new();
        };
        let (piece, now) = (seat.stats().pieces, game.tick());
        let (_, due) = *self.next_key.insert(
            self.next_key
                .filter(|&(steered, _)| steered == piece)
                .unwrap_or((piece, now + tempo.before_piece)),
        );
        if now >= due && holds_unseen(game, self.seat, &self.bot) {
            self.forget();
            return vec![Key::Hold];
        }
        let Some((_, choice)) = self.plan.as_ref().filter(|_| now >= due) else {
            return Vec::new();
        };
        let Some(mut keys) = keys_for(game, self.seat, choice.placement) else {
            self.plan = None;
            // A foreign bot cannot be told where its piece has fallen to.
            return if self.bot.brain().is_some() { Vec::new() } else { vec![Key::HardDrop] };
        };
        let behind = matches!(game.pace().order, Order::Follow(_))
            && seat.pieces_allowed() > game.pace().pieces[self.seat].into();
        let hurried = game.setup().gravity.is_some_and(|gravity| {
            game.setup().gravity_at(game.tick()) > FAST_GRAVITY
                || gravity.lock_delay.ticks() <= tempo.between_keys
        });
        if tempo.between_keys > 0 && !behind && !hurried {
            keys.truncate(1);
        }
        keys
    }
}
