//! How an exercise is going: the card beside the matrix, and the marks on it.

use super::workout::{Help, Workout};
use crate::app::screen::prelude::*;
use crate::app::view::{Canvas, beside_hold, hint, numbered_moves, outline};
use crate::practice::{Advice, Family, stopwatch};
use crate::rules::{Spin, TICKS_PER_SECOND};
use crate::sim::{Goal, Seat};

const WIDTH: f32 = 250.0;
/// Half the width of a seat, as a share of its height.
const HALF_SEAT: f32 = 0.4;
const SLIP_SECONDS: f32 = 1.2;
const SPLITS_SHOWN: usize = 4;

fn line(ui: &mut Ui, name: &str, value: impl ToString, colour: Color32) {
    ui.horizontal(|ui| {
        widgets::muted(ui, name);
        widgets::from_right(ui, |ui| widgets::headline(ui, value.to_string(), 18.0, colour));
    });
}

/// What is left of the goal, and its name.
fn left(game: &Match, seat: &Seat<'_>) -> Option<(&'static str, u32)> {
    let (name, goal, done) = match game.setup().course?.goal? {
        Goal::Lines(lines) => ("Lines left", lines, seat.stats().lines),
        Goal::Garbage(rows) => ("Rows left", rows, seat.stats().garbage_cleared),
        Goal::Pieces(pieces) => ("Pieces left", pieces, seat.stats().pieces),
        Goal::Seconds(seconds) => ("Seconds left", seconds, game.ticks_played() / TICKS_PER_SECOND),
        Goal::BrokenCombo => return None,
    };
    Some((name, u32::from(goal).saturating_sub(done)))
}

impl Workout {
    fn shown_advice(&self) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.help != Help::None)
    }

    pub fn draw_marks(&self, canvas: &mut Canvas<'_>, game: &Match) {
        let Some(seat) = game.seat(0) else { return };
        let is_racing = !self.has_answer() && game.ticks_played() > TICKS_PER_SECOND / 2;
        if let Some((_, count)) = left(game, &seat).filter(|_| is_racing) {
            let faint = TEXT.gamma_multiply(0.16);
            let (middle, count) = (vec2(5.0, 16.5), count.to_string());
            canvas.text(middle, Align2::CENTER_CENTER, &count, theme::display, 3.6, faint);
        }
        if let Some((slip, age)) = self.slip.as_ref().filter(|(_, age)| *age < SLIP_SECONDS) {
            canvas.piece(slip.location, 0.0, RED.gamma_multiply(0.8 * (1.0 - age / SLIP_SECONDS)));
        }
        let Some(advice) = self.shown_advice() else { return };
        let Some(next) = advice.moves.first().map(|next| next.location) else { return };
        let holds = seat.piece().is_some_and(|now| now.piece != next.piece);
        match (self.help, self.family()) {
            (Help::NextPiece, _) => return hint(canvas, next, holds),
            (_, Family::PerfectClears) => {
                numbered_moves(canvas, *seat.matrix().board(), &advice.moves)
            }
            _ => {
                for part in &advice.outlines {
                    let is_next = next.cells().iter().all(|cell| part.cells.contains(cell));
                    outline(canvas, part.piece, part.cells, is_next);
                }
            }
        }
        if holds {
            beside_hold(canvas, "• HOLD FIRST");
        }
    }

    /// In the room left of the matrix.
    pub fn card(&self, ui: &mut Ui, area: Rect, game: &Match, settings: &Settings) {
        let Some(seat) = game.seat(0) else { return };
        let right = area.center().x - area.height() * HALF_SEAT;
        let corner = pos2((right - WIDTH - 40.0).max(area.left() + 4.0), area.top() + 78.0);
        let room = Rect::from_min_max(corner, pos2(right.max(corner.x + 160.0), area.bottom()));
        widgets::within(ui, room, |ui| {
            theme::card().inner_margin(14).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.spacing_mut().interact_size.y = 22.0;
                ui.heading(self.exercise.mode.title().to_uppercase());
                note(ui, self.task());
                ui.add_space(8.0);
                self.figures(ui, game, &seat);
                if let Some(best) = &self.best {
                    line(ui, "Your best", self.family().show(best.figure), GOLD);
                }
                self.splits(ui, game, SPLITS_SHOWN);
                if let Some(words) = self.message(game, settings) {
                    ui.add_space(8.0);
                    ui.label(RichText::new(words).color(GOLD));
                }
            });
        });
    }

    fn task(&self) -> String {
        let Some(opener) = &self.exercise.mode.opener else {
            return self.family().task().to_owned();
        };
        let how = if self.help == Help::Everything {
            "Fill the outlines, which may be mirrored."
        } else {
            "Build it from memory, either way round."
        };
        match crate::files::printable(opener.about.trim_end_matches('.'), 80).as_str() {
            "" => how.to_owned(),
            about => format!("{about}. {how}"),
        }
    }

    fn figures(&self, ui: &mut Ui, game: &Match, seat: &Seat<'_>) {
        let (stats, family) = (seat.stats(), self.family());
        let leading = match family {
            Family::Ultra => family.show(stats.attack),
            Family::FourWide => family.show(stats.longest_combo),
            Family::PerfectClears => family.show(self.exercise.streak),
            _ => stopwatch(game.ticks_played()),
        };
        widgets::title(ui, leading, 36.0);
        if let Some((name, count)) = left(game, seat) {
            line(ui, name, count, TEXT);
        }
        match family {
            Family::Sprint => line(ui, "Finesse faults", stats.finesse_faults, TEXT),
            Family::Cheese => self.beside_the_bot(ui, stats.pieces),
            Family::Survival => {
                let supply = game.setup().course.and_then(|course| course.supply);
                let rate = supply.and_then(|supply| supply.rate_after(game.ticks_played()));
                line(ui, "Attack a minute", rate.unwrap_or(0), TEXT);
                line(ui, "Lines sent at you", stats.received, TEXT);
            }
            Family::Openers => self.success(ui),
            Family::PerfectClears => {
                let chance = self.chance.as_ref().and_then(|(_, work)| *work.read());
                let chance = chance.filter(|_| game.outcome().is_none());
                let chance =
                    chance.map_or("–".to_owned(), |share| format!("{:.0}%", share * 100.0));
                line(ui, "With random pieces", chance, TEXT);
                note(ui, "How often a fresh bag would clear this board.");
            }
            Family::Ultra | Family::FourWide => {}
        }
    }

    fn beside_the_bot(&self, ui: &mut Ui, pieces: u32) {
        let bots = self.bot_pieces.as_ref().and_then(|work| *work.read());
        let matched = self.ending.is_some() && bots.is_some_and(|bots| pieces <= bots);
        line(ui, "Your pieces", pieces, if matched { GOLD } else { TEXT });
        let bots = bots.map_or("–".to_owned(), |pieces| pieces.to_string());
        line(ui, "The bot's pieces", bots, TEXT);
    }

    fn success(&self, ui: &mut Ui) {
        let tries = self.logbook.tries(&self.exercise.mode);
        line(ui, "With outlines", tries[0], TEXT);
        line(ui, "From memory", tries[1], TEXT);
    }

    /// The last `most`, each against the best run's.
    fn splits(&self, ui: &mut Ui, game: &Match, most: usize) {
        let splits = self.exercise.splits(game);
        for (index, &ticks) in splits.iter().enumerate().skip(splits.len().saturating_sub(most)) {
            let best = self.best.as_ref().and_then(|best| best.splits.get(index));
            let lead = best
                .map(|&best| (f64::from(ticks) - f64::from(best)) / f64::from(TICKS_PER_SECOND));
            let gap = lead.map_or_else(String::new, |lead| format!("  {lead:+.2}"));
            let colour = lead.map_or(TEXT, |lead| if lead <= 0.0 { TEAL } else { RED });
            line(ui, &format!("{}0 lines", index + 1), stopwatch(ticks) + &gap, colour);
        }
    }

    fn message(&self, game: &Match, settings: &Settings) -> Option<String> {
        let key = |action| settings.key_for(action);
        match (&self.slip, &self.ending) {
            (_, Some(ending)) => Some(ending.remark.clone()),
            (Some((slip, _)), _) => Some(format!("{} It is taken back.", slip.cause)),
            _ if game.outcome().is_some() => None,
            _ if self.family() != Family::PerfectClears => self.way_in(game).map(str::to_owned),
            _ if self.advice.is_none() && self.asking.is_none() => Some(format!(
                "There is no clear from here. {} takes a piece back, and {} starts over.",
                key(Action::Undo),
                key(Action::Restart)
            )),
            _ if self.help == Help::NextPiece => {
                Some(format!("{} again shows the whole solution.", key(Action::Hint)))
            }
            _ => None,
        }
    }

    /// How the outlined piece gets to a place under an overhang.
    fn way_in(&self, game: &Match) -> Option<&'static str> {
        let next = self.shown_advice()?.moves.first()?;
        let board = *game.seat(0)?.matrix().board();
        let is_covered = |&(x, y): &(i8, i8)| board.column_height(x as usize) > y as u32;
        next.location.cells().iter().any(is_covered).then_some(match next.spin {
            Spin::None => "Soft drop this piece, then slide or turn it under the overhang.",
            Spin::Mini | Spin::Full => "Soft drop this piece, then spin it in.",
        })
    }

    /// The figures of a run that is over.
    pub fn final_figures(&self, ui: &mut Ui, game: &Match) {
        let Some(stats) = game.seat(0).map(|seat| seat.stats()) else { return };
        ui.spacing_mut().item_spacing.y = 2.0;
        match self.family() {
            Family::Cheese => self.beside_the_bot(ui, stats.pieces),
            _ => line(ui, "Pieces", stats.pieces, TEXT),
        }
        let speed = stats.pieces_per_second(game.ticks_played());
        line(ui, "Pieces a second", format!("{speed:.2}"), TEXT);
        line(ui, "Finesse faults", stats.finesse_faults, TEXT);
        match self.family() {
            Family::Sprint => self.splits(ui, game, usize::MAX),
            Family::Openers => self.success(ui),
            Family::Cheese | Family::PerfectClears => line(ui, "Lines", stats.lines, TEXT),
            Family::Ultra | Family::Survival | Family::FourWide => {
                line(ui, "Attack", stats.attack, TEXT);
                line(ui, "Attack per piece", format!("{:.2}", stats.attack_per_piece()), TEXT);
            }
        }
    }
}
