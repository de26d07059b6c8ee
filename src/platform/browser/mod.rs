//! A page, through the scripts in `assets/web`.

#[cfg(feature = "gui")]
pub mod fonts;
mod job;
mod socket;
#[cfg(feature = "gui")]
mod speaker;
pub mod store;
#[cfg(feature = "gui")]
pub mod window;

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

pub use job::{Job, Strand};
pub use socket::Socket;
#[cfg(feature = "gui")]
pub use speaker::{Loop, Samples, Speaker};
/// A page is not told its CPU time.
pub use web_time::Instant as ThreadClock;

#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./keys.js")]
extern "C" {
    #[wasm_bindgen(js_name = isMac)]
    pub(super) fn runs_on_mac() -> bool;
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = languages)]
    static LOCALES: Vec<String>;
}

pub fn locales() -> Vec<String> {
    LOCALES.with(Vec::clone)
}

pub fn process_time() -> Duration {
    Duration::ZERO
}

/// A page has no processes.
pub enum Leash {}

impl Leash {
    pub fn spawn(_: &mut Command) -> io::Result<(Child, Self)> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn cpu_time(&self) -> Option<Duration> {
        match *self {}
    }

    pub fn set_running(&self, _running: bool) {}

    pub fn kill(&self) {}
}
