//! Long work on a thread of its own, with progress that the window can read.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::thread::JoinHandle;

use crate::files::Problem;
use crate::replay::{Entry, Index, Library, Replay};

pub struct Progress<T> {
    pub state: RwLock<T>,
    pub cancel: AtomicBool,
}

impl<T> Progress<T> {
    pub fn write(&self) -> RwLockWriteGuard<'_, T> {
        self.state.write().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

/// Dropping it cancels the work.
pub struct Background<T> {
    progress: Arc<Progress<T>>,
    thread: JoinHandle<()>,
}

impl<T: Default + Send + Sync + 'static> Background<T> {
    pub fn start(work: impl FnOnce(&Progress<T>) + Send + 'static) -> Self {
        let progress =
            Arc::new(Progress { state: RwLock::default(), cancel: AtomicBool::new(false) });
        let shared = progress.clone();
        Self { progress, thread: std::thread::spawn(move || work(&shared)) }
    }
}

impl Background<Index> {
    pub fn index(replay: &Arc<Replay>) -> Self {
        let replay = replay.clone();
        Self::start(move |progress| Index::build(&replay, &progress.state, &progress.cancel))
    }
}

impl<T: Send + Sync + 'static> Background<Vec<T>> {
    /// Reads the library, newest first, keeping what `keep` makes of each file.
    pub fn scan(library: Library, keep: fn(Result<Entry, Problem>) -> T) -> Self {
        Self::start(move |progress| {
            for path in
                library.files().iter().take_while(|_| !progress.cancel.load(Ordering::Relaxed))
            {
                let kept = keep(Entry::read(path));
                progress.write().push(kept);
            }
            library.tidy(None);
        })
    }
}

impl<T> Background<T> {
    pub fn read(&self) -> RwLockReadGuard<'_, T> {
        self.progress.state.read().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// Takes what has been produced so far.
    pub fn take(&self) -> T
    where
        T: Default,
    {
        std::mem::take(&mut self.progress.write())
    }

    pub fn is_running(&self) -> bool {
        !self.thread.is_finished()
    }

    pub fn cancel(&self) {
        self.progress.cancel.store(true, Ordering::Relaxed);
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
