//! What differs between a desktop and a browser. Both halves offer the same items.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;
pub mod toil;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use native::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use web_time::Instant;

/// A browser has no processes, threads or folders of the user's.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Whether the keyboard has a Command key. One page serves every system, and so must ask.
pub fn is_mac() -> bool {
    #[cfg(target_family = "wasm")]
    return browser::runs_on_mac();
    #[cfg(not(target_family = "wasm"))]
    cfg!(target_os = "macos")
}

/// Whether the user's files stay until the user deletes them. A browser must agree to that.
pub fn is_storage_lasting() -> bool {
    #[cfg(target_family = "wasm")]
    return store::is_lasting();
    #[cfg(not(target_family = "wasm"))]
    true
}

/// From the system's source of secrets.
pub fn random_number() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}

/// An ending for a new file's name. A disk refuses a name that is taken, but a page hears of
/// another tab's files only later.
pub fn own_mark() -> String {
    if IS_BROWSER { format!("_{:06x}", random_number() >> 40) } else { String::new() }
}

/// What a [`Job`] is given or reports. A browser's workers share no memory, so there it is copied.
pub trait Parcel: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Parcel for T {}

/// A job's line to whoever started it.
pub struct Outlet<'a, N> {
    /// Never set in a browser, which ends the worker instead.
    pub cancel: &'a AtomicBool,
    send: &'a dyn Fn(N),
}

impl<N> Outlet<'_, N> {
    pub fn send(&self, news: N) {
        (self.send)(news);
    }
}

/// Bots have threads of their own, because other jobs may hold theirs for minutes.
#[derive(Clone, Copy)]
pub enum Lane {
    Bot,
    Background,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FileFacts {
    pub bytes: u64,
    pub modified: jiff::Timestamp,
    pub is_read_only: bool,
}

/// A font file, and which of its faces.
#[derive(Clone, Copy)]
pub struct Face {
    pub file: &'static [u8],
    pub index: u32,
}

impl Face {
    pub const fn first(file: &'static [u8]) -> Self {
        Self { file, index: 0 }
    }
}

/// A socket's message, or why there will be no more; and when that came.
pub type Delivery = (Result<String, String>, Instant);

/// What the page around the game has to tell.
pub enum PageNews {
    /// It was picked or dropped, and can be read from the store.
    File(PathBuf),
    Trouble(String),
    Notice(String),
    /// It is the main way to point, as on a phone.
    TouchScreen,
    /// All the text of the field in focus.
    Typed(String),
    /// This frame may be the last.
    Hidden,
    /// Another tab has changed the files.
    Changed,
}
