//! Is it better? Plays the edited weights against another seat in the background.

use std::sync::atomic::AtomicBool;

use egui_plot::{FilledArea, HLine};

use super::subject::Bench;
use crate::app::screen::prelude::*;
use crate::app::ui::bot_form::Profiles;
use crate::arena::{Contest, Finding, Report};
use crate::bot::Style;
use crate::pilot::{Bot, spare_cores};
use crate::platform::{Outlet, random_number};
use crate::players::{BotSpec, Player};
use crate::tbp::TimeLimits;
use crate::words::msg;

/// Enough for the sequential test to find a true 60% nearly always.
const MAX_GAMES: u32 = 800;
const MAX_PIECES: u32 = 400;

#[derive(Default)]
pub struct Standings {
    pub report: Report,
    /// After each pair: the games so far, then the score and its interval in per cent.
    history: Vec<[f64; 4]>,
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
            let [low, high] = report.pairs.interval().map(|score| score * 100.0);
            self.history.push([report.games.into(), report.score() * 100.0, low, high]);
            self.report = report;
        }
    }

    /// The verdict in words, and the figures behind it.
    pub fn verdict(&self, ui: &mut Ui) {
        let Report { games, pairs, .. } = &self.report;
        let (verdict, [low, high]) = (pairs.verdict(), pairs.interval().map(|end| end * 100.0));
        let (words, colour) = match verdict {
            Finding::Better => (t!("lab-better"), TEAL),
            Finding::Worse => (t!("lab-worse"), RED),
            Finding::Unclear => (t!("lab-unclear"), TEXT),
        };
        widgets::headline(ui, words, 19.0, colour);
        let [score, low, high] = [self.report.score() * 100.0, low, high].map(f64::round);
        note(ui, t!("lab-standing", score = score, games = games, low = low, high = high));
        let [ours, theirs] =
            self.report.seats.map(|seat| format!("{:.2}", seat.attack_per_piece()));
        note(ui, t!("lab-attack-per-piece", ours = ours, theirs = theirs));
    }
}

#[derive(Default)]
pub struct Comparison {
    against_rival: bool,
    /// The other bot, once it has been on show.
    pub rival: Option<Player>,
    work: Option<Background<Standings>>,
}

impl Comparison {
    pub fn is_running(&self) -> bool {
        self.work.as_ref().is_some_and(Background::is_running)
    }

    /// Gives the other bot, or `None` for the saved weights.
    fn pick_rival(&mut self, ui: &mut Ui, bench: &Bench, profiles: &Profiles) -> Option<Player> {
        let (subject, spec) = (&bench.subject, bench.spec());
        let against_rival = self.against_rival || !subject.is_edited();
        ui.label(t!("lab-against"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let saved = egui::Button::new(t!("lab-seat-saved")).selected(!against_rival);
            let saved = ui.add_enabled(subject.is_edited(), saved);
            self.against_rival &= !saved.on_disabled_hover_text(t!("lab-unchanged")).clicked();
            self.against_rival |= form::chip(ui, against_rival, t!("lab-another-bot")).clicked();
        });
        if !against_rival {
            return None;
        }
        // At first it is the style that the profile was made from, or else another.
        let is_plain = spec.weights.is_none() && !subject.is_edited();
        let other = if spec.style == Style::Ren { Style::TSpin } else { Style::Ren };
        let style = if is_plain { other } else { spec.style };
        let own = Player::Bot(BotSpec { style, weights: None, ..spec });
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
        Some(rival.clone())
    }

    fn start(&mut self, bench: &Bench, rival: Option<Player>) -> Result<(), String> {
        let (subject, spec, rules) = (&bench.subject, bench.spec(), &bench.session.settings.rules);
        let mut edited = Bot::own(&spec, subject.edited.clone());
        let rival = if let Some(rival) = rival {
            rival.check_fit(rules).map_err(|unfit| unfit.cause)?;
            let seat = Bot::of(&rival, TimeLimits { metered: true, ..TimeLimits::default() });
            seat.map_err(|problem| problem.to_string())?.ok_or(t!("lab-no-bot"))?
        } else {
            let mut saved = Bot::own(&spec, subject.saved.clone());
            saved.rename(&msg!("lab-seat-saved").english());
            saved
        };
        if play_alike(&edited, &rival) {
            return Err(t!("lab-same-bot").to_owned());
        }
        if subject.is_edited() {
            edited.rename(&msg!("lab-seat-edited").english());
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
            Some(work) => {
                let games = work.read().report.games;
                let words = t!("lab-games", games = games, most = MAX_GAMES);
                widgets::progress(ui, games as f32 / MAX_GAMES as f32, words);
                if ui.button(t!("lab-cancel")).clicked() {
                    work.cancel();
                }
            }
            None if primary(ui, t!("lab-compare")).clicked() => {
                toasts.attempt(self.start(bench, rival));
            }
            None => {}
        }
        let standings = self.work.as_ref()?.read();
        standings.verdict(ui);
        let column =
            |index: usize| standings.history.iter().map(|entry| entry[index]).collect::<Vec<_>>();
        note(ui, t!("lab-score-by-game"));
        charts::score_plot("score", 120.0).include_x(0.0).show(ui, |plot| {
            plot.hline(HLine::new("", 50.0).color(LINE));
            if standings.history.len() > 1 {
                let area = FilledArea::new(t!("lab-interval"), &column(0), &column(2), &column(3));
                plot.add(area.fill_color(TEAL.gamma_multiply(0.18)));
            }
            let scores = Vec::from_iter(standings.history.iter().map(|it| [it[0], it[1]]));
            plot.line(charts::line(t!("lab-score"), TEAL, &scores));
        });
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
