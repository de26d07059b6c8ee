//! Work on several threads, with results that do not depend on how many.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::all_cores;

/// Does `count` pieces of work on `jobs` threads and hands the results over in order, so that
/// nothing that follows from them depends on the number of threads. Work is told to stop, and
/// may then give `None`, once `take` breaks or `cancel` is set.
pub fn in_order<T: Send>(
    count: u64,
    jobs: usize,
    cancel: &AtomicBool,
    work: impl Fn(u64, &AtomicBool) -> Option<T> + Sync,
    mut take: impl FnMut(T) -> ControlFlow<()>,
) {
    let (next, stop) = (AtomicU64::new(0), AtomicBool::new(false));
    if crate::platform::IS_BROWSER {
        let _ = (0..count).map_while(|index| work(index, cancel)).try_for_each(take);
        return;
    }
    let (sender, results) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        for sender in vec![sender; jobs.clamp(1, count.max(1) as usize)] {
            let (next, stop, work) = (&next, &stop, &work);
            scope.spawn(move || {
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut claims =
                    claims.take_while(|&index| index < count && !stop.load(Ordering::Relaxed));
                claims.try_for_each(|index| sender.send((index, work(index, stop)?)).ok());
            });
        }
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        'results: while due < count && !cancel.load(Ordering::Relaxed) {
            match results.recv_timeout(std::time::Duration::from_millis(50)) {
                Ok((index, result)) => drop(waiting.insert(index, result)),
                Err(std::sync::mpsc::RecvTimeoutError::Timeout) => {}
                Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => break,
            }
            while let Some(result) = waiting.remove(&due) {
                due += 1;
                if take(result).is_break() {
                    break 'results;
                }
            }
        }
        stop.store(true, Ordering::Relaxed);
    });
}

/// The results of so many pieces of work, done on all cores.
pub fn gather<T: Send>(count: u64, work: impl Fn(u64, &AtomicBool) -> Option<T> + Sync) -> Vec<T> {
    let mut all = Vec::new();
    in_order(count, all_cores(), &AtomicBool::new(false), work, |result| {
        all.push(result);
        ControlFlow::Continue(())
    });
    all
}
