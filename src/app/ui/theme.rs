//! The palette and typeface, and egui dressed in them.

use bevy_egui::egui::{self, Color32, Context, FontFamily, FontId, Frame, Stroke, TextStyle, vec2};

use crate::config::Display;

pub const NIGHT: Color32 = Color32::from_rgb(9, 12, 24);
pub const WELL: Color32 = Color32::from_rgb(6, 8, 17);
pub const SURFACE: Color32 = Color32::from_rgb(17, 22, 41);
/// A panel, through which the stage shows faintly.
pub const GLASS: Color32 = Color32::from_rgba_premultiplied(10, 14, 29, 238);
pub const RAISED: Color32 = Color32::from_rgb(31, 39, 68);
pub const LINE: Color32 = Color32::from_rgb(52, 63, 102);
pub const TEXT: Color32 = Color32::from_rgb(230, 236, 250);
pub const MUTED: Color32 = Color32::from_rgb(146, 158, 194);
pub const TEAL: Color32 = Color32::from_rgb(62, 224, 214);
pub const PINK: Color32 = Color32::from_rgb(255, 110, 190);
pub const GOLD: Color32 = Color32::from_rgb(255, 204, 84);
pub const RED: Color32 = Color32::from_rgb(255, 84, 98);
pub const GREEN: Color32 = Color32::from_rgb(110, 226, 124);
pub const SURGE: Color32 = Color32::from_rgb(150, 190, 255);
pub const VIOLET: Color32 = Color32::from_rgb(186, 128, 255);
/// The colours of the left and the right seat.
pub const SEATS: [Color32; 2] = [TEAL, PINK];

/// The least side of whatever is pressed, and the least size of text. A point is never less than a pixel.
pub const TAP: f32 = 40.0;
pub const LEAST_TEXT: f32 = 12.0;

/// The short and long side of the window above which everything grows with it.
const DESIGN_SIDES: egui::Vec2 = vec2(720.0, 1280.0);
/// The least room, in points, that a screen must fit in.
const LEAST_SIDES: egui::Vec2 = vec2(360.0, 640.0);
const DISPLAY_FAMILY: &str = "display";

pub fn body(size: f32) -> FontId {
    FontId::proportional(size.max(LEAST_TEXT))
}

/// The bold italic of headings, callouts and numbers.
pub fn display(size: f32) -> FontId {
    FontId::new(size.max(LEAST_TEXT), FontFamily::Name(DISPLAY_FAMILY.into()))
}

pub fn card() -> Frame {
    Frame::new().fill(GLASS).stroke(Stroke::new(1.0, RAISED)).corner_radius(2).inner_margin(16)
}

/// A row or a tile within a card.
pub fn inset() -> Frame {
    Frame::new().fill(RAISED.gamma_multiply(0.45)).corner_radius(leaning(10)).inner_margin(10)
}

/// Corners that give a box the slant of the display type.
pub const fn leaning(radius: u8) -> egui::CornerRadius {
    egui::CornerRadius { nw: radius, ne: 2, sw: 2, se: radius }
}

pub fn install(context: &Context) {
    super::fonts::install(context, display(0.0).family);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.global_style_mut(dress);
}

fn dress(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, body(12.5)),
        (TextStyle::Body, body(15.0)),
        (TextStyle::Button, body(15.0)),
        (TextStyle::Monospace, body(15.0)),
        (TextStyle::Heading, display(20.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
        (vec2(8.0, 7.0), vec2(14.0, 4.0), vec2(44.0, TAP));
    (spacing.slider_width, spacing.slider_rail_height, spacing.icon_width, spacing.tooltip_width) =
        (200.0, 5.0, 20.0, 300.0);
    spacing.scroll = egui::style::ScrollStyle {
        bar_width: 5.0,
        bar_inner_margin: 5.0,
        ..egui::style::ScrollStyle::solid()
    };

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color, visuals.faint_bg_color) =
        (SURFACE, SURFACE, WELL, RAISED.gamma_multiply(0.4));
    (
        visuals.window_stroke,
        visuals.weak_text_color,
        visuals.error_fg_color,
        visuals.warn_fg_color,
    ) = (Stroke::new(1.0, LINE), Some(MUTED), RED, GOLD);
    visuals.selection.bg_fill = Color32::from_rgb(20, 110, 118);
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    // A window that sleeps could stop with the cursor dark.
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.32 };
    let widgets = &mut visuals.widgets;
    let looks = [
        (&mut widgets.noninteractive, SURFACE, Stroke::new(1.0, RAISED)),
        (&mut widgets.inactive, RAISED, Stroke::new(1.0, RAISED)),
        (&mut widgets.hovered, LINE, Stroke::new(1.0, TEAL)),
        (&mut widgets.active, LINE, Stroke::new(2.0, TEAL)),
        (&mut widgets.open, LINE, Stroke::NONE),
    ];
    for (look, fill, stroke) in looks {
        (look.bg_fill, look.weak_bg_fill, look.bg_stroke, look.fg_stroke) =
            (fill, fill, stroke, Stroke::new(1.5, TEXT));
        (look.corner_radius, look.expansion) = (leaning(9), 0.0);
    }
    // The rails of sliders and the handles of scroll bars.
    widgets.inactive.bg_fill = LINE;
}

/// Pixels to a point. Layouts change rather than shrink, so it is under 1 only in a window that is
/// narrower than any phone.
fn zoom(window: egui::Vec2, display: &Display) -> f32 {
    let sides = vec2(window.min_elem(), window.max_elem());
    let wanted = (sides / DESIGN_SIDES).min_elem().max(1.0) * f32::from(display.ui_scale) / 100.0;
    let zoom = wanted.min((sides / LEAST_SIDES).min_elem()).max(1.0);
    zoom.min(window.x / LEAST_SIDES.x).max(0.25)
}

pub fn fit_to_window(context: &Context, display: &Display) {
    let window = (context.viewport_rect().size() * context.zoom_factor()).round();
    let zoom = zoom(window, display);
    if (zoom - context.zoom_factor()).abs() > 0.002 {
        context.set_zoom_factor(zoom);
    }
}
