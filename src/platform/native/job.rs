//! Work on a task pool.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, LazyLock};

use bevy_tasks::{AsyncComputeTaskPool, Task, TaskPool, TaskPoolBuilder};

use crate::platform::{Lane, Outlet, Parcel};

/// A thread for each job that the screens can have at once.
static BACKGROUND: LazyLock<TaskPool> =
    LazyLock::new(|| TaskPoolBuilder::new().num_threads(8).build());

/// Dropping it cancels the work.
pub struct Job {
    task: Task<()>,
    cancel: Arc<AtomicBool>,
}

impl Job {
    /// `hear` is given all that `work` sends, before the job counts as done.
    pub fn start<I: Parcel, N: Parcel>(
        lane: Lane,
        input: I,
        work: fn(I, &Outlet<N>),
        hear: impl Fn(N) + Send + 'static,
    ) -> Self {
        let pool: &TaskPool = match lane {
            Lane::Bot => AsyncComputeTaskPool::get_or_init(TaskPool::new),
            Lane::Background => &BACKGROUND,
        };
        Self::on(pool, move |cancel| work(input, &Outlet { cancel, send: &hear }))
    }

    /// Work that may use the store and share memory. A browser does it at once, within the frame.
    pub fn nearby(work: impl FnOnce(&AtomicBool) + Send + 'static) -> Self {
        Self::on(&BACKGROUND, work)
    }

    /// The same, where nobody waits for it.
    pub fn in_passing(work: impl FnOnce() + Send + 'static) {
        BACKGROUND.spawn(async move { work() }).detach();
    }

    fn on(pool: &TaskPool, work: impl FnOnce(&AtomicBool) + Send + 'static) -> Self {
        let cancel = Arc::new(AtomicBool::new(false));
        let flag = cancel.clone();
        Self { task: pool.spawn(async move { work(&flag) }), cancel }
    }

    pub fn is_running(&self) -> bool {
        !self.task.is_finished()
    }

    /// Asks it to end soon, and still hears it out.
    pub fn hurry(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }

    /// Its last news may be lost.
    pub fn cancel(&self) {
        self.hurry();
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// A thread that works in the order asked.
pub struct Strand(Sender<Box<dyn FnOnce() + Send>>);

impl Default for Strand {
    fn default() -> Self {
        let (line, waiting) = channel::<Box<dyn FnOnce() + Send>>();
        std::thread::spawn(move || waiting.into_iter().for_each(|work| work()));
        Self(line)
    }
}

impl Strand {
    /// A browser does it at once.
    pub fn run(&self, work: impl FnOnce() + Send + 'static) {
        let _ = self.0.send(Box::new(work));
    }
}
