//! What stands in a screen's place for a moment, and has a way back to it.

use super::page;
use crate::app::screen::prelude::*;

/// Gives the focus back to what had it when the sheet appeared, once `show` says that it closes.
fn keeping_focus(ui: &mut Ui, kind: &str, show: impl FnOnce(&mut Ui) -> bool) -> bool {
    let (id, pass) = (ui.id().with(kind), ui.ctx().cumulative_pass_nr());
    let kept = ui.data(|data| data.get_temp::<(u64, Option<egui::Id>)>(id));
    let opener = match kept.filter(|(last_shown, _)| last_shown + 1 == pass) {
        Some((_, opener)) => opener,
        None => ui.memory(|memory| memory.focused()),
    };
    ui.data_mut(|data| data.insert_temp(id, (pass, opener)));
    let closes = show(ui);
    if closes {
        widgets::owed_focus(ui.ctx(), |owed| *owed = opener);
    }
    closes
}

/// A dialog under a title. Says whether it is done with: it was left, or `contents` say so.
pub fn dialog(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui) -> bool) -> bool {
    keeping_focus(ui, "dialog", |ui| {
        let mut closes = shortcut(ui, egui::Key::Escape);
        widgets::dialog(ui, "sheet", 520.0, |ui| {
            let heading = ui.horizontal(|ui| {
                let back = widgets::back(ui);
                widgets::cut(ui, RichText::new(title.to_uppercase()).font(theme::display(22.0)));
                back
            });
            closes |= contents(ui) | default_focus(heading.inner).clicked();
        });
        closes
    })
}

/// Takes the way back, which would else close the whole screen.
struct Within(Router);

impl AsMut<Router> for Within {
    fn as_mut(&mut self) -> &mut Router {
        &mut self.0
    }
}

/// A page for what a wide window has beside the rest. Says whether it was left.
pub fn page<T>(
    ui: &mut Ui,
    state: &mut T,
    title: &str,
    actions: impl FnOnce(&mut Ui, &mut T),
    contents: impl FnOnce(&mut Ui, &mut T),
) -> bool {
    let mut within = Within(Router::default());
    let actions = |ui: &mut Ui, _: &mut Within, state: &mut T| actions(ui, state);
    keeping_focus(ui, "page", |ui| {
        ui.push_id("sheet", |ui| {
            page::show(ui, &mut within, state, title, actions, |ui, _, state| contents(ui, state))
        });
        !within.0.0.is_empty()
    })
}

/// Whether the window has room for a whole and its detail side by side.
pub fn is_roomy(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().width() >= 960.0 && !arrange::is_short(ui) && !arrange::is_upright(ui)
}
