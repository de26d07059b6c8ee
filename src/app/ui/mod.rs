//! The look of menus, and the widgets that screens and panels share.

pub mod arrange;
pub mod bot_form;
mod buttons;
pub mod charts;
pub mod figures;
mod fonts;
pub mod form;
pub mod ornament;
mod scrolling;
pub mod snapshot;
pub mod theme;
pub mod toasts;
pub mod widgets;

use crate::rules::Ruleset;
use crate::words::t;

/// A preset by the name that players know, and any other ruleset by its own.
pub fn rules_label(rules: &Ruleset) -> String {
    match rules.name.as_str() {
        "toj" => "TOJ".to_owned(),
        "guideline" => t!("preset-guideline").to_owned(),
        "jstris" => "Jstris".to_owned(),
        "tetrio" => "TETR.IO".to_owned(),
        "tetrio-classic" => t!("preset-tetrio-classic").to_owned(),
        name => crate::files::printable(name, 24),
    }
}
