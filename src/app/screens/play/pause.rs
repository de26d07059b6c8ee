//! The pause menu.

use super::{Play, PlayKind, Uses};
use crate::app::screen::prelude::*;
use crate::app::screens::page;
use crate::app::screens::settings::SettingsScreen;
use crate::coach::{Situation, fumen_of};

impl<K: PlayKind> Play<K> {
    pub(super) fn pause_menu(&mut self, ui: &mut Ui, uses: &mut Uses) {
        widgets::dialog(ui, "pause", 340.0, |ui| {
            widgets::title(ui, "PAUSED", 30.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            if default_focus(menu_item(ui, "Resume", &uses.settings.key_for(Action::Pause)))
                .clicked()
            {
                self.resume();
            }
            if !self.session.is_over()
                && menu_item(ui, "Restart", &uses.settings.key_for(Action::Restart)).clicked()
            {
                self.restart(uses);
            }
            if self.kind.skips(|label| menu_item(ui, label, "")) {
                self.restart(uses);
            }
            if menu_item(ui, "Settings", "").clicked() {
                uses.router.open(SettingsScreen::default());
            }
            let seat = self.session.replay().header.main_seat();
            if menu_item(ui, "Copy fumen", "this position").clicked()
                && let Some(situation) = Situation::in_match(self.session.game(), seat)
            {
                page::copy_fumen(ui, uses.toasts, fumen_of(&situation, None));
            }
            if menu_item(ui, "Leave", "").clicked() {
                uses.router.back();
            }
            self.rescue(ui, uses);
        });
    }

    /// Offers another folder after saving failed.
    pub(super) fn rescue(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let Some(problem) = &self.session.problem else { return };
        ui.add_space(6.0);
        widgets::warning(ui, format_args!("This match is not saved. {problem}"));
        ui.horizontal(|ui| {
            ui.add(widgets::field(&mut self.other_folder, "Another folder", 220.0));
            if widgets::pressed_if(ui, !self.other_folder.trim().is_empty(), "Save there") {
                let saved = self.session.save_elsewhere(self.other_folder.trim().into());
                if let Some(path) = uses.toasts.attempt(saved) {
                    uses.toasts.tell(format!("Saved as {}", path.display()));
                }
            }
        });
    }
}
