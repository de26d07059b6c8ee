//! The user's files as screens reach them. What is slow is an errand, off the frame's thread.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::uses;
use crate::coach::Training;
use crate::config::{Autosave, Launch, Settings};
use crate::files::Problem;
use crate::platform::{Strand, store, window};
use crate::practice::Logbook;
use crate::replay::Library;
use crate::saved::{Folders, Ledger, Records, Writer};

// What follows an errand is lent these.
uses! { mut settings, mut toasts, mut router }

type FollowUp = Box<dyn FnOnce(&mut Uses)>;

/// A ledger of which a user has one.
pub trait Filed: Ledger {
    const PATH: fn(&Folders) -> PathBuf;
}

impl Filed for Records {
    const PATH: fn(&Folders) -> PathBuf = Folders::records;
}

impl Filed for Logbook {
    const PATH: fn(&Folders) -> PathBuf = Folders::logbook;
}

impl Filed for Training {
    const PATH: fn(&Folders) -> PathBuf = Folders::training;
}

/// Where a screen finds what its errands have brought.
pub struct Inbox<T>(Rc<RefCell<VecDeque<T>>>);

impl<T> Default for Inbox<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Inbox<T> {
    pub fn take(&self) -> Option<T> {
        self.0.borrow_mut().pop_front()
    }
}

pub struct Storage {
    pub folders: Folders,
    pub autosave: Autosave,
    pub writer: Writer,
    /// For the model to show.
    pub problems: Vec<Problem>,
    line: Strand,
    /// In order. Each channel closes once its errand is done.
    errands: VecDeque<(Receiver<()>, FollowUp)>,
}

impl Storage {
    pub fn new(launch: &Launch) -> Self {
        Self {
            folders: launch.folders.clone(),
            autosave: Autosave::new(launch),
            writer: Writer::default(),
            problems: launch.warnings.clone(),
            line: Strand::default(),
            errands: VecDeque::new(),
        }
    }

    pub fn library(&self) -> Library {
        Library { folder: self.folders.replays() }
    }

    /// The defaults, with a message, if the file is damaged.
    pub fn load<T: Filed>(&mut self) -> T {
        let loaded = self.writer.load(&T::PATH(&self.folders));
        let loaded = loaded.map_err(|problem| self.problems.push(problem)).unwrap_or_default();
        self.problems.extend(loaded.warnings);
        loaded.value
    }

    /// As [`Writer::amend`], with a message if the file must be left alone.
    pub fn amend<T: Filed>(&mut self, change: impl Fn(&mut T) + Send + 'static) -> Option<T> {
        let amended = self.writer.amend(T::PATH(&self.folders), change);
        amended.map_err(|problem| self.problems.push(problem)).ok()
    }

    /// Hands a file from a browser's store to the user.
    pub fn download(&mut self, path: &Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match store::read(path, 0, u64::MAX) {
            Ok(contents) => window::download(&name, &contents),
            Err(error) => self.problems.push(Problem::io("problem-read", path, &error)),
        }
    }

    /// Starts to write the settings without waiting for them to stand still.
    pub fn save_settings(&mut self, settings: &Settings) {
        self.autosave.hand_over(settings, &self.writer);
    }

    /// Does `work` after the errands before it. A later frame gives its result to `then`, or shows
    /// its error.
    pub fn errand<T: Send + 'static, E: ToString + Send + 'static>(
        &mut self,
        work: impl FnOnce() -> Result<T, E> + Send + 'static,
        then: impl FnOnce(T, &mut Uses) + 'static,
    ) {
        let ((answer, answered), (working, done)) = (channel(), channel());
        self.line.run(move || drop((answer.send(work()), working)));
        let follow_up = move |uses: &mut Uses| {
            if let Some(value) = answered.try_recv().ok().and_then(|it| uses.toasts.attempt(it)) {
                then(value, uses);
            }
        };
        self.errands.push_back((done, Box::new(follow_up)));
    }

    /// An errand whose result is for the screen itself.
    pub fn fetch<T: Send + 'static>(
        &mut self,
        inbox: &Inbox<T>,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) {
        let inbox = inbox.0.clone();
        self.errand(work, move |value, _| inbox.borrow_mut().push_back(value));
    }

    pub fn is_busy(&self) -> bool {
        !self.errands.is_empty()
    }

    /// What follows the oldest errand, if that is done or the caller `waits` for it.
    pub fn next_follow_up(&mut self, waits: bool) -> Option<FollowUp> {
        let (done, _) = self.errands.front()?;
        let is_done = match waits {
            true => done.recv().is_err(),
            false => done.try_recv() == Err(TryRecvError::Disconnected),
        };
        self.errands.pop_front_if(|_| is_done).map(|(_, follow_up)| follow_up)
    }
}
