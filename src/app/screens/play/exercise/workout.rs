//! An exercise in the window: what it asks of each piece, and what comes of a run.

use super::Uses;
use crate::app::screen::GivenOptions;
use crate::app::screen::prelude::*;
use crate::practice::{Advice, Best, Exercise, Family, Guide, Logbook, Mode, Slip, pieces_for_bot};
use crate::replay::{Entry, Header};
use crate::rules::{Board, PieceSet, Ruleset};
use crate::sim::EventKind;
use crate::solver::{Effort, Orders, Solver, Task};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    None,
    NextPiece,
    Everything,
}

/// What the result says of a run.
pub struct RunEnding {
    pub headline: (String, Color32),
    pub remark: String,
}

type Dealt = Option<Result<Guide, String>>;

pub struct Workout {
    pub exercise: Exercise,
    /// The one that this run has to beat.
    pub best: Option<Best>,
    pub logbook: Logbook,
    /// `None` while there is no way to the end, and in modes that have no one way.
    pub advice: Option<Advice>,
    /// The search for the next advice, and whether finding none is the last piece's fault.
    pub asking: Option<(Background<Option<Advice>>, bool)>,
    /// The next run's seed, and the search for its pieces.
    pub dealing: Option<(u64, Background<Dealt>)>,
    pub help: Help,
    /// The last piece that was taken back, and the seconds since.
    pub slip: Option<(Slip, f32)>,
    pub bot_pieces: Option<Background<Option<u32>>>,
    /// The share of a fresh bag's orders that would clear this board.
    pub chance: Option<(Board, Background<Option<f64>>)>,
    pub ending: Option<RunEnding>,
    /// Whether this try at an opener is in the logbook.
    is_counted: bool,
}

impl Workout {
    /// An opener is built from memory once it has been built right with outlines.
    pub fn new(mode: Mode, rules: Ruleset, from_memory: Option<bool>, logbook: Logbook) -> Self {
        let is_known = logbook.tries(&mode)[0].clean > 0;
        let mut exercise = Exercise::new(mode, rules);
        exercise.retries_faults = logbook.retries_faults;
        exercise.from_memory = from_memory.unwrap_or(is_known);
        Self {
            exercise,
            best: None,
            logbook,
            advice: None,
            asking: None,
            dealing: None,
            help: Help::None,
            slip: None,
            bot_pieces: None,
            chance: None,
            ending: None,
            is_counted: false,
        }
    }

    pub fn family(&self) -> Family {
        self.exercise.mode.family
    }

    /// Whether it knows the way itself, and so needs no bot for a hint.
    pub fn has_answer(&self) -> bool {
        matches!(self.family(), Family::Openers | Family::PerfectClears)
    }

    /// Whether the next run can begin. If it needs pieces, the first call starts to find them.
    pub fn deal(&mut self, given: &mut GivenOptions) -> bool {
        if self.dealing.is_none() && self.has_answer() {
            let seed = given.next_seed();
            self.dealing = self.exercise.deal(seed).map(|deal| {
                (seed, Background::ask(deal, |deal, outlet| outlet.send(Some(deal.guide()))))
            });
        }
        self.dealing.as_ref().is_none_or(|(_, work)| !work.is_running())
    }

    pub fn begin(&mut self, usual: Header, uses: &Uses) -> Result<Header, Problem> {
        let (handling, storage) = (uses.settings.first_player.handling, &*uses.storage);
        let (seed, guide) =
            self.dealing.take().map_or((usual.setup.seed, None), |(own, work)| (own, work.take()));
        let setup = self.exercise.begin(seed, guide.transpose().map_err(Problem::new)?, handling);
        self.bot_pieces = (self.family() == Family::Cheese).then(|| {
            Background::ask(setup.clone(), |setup, outlet| {
                outlet.send(pieces_for_bot(setup, outlet.cancel));
            })
        });
        let is_guided = self.family() == Family::Openers && !self.exercise.from_memory;
        self.help = if is_guided { Help::Everything } else { Help::None };
        self.read_best(storage);
        (self.advice, self.slip, self.ending, self.is_counted) = (None, None, None, false);
        let mut header = Header::new(setup, usual.players);
        header.title = crate::words::in_english(|| self.exercise.mode.title());
        self.look_at(&Match::new(header.setup.clone()));
        Ok(header)
    }

    /// Another tab or copy of the game may have set one.
    fn read_best(&mut self, storage: &Storage) {
        if let Ok(logbook) = storage.writer.load(&storage.folders.logbook()) {
            self.logbook = logbook.value;
        }
        self.best = self.logbook.best(&self.exercise.mode, &self.exercise.rules).cloned();
    }

    /// Finds the way on from where the match now is.
    pub fn look_at(&mut self, game: &Match) {
        self.asking = self.exercise.question(game).map(|question| {
            let is_free = question.forced.is_none();
            (Background::ask(question, |question, outlet| outlet.send(question.answer())), is_free)
        });
        let Some(seat) = game.seat(0).filter(|_| self.family() == Family::PerfectClears) else {
            return;
        };
        let board = *seat.matrix().board();
        if self.chance.as_ref().is_none_or(|(last, _)| *last != board) {
            let work = Background::ask((game.rules().clone(), board), |(rules, board), outlet| {
                let (mut solver, task) = (Solver::new(&rules), Task::new(board, None, &[]));
                let orders = Orders::usual_rows(&board)
                    .map(|rows| solver.orders(&task, PieceSet::FULL, rows));
                let Some(orders) = orders.filter(|orders| orders.count() <= Orders::MAX) else {
                    return;
                };
                let chance =
                    solver.chance(&task, orders, &mut Effort::until(outlet.cancel), |_| {});
                outlet.send(chance.ok().map(|chance| chance.share()));
            });
            self.chance = Some((board, work));
        }
    }

    /// The run sets no record from here on. An opener is missed there and then, however it ends.
    pub fn assist(&mut self, storage: &mut Storage) {
        self.exercise.assisted = true;
        self.count_try(false, storage);
    }

    fn count_try(&mut self, is_clean: bool, storage: &mut Storage) {
        if self.family() == Family::Openers && !std::mem::replace(&mut self.is_counted, true) {
            let (mode, from_memory) = (self.exercise.mode.clone(), self.exercise.from_memory);
            self.enter(storage, move |logbook| logbook.count_try(&mode, from_memory, is_clean));
        }
    }

    fn enter(&mut self, storage: &mut Storage, change: impl Fn(&mut Logbook) + Send + 'static) {
        if let Some(logbook) = storage.amend(change) {
            self.logbook = logbook;
        }
    }

    /// Shows the next piece, and when asked again all of them.
    pub fn give_help(&mut self, session: &mut Session, storage: &mut Storage) {
        let is_first = self.help == Help::None && self.family() == Family::PerfectClears;
        if self.help != Help::Everything && !session.is_over() {
            self.help = if is_first { Help::NextPiece } else { Help::Everything };
            self.assist(storage);
            session.recorder.note_hint(0);
        }
    }

    /// Looks at what has just happened. True if it took a piece back.
    pub fn watch(&mut self, session: &mut Session, storage: &mut Storage) -> bool {
        let pieces = |game: &Match| game.seat(0).map_or(0, |seat| seat.stats().pieces as usize);
        let kinds = || session.events.iter().map(|event| event.kind);
        let locks: Vec<_> = kinds()
            .filter_map(|kind| if let EventKind::Locked(lock) = kind { Some(lock) } else { None })
            .collect();
        let has_moved = !locks.is_empty() || kinds().any(|kind| kind == EventKind::Held);
        let (placed, ticks) = (pieces(session.game()), session.game().ticks_played());
        if !locks.is_empty() {
            self.slip = None;
            self.help = if self.help == Help::NextPiece { Help::None } else { self.help };
        }
        let mut slip = (placed - locks.len()..)
            .zip(locks)
            .find_map(|(before, lock)| Some((before, self.exercise.watch(before, ticks, lock)?)));
        if let Some((work, is_free)) = self.asking.take_if(|it| !has_moved && !it.0.is_running()) {
            self.advice = work.take();
            if self.advice.is_none() && is_free {
                slip = self.exercise.dead_end(placed).map(|slip| (placed - 1, slip));
            }
        }
        let slipped = slip.is_some();
        if let Some((before, slip)) = slip {
            while pieces(session.game()) > before && session.undo() {}
            session.events.clear();
            self.slip = Some((slip, 0.0));
            self.assist(storage);
            self.help = if self.has_answer() { Help::Everything } else { self.help };
        }
        if has_moved || slipped {
            self.look_at(session.game());
        }
        slipped
    }

    /// Enters a run that is over in the logbook.
    pub fn finish(&mut self, session: &Session, storage: &mut Storage) {
        let game = session.game();
        let run = self.exercise.finish(game).map(|figure| Best {
            started: session.replay().header.started,
            figure,
            pieces: game.seat(0).map_or(0, |seat| seat.stats().pieces),
            splits: self.exercise.splits(game),
            replay: (session.recorder.path().and_then(|path| path.file_name()))
                .map_or_else(String::new, |name| name.to_string_lossy().into_owned()),
        });
        self.read_best(storage);
        self.count_try(self.exercise.figure(game).is_some(), storage);
        if let Some(run) = run.clone() {
            let (mode, rules) = (self.exercise.mode.clone(), self.exercise.rules.clone());
            self.enter(storage, move |logbook| _ = logbook.offer(&mode, &rules, run.clone()));
        }
        let best = self.logbook.best(&self.exercise.mode, &self.exercise.rules);
        let is_best = run.is_some() && best == run.as_ref();
        if let Some(path) = session.recorder.path().filter(|_| is_best).map(ToOwned::to_owned) {
            storage.writer.write(path.clone(), move || {
                Entry::edit(&path, |header| header.best = true).map(|_| Vec::new())
            });
        }
        self.ending = Some(self.ending_of(game, is_best));
        self.exercise.from_memory |=
            !self.exercise.assisted && self.exercise.figure(game).is_some();
    }

    fn ending_of(&self, game: &Match, is_best: bool) -> RunEnding {
        let (family, exercise) = (self.family(), &self.exercise);
        let best = self.best.as_ref().map(|best| family.show(best.figure));
        let headline = match (exercise.figure(game), family) {
            (None, Family::PerfectClears) => (t!("exercise-not-cleared").to_owned(), RED),
            (None, _) => (t!("exercise-topped-out").to_owned(), RED),
            (_, Family::Openers) if exercise.assisted => {
                (t!("exercise-built-with-help").to_owned(), TEXT)
            }
            (_, Family::Openers) if !exercise.from_memory => {
                (t!("exercise-built").to_owned(), GOLD)
            }
            (Some(figure), _) => {
                (family.show(figure).to_uppercase(), if is_best { GOLD } else { TEXT })
            }
        };
        let remark = match best {
            Some(best) if is_best => t!("exercise-new-best", best = best),
            None if is_best => t!("exercise-first-record").to_owned(),
            _ if family == Family::PerfectClears && exercise.figure(game).is_none() => {
                t!("exercise-can-be-done").to_owned()
            }
            _ if exercise.assisted => t!("exercise-no-record").to_owned(),
            _ if family == Family::Openers && !exercise.from_memory => {
                t!("exercise-now-memory").to_owned()
            }
            Some(best) => t!("exercise-best-is", best = best),
            None => String::new(),
        };
        RunEnding { headline, remark }
    }
}
