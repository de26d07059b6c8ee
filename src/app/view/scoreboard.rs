//! What lies between the matrices: the score of a set, the clock, and the card that opens a round.

use bevy_egui::egui::{Align2, Color32, Painter, Shape, Stroke, Vec2, pos2, vec2};

use super::layout::{Layout, TOP};
use super::{COUNT_TICKS, Canvas, Scene};
use crate::app::ui::theme::{self, GOLD, MUTED, NIGHT, SEATS, TEXT};
use crate::files::printable;
use crate::replay::{SetScore, clock};

pub fn draw(painter: &Painter, layout: &Layout, scene: &Scene<'_>, ended: Option<f32>) {
    let alone = (0..2).find(|&seat| scene.game.seat(1 - seat).is_none());
    let floor = layout.origins[0].y;
    let origin =
        alone.map_or(pos2(layout.area.center().x, floor), |seat| layout.at(seat, vec2(12.3, 0.0)));
    if layout.trimmings <= 0.0 {
        return;
    }
    let mut canvas = Canvas::new(painter, scene.display, origin, layout.cell + 1e-3);
    canvas.fade(layout.trimmings);
    canvas.label(vec2(0.0, -1.25), &clock(scene.game.ticks_played()), 1.0, MUTED);
    let Some(set) = scene.set.filter(|_| alone.is_none()) else { return };
    if set.first_to > 1 || set.wins != [0; 2] {
        score(&mut canvas, set, scene.game.winner().zip(ended));
    }
    let (start, now) = (scene.game.setup().countdown.ticks(), scene.game.tick());
    // The card leaves with the last number, so that the player can see the first pieces.
    let left = (start.saturating_sub(now) as f32 / COUNT_TICKS as f32 - 0.8) * 5.0;
    if left > 0.0 {
        canvas.fade(left.min(1.0));
        let slide =
            if scene.display.reduced_motion { 0.0 } else { 14.0 * (-(now as f32) / 16.0).exp() };
        card(&mut canvas, scene, set, slide, layout.area.width() / layout.cell / 2.0);
    }
}

/// `won` is the seat that has just taken a round, and how long ago.
fn score(canvas: &mut Canvas<'_>, set: SetScore, won: Option<(usize, f32)>) {
    for (seat, side) in [(0, -1.0), (1, 1.0)] {
        let grows = won.filter(|&(winner, _)| winner == seat && !canvas.display.reduced_motion);
        let zoom = grows.map_or(1.0, |(_, age)| 1.0 + 0.6 * (-age * 3.0).exp());
        let anchor = if seat == 0 { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
        canvas.shout(
            vec2(side * 0.8, TOP + 1.85),
            anchor,
            &set.wins[seat].to_string(),
            2.5,
            zoom,
            SEATS[seat],
        );
    }
    canvas.banner(vec2(0.0, TOP + 1.85), "–", 1.3, 1.0, MUTED);
    let (words, colour) = match set.first_to {
        _ if set.is_match_point() => ("MATCH POINT".to_owned(), GOLD),
        ..=1 => ("SO FAR".to_owned(), MUTED),
        wins => (format!("FIRST TO {wins}"), MUTED),
    };
    canvas.label(vec2(0.0, TOP + 0.42), &words, 0.6, colour);
}

/// A slanted banner from each side, `reach` cells long.
fn card(canvas: &mut Canvas<'_>, scene: &Scene<'_>, set: SetScore, slide: f32, reach: f32) {
    // Below the longest queue.
    const MIDDLE: f32 = 2.6;
    for (seat, side) in [(0, -1.0), (1, 1.0)] {
        let at = |x: f32, y: f32| vec2(side * (x + slide) + 0.25 * y, MIDDLE + y);
        let mut band = |low: f32, high: f32, colour: Color32| {
            let corners =
                [at(0.1, low), at(reach + 2.0, low), at(reach + 2.0, high), at(0.1, high)];
            let shape = Shape::convex_polygon(
                corners.map(|corner| canvas.at(corner)).to_vec(),
                colour,
                Stroke::NONE,
            );
            canvas.painter().add(shape);
        };
        band(-2.4, 2.4, NIGHT.lerp_to_gamma(SEATS[seat], 0.2));
        band(-2.4, -2.25, SEATS[seat]);
        band(2.25, 2.4, SEATS[seat]);
        let name = printable(scene.names[seat], 22).to_uppercase();
        let middle = (reach + 2.5) / 2.0;
        canvas.banner(at(middle, 0.45), &name, 1.5, (reach / 23.0).min(1.0), TEXT);
        canvas.text(
            at(middle, -1.1),
            Align2::CENTER_CENTER,
            scene.billing[seat],
            theme::body,
            0.65,
            SEATS[seat],
        );
    }
    let middle = Vec2::new(0.0, MIDDLE);
    let (centre, radius) = (canvas.at(middle), 2.7 * canvas.cell);
    canvas.painter().circle(centre, radius, NIGHT, Stroke::new(radius / 20.0, GOLD));
    if set.first_to > 1 && set.round > 1 {
        let (label, word, size) = if set.is_match_point() {
            ("MATCH", "POINT".to_owned(), 1.3)
        } else {
            ("ROUND", set.round.to_string(), 2.4)
        };
        canvas.banner(middle + vec2(0.0, 1.0), label, 0.95, 1.0, TEXT);
        canvas.banner(middle - vec2(0.0, 0.6), &word, size, 1.0, GOLD);
    } else {
        canvas.banner(middle, "VS", 2.8, 1.0, GOLD);
    }
}
