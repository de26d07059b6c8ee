//! A whole match on screen: both seats, the attacks between them, the countdown and the ending.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};

use super::atlas::Tile;
use super::canvas::light;
use super::effects::{Effects, METER_X, centre_of};
use super::seat::SeatView;
use super::{COUNT_TICKS, Canvas};
use crate::app::ui::theme::{self, GOLD, MUTED, RED, SEATS, TEXT};
use crate::config::Display;
use crate::replay::clock;
use crate::sim::{Event, EventKind, Match};

/// The cells that a seat takes up, and where its matrix's corner lies among them.
const SEAT_SIZE: Vec2 = vec2(19.9, 25.4);
const CORNER: Vec2 = vec2(5.4, 2.4);
const FLIGHT_SECONDS: f32 = 0.26;
const MAX_SHOTS: usize = 16;

/// An attack on its way to a meter: the opponent's, or the seat's own when it counters.
struct Shot {
    from: (usize, Vec2),
    to: usize,
    lines: u32,
    age: f32,
}

pub struct Scene<'a> {
    pub game: &'a Match,
    pub names: [&'a str; 2],
    /// The seats that people play.
    pub humans: [bool; 2],
    /// The seat whose plan is drawn in place of its ghost.
    pub planned: Option<usize>,
    pub display: &'a Display,
    /// Rounds won by each seat, and the number needed.
    pub series: Option<([u8; 2], u8)>,
    /// A word across the matrix of each person, such as "READY".
    pub banner: Option<&'a str>,
}

#[derive(Default)]
pub struct Stage {
    effects: [Effects; 2],
    shots: Vec<Shot>,
    last_lock: [Vec2; 2],
    time: f32,
    ended: Option<f32>,
}

impl Stage {
    /// A stage with nothing in flight, as after a seek.
    pub fn showing(game: &Match) -> Self {
        let mut stage = Self { ended: game.outcome().map(|_| 0.5), ..Self::default() };
        stage.age_effects(1.0, game);
        stage
    }

    fn age_effects(&mut self, seconds: f32, game: &Match) {
        for (index, effects) in self.effects.iter_mut().enumerate() {
            game.seat(index).inspect(|seat| effects.update(seconds, seat));
        }
    }

    /// Seconds since the match ended.
    pub fn ended(&self) -> Option<f32> {
        self.ended
    }

    pub fn update(&mut self, seconds: f32, game: &Match, events: &[Event], display: &Display) {
        let seconds = seconds.min(0.25);
        self.time = (self.time + seconds) % 3600.0;
        self.ended = game.outcome().map(|_| self.ended.map_or(0.0, |since| since + seconds));
        self.age_effects(seconds, game);
        self.shots.retain_mut(|shot| {
            shot.age += seconds;
            if shot.age >= FLIGHT_SECONDS && shot.to != shot.from.0 {
                self.effects[shot.to].hit(shot.lines, display);
            }
            shot.age < FLIGHT_SECONDS
        });
        for &Event { seat, kind } in events {
            self.effects[seat].react(kind, display);
            let attacked = |attacker| {
                events.iter().any(|event| {
                    event.seat == attacker && matches!(event.kind, EventKind::Locked(_))
                })
            };
            let shot = match kind {
                EventKind::Locked(lock) => {
                    self.last_lock[seat] = centre_of(lock.placement.location);
                    None
                }
                EventKind::GarbageQueued(lines) if attacked(1 - seat) => Some((1 - seat, lines)),
                EventKind::Cancelled(lines) => Some((seat, lines)),
                EventKind::Lost(_)
                    if game.outcome().is_some_and(|outcome| outcome.winner.is_some()) =>
                {
                    self.effects[1 - seat].hush();
                    self.effects[1 - seat].celebrate(display);
                    None
                }
                _ => None,
            };
            if let Some((from, lines)) =
                shot.filter(|_| !display.reduced_motion && self.shots.len() < MAX_SHOTS)
            {
                self.shots.push(Shot {
                    from: (from, self.last_lock[from]),
                    to: seat,
                    lines,
                    age: 0.0,
                });
            }
        }
    }

    /// Fills `area`. `marks` may draw on each seat's matrix.
    pub fn draw(
        &self,
        ui: &Ui,
        area: Rect,
        scene: &Scene<'_>,
        mut marks: impl FnMut(usize, &mut Canvas<'_>),
    ) {
        let painter = ui.painter_at(area);
        let taken: Vec<_> =
            (0..2).filter_map(|index| Some((index, scene.game.seat(index)?))).collect();
        let cell = (area.size() / (SEAT_SIZE * vec2(taken.len() as f32, 1.0))).min_elem();
        let cell = Canvas::new(&painter, scene.display, area.min, cell).cell;
        let pitch = (area.width() / taken.len() as f32).min((SEAT_SIZE.x + 4.0) * cell);
        let origin = |index: usize| {
            let side = if taken.len() == 2 { index as f32 - 0.5 } else { 0.0 };
            area.center() + vec2(side * pitch, 0.0) + (CORNER - SEAT_SIZE / 2.0) * vec2(cell, -cell)
        };
        let meter_top = |index: usize| vec2(METER_X, self.effects[index].meter.max(1.0));
        let ends = |shot: &Shot| {
            [shot.from, (shot.to, meter_top(shot.to))]
                .map(|(index, point)| origin(index) + point * vec2(cell, -cell))
        };
        for &(index, seat) in &taken {
            let effects = &self.effects[index];
            let mut canvas = Canvas::new(
                &painter,
                scene.display,
                origin(index) + effects.offset * vec2(cell, -cell),
                cell + 1e-3,
            );
            let view = SeatView {
                game: scene.game,
                index,
                seat,
                effects,
                time: self.time,
                ended: self.ended,
                shows_plan: scene.planned == Some(index),
            };
            view.draw(&mut canvas, |canvas| {
                marks(index, canvas);
                if index == taken[taken.len() - 1].0 {
                    self.shots.iter().for_each(|shot| draw_shot(canvas, shot, ends(shot)));
                }
            });
            self.name_plate(&mut canvas, index, scene);
            self.banner(&mut canvas, index, scene);
        }
        let middle = if taken.len() == 2 {
            vec2(area.center().x, origin(0).y + 1.1 * cell)
        } else {
            origin(taken[0].0).to_vec2() + vec2(12.2, -0.6) * cell
        };
        let mut canvas = Canvas::new(&painter, scene.display, middle.to_pos2(), cell + 1e-3);
        canvas.text(
            Vec2::ZERO,
            Align2::CENTER_CENTER,
            &clock(scene.game.ticks_played()),
            theme::display,
            1.0,
            MUTED,
        );
    }

    fn name_plate(&self, canvas: &mut Canvas<'_>, index: usize, scene: &Scene<'_>) {
        let name = crate::files::printable(scene.names[index], 26).to_uppercase();
        canvas.text(
            vec2(5.0, -0.95),
            Align2::CENTER_CENTER,
            &name,
            theme::display,
            0.8,
            SEATS[index],
        );
        if let Some((wins, needed)) = scene.series {
            let score = if needed > 1 {
                format!("{} OF {needed} WINS", wins[index])
            } else {
                format!("WINS {}", wins[index])
            };
            canvas.text(vec2(5.0, -1.8), Align2::CENTER_CENTER, &score, theme::body, 0.55, MUTED);
        }
    }

    fn banner(&self, canvas: &mut Canvas<'_>, index: usize, scene: &Scene<'_>) {
        let (start, now) = (scene.game.setup().countdown.ticks(), scene.game.tick());
        let beat = |ticks: u32| ticks as f32 / COUNT_TICKS as f32;
        let (word, size, age, colour) = match (scene.game.outcome(), self.ended) {
            (Some(outcome), Some(since)) => match outcome.winner {
                Some(winner) if winner == index => ("WINNER".to_owned(), 2.2, since, GOLD),
                None if outcome.losses.iter().all(Option::is_some) => {
                    ("DRAW".to_owned(), 2.2, since, TEXT)
                }
                _ => ("K.O.".to_owned(), 3.0, since, RED),
            },
            _ if now < start => (
                (start - now).div_ceil(COUNT_TICKS).to_string(),
                5.0,
                1.0 - beat((start - now - 1) % COUNT_TICKS),
                TEXT,
            ),
            _ if start > 0 && beat(now - start) < 0.6 => (
                "GO".to_owned(),
                4.0,
                beat(now - start),
                SEATS[index].gamma_multiply((2.0 - beat(now - start) / 0.3).min(1.0)),
            ),
            _ => match scene.banner.filter(|_| scene.humans[index]) {
                Some(word) => (word.to_owned(), 2.0, 1.0, TEXT),
                None => return,
            },
        };
        let zoom =
            if canvas.display.reduced_motion { 1.0 } else { 1.0 + 0.3 * (-age * 10.0).exp() };
        if self.ended.is_some() {
            canvas.fill(canvas.rect(0.0, 10.2, 10.0, 3.6), theme::WELL.gamma_multiply(0.8));
        }
        canvas.sprite(Tile::Glow, vec2(5.0, 12.0), vec2(18.0, 9.0), light(colour, 0.25));
        canvas.shout(vec2(5.0, 12.0), Align2::CENTER_CENTER, &word, size, zoom, colour);
    }
}

fn draw_shot(canvas: &mut Canvas<'_>, shot: &Shot, [from, to]: [Pos2; 2]) {
    const TAIL: usize = 40;
    let colour = SEATS[shot.from.0];
    let size = canvas.cell * (1.3 + 0.45 * shot.lines.min(8) as f32);
    let place = |progress: f32| {
        from.lerp(to, progress * progress * (3.0 - 2.0 * progress))
            - vec2(0.0, (from.distance(to) * 0.9) * progress * (1.0 - progress))
    };
    for step in 0..TAIL {
        let (progress, strength) =
            (shot.age / FLIGHT_SECONDS - step as f32 * 0.007, 1.0 - step as f32 / TAIL as f32);
        if progress > 0.0 {
            canvas.tile(
                Tile::Glow,
                Rect::from_center_size(place(progress), Vec2::splat(size * strength)),
                light(colour, 0.35 * strength),
            );
        }
    }
    canvas.tile(
        Tile::Star,
        Rect::from_center_size(place(shot.age / FLIGHT_SECONDS), Vec2::splat(size)),
        light(Color32::WHITE, 1.0),
    );
}
