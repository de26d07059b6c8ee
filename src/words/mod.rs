//! All that the game says, in each of its languages: the Fluent files of `assets/languages`.
//!
//! A language is spoken by one thread, the window's. Every other thread speaks English, as the
//! commands do, so work that is done elsewhere hands back data or a [`Message`].

mod catalogue;
mod language;
mod message;
mod outline;
mod rewording;

use std::cell::Cell;
use std::fmt::Display;

pub use catalogue::Catalogue;
pub use language::Language;
pub use message::Message;
pub use outline::Outline;
pub use rewording::{cause, reworded};

/// A message in this thread's language. `t!("back")` is a `&'static str`, and
/// `t!("pieces", count = 3)` a `String`. An attribute is named as `"id.help"`.
macro_rules! t {
    ($id:expr $(,)?) => { $crate::words::text($id) };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::words::filled($id, &[$((stringify!($name), &$value)),+])
    };
}
pub(crate) use t;

/// The same as a [`Message`], which is worded only when it is shown.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message::new($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use msg;

/// One that reads as a whole number can choose a plural.
pub type Arguments<'a> = [(&'a str, &'a dyn Display)];

thread_local! {
    static SPOKEN: Cell<Option<&'static Catalogue>> = const { Cell::new(None) };
    static MISSED: Cell<Option<String>> = const { Cell::new(None) };
}

/// Sets this thread's language.
pub fn speak(catalogue: &'static Catalogue) {
    SPOKEN.set(Some(catalogue));
}

fn spoken() -> &'static Catalogue {
    SPOKEN.get().unwrap_or_else(|| Catalogue::of(Language::English))
}

pub fn language() -> Language {
    spoken().language
}

/// For what the window's thread writes into a file, or sends.
pub fn in_english<T>(word: impl FnOnce() -> T) -> T {
    let before = SPOKEN.take();
    let worded = word();
    SPOKEN.set(before);
    worded
}

/// The last message that this thread asked for in vain, or without an argument that it needs.
pub fn take_missed() -> Option<String> {
    MISSED.take()
}

fn miss(id: &str) {
    MISSED.set(Some(id.to_owned()));
}

/// A message that does not exist shows as its id.
pub fn text(id: &'static str) -> &'static str {
    spoken().plain(id).unwrap_or_else(|| {
        miss(id);
        id
    })
}

pub fn filled(id: &str, arguments: &Arguments<'_>) -> String {
    word(id, &mut arguments.iter().map(|(name, value)| (*name, value.to_string())))
}

fn word(id: &str, arguments: &mut dyn Iterator<Item = (&str, String)>) -> String {
    spoken().filled(id, arguments).unwrap_or_else(|partly| {
        miss(id);
        partly
    })
}
