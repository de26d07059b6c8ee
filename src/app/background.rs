//! Long work, with progress that the window can read.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::platform::{Job, Lane, Outlet, Parcel};

pub struct Underway<'a, T> {
    pub state: &'a RwLock<T>,
    pub cancel: &'a AtomicBool,
}

impl<T> Underway<'_, T> {
    pub fn write(&self) -> RwLockWriteGuard<'_, T> {
        write(self.state)
    }
}

fn write<T>(state: &RwLock<T>) -> RwLockWriteGuard<'_, T> {
    state.write().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping it cancels the work.
pub struct Background<T> {
    state: Arc<RwLock<T>>,
    job: Job,
}

impl<T: Default + Send + Sync + 'static> Background<T> {
    /// For work that reads files or replays. A browser does it within the frame, so it is no
    /// place for a search.
    pub fn nearby(work: impl FnOnce(&Underway<T>) + Send + 'static) -> Self {
        let state = Arc::<RwLock<T>>::default();
        let shared = state.clone();
        Self { state, job: Job::nearby(move |cancel| work(&Underway { state: &shared, cancel })) }
    }

    /// For work that needs only its input. `gather` adds each piece of news to the state.
    pub fn start<I: Parcel, N: Parcel>(
        input: I,
        work: fn(I, &Outlet<N>),
        gather: fn(&mut T, N),
    ) -> Self {
        let state = Arc::<RwLock<T>>::default();
        let shared = state.clone();
        let hear = move |news| gather(&mut write(&shared), news);
        Self { state, job: Job::start(Lane::Background, input, work, hear) }
    }

    /// The same, where each piece of news is the whole state.
    pub fn ask<I: Parcel>(input: I, work: fn(I, &Outlet<T>)) -> Self
    where
        T: Parcel,
    {
        Self::start(input, work, |state, news| *state = news)
    }
}

impl<T: Send + Sync + 'static> Background<Option<T>> {
    /// As [`Self::nearby`], for work with one result.
    pub fn once(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::nearby(|progress| {
            let result = work();
            *progress.write() = Some(result);
        })
    }
}

impl<T> Background<T> {
    pub fn read(&self) -> RwLockReadGuard<'_, T> {
        self.state.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes what has been produced so far.
    pub fn take(&self) -> T
    where
        T: Default,
    {
        std::mem::take(&mut write(&self.state))
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn cancel(&self) {
        self.job.cancel();
    }
}
