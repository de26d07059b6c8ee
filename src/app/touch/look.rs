//! The face of each button.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::app::ui::theme::{self, LINE, NIGHT, RAISED, TEAL, TEXT};
use crate::config::Action;
use crate::words::t;

const TEXT_SIZE: f32 = 13.0;

/// Empty for a button that a sign explains.
fn caption(action: Action) -> &'static str {
    match action {
        Action::Left | Action::Right | Action::SoftDrop | Action::Pause => "",
        Action::TurnLeft | Action::TurnRight => "",
        Action::TurnHalf => "180",
        Action::HardDrop => t!("touch-drop"),
        Action::AddGarbage => t!("touch-garbage"),
        Action::Panel => t!("touch-panel"),
        _ => action.label(),
    }
}

pub fn tool_width(painter: &Painter, action: Action) -> f32 {
    painter.layout_no_wrap(caption(action).to_owned(), theme::body(TEXT_SIZE), TEXT).size().x + 14.0
}

pub fn button(painter: &Painter, rect: Rect, action: Action, is_held: bool) {
    let (fill, ink) = if is_held { (TEAL, NIGHT) } else { (RAISED.gamma_multiply(0.8), TEXT) };
    let edge = Stroke::new(1.0, if action == Action::HardDrop { TEAL } else { LINE });
    painter.rect(rect, rect.height() / 5.0, fill, edge, StrokeKind::Inside);
    let unit = rect.height() / 5.0;
    let at = |point: Vec2| rect.center() + point * unit;
    let arrow = |middle: Vec2, way: Vec2| {
        let corners = [way, way.rot90() - 0.7 * way, -way.rot90() - 0.7 * way];
        Shape::convex_polygon(corners.map(|corner| at(middle + corner)).into(), ink, Stroke::NONE)
    };
    let bar = |middle, size: Vec2| {
        Shape::rect_filled(Rect::from_center_size(at(middle), size * unit), 1, ink)
    };
    let turn = |way: f32| {
        let around = |step: u8| Vec2::angled(PI * f32::from(step) / 12.0) * vec2(way, 1.0);
        let arc = (0..=18).map(|step| at(around(step))).collect();
        let head = arrow(vec2(0.35 * way, -1.0), vec2(0.55 * way, 0.0));
        vec![Shape::line(arc, Stroke::new(0.3 * unit, ink)), head]
    };
    let mut words_at = Vec2::ZERO;
    painter.extend(match action {
        Action::Left => vec![arrow(Vec2::ZERO, Vec2::LEFT)],
        Action::Right => vec![arrow(Vec2::ZERO, Vec2::RIGHT)],
        Action::SoftDrop => vec![arrow(Vec2::ZERO, Vec2::DOWN)],
        Action::TurnLeft => turn(-1.0),
        Action::TurnRight => turn(1.0),
        Action::Pause => [-0.5, 0.5].map(|x| bar(vec2(x, 0.0), vec2(0.55, 2.0))).into(),
        Action::HardDrop => {
            words_at.y = 1.3;
            vec![arrow(vec2(0.0, -1.0), 0.8 * Vec2::DOWN), bar(vec2(0.0, 0.1), vec2(1.8, 0.3))]
        }
        _ => Vec::new(),
    });
    let words = caption(action);
    painter.text(at(words_at), Align2::CENTER_CENTER, words, theme::body(TEXT_SIZE), ink);
}
