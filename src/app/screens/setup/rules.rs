//! Every field of a ruleset, and the user's own ruleset files.

use crate::app::screen::prelude::*;
use crate::app::ui::form::{frames, numbers, row, rows};
use crate::app::ui::rules_label;
use crate::config::GameSettings;
use crate::files::{Document, ron_files_in, save_new};
use crate::replay::clock;
use crate::rules::{
    AttackRules, ComboRule, Frames, GarbageRules, HalfTurn, HoleChange, Kicks, Margin,
    PerfectClear, Rate, Ruleset, SpinRule, TICKS_PER_SECOND,
};
use crate::sim::Gravity;

#[derive(Default)]
pub struct RulesForm {
    /// The presets, then the user's files.
    known: Vec<Ruleset>,
    name: String,
}

impl RulesForm {
    pub fn reload(&mut self, storage: &mut Storage) {
        let files = ron_files_in(&storage.folders.rulesets());
        self.known = Ruleset::presets().to_vec();
        for path in files {
            match Ruleset::load(&path) {
                Ok(rules) => self.known.push(rules),
                Err(problem) => storage.problems.push(problem),
            }
        }
    }

    pub fn picker(&self, ui: &mut Ui, rules: &mut Ruleset, gravity: &mut Option<Gravity>) {
        row(ui, t!("rules"), t!("rules.help"), |ui| {
            let known = self.known.iter().map(|known| (known.clone(), rules_label(known)));
            form::presets(ui, rules, known, |own| t!("rules.changed", name = rules_label(own)));
        });
        if let Some(usual) = Gravity::usual_for(rules).filter(|&usual| *gravity != Some(usual)) {
            let help = t!(
                "rules-gravity.help",
                rules = rules_label(rules),
                rows = f64::from(usual.speed),
                time = clock(u32::from(rules.gravity_grace) * TICKS_PER_SECOND)
            );
            if row(ui, t!("rules-gravity"), help, |ui| ui.button(t!("rules-gravity.use")).clicked())
            {
                *gravity = Some(usual);
            }
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, game: &mut GameSettings, storage: &mut Storage) {
        let GameSettings { rules, gravity, .. } = game;
        self.picker(ui, rules, gravity);
        let saves = row(ui, t!("rules-save"), t!("rules-save.help"), |ui| {
            ui.add(widgets::field(&mut self.name, t!("rules-save.name"), 180.0).char_limit(40));
            widgets::pressed_if(ui, !self.name.trim().is_empty(), t!("rules-save.button"))
        });
        pieces(ui, rules);
        attack(ui, &mut rules.attack);
        garbage(ui, &mut rules.garbage);
        if saves {
            rules.name = std::mem::take(&mut self.name).trim().to_owned();
            let (folder, rules) = (storage.folders.rulesets(), rules.clone());
            let name = rules_label(&rules);
            let save = move || save_new(&folder, &rules.name, &rules.to_ron());
            storage.errand(save, move |_, uses| {
                uses.toasts.tell(t!("rules-save.done", name = name));
                uses.router.go(Route::Reread);
            });
        }
    }
}

fn pieces(ui: &mut Ui, rules: &mut Ruleset) {
    let half_turns = [
        (HalfTurn::Off, t!("off")),
        (HalfTurn::NoKicks, t!("rules-rotate-180.no-kicks")),
        (HalfTurn::OneKick, t!("rules-rotate-180.one-kick")),
        (HalfTurn::AllKicks, t!("rules-rotate-180.all-kicks")),
    ];
    let spins = [
        (SpinRule::Toj, "TOJ"),
        (SpinRule::Corners, t!("rules-spins.corners")),
        (SpinRule::AllMini, t!("rules-spins.all-mini")),
    ];
    section(ui, t!("rules-pieces"));
    rows! { ui;
        "rules-previews": number(&mut rules.previews, 0..=Ruleset::MAX_PREVIEWS)
        "rules-hold": switch(&mut rules.hold)
        "rules-infinite-hold": switch(&mut rules.infinite_hold)
        "rules-kicks": choice(&mut rules.kicks, [(Kicks::Srs, "SRS"), (Kicks::SrsPlus, "SRS+")])
        "rules-rotate-180": choice(&mut rules.half_turn, half_turns)
        "rules-spins": choice(&mut rules.spins, spins)
        "rules-lock-out": switch(&mut rules.lock_out)
        "rules-entry-delay": frames(&mut rules.entry_delay, 60.0)
    }
    let clears =
        ["rules-clear.single", "rules-clear.double", "rules-clear.triple", "rules-clear.quad"];
    for (delay, name) in rules.clear_delay.iter_mut().zip(clears) {
        frames(ui, t!(name), t!("rules-clear.help"), delay, 90.0);
    }
    let bases = Rate::whole(1)..=Rate::whole(20);
    rows! { ui;
        "rules-perfect-clear-delay": row(|ui| perfect_clear_delay(ui, &mut rules.perfect_clear_delay))
        "rules-spawn-row": number(&mut rules.spawn_row, Ruleset::SPAWN_ROWS)
        "rules-clutch": switch(&mut rules.clutch)
        "rules-fifth-kick-from-flat": switch(&mut rules.fifth_kick_from_flat)
        "rules-t-needs-corners": switch(&mut rules.t_needs_corners)
        "rules-das-cut-at-walls": switch(&mut rules.das_cut_at_wall)
        "rules-soft-drop-base": row(|ui| form::rate_slider(ui, &mut rules.soft_drop_base, bases))
        "rules-gravity-grace": number(&mut rules.gravity_grace, 0..=600)
    }
}

fn attack(ui: &mut Ui, attack: &mut AttackRules) {
    section(ui, t!("rules-attack"));
    rows! { ui;
        "rules-lines": row(|ui| numbers(ui, &mut attack.lines))
        "rules-t-spins": row(|ui| numbers(ui, &mut attack.spin))
        "rules-minis": row(|ui| numbers(ui, &mut attack.mini))
        "rules-back-to-back": number(&mut attack.back_to_back, 0..=10)
        "rules-back-to-back-triple": number(&mut attack.back_to_back_triple, 0..=10)
        "rules-unpaid-mini-single": switch(&mut attack.unpaid_mini_single)
        "rules-surge": optional(&mut attack.surge_from, 4, 1..=20)
        "rules-garbage-clear": number(&mut attack.garbage_clear, 0..=10)
        "rules-perfect-clear": row(|ui| perfect_clear(ui, &mut attack.perfect_clear))
        "rules-combo": row(|ui| combo(ui, &mut attack.combo))
        "rules-back-to-back-levels": switch(&mut attack.back_to_back_levels)
        "rules-surge-evens-last": switch(&mut attack.surge_evens_last)
        "rules-perfect-clear-chains": switch(&mut attack.perfect_clear_chains)
        "rules-perfect-clear-apart": switch(&mut attack.perfect_clear_apart)
        "rules-margin-time": row(|ui| margin(ui, &mut attack.margin))
    }
}

fn garbage(ui: &mut Ui, garbage: &mut GarbageRules) {
    section(ui, t!("rules-garbage"));
    rows! { ui;
        "rules-countering": switch(&mut garbage.cancel)
        "rules-opening": number(&mut garbage.double_cancel_pieces, 0..=50)
        "rules-buffer": switch(&mut garbage.buffer)
        "rules-blocking": switch(&mut garbage.blocking)
        "rules-garbage-delay": frames(&mut garbage.delay, 180.0)
        "rules-cap": optional(&mut garbage.cap, 8, 1..=40)
        "rules-queue-limit": optional(&mut garbage.queue_limit, 100, 1..=200)
        "rules-hole-moves": row(|ui| hole(ui, &mut garbage.hole))
        "rules-holes-may-repeat": switch(&mut garbage.hole_may_repeat)
        "rules-opening-only-defends": switch(&mut garbage.opener_defends)
    }
}

fn perfect_clear_delay(ui: &mut Ui, delay: &mut Option<Frames>) {
    let own = (Some(Frames::whole(1)), t!("rules-perfect-clear-delay.own"));
    form::variants(ui, delay, [(None, t!("rules-perfect-clear-delay.same")), own]);
    if let Some(delay) = delay {
        ui.end_row();
        form::frames_slider(ui, delay, 90.0);
    }
}

fn perfect_clear(ui: &mut Ui, rule: &mut PerfectClear) {
    use PerfectClear::{Adds, Replaces, ReplacesClear};
    let (Adds(lines) | Replaces(lines) | ReplacesClear(lines)) = *rule;
    let ways = [
        (Adds(lines), t!("rules-perfect-clear.adds")),
        (Replaces(lines), t!("rules-perfect-clear.replaces")),
        (ReplacesClear(lines), t!("rules-perfect-clear.but-combo")),
    ];
    form::variants(ui, rule, ways);
    ui.end_row();
    let (Adds(lines) | Replaces(lines) | ReplacesClear(lines)) = rule;
    ui.add(form::slider(lines, 0..=20));
}

fn combo(ui: &mut Ui, rule: &mut ComboRule) {
    let tables = ComboRule::TABLES.map(|table| ComboRule::Table(table.to_vec()));
    let rules = tables.into_iter().chain([ComboRule::Multiplier]);
    let names = (0..ComboRule::TABLES.len()).map(|it| t!("rules-combo.table", number = it));
    form::chips(ui, rule, rules.zip(names.chain([t!("rules-combo.multiplier").to_owned()])));
    if let ComboRule::Table(table) = rule {
        ui.end_row();
        numbers(ui, table);
    }
}

pub fn off_or<T: Clone + Send + Sync + 'static>(ui: &mut Ui, value: &mut Option<T>, usual: T) {
    form::variants(ui, value, [(None, t!("off")), (Some(usual), t!("on"))]);
}

fn margin(ui: &mut Ui, margin: &mut Option<Margin>) {
    let usual = Margin { after: 180, gain: Rate::from_thousandths(8) };
    off_or(ui, margin, usual);
    let Some(margin) = margin else { return };
    ui.end_row();
    ui.add(form::slider(&mut margin.after, 0..=600).suffix(" s"));
    ui.end_row();
    let mut gain = f64::from(margin.gain);
    let slider = form::slider(&mut gain, 0.001..=0.1).fixed_decimals(3).prefix("+").suffix(" /s");
    if ui.add(slider).changed() {
        margin.gain = Rate::try_from(gain).unwrap_or(margin.gain);
    }
}

fn hole(ui: &mut Ui, hole: &mut HoleChange) {
    use HoleChange::{EveryRows, Never, OneRowIn};
    let ways = [
        (Never, t!("rules-hole-moves.never")),
        (EveryRows(2), t!("rules-hole-moves.every")),
        (OneRowIn(3), t!("rules-hole-moves.one-in")),
    ];
    form::variants(ui, hole, ways);
    if let EveryRows(rows) | OneRowIn(rows) = hole {
        ui.end_row();
        ui.add(form::slider(rows, 1..=10));
    }
}
