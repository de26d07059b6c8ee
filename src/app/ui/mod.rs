//! The look of menus, and the widgets that screens and panels share.

pub mod bot_form;
pub mod charts;
pub mod form;
pub mod theme;
pub mod widgets;
