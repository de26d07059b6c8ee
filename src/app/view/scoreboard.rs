//! What lies between the matrices: the score of a set, the clock, and the card that opens a round.

use bevy_egui::egui::{Align2, Color32, Painter, Shape, Stroke, Vec2, pos2, vec2};

use super::layout::{HOLD_X, Layout, TOP, TRAY_WIDTH};
use super::{COUNT_TICKS, Canvas, Scene};
use crate::app::ui::theme::{self, GOLD, MUTED, NIGHT, SEATS, TEXT};
use crate::replay::{SetScore, clock};
use crate::words::t;

pub fn draw(painter: &Painter, layout: &Layout, scene: &Scene<'_>, ended: Option<f32>) {
    if layout.trimmings <= 0.0 {
        return;
    }
    let alone = (0..2).find(|&seat| scene.game.seat(1 - seat).is_none());
    let large = alone.or(layout.small.map(|small| 1 - small));
    let between = pos2(layout.area.center().x, layout.origins[0].y);
    // With one large matrix there is no room between two, so each part has its place round that.
    let canvas_at = |x: f32| {
        let origin = large.map_or(between, |seat| layout.at(seat, vec2(x, 0.0)));
        let mut canvas = Canvas::new(painter, scene.display, origin, layout.cell() + 1e-3);
        canvas.fade(layout.trimmings);
        canvas
    };
    canvas_at(12.3).label(vec2(0.0, -1.25), &clock(scene.game.ticks_played()), 1.0, MUTED);
    let Some(set) = scene.set.filter(|_| alone.is_none()) else { return };
    if set.first_to > 1 || set.wins != [0; 2] {
        let size = if large.is_some() { 0.55 } else { 1.0 };
        score(&mut canvas_at(HOLD_X + TRAY_WIDTH / 2.0), set, scene.game.winner().zip(ended), size);
    }
    let (start, now) = (scene.game.setup().countdown.ticks(), scene.game.tick());
    // The card leaves with the last number, so that the player can see the first pieces.
    let left = (start.saturating_sub(now) as f32 / COUNT_TICKS as f32 - 0.8) * 5.0;
    if left > 0.0 {
        let mut canvas = canvas_at(4.55);
        canvas.fade(left.min(1.0));
        let slide =
            if scene.display.reduced_motion { 0.0 } else { 14.0 * (-(now as f32) / 16.0).exp() };
        card(&mut canvas, scene, set, slide, layout.area.width() / layout.cell() / 2.0, large);
    }
}

/// `won` is the seat that has just taken a round, and how long ago.
fn score(canvas: &mut Canvas<'_>, set: SetScore, won: Option<(usize, f32)>, size: f32) {
    let y = TOP + 1.9;
    for (seat, side) in [(0, -1.0), (1, 1.0)] {
        let grows = won.filter(|&(winner, _)| winner == seat && !canvas.display.reduced_motion);
        let zoom = grows.map_or(1.0, |(_, age)| 1.0 + 0.6 * (-age * 3.0).exp());
        let anchor = if seat == 0 { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
        let (at, wins) = (vec2(side * 0.8 * size, y), set.wins[seat].to_string());
        canvas.shout(at, anchor, &wins, 2.5 * size, zoom, SEATS[seat]);
    }
    canvas.banner(vec2(0.0, y), "–", 1.3 * size, 1.0, MUTED);
    let (words, colour) = match set.first_to {
        _ if set.is_match_point() => (t!("stage-match-point").to_owned(), GOLD),
        ..=1 => (t!("stage-so-far").to_owned(), MUTED),
        wins => (t!("stage-first-to", wins = wins), MUTED),
    };
    let (start, anchor) = match size < 1.0 {
        true => (-TRAY_WIDTH / 2.0, Align2::LEFT_CENTER),
        false => (0.0, Align2::CENTER_CENTER),
    };
    canvas.text(vec2(start, TOP + 0.5), anchor, &words, theme::display, 0.6, colour);
}

/// A slanted banner from each side, `reach` cells long. If one seat is `large`, each runs right
/// across instead, with that seat's below.
fn card(
    canvas: &mut Canvas<'_>,
    scene: &Scene<'_>,
    set: SetScore,
    slide: f32,
    reach: f32,
    large: Option<usize>,
) {
    // Side by side, they are below the longest queue.
    let (height, size) = if large.is_some() { (5.4, 0.68) } else { (2.6, 1.0) };
    for (seat, side) in [(0, -1.0), (1, 1.0)] {
        let (lift, from, to, middle, room) = match large {
            Some(own) => {
                (if seat == own { -3.4 } else { 3.4 }, -2.0 * reach, 2.0 * reach, 0.0, 18.0)
            }
            None => (0.0, 0.1, reach + 2.0, (reach + 2.5) / 2.0, reach - 4.0),
        };
        let at = |x: f32, y: f32| vec2(side * (x + slide) + 0.25 * y, height + lift + y * size);
        let mut band = |low: f32, high: f32, colour: Color32| {
            let corners = [at(from, low), at(to, low), at(to, high), at(from, high)];
            let corners = corners.map(|corner| canvas.at(corner)).to_vec();
            canvas.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        };
        band(-2.4, 2.4, NIGHT.lerp_to_gamma(SEATS[seat], 0.2));
        band(-2.4, -2.25, SEATS[seat]);
        band(2.25, 2.4, SEATS[seat]);
        let font = theme::display(canvas.font_size((room / 12.5).min(1.5 * size.sqrt())));
        let name = scene.name(seat, canvas, &font, room);
        canvas.cut(at(middle, 0.55), &name, font, room, TEXT);
        let font = theme::body(canvas.font_size(0.65));
        canvas.cut(at(middle, -1.2), scene.billing[seat], font, room, SEATS[seat]);
    }
    let middle = Vec2::new(0.0, height);
    let (centre, radius) = (canvas.at(middle), 2.7 * size.max(0.78) * canvas.cell);
    canvas.painter().circle(centre, radius, NIGHT, Stroke::new(radius / 20.0, GOLD));
    if set.first_to > 1 && set.round > 1 {
        let (label, word, large) = if set.is_match_point() {
            (t!("stage-match-point.above"), t!("stage-match-point.below").to_owned(), 1.3)
        } else {
            (t!("stage-round"), set.round.to_string(), 2.4)
        };
        canvas.banner(middle + vec2(0.0, size), label, 0.95 * size, 1.0, TEXT);
        canvas.banner(middle - vec2(0.0, 0.6 * size), &word, large * size, 1.0, GOLD);
    } else {
        canvas.banner(middle, "VS", 2.8 * size, 1.0, GOLD);
    }
}
