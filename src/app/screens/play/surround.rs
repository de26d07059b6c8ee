//! What surrounds a live match: its tools and buttons, or else the line that names their keys.

use super::{Play, PlayKind, RESTART_HOLD_SECONDS, Uses};
use crate::app::lab::Running;
use crate::app::screen::prelude::*;
use crate::app::screens::page;
use crate::app::touch;

impl<K: PlayKind> Play<K> {
    fn actions(&self) -> impl Iterator<Item = Action> {
        let practises = self.session.settings.is_practice() && self.player().is_some();
        let panel = self.lab.as_ref().map(|_| Action::Panel);
        let aids = K::AIDS.iter().copied().filter(move |_| practises);
        [Action::Pause, Action::Restart].into_iter().chain(panel).chain(aids)
    }

    /// Gives the room for the match. One that counts has all but Pause in the pause menu, out of
    /// a stray thumb's way.
    pub(super) fn controls(&self, ui: &Ui, uses: &Uses) -> Rect {
        let counts = !self.session.settings.is_practice() && self.player().is_some();
        let tools = Vec::from_iter(self.actions().filter(|&action| match action {
            Action::Pause => true,
            Action::Restart => !counts && !uses.settings.hold_to_restart,
            _ => !counts,
        }));
        if self.placer.is_some() {
            return touch::controls_for_placing(ui, uses.settings, &tools);
        }
        let is_under_panel =
            self.is_crowded && matches!(self.run, Running::Frozen | Running::Stepping);
        touch::controls(ui, uses.settings, &tools, self.player().is_some() && !is_under_panel)
    }

    pub(super) fn footer(&self, ui: &Ui, mut area: Rect, uses: &Uses) {
        let painter = ui.painter();
        if let Some(held) = self.restart_held {
            let size = vec2(area.width() * held / RESTART_HOLD_SECONDS, 4.0);
            let bar = Rect::from_min_size(area.left_bottom() - vec2(0.0, 4.0), size);
            painter.rect_filled(bar, 0, GOLD);
        }
        if self.run == Running::Frozen {
            let at = ui.max_rect().left_top() + vec2(10.0, 10.0);
            painter.text(at, Align2::LEFT_TOP, t!("play-frozen"), theme::display(20.0), TEXT);
        }
        if let Some(keys) = self.hint.as_ref().and_then(super::Hint::keys) {
            let (corner, width) = (area.right_bottom() + vec2(-10.0, -5.0), area.width() - 20.0);
            let (words, font) = (t!("play-hint", keys = keys), theme::body(14.0));
            let taken = widgets::paint_cut(
                painter,
                corner,
                Align2::RIGHT_BOTTOM,
                &words,
                font,
                GOLD,
                width,
            );
            area.max.x = taken.left();
        }
        if touch::is_on(ui.ctx()) || area.width() < 100.0 {
            return;
        }
        let keys = Vec::from_iter(self.actions().map(|action| {
            let id = match action {
                Action::Restart if self.restart_must_be_held(uses) => "play-key-held",
                _ if action.is_for_practice() && K::AIDS_VOID_RECORD => "play-key-no-record",
                _ => "play-key",
            };
            t!(id, key = uses.settings.key_for(action), action = action.label())
        }));
        // Over an upright panel the boards take all the height, and the keys would cover their names.
        let middle = ui.ctx().viewport_rect().center().y;
        if !arrange::is_upright(ui) || area.bottom() > middle {
            page::footer(ui, area, keys.join("     "));
        }
    }
}
