//! What nearly every screen needs, for `use crate::app::screen::prelude::*`.

pub use bevy_egui::egui::{
    self, Align, Align2, Color32, Layout, Rect, Response, RichText, Sense, Stroke, Ui, Vec2,
    WidgetType, pos2, vec2,
};

pub(crate) use super::uses;
pub use super::{Inbox, Route, Router, Screen, Storage};
pub use crate::app::background::Background;
pub use crate::app::controller::Gesture;
pub use crate::app::session::Session;
pub use crate::app::ui::theme::{
    self, GOLD, LINE, MUTED, PINK, RAISED, RED, SEATS, TEAL, TEXT, WELL,
};
pub use crate::app::ui::toasts::Toasts;
pub use crate::app::ui::widgets::{
    self, default_focus, menu_item, note, primary, section, shortcut,
};
pub use crate::app::ui::{arrange, bot_form, charts, form};
pub use crate::app::view::{Scene, Show};
pub use crate::config::{Action, Display, Settings};
pub use crate::files::Problem;
pub use crate::sim::Match;
pub(crate) use crate::words::t;
