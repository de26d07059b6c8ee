//! What a screen is, the parts of the game that it may ask for, and how it opens another.

pub mod prelude;
mod storage;

use std::net::IpAddr;
use std::path::PathBuf;
use std::task::Poll;

use bevy_egui::egui::Ui;
pub use storage::{Inbox, Storage};

use super::controller::Gesture;
use super::session::Session;
use super::sound::Sounds;
use super::ui::toasts::Toasts;
use super::view::Show;
use crate::config::{Chord, Film, Settings};
use crate::files::Problem;
use crate::platform::random_number;
use crate::sim::Match;

/// Declares `Uses`, a borrow of each of the [`Parts`] that it names: `uses! { settings, mut router }`.
/// One that is named and never used is a warning.
macro_rules! uses {
    (@ [$($done:tt)*] mut $part:ident $(, $($rest:tt)*)?) => {
        uses! { @ [$($done)* ($part mut)] $($($rest)*)? }
    };
    (@ [$($done:tt)*] $part:ident $(, $($rest:tt)*)?) => {
        uses! { @ [$($done)* ($part)] $($($rest)*)? }
    };
    (@ [$(($part:ident $($mut:tt)?))*]) => {
        pub struct Uses<'a> {
            $(pub $part: &'a $($mut)? $crate::app::screen::type_of::$part,)*
        }

        impl<'a> From<&'a mut $crate::app::screen::Parts> for Uses<'a> {
            fn from(parts: &'a mut $crate::app::screen::Parts) -> Self {
                Self { $($part: &$($mut)? parts.$part,)* }
            }
        }

        $($(impl AsMut<$crate::app::screen::type_of::$part> for Uses<'_> {
            fn as_mut(&mut self) -> &$mut $crate::app::screen::type_of::$part {
                self.$part
            }
        })?)*
    };
    ($($parts:tt)*) => { uses! { @ [] $($parts)* } };
}
pub(crate) use uses;

/// All that outlives a screen. The model owns it, and lends each screen what that names.
pub struct Parts {
    pub settings: Settings,
    pub toasts: Toasts,
    pub router: Router,
    pub storage: Storage,
    pub sounds: Sounds,
    pub given: GivenOptions,
}

/// Each part's type under its name, for [`uses!`].
pub mod type_of {
    pub use super::{GivenOptions as given, Router as router, Storage as storage};
    pub use crate::app::sound::Sounds as sounds;
    pub use crate::app::ui::toasts::Toasts as toasts;
    pub use crate::config::Settings as settings;
}

/// What the command line gave.
pub struct GivenOptions {
    /// For the next match only.
    pub seed: Option<u64>,
    pub host_address: IpAddr,
}

impl GivenOptions {
    pub fn next_seed(&mut self) -> u64 {
        self.seed.take().unwrap_or_else(random_number)
    }
}

/// The methods that are lent parts are `Self: Sized`, which lets the others be called on the stack.
pub trait Screen: 'static {
    /// The struct that [`uses!`] declares.
    type Uses<'a>: From<&'a mut Parts>
    where
        Self: Sized;

    fn name(&self) -> &'static str;

    fn ui(&mut self, ui: &mut Ui, uses: &mut Self::Uses<'_>)
    where
        Self: Sized;

    fn update(&mut self, _seconds: f32, _uses: &mut Self::Uses<'_>)
    where
        Self: Sized,
    {
    }

    /// A frame has gone by with another screen on top.
    fn update_beneath(&mut self) {}

    /// It has come to the top, for the first time or again.
    fn shown(&mut self, _uses: &mut Self::Uses<'_>)
    where
        Self: Sized,
    {
    }

    fn gesture(&mut self, _gesture: Gesture, _uses: &mut Self::Uses<'_>)
    where
        Self: Sized,
    {
    }

    /// A chance to take a button before it means anything, as when binding keys.
    fn capture(&mut self, _chord: Chord, _pressed: bool, _uses: &mut Self::Uses<'_>) -> bool
    where
        Self: Sized,
    {
        false
    }

    /// Text pasted outside any field. It is given back unless the screen has a use for it.
    fn paste(&mut self, text: String) -> Option<String> {
        Some(text)
    }

    /// Whether a dropped file may open another screen over it.
    fn takes_files(&self) -> bool {
        true
    }

    fn pause(&mut self) {}

    /// It is about to go, with the window or alone. While it waits for an errand, it is asked again.
    fn keep_work(&mut self, _uses: &mut Self::Uses<'_>) -> Poll<Result<(), Problem>>
    where
        Self: Sized,
    {
        Poll::Ready(Ok(()))
    }

    fn wants_keys(&self) -> bool {
        false
    }

    /// Whether it changes without being touched.
    fn is_animating(&self) -> bool {
        false
    }

    fn session(&self) -> Option<&Session> {
        None
    }

    /// Whether the user is to steer pieces here, and so must have seen the controls.
    fn is_played(&self) -> bool {
        self.session().is_some_and(|session| session.settings.humans().next().is_some())
    }

    /// The match that the stage shows, wherever the `Show` was last drawn.
    fn on_stage(&self) -> Option<(&Match, &Show)> {
        None
    }

    /// What the host is to save of the picture while this screen is on top.
    fn film(&self) -> Option<&Film> {
        None
    }
}

/// A call of one of a screen's methods that are lent parts.
pub enum Call<'a> {
    Ui(&'a mut Ui),
    Update(f32),
    Shown,
    Gesture(Gesture),
    Capture(Chord, bool, &'a mut bool),
    KeepWork(&'a mut Poll<Result<(), Problem>>),
}

/// A screen as the stack holds it, whatever it uses.
pub trait Stacked: Screen {
    fn call(&mut self, call: Call<'_>, parts: &mut Parts);
}

impl<S: Screen> Stacked for S {
    fn call(&mut self, call: Call<'_>, parts: &mut Parts) {
        let uses = &mut parts.into();
        match call {
            Call::Ui(ui) => self.ui(ui, uses),
            Call::Update(seconds) => self.update(seconds, uses),
            Call::Shown => self.shown(uses),
            Call::Gesture(gesture) => self.gesture(gesture, uses),
            Call::Capture(chord, pressed, taken) => *taken = self.capture(chord, pressed, uses),
            Call::KeepWork(kept) => *kept = self.keep_work(uses),
        }
    }
}

type Maker = Box<dyn FnOnce(&mut Parts) -> Option<Box<dyn Stacked>>>;

pub enum Route {
    Open(Maker),
    Back,
    /// Whatever this file holds.
    File(PathBuf),
    /// Files have changed, so the screen on top is shown anew.
    Reread,
    Quit,
}

/// Where to go once the screen has returned, in order.
#[derive(Default)]
pub struct Router(pub Vec<Route>);

impl Router {
    pub fn go(&mut self, route: Route) {
        self.0.push(route);
    }

    pub fn back(&mut self) {
        self.go(Route::Back);
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.build(|_| Some(screen));
    }

    /// Opens a screen that is made from its own parts, which the opener then need not have.
    pub fn build<S: Screen>(&mut self, make: impl FnOnce(&mut S::Uses<'_>) -> Option<S> + 'static) {
        self.go(Route::Open(Box::new(|parts| Some(Box::new(make(&mut parts.into())?)))));
    }
}
