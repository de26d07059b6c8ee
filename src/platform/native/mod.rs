//! Linux, Windows and macOS.

#[cfg(feature = "gui")]
pub mod fonts;
mod job;
mod socket;
#[cfg(feature = "gui")]
mod speaker;
pub mod store;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
mod system;
#[cfg(feature = "gui")]
pub mod window;

use std::time::Duration;

pub use job::{Job, Strand};
pub use socket::Socket;
#[cfg(feature = "gui")]
pub use speaker::{Loop, Samples, Speaker};
pub use system::{Leash, ThreadClock, alert, leave_own_console};

/// The CPU time of all threads so far.
pub fn process_time() -> Duration {
    cpu_time::ProcessTime::now().as_duration()
}

/// The user's languages, the dearest first.
pub fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}
