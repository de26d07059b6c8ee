//! Every field of a ruleset, and the user's own ruleset files.

use bevy_egui::egui::{self, Ui};

use super::extra_rules;
use crate::app::shared::Shared;
use crate::app::ui::form::{self, choice, frames, number, numbers, optional, row, switch};
use crate::app::ui::rules_label;
use crate::app::ui::widgets::section;
use crate::config::GameSettings;
use crate::files::{Document, ron_files_in, save_new};
use crate::replay::clock;
use crate::rules::{
    AttackRules, ComboRule, GarbageRules, HalfTurn, HoleChange, Kicks, PerfectClear, Rules,
    Ruleset, SpinRule, TICKS_PER_SECOND,
};
use crate::sim::Gravity;

#[derive(Default)]
pub struct Editor {
    /// The presets, then the user's files.
    known: Vec<Rules>,
    name: String,
}

impl Editor {
    pub fn reload(&mut self, shared: &mut Shared) {
        let files = ron_files_in(&shared.folders.rulesets());
        self.known = Rules::presets().to_vec();
        self.known.extend(files.iter().filter_map(|path| shared.attempt(Rules::load(path))));
    }

    pub fn picker(&self, ui: &mut Ui, rules: &mut Rules, gravity: &mut Option<Gravity>) {
        row(ui, "Rules", "TOJ is MisaMino's game, and TETR.IO is Tetra League's.", |ui| {
            let known = self.known.iter().map(|known| (known.clone(), rules_label(known)));
            form::presets(ui, rules, known, |own| format!("{} (changed)", rules_label(own)));
        });
        if let Some(usual) = Gravity::usual_for(rules).filter(|&usual| *gravity != Some(usual)) {
            let help = format!(
                "{} is played at {} rows a second, rising after {}.",
                rules_label(rules),
                f64::from(usual.speed),
                clock(u32::from(rules.extra.gravity_grace) * TICKS_PER_SECOND)
            );
            if row(ui, "Its gravity", &help, |ui| ui.button("Use its gravity").clicked()) {
                *gravity = Some(usual);
            }
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let GameSettings { rules, gravity, .. } = &mut shared.settings.game;
        self.picker(ui, rules, gravity);
        let saves = row(
            ui,
            "Save as",
            "Keeps these rules as a file of your own, in the rulesets folder.",
            |ui| {
                ui.add(
                    egui::TextEdit::singleline(&mut self.name)
                        .hint_text("Name")
                        .char_limit(40)
                        .desired_width(200.0),
                );
                ui.add_enabled(!self.name.trim().is_empty(), egui::Button::new("Save")).clicked()
            },
        );
        pieces(ui, rules);
        extra_rules::pieces(ui, &mut rules.extra);
        attack(ui, &mut rules.attack);
        extra_rules::attack(ui, &mut rules.extra);
        garbage(ui, &mut rules.garbage);
        extra_rules::garbage(ui, &mut rules.extra);
        if saves {
            rules.name = std::mem::take(&mut self.name).trim().to_owned();
            let saved = save_new(&shared.folders.rulesets(), &rules.name, &rules.to_ron());
            if let Some(path) = shared.attempt(saved) {
                shared.tell(format!("Saved as {}", path.display()));
                self.reload(shared);
            }
        }
    }
}

fn pieces(ui: &mut Ui, rules: &mut Rules) {
    section(ui, "Pieces");
    number(
        ui,
        "Previews",
        "How many of the next pieces are shown.",
        &mut rules.previews,
        0..=Ruleset::MAX_PREVIEWS,
    );
    switch(ui, "Hold", "A piece can be put aside.", &mut rules.hold);
    switch(
        ui,
        "Infinite hold",
        "Hold may be used more than once a piece.",
        &mut rules.infinite_hold,
    );
    choice(
        ui,
        "Kicks",
        "SRS+ gives the I piece symmetric kicks.",
        &mut rules.kicks,
        [(Kicks::Srs, "SRS"), (Kicks::SrsPlus, "SRS+")],
    );
    let half_turns = [
        (HalfTurn::Off, "Off"),
        (HalfTurn::NoKicks, "No kicks"),
        (HalfTurn::OneKick, "One kick"),
        (HalfTurn::AllKicks, "All kicks"),
    ];
    choice(
        ui,
        "Rotate 180",
        "Whether a piece can turn 180 degrees at once.",
        &mut rules.half_turn,
        half_turns,
    );
    let spins =
        [(SpinRule::Toj, "TOJ"), (SpinRule::Corners, "Corners"), (SpinRule::AllMini, "All-mini")];
    choice(
        ui,
        "Spins",
        "How a mini is told from a full spin. All-mini lets any piece spin.",
        &mut rules.spins,
        spins,
    );
    switch(ui, "Lock-out", "Locking a piece wholly above the matrix loses.", &mut rules.lock_out);
    frames(
        ui,
        "Entry delay",
        "The wait between one piece locking and the next appearing.",
        &mut rules.entry_delay,
        60.0,
    );
    for (delay, name) in rules.clear_delay.iter_mut().zip([
        "Single delay",
        "Double delay",
        "Triple delay",
        "Four-line delay",
    ]) {
        frames(ui, name, "An extra wait for the next piece after this clear.", delay, 90.0);
    }
}

fn attack(ui: &mut Ui, attack: &mut AttackRules) {
    section(ui, "Attack");
    row(ui, "Lines", "Sent for clearing one to four lines.", |ui| numbers(ui, &mut attack.lines));
    row(ui, "T-spins", "Sent for a full spin that clears one to three.", |ui| {
        numbers(ui, &mut attack.spin)
    });
    row(ui, "Minis", "Sent for a mini that clears one to four.", |ui| {
        numbers(ui, &mut attack.mini)
    });
    number(
        ui,
        "Back-to-back",
        "Added to a spin or four-line clear that follows another.",
        &mut attack.back_to_back,
        0..=10,
    );
    number(
        ui,
        "Back-to-back triple",
        "Added instead on a T-spin triple.",
        &mut attack.back_to_back_triple,
        0..=10,
    );
    optional(
        ui,
        "Surge",
        "Breaking a chain that has paid this many bonuses sends as many lines.",
        &mut attack.surge_from,
        4,
        1..=20,
    );
    number(
        ui,
        "Garbage clear",
        "Added to a spin or four-line clear that removes garbage.",
        &mut attack.garbage_clear,
        0..=10,
    );
    row(
        ui,
        "Perfect clear",
        "Lines for emptying the matrix, added to the clear's or sent instead.",
        |ui| {
            let (PerfectClear::Adds(lines) | PerfectClear::Replaces(lines)) = attack.perfect_clear;
            form::variants(
                ui,
                &mut attack.perfect_clear,
                [(PerfectClear::Adds(lines), "Adds"), (PerfectClear::Replaces(lines), "Replaces")],
            );
            let (PerfectClear::Adds(lines) | PerfectClear::Replaces(lines)) =
                &mut attack.perfect_clear;
            ui.add(form::slider(lines, 0..=20));
        },
    );
    row(
        ui,
        "Combo",
        "Lines added from the first clear of a run, or a quarter more for each clear before.",
        |ui| {
            let tables = ComboRule::TABLES
                .iter()
                .zip(["Table 0", "Table 1", "Table 2"])
                .map(|(table, name)| (ComboRule::Table(table.to_vec()), name));
            form::chips(
                ui,
                &mut attack.combo,
                tables.chain([(ComboRule::Multiplier, "Multiplier")]),
            );
            if let ComboRule::Table(table) = &mut attack.combo {
                ui.end_row();
                numbers(ui, table);
            }
        },
    );
}

fn garbage(ui: &mut Ui, garbage: &mut GarbageRules) {
    section(ui, "Garbage");
    switch(
        ui,
        "Countering",
        "An attack first cancels your own queued garbage.",
        &mut garbage.cancel,
    );
    number(
        ui,
        "Opening",
        "For this many first pieces, attack cancels twice as much.",
        &mut garbage.double_cancel_pieces,
        0..=50,
    );
    switch(
        ui,
        "Buffer",
        "Garbage waits for a piece to lock. Without it, it rises at once.",
        &mut garbage.buffer,
    );
    switch(ui, "Blocking", "A clear holds garbage back.", &mut garbage.blocking);
    frames(
        ui,
        "Garbage delay",
        "How long garbage is queued before it may rise.",
        &mut garbage.delay,
        180.0,
    );
    optional(ui, "Cap", "The most rows that rise for one piece.", &mut garbage.cap, 8, 1..=40);
    optional(
        ui,
        "Queue limit",
        "Having this many lines queued loses.",
        &mut garbage.queue_limit,
        100,
        1..=200,
    );
    row(ui, "Hole moves", "Within one attack. It is drawn again for each attack.", |ui| {
        form::variants(
            ui,
            &mut garbage.hole,
            [
                (HoleChange::Never, "Never"),
                (HoleChange::EveryRows(2), "Every n rows"),
                (HoleChange::OneRowIn(3), "One row in n"),
            ],
        );
        if let HoleChange::EveryRows(rows) | HoleChange::OneRowIn(rows) = &mut garbage.hole {
            ui.spacing_mut().slider_width = 110.0;
            ui.add(form::slider(rows, 1..=10));
        }
    });
}
