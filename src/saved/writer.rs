//! Writes the user's small files in order and off the frame's thread, taking turns with other
//! running copies.

use std::any::Any;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{Loaded, load_or_default, load_or_set_aside};
use crate::files::{Document, Problem};
use crate::platform::Strand;
use crate::platform::store::lock_folder_of;

/// It gives its warnings, and may be tried again after an error.
pub trait Write: Fn() -> Result<Vec<Problem>, Problem> + Send + 'static {}

impl<T: Fn() -> Result<Vec<Problem>, Problem> + Send + 'static> Write for T {}

/// A document that results are added to.
pub trait Ledger: Document + Default + Clone + Send + Sync + 'static {}

impl<T: Document + Default + Clone + Send + Sync + 'static> Ledger for T {}

type Backlog = Vec<(PathBuf, Box<dyn Write>)>;

pub struct Writer {
    line: Strand,
    /// A write that failed stays here, and is tried again before the next one to its file.
    backlog: Arc<Mutex<Backlog>>,
    /// What each file will hold, for as long as a change to it is not written.
    expected: HashMap<PathBuf, Weak<dyn Any + Send + Sync>>,
    problems: (Sender<Problem>, Receiver<Problem>),
}

impl Default for Writer {
    fn default() -> Self {
        let (line, backlog, expected) = Default::default();
        Self { line, backlog, expected, problems: channel() }
    }
}

impl Writer {
    /// With the changes that are still on their way.
    pub fn load<T: Ledger>(&self, path: &Path) -> Result<Loaded<T>, Problem> {
        let expected = self.expected.get(path).and_then(Weak::upgrade);
        match expected.as_deref().and_then(|any| any.downcast_ref::<T>()) {
            Some(value) => Ok(Loaded { value: value.clone(), warnings: Vec::new() }),
            None => load_or_default(path),
        }
    }

    /// Gives the changed document at once. When its turn comes, the change is made again to the
    /// file as it then is, so that another copy's changes are kept.
    pub fn amend<T: Ledger>(
        &mut self,
        path: PathBuf,
        change: impl Fn(&mut T) + Send + 'static,
    ) -> Result<T, Problem> {
        let mut document = self.load::<T>(&path)?.value;
        change(&mut document);
        let expected: Arc<dyn Any + Send + Sync> = Arc::new(document.clone());
        self.expected.insert(path.clone(), Arc::downgrade(&expected));
        self.write(path.clone(), move || {
            let (_alive, _turn) = (&expected, lock_folder_of(&path));
            let Loaded { mut value, warnings } = load_or_set_aside::<T>(&path)?;
            change(&mut value);
            value.save(&path).map(|()| warnings)
        });
        Ok(document)
    }

    pub fn write(&self, path: PathBuf, write: impl Write) {
        self.work_off(Some((path, Box::new(write))));
    }

    /// The backlog of the file that `new` is for, or without one, of every file.
    fn work_off(&self, new: Option<(PathBuf, Box<dyn Write>)>) {
        let (backlog, problems) = (self.backlog.clone(), self.problems.0.clone());
        self.line.run(move || {
            let mut backlog = backlog.lock().unwrap_or_else(PoisonError::into_inner);
            let (only, mut failed) = (new.as_ref().map(|new| new.0.clone()), Vec::new());
            backlog.extend(new);
            backlog.retain(|(path, write)| {
                if failed.contains(path) || only.as_ref().is_some_and(|only| only != path) {
                    return true;
                }
                let said = write().unwrap_or_else(|problem| {
                    failed.push(path.clone());
                    vec![problem]
                });
                said.into_iter().for_each(|problem| drop(problems.send(problem)));
                failed.contains(path)
            });
        });
    }

    /// Tries once more what has failed. The result waits for all that was asked for until now.
    pub fn catch_up(&self) -> impl FnOnce() + Send + use<> {
        self.work_off(None);
        let (done, wait) = channel::<()>();
        self.line.run(move || drop(done));
        move || _ = wait.recv()
    }

    /// The errors and warnings since it was last asked.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::from_iter(self.problems.1.try_iter());
        problems.dedup();
        problems
    }
}
