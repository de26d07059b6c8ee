//! Is it better? Plays the bot against any other in the background.

use std::sync::atomic::AtomicBool;

use super::subject::Bench;
use crate::app::screen::prelude::*;
use crate::app::ui::bot_form::Profiles;
use crate::arena::{Contest, Finding, Report};
use crate::bot::Style;
use crate::pilot::{Bot, spare_cores};
use crate::platform::{Outlet, random_number};
use crate::players::Player;
use crate::tbp::TimeLimits;

/// Enough for the sequential test to find a true 60% nearly always.
const MAX_GAMES: u32 = 800;
const MAX_PIECES: u32 = 400;

#[derive(Default)]
pub struct Standings {
    pub report: Report,
    /// Each game's result, and its replay as text, which is the smallest form.
    games: Vec<(f64, String)>,
}

/// The report so far, and the latest game as `Standings` keeps it.
type PlayedGame = (Report, (f64, String));

pub fn play(contest: &Contest, cancel: &AtomicBool, tell: impl Fn(PlayedGame)) {
    contest.run(spare_cores(), cancel, |report, game| {
        tell((report.clone(), (game.result(), game.replay.to_text())));
    });
}

impl Standings {
    pub fn add(&mut self, (report, game): PlayedGame) {
        self.games.push(game);
        // Half a pair has no interval, so the figures move by whole pairs.
        if report.games % 2 == 0 {
            self.report = report;
        }
    }

    /// The verdict in words, and the figures behind it.
    pub fn verdict(&self, ui: &mut Ui) {
        let (words, colour) = match self.report.pairs.verdict() {
            Finding::Better => (t!("lab-better"), TEAL),
            Finding::Worse => (t!("lab-worse"), RED),
            Finding::Unclear => (t!("lab-unclear"), TEXT),
        };
        widgets::headline(ui, words, 19.0, colour);
        odds_bar(ui, &self.report);
        let [ours, theirs] =
            self.report.seats.map(|seat| format!("{:.2}", seat.attack_per_piece()));
        let score = (self.report.score() * 100.0).round();
        note(ui, t!("lab-standing", score = score, ours = ours, theirs = theirs));
    }
}

/// A score between none and all, within the span where the true one is likely to lie.
pub fn odds_bar(ui: &mut Ui, report: &Report) {
    let interval = report.pairs.interval();
    arrange::line(ui, |ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(84.0, 14.0), Sense::hover());
        let (track, painter) = (rect.shrink2(vec2(0.0, 3.5)), ui.painter());
        let x = |score: f64| egui::lerp(track.x_range(), score as f32);
        painter.rect_filled(track, 2, RAISED);
        painter.rect_filled(track.with_min_x(x(interval[0])).with_max_x(x(interval[1])), 2, MUTED);
        painter.vline(x(0.5), rect.y_range(), (2.0, GOLD));
        painter.circle_filled(pos2(x(report.score()), rect.center().y), 4.5, TEXT);
        let [low, high] = interval.map(|end| (end * 100.0).round());
        let words = t!("lab-likely", low = low, high = high, games = report.games);
        widgets::cut(ui, RichText::new(words).small().color(MUTED));
    });
}

#[derive(Default)]
pub struct Comparison {
    /// The other bot, once it has been on show.
    pub rival: Option<Player>,
    work: Option<Background<Standings>>,
}

impl Comparison {
    pub fn is_running(&self) -> bool {
        self.work.as_ref().is_some_and(Background::is_running)
    }

    fn pick_rival(&mut self, ui: &mut Ui, bench: &Bench, profiles: &Profiles) -> Player {
        let spec = bench.spec();
        // At first it is this bot as it was saved, or else another.
        let other = if spec.style == Style::Ren { Style::TSpin } else { Style::Ren };
        let own = if bench.subject.is_edited() { spec } else { spec.playing_as(other, None) };
        let own = Player::Bot(own);
        ui.label(t!("lab-against"));
        let rival = self.rival.get_or_insert_with(|| own.clone());
        ui.horizontal_wrapped(|ui| {
            let kinds = bot_form::with_external([(own, t!("lab-own-bot"))], t!("lab-external"));
            form::variants(ui, rival, kinds);
        });
        match rival {
            Player::Bot(spec) => {
                bot_form::style(ui, spec, profiles);
                bot_form::level(ui, spec);
            }
            Player::Foreign(command) => {
                let field = widgets::field(command, t!("lab-command"), f32::INFINITY);
                let field = ui.add_enabled(bench.can_type, field);
                if !field.enabled() {
                    note(ui, t!("lab-freeze-to-type"));
                }
            }
            Player::Human | Player::Nobody => {}
        }
        rival.clone()
    }

    fn start(&mut self, bench: &Bench, rival: &Player) -> Result<(), String> {
        let (edited, rules) = (bench.subject.bot(bench.session), &bench.session.settings.rules);
        rival.check_fit(rules).map_err(|unfit| unfit.cause)?;
        let seat = Bot::of(rival, TimeLimits { metered: true, ..TimeLimits::default() });
        let rival = seat.map_err(|problem| problem.to_string())?.ok_or(t!("lab-no-bot"))?;
        if play_alike(&edited, &rival) {
            return Err(t!("lab-same-bot").to_owned());
        }
        let contest = Contest::new([edited, rival], rules.clone(), random_number(), MAX_GAMES);
        let contest = Contest { sequential: true, max_pieces: MAX_PIECES, ..contest };
        let work =
            |contest, outlet: &Outlet<_>| play(&contest, outlet.cancel, |it| outlet.send(it));
        self.work = Some(Background::start(contest, work, Standings::add));
        Ok(())
    }

    /// Gives a game that the user wants to watch, as text.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        bench: &Bench,
        profiles: &Profiles,
        toasts: &mut Toasts,
    ) -> Option<String> {
        section(ui, t!("lab-is-it-better"));
        note(ui, t!("lab-comparing"));
        let rival = self.pick_rival(ui, bench, profiles);
        match self.work.as_ref().filter(|work| work.is_running()) {
            Some(work) => progress(ui, work),
            None if primary(ui, t!("lab-compare")).clicked() => {
                toasts.attempt(self.start(bench, &rival));
            }
            None => {}
        }
        let standings = self.work.as_ref()?.read();
        standings.verdict(ui);
        let mut watched = None;
        egui::CollapsingHeader::new(t!("lab-watch")).show_unindented(ui, |ui| {
            let list = egui::ScrollArea::vertical()
                .max_height(4.0 * theme::TAP)
                .auto_shrink([false, true]);
            list.show_rows(ui, theme::TAP, standings.games.len(), |ui, rows| {
                for (index, (result, text)) in rows.clone().zip(&standings.games[rows]) {
                    let result = ["lab-game-lost", "lab-game-drawn", "lab-game-won"]
                        [(result * 2.0) as usize];
                    if ui.button(t!(result, number = index + 1)).clicked() {
                        watched = Some(text.clone());
                    }
                }
            });
        });
        watched
    }
}

/// As high as the button in its place, so that the list below stays still when the games end.
fn progress(ui: &mut Ui, work: &Background<Standings>) {
    let row = vec2(ui.available_width(), theme::TAP);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        if ui.button(t!("lab-cancel")).clicked() {
            work.cancel();
        }
        let games = work.read().report.games;
        let words = t!("lab-games", games = games, most = MAX_GAMES);
        ui.vertical(|ui| widgets::progress(ui, games as f32 / MAX_GAMES as f32, words));
    });
}

/// Whether two bots differ in nothing but their names.
fn play_alike(first: &Bot, second: &Bot) -> bool {
    let nameless = |bot: &Bot| {
        let mut bot = bot.clone();
        if let Bot::Own { name, brain, .. } = &mut bot {
            name.clear();
            brain.profile.name.clear();
        }
        bot
    };
    nameless(first) == nameless(second)
}
