//! The pause menu.

use super::{Play, PlayKind, Uses};
use crate::app::screen::prelude::*;
use crate::app::screens::page;
use crate::app::screens::settings::SettingsScreen;
use crate::coach::{Situation, fumen_of};

impl<K: PlayKind> Play<K> {
    pub(super) fn pause_menu(&mut self, ui: &mut Ui, uses: &mut Uses) {
        widgets::dialog(ui, "pause", 340.0, |ui| {
            widgets::title(ui, t!("play-paused"), 30.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            let key = |action| {
                if self.is_touched { String::new() } else { uses.settings.key_for(action) }
            };
            let [pause, restart] = [Action::Pause, Action::Restart].map(key);
            if default_focus(menu_item(ui, t!("play-resume"), &pause)).clicked() {
                self.resume();
            }
            if !self.session.is_over() && menu_item(ui, Action::Restart.label(), &restart).clicked()
            {
                self.restart(uses);
            }
            if self.kind.skips(|label| menu_item(ui, label, "")) {
                self.restart(uses);
            }
            if self.lab.is_some() && menu_item(ui, Action::Panel.label(), "").clicked() {
                self.toggle_panel(uses);
            }
            if menu_item(ui, t!("play-settings"), "").clicked() {
                uses.router.open(SettingsScreen::default());
            }
            let seat = self.session.replay().header.main_seat();
            if menu_item(ui, t!("play-copy-fumen"), t!("play-copy-fumen.detail")).clicked()
                && let Some(situation) = Situation::in_match(self.session.game(), seat)
            {
                page::copy_fumen(ui, uses.toasts, fumen_of(&situation, None));
            }
            if menu_item(ui, t!("play-leave"), "").clicked() {
                uses.router.back();
            }
            self.rescue(ui, uses);
        });
    }

    /// Offers another folder after saving failed.
    pub(super) fn rescue(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Some(problem) = &self.session.problem else { return };
        ui.add_space(6.0);
        widgets::warning(ui, t!("play-not-saved", problem = problem));
        ui.horizontal_wrapped(|ui| {
            ui.add(widgets::field(&mut self.other_folder, t!("play-other-folder"), 220.0));
            if widgets::pressed_if(ui, !self.other_folder.trim().is_empty(), t!("play-save-there"))
            {
                let saved = self.session.save_elsewhere(self.other_folder.trim().into());
                if uses.toasts.attempt(saved).is_some() {
                    uses.toasts.tell(t!("play-saved"));
                }
            }
        });
    }
}
