//! A log of what is too slow for a frame, by which the window's tests see that none is done in one.

use std::cell::Cell;

thread_local! {
    static LAST: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Notes that this thread is about to do such work.
pub fn note(work: &'static str) {
    LAST.set(Some(work));
}

/// The last such work of this thread since it was last asked.
pub fn take() -> Option<&'static str> {
    LAST.take()
}
