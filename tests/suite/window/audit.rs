//! What every screen must keep to, at any size and in any language.

use std::collections::BTreeSet;

use egui_kittest::kittest::{By, NodeT, Queryable};
use sparmino::app::egui::accesskit::Role;
use sparmino::app::egui::epaint::ClippedShape;
use sparmino::app::egui::{Order, Rect, Shape, Vec2, WidgetRect, vec2};
use sparmino::words::Language;

use super::Game;
use crate::harness::assert_mentions;

/// In pixels.
const LEAST_TEXT: f32 = 12.0;
const LEAST_TARGET: f32 = 40.0;
/// Slanted letters and rounding reach this far beyond their place.
const SLACK: f32 = 2.5;
const WAYS_BACK: [&str; 5] = ["Back", "Leave", "Pause", "Cancel", "Nowhere yet"];

pub const UPRIGHT: Vec2 = vec2(360.0, 640.0);
pub const SIDEWAYS: Vec2 = vec2(640.0, 360.0);
/// Each with the interface size, where that makes a difference. The tightest come first.
const WINDOWS: [(Vec2, u16); 9] = [
    (UPRIGHT, 70),
    (SIDEWAYS, 140),
    (vec2(1024.0, 600.0), 140),
    (vec2(1024.0, 600.0), 70),
    (vec2(844.0, 390.0), 70),
    (vec2(844.0, 390.0), 140),
    (vec2(768.0, 1024.0), 100),
    (vec2(2560.0, 1440.0), 70),
    (vec2(2560.0, 1440.0), 140),
];
/// How many of them are also seen in translation.
const TRANSLATED: usize = 3;

impl Game {
    pub fn resize(&mut self, pixels: Vec2) {
        self.ui.set_size(pixels / self.ui.ctx.zoom_factor());
        self.redraw();
    }

    /// A new zoom, a dialog and a scroll bar each take frames to find their place. No time passes.
    fn redraw(&mut self) {
        self.quickly(|game| game.ui.run_steps(5));
    }

    /// Those of the last frame, with how much of each is not clipped.
    pub fn widgets(&self) -> Vec<WidgetRect> {
        self.ui.ctx.viewport(|viewport| {
            viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect()
        })
    }

    /// Fails with all that is wrong with the screen as it stands, in each window and language.
    #[track_caller]
    pub fn audit(mut self) {
        let (mut seen, mut report) = (BTreeSet::new(), Vec::new());
        for language in Language::ALL {
            let is_english = language == Language::English;
            for &(size, scale) in &WINDOWS[..if is_english { WINDOWS.len() } else { TRANSLATED }] {
                let settings = self.model().settings_mut();
                (settings.language, settings.display.ui_scale) = (Some(language), scale);
                self.resize(size);
                let mut faults = [self.faults_of_text(), self.faults_of_widgets()].concat();
                if is_english && !self.has_way_back() {
                    faults.push("nothing to tap that leads back".to_owned());
                }
                let new = faults.into_iter().filter(|fault| seen.insert(fault.clone()));
                report.extend(new.take(6).map(|it| format!("{size} {scale}% {language:?}: {it}")));
            }
        }
        assert!(report.is_empty(), "in {}:\n{}", self.model().place(), report.join("\n"));
    }

    fn has_way_back(&self) -> bool {
        let is_button =
            |label| self.ui.query_all_by_role_and_label(Role::Button, label).count() > 0;
        self.ui.state().place() == "Title" || WAYS_BACK.into_iter().any(is_button)
    }

    fn faults_of_text(&self) -> Vec<String> {
        let (window, zoom) = (self.ui.ctx.viewport_rect(), self.ui.ctx.zoom_factor());
        let fields = [Role::TextInput, Role::MultilineTextInput]
            .map(|role| Vec::from_iter(self.ui.query_all_by_role(role).map(|field| field.rect())))
            .concat();
        let mut faults = Vec::new();
        let shapes = self.ui.output().shapes.iter();
        let mut shapes =
            Vec::from_iter(shapes.map(|ClippedShape { clip_rect, shape }| (*clip_rect, shape)));
        while let Some((clip, shape)) = shapes.pop() {
            let text = match shape {
                Shape::Text(text) if !text.galley.text().trim().is_empty() => text,
                Shape::Vec(inner) => {
                    shapes.extend(inner.iter().map(|shape| (clip, shape)));
                    continue;
                }
                _ => continue,
            };
            let words: String = text.galley.text().chars().take(40).collect();
            let sizes = text.galley.job.sections.iter().map(|it| it.format.font_id.size * zoom);
            if sizes.fold(f32::INFINITY, f32::min) < LEAST_TEXT - 0.01 {
                faults.push(format!("{words:?} is too small to read"));
            }
            // What is typed scrolls within its field.
            let is_typed = fields.iter().any(|field| field.expand(SLACK).contains_rect(clip));
            if !is_typed && is_cut(text.visual_bounding_rect(), clip, window) {
                faults.push(format!("{words:?} is cut off"));
            }
        }
        faults
    }

    fn faults_of_widgets(&self) -> Vec<String> {
        let (window, zoom) = (self.ui.ctx.viewport_rect(), self.ui.ctx.zoom_factor());
        let nodes = Vec::from_iter(self.ui.query_all(By::new().predicate(|_| true)));
        let (mut faults, mut targets) = (Vec::new(), Vec::<(WidgetRect, String)>::new());
        for widget in self.widgets() {
            let id = widget.id.accesskit_id();
            let mut nodes = nodes.iter().map(NodeT::accesskit_node);
            let node = nodes.find(|node| node.locate().0 == id);
            let role = node.map(|node| node.role());
            let label = node.and_then(|node| node.label().or(node.value()));
            // A scroll bar, or a surface behind its widgets, has no name and takes no focus.
            // A plot's axis has none either, and senses a drag that it never follows.
            let is_axis = role == Some(Role::Unknown) && !widget.sense.senses_click();
            if label.is_none() && (!widget.sense.is_focusable() || is_axis) {
                continue;
            }
            let name = format!("{:?} {:.40?}", role.unwrap_or_default(), label.unwrap_or_default());
            let (rect, shown) = (widget.rect, widget.interact_rect);
            if is_cut(rect, shown, window) {
                faults.push(format!("{name} is cut off or outside the window"));
            }
            if !widget.sense.senses_click() && !widget.sense.senses_drag()
                || matches!(role, Some(Role::Label | Role::ScrollBar))
                || widget.layer_id.order == Order::Tooltip
            {
                continue;
            }
            if rect.size().min_elem() * zoom < LEAST_TARGET - 0.5 {
                faults.push(format!("{name} is too small to tap"));
            }
            for (other, its_name) in targets.iter().filter(|it| it.0.layer_id == widget.layer_id) {
                let (own, other) = (shown.shrink(SLACK), other.interact_rect.shrink(SLACK));
                let is_nested =
                    shown.contains_rect(other) || other.expand(SLACK).contains_rect(own);
                if own.intersect(other).is_positive() && !is_nested {
                    faults.push(format!("{name} overlaps {its_name}"));
                }
            }
            targets.push((widget, name));
        }
        faults
    }
}

/// What is clipped above or below can be scrolled to, unless it is the window that clips it.
fn is_cut(rect: Rect, clip: Rect, window: Rect) -> bool {
    let (rect, shown) = (rect.shrink(SLACK), clip.intersect(window));
    rect.left() < shown.left()
        || rect.right() > shown.right()
        || (rect.top() < window.top() && clip.top() <= window.top())
        || (rect.bottom() > window.bottom() && clip.bottom() >= window.bottom())
}

#[test]
fn the_audit_finds_what_is_wrong_in_a_window_far_too_small() {
    let mut game = Game::at_title();
    game.resize(vec2(240.0, 120.0));
    let faults = [game.faults_of_text(), game.faults_of_widgets()].concat().join("\n");
    assert_mentions(&faults, &["too small to read", "too small to tap", "outside the window"]);
}
