//! Choosing the opponent of the next match, and its fine print.

mod cards;
pub mod rules;

use std::path::PathBuf;

use super::{page, play};
use crate::app::lab::profiles;
use crate::app::screen::prelude::*;
use crate::app::ui::form::{choice, number, row, switch};
use crate::bot::Profile;
use crate::config::{GameSettings, PaceMode};
use crate::players::{BotSpec, Player};
use crate::rules::Rate;
use crate::saved::Records;
use crate::sim::{Gravity, Order};

uses! { mut settings, mut router, mut storage }

#[derive(Default)]
pub struct SetupScreen {
    editing_rules: bool,
    profiles: Vec<(PathBuf, Profile)>,
    records: Records,
    rules: rules::RulesForm,
    /// The bot that was the opponent last, whose level the cards offer.
    last_bot: BotSpec,
    /// Kept while two people play, so that a bot comes back to its own side.
    opponent_is_left: bool,
}

impl Screen for SetupScreen {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Match setup"
    }

    fn shown(&mut self, uses: &mut Uses) {
        self.profiles = profiles::saved(&uses.storage.folders);
        self.records = uses.storage.load();
        self.rules.reload(uses.storage);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let actions = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            if default_focus(primary(ui, "START")).clicked() {
                play::versus(uses.router);
            }
            ui.add_space(16.0);
            form::chips(ui, &mut screen.editing_rules, [(true, "Every rule"), (false, "Match")]);
        };
        page::show(ui, uses, self, "Match setup", actions, |ui, uses, screen| {
            if screen.editing_rules {
                return widgets::scroll(ui, "rules", |ui| {
                    screen.rules.ui(ui, &mut uses.settings.game, uses.storage)
                });
            }
            widgets::scroll(ui, "match", |ui| {
                screen.opponent(ui, uses.settings);
                let GameSettings { rules, gravity, .. } = &mut uses.settings.game;
                screen.rules.picker(ui, rules, gravity);
                basics(ui, uses.settings);
                form::more_options(ui, |ui| screen.fine_print(ui, &mut uses.settings.game));
            });
        });
    }
}

/// The right seat, unless the only person sits there.
fn opponents_seat(game: &GameSettings) -> usize {
    usize::from(game.humans().next() != Some(1))
}

fn external_command(ui: &mut Ui, player: &mut Player) {
    if let Player::Foreign(command) = player {
        form::rows! { ui;
            "Command": "A program that speaks the Tetris Bot Protocol. It is not saved."
                row(|ui| ui.text_edit_singleline(command))
        }
    }
}

impl SetupScreen {
    fn opponent(&mut self, ui: &mut Ui, Settings { game, display, .. }: &mut Settings) {
        if game.humans().count() < 2 {
            self.opponent_is_left = opponents_seat(game) == 0;
        }
        let seat = usize::from(!self.opponent_is_left);
        let may_be_empty = game.seats[1 - seat] != Player::Nobody;
        let player = &mut game.seats[seat];
        if let Player::Bot(spec) = player {
            self.last_bot.clone_from(spec);
        }
        cards::cards(ui, player, &self.last_bot, &self.profiles, &self.records, display);
        ui.add_space(4.0);
        bot_form::rung(ui, player);
        if let Player::Bot(spec) = player {
            bot_form::level(ui, spec);
        }
        let help = match player {
            Player::Human => "The second person has their own keys or gamepad.",
            Player::Nobody => "Playing alone is practice.",
            _ => "In place of one of our bots.",
        };
        row(ui, "Other opponents", help, |ui| {
            let others = bot_form::with_external([(Player::Human, "Person")], "External bot");
            let nobody = may_be_empty.then_some((Player::Nobody, "Nobody"));
            form::variants(ui, player, others.chain(nobody));
        });
        external_command(ui, player);
    }

    fn fine_print(&self, ui: &mut Ui, game: &mut GameSettings) {
        let are_two = !game.seats.contains(&Player::Nobody);
        let own = usize::from(self.opponent_is_left);
        row(ui, "Your seat", "Put a bot here to watch two bots play.", |ui| {
            let kinds = [(Player::Human, "You"), (Player::Bot(BotSpec::default()), "A bot")];
            let kinds = bot_form::with_external(kinds, "An external bot");
            form::variants(ui, &mut game.seats[own], kinds);
        });
        ui.push_id("own seat", |ui| {
            external_command(ui, &mut game.seats[own]);
            if let Player::Bot(spec) = &mut game.seats[own] {
                bot_form::style(ui, spec, &self.profiles);
                bot_form::level(ui, spec);
            }
        });
        if are_two && game.humans().count() == 1 {
            let help = "When the sides take turns, the left begins.";
            if choice(ui, "Your side", help, &mut { own }, [(0, "Left"), (1, "Right")]) {
                game.seats.reverse();
                game.pieces_per_turn.reverse();
            }
            if !game.practice && matches!(game.seats[opponents_seat(game)], Player::Bot(_)) {
                let help =
                    "After each match the bot's strength and speed move towards an even score.";
                switch(ui, "Adaptive opponent", help, &mut game.adaptive);
            }
        }
        if are_two && game.pace().order != Order::Free {
            for (pieces, name) in
                game.pieces_per_turn.iter_mut().zip(["Pieces a turn, left", "Pieces a turn, right"])
            {
                number(ui, name, "Giving one seat more is a handicap.", pieces, 1..=10);
            }
        }
        if are_two {
            form::rows! { ui;
                "Same pieces": "Both sides get the same sequence."
                    switch(&mut game.same_pieces)
                "Practice": "Counts no wins, and allows undo, hints and adding garbage."
                    switch(&mut game.practice)
            }
        }
        if game.is_practice() {
            form::rows! { ui;
                "Cheese": "Rows of messy garbage to start on."
                    number(&mut game.cheese, 0..=GameSettings::MAX_CHEESE)
            }
        }
        gravity(ui, &mut game.gravity);
    }
}

fn basics(ui: &mut Ui, Settings { game, player_name, .. }: &mut Settings) {
    if !game.is_practice() {
        number(ui, "First to", "The rounds needed to win the set.", &mut game.first_to, 1..=15);
    }
    if !game.seats.contains(&Player::Nobody) {
        pace(ui, game);
    }
    if game.bots_keep_time() && game.seats.iter().any(Player::is_bot) {
        bot_form::speed(ui, &mut game.bot_speed);
    }
    if game.humans().next().is_some() {
        row(ui, "Your name", "Shown under your board and in your replays.", |ui| {
            ui.add(widgets::field(player_name, "You", 200.0).char_limit(Settings::MAX_NAME))
        });
    }
}

fn pace(ui: &mut Ui, game: &mut GameSettings) {
    let paces = [
        (PaceMode::Mirror, "Mirror"),
        (PaceMode::Turns, "Turns"),
        (PaceMode::TurnsOfSeven, "Turns of seven"),
        (PaceMode::Free, "Free"),
    ];
    let help = match (game.pace, game.humans().count()) {
        (PaceMode::Mirror, 0) => "The bots place their pieces in step.",
        (PaceMode::Mirror, 1) => "The bot places a piece after each of yours, and you never wait.",
        (PaceMode::Turns, _) => "The sides take turns, the left first.",
        (PaceMode::TurnsOfSeven, _) => "The sides take turns of seven pieces.",
        (PaceMode::Free | PaceMode::Mirror, _) => "Nobody waits: each side keeps its own speed.",
    };
    choice(ui, "Pace", help, &mut game.pace, paces);
}

pub fn gravity(ui: &mut Ui, gravity: &mut Option<Gravity>) {
    section(ui, "Gravity");
    row(ui, "Gravity", "When it is off, a piece locks only on hard drop.", |ui| {
        form::variants(ui, gravity, [(None, "Off"), (Some(Gravity::default()), "On")])
    });
    let Some(gravity) = gravity else { return };
    form::rows! { ui;
        "Speed": "Rows a second; 1200 is instant."
            row(|ui| form::rate_slider(ui, &mut gravity.speed, Rate::ZERO..=Rate::MAX))
        "Increase": "Rows a second gained over each minute."
            row(|ui| form::rate_slider(ui, &mut gravity.increase, Rate::ZERO..=Rate::whole(120)))
        "Lock delay": "How long a piece may rest before it locks."
            frames(&mut gravity.lock_delay, 120.0)
        "Renewals": "How often a move or rotation restarts the lock delay."
            number(&mut gravity.renewals, 0..=60)
    }
}
