//! Messages: brief ones at the top of the window, and lasting ones in a strip at its foot.

use bevy_egui::egui::{self, Align2, Context, Rect, RichText, Sense, Stroke};

use super::theme::{self, GOLD, RED, TAP, TEAL};

const MAX_SHOWN: usize = 4;
/// The strip keeps this much clear on its right, for the side panel.
const PANEL_ROOM: f32 = 340.0;
/// What a message takes beside its words.
const CHROME: f32 = 46.0;

struct Toast {
    text: String,
    is_problem: bool,
    lasts: bool,
    seconds_left: f32,
}

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn tell(&mut self, text: impl ToString) {
        self.push(text.to_string(), false, false);
    }

    /// A problem stays for longer, and is not replaced by the next message.
    pub fn complain(&mut self, text: impl ToString) {
        self.push(crate::words::cause(text), true, true);
    }

    /// The value, or else a message on screen.
    pub fn attempt<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|problem| self.complain(problem)).ok()
    }

    /// News that the user did not ask for, and so must have time to notice.
    pub fn add_lasting(&mut self, text: String) {
        self.push(text, false, true);
    }

    fn push(&mut self, text: String, is_problem: bool, lasts: bool) {
        self.0.retain(|other| other.text != text && other.lasts);
        self.0.drain(..self.0.len().saturating_sub(MAX_SHOWN - 1));
        let seconds_left = if lasts { 10.0 } else { 3.0 };
        self.0.push(Toast { text, is_problem, lasts, seconds_left });
    }

    pub fn update(&mut self, seconds: f32) {
        self.0.retain_mut(|toast| {
            toast.seconds_left -= seconds;
            toast.seconds_left > 0.0
        });
    }

    /// Gives the part of `window` that the strip leaves, in which no button can be covered.
    pub fn show(&mut self, context: &Context, window: Rect) -> Rect {
        let mut show = |lasts: bool, anchor: Align2, offset: (f32, f32)| {
            let area =
                egui::Area::new(egui::Id::new(("toasts", lasts))).order(egui::Order::Tooltip);
            let area = area.anchor(anchor, offset).interactable(lasts).fade_in(false);
            self.0.iter().any(|toast| toast.lasts == lasts).then(|| {
                let spares_panel = window.width() > 2.0 * PANEL_ROOM;
                let width = window.width() - CHROME - if spares_panel { PANEL_ROOM } else { 0.0 };
                let shown = area.show(context, |ui| {
                    self.0.retain(|toast| toast.lasts != lasts || !toast.show(ui, width))
                });
                shown.response.rect.height()
            })
        };
        show(false, Align2::CENTER_TOP, (0.0, 2.0));
        let strip = show(true, Align2::LEFT_BOTTOM, (8.0, -6.0)).map_or(0.0, |height| height + 8.0);
        window.with_max_y(window.bottom() - strip.min(window.height() / 2.0))
    }
}

impl Toast {
    /// Says whether a click has dismissed it.
    fn show(&self, ui: &mut egui::Ui, width: f32) -> bool {
        let (edge, text) = if self.is_problem {
            (RED, RichText::new(format!("⚠ {}", self.text)).color(GOLD))
        } else {
            (TEAL, RichText::new(&self.text))
        };
        let card = theme::card().fill(theme::SURFACE).stroke(Stroke::new(1.0, edge));
        let shown = card
            .corner_radius(theme::leaning(9))
            .inner_margin(egui::Margin::symmetric(14, 10))
            .show(ui, |ui| {
                ui.set_min_height(TAP - 20.0);
                let (text, wrap) = (egui::WidgetText::from(text), Some(egui::TextWrapMode::Wrap));
                ui.label(text.into_galley(ui, wrap, width, egui::TextStyle::Body));
            });
        shown.response.interact(Sense::CLICK).clicked()
    }
}
