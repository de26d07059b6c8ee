//! How a match is played: its rules, length and pace, and the fine print.

use super::SetupScreen;
use super::opponent::external_command;
use crate::app::screen::prelude::*;
use crate::app::ui::form::{choice, number, rows};
use crate::config::{GameSettings, PaceMode};
use crate::players::{BotSpec, Player};
use crate::rules::Rate;
use crate::sim::{Gravity, Order};

impl SetupScreen {
    pub(super) fn terms(&self, ui: &mut Ui, Settings { game, player_name, .. }: &mut Settings) {
        self.rules.picker(ui, &mut game.rules, &mut game.gravity);
        if !game.is_practice() {
            rows! { ui; "setup-first-to": number(&mut game.first_to, 1..=15) }
        }
        // An equal brings its own pace and speed.
        if !game.seats.contains(&Player::Nobody) && !game.seeks_equal() {
            pace(ui, game);
            if game.bots_keep_time() && game.seats.iter().any(Player::is_bot) {
                let before = game.speed_of(self.opponents_seat());
                let mut speed = before;
                bot_form::speed(ui, &mut speed);
                if speed != before {
                    game.set_bot_speed(speed);
                }
            }
        }
        if game.humans().next().is_some() {
            let name = widgets::field(player_name, t!("name-you"), 200.0);
            rows! { ui; "setup-name": row(|ui| ui.add(name.char_limit(Settings::MAX_NAME))) }
        }
        form::more_options(ui, |ui| {
            self.seats(ui, game);
            fine_print(ui, game);
        });
    }

    fn seats(&self, ui: &mut Ui, game: &mut GameSettings) {
        let (own, is_chosen) = (1 - self.opponents_seat(), !game.seeks_equal());
        if is_chosen && let Player::Bot(spec) = &mut game.seats[1 - own] {
            bot_form::level(ui, spec);
        }
        let bot = (Player::Bot(BotSpec::default()), t!("setup-seat.bot"));
        let kinds = [(Player::Human, t!("name-you")), bot];
        let kinds = bot_form::with_external(kinds, t!("setup-seat.external"));
        rows! { ui; "setup-seat": row(|ui| form::variants(ui, &mut game.seats[own], kinds)) }
        ui.push_id("own seat", |ui| {
            external_command(ui, &mut game.seats[own]);
            if let Player::Bot(spec) = &mut game.seats[own] {
                bot_form::style(ui, spec, &self.profiles);
                bot_form::level(ui, spec);
            }
        });
        let sides = [(0, t!("setup-side.left")), (1, t!("setup-side.right"))];
        if !game.seats.contains(&Player::Nobody)
            && game.humans().count() == 1
            && choice(ui, t!("setup-side"), t!("setup-side.help"), &mut { own }, sides)
        {
            game.seats.reverse();
            game.pieces_per_turn.reverse();
        }
    }
}

fn fine_print(ui: &mut Ui, game: &mut GameSettings) {
    if !game.seats.contains(&Player::Nobody) {
        if game.pace().order != Order::Free && !game.seeks_equal() {
            let names = [t!("setup-turn.left"), t!("setup-turn.right")];
            for (pieces, name) in game.pieces_per_turn.iter_mut().zip(names) {
                number(ui, name, t!("setup-turn.help"), pieces, 1..=10);
            }
        }
        rows! { ui;
            "setup-same-pieces": switch(&mut game.same_pieces)
            "setup-practice": switch(&mut game.practice)
        }
    }
    if game.is_practice() {
        rows! { ui; "setup-cheese": number(&mut game.cheese, 0..=GameSettings::MAX_CHEESE) }
    }
    gravity(ui, &mut game.gravity);
}

fn pace(ui: &mut Ui, game: &mut GameSettings) {
    let paces = [
        (PaceMode::Mirror, t!("setup-pace.mirror")),
        (PaceMode::Turns, t!("setup-pace.turns")),
        (PaceMode::TurnsOfSeven, t!("setup-pace.sevens")),
        (PaceMode::Free, t!("setup-pace.free")),
    ];
    let help = match (game.pace, game.humans().count()) {
        (PaceMode::Mirror, 0) => t!("setup-pace.in-step-help"),
        (PaceMode::Mirror, 1) => t!("setup-pace.mirror-help"),
        (PaceMode::Turns, _) => t!("setup-pace.turns-help"),
        (PaceMode::TurnsOfSeven, _) => t!("setup-pace.sevens-help"),
        (PaceMode::Free | PaceMode::Mirror, _) => t!("setup-pace.free-help"),
    };
    choice(ui, t!("setup-pace"), help, &mut game.pace, paces);
}

pub fn gravity(ui: &mut Ui, gravity: &mut Option<Gravity>) {
    rows! { ui; "gravity": row(|ui| super::rules::off_or(ui, gravity, Gravity::default())) }
    let Some(gravity) = gravity else { return };
    let (speeds, gains) = (Rate::ZERO..=Rate::MAX, Rate::ZERO..=Rate::whole(120));
    rows! { ui;
        "gravity-speed": row(|ui| form::rate_slider(ui, &mut gravity.speed, speeds))
        "gravity-increase": row(|ui| form::rate_slider(ui, &mut gravity.increase, gains))
        "gravity-lock-delay": frames(&mut gravity.lock_delay, 120.0)
        "gravity-renewals": number(&mut gravity.renewals, 0..=60)
    }
}
