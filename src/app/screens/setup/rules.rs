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
        row(ui, "Rules", "TOJ is MisaMino's game, and TETR.IO is Tetra League's.", |ui| {
            let known = self.known.iter().map(|known| (known.clone(), rules_label(known)));
            form::presets(ui, rules, known, |own| format!("{} (changed)", rules_label(own)));
        });
        if let Some(usual) = Gravity::usual_for(rules).filter(|&usual| *gravity != Some(usual)) {
            let help = format!(
                "{} is played at {} rows a second, rising after {}.",
                rules_label(rules),
                f64::from(usual.speed),
                clock(u32::from(rules.gravity_grace) * TICKS_PER_SECOND)
            );
            if row(ui, "Its gravity", &help, |ui| ui.button("Use its gravity").clicked()) {
                *gravity = Some(usual);
            }
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, game: &mut GameSettings, storage: &mut Storage) {
        let GameSettings { rules, gravity, .. } = game;
        self.picker(ui, rules, gravity);
        let help = "Keeps these rules as a file of your own, in the rulesets folder.";
        let saves = row(ui, "Save as", help, |ui| {
            ui.add(widgets::field(&mut self.name, "Name", 200.0).char_limit(40));
            widgets::pressed_if(ui, !self.name.trim().is_empty(), "Save")
        });
        pieces(ui, rules);
        attack(ui, &mut rules.attack);
        garbage(ui, &mut rules.garbage);
        if saves {
            rules.name = std::mem::take(&mut self.name).trim().to_owned();
            let (folder, rules) = (storage.folders.rulesets(), rules.clone());
            let save = move || save_new(&folder, &rules.name, &rules.to_ron());
            storage.errand(save, |path, uses| {
                uses.toasts.tell(format!("Saved as {}", path.display()));
                uses.router.go(Route::Reread);
            });
        }
    }
}

fn pieces(ui: &mut Ui, rules: &mut Ruleset) {
    let half_turns = [
        (HalfTurn::Off, "Off"),
        (HalfTurn::NoKicks, "No kicks"),
        (HalfTurn::OneKick, "One kick"),
        (HalfTurn::AllKicks, "All kicks"),
    ];
    let spins =
        [(SpinRule::Toj, "TOJ"), (SpinRule::Corners, "Corners"), (SpinRule::AllMini, "All-mini")];
    section(ui, "Pieces");
    rows! { ui;
        "Previews": "How many of the next pieces are shown."
            number(&mut rules.previews, 0..=Ruleset::MAX_PREVIEWS)
        "Hold": "A piece can be put aside."
            switch(&mut rules.hold)
        "Infinite hold": "Hold may be used more than once a piece."
            switch(&mut rules.infinite_hold)
        "Kicks": "SRS+ gives the I piece symmetric kicks."
            choice(&mut rules.kicks, [(Kicks::Srs, "SRS"), (Kicks::SrsPlus, "SRS+")])
        "Rotate 180": "Whether a piece can turn 180 degrees at once."
            choice(&mut rules.half_turn, half_turns)
        "Spins": "How a mini is told from a full spin. All-mini lets any piece spin."
            choice(&mut rules.spins, spins)
        "Lock-out": "Locking a piece wholly above the matrix loses."
            switch(&mut rules.lock_out)
        "Entry delay": "The wait between one piece locking and the next appearing."
            frames(&mut rules.entry_delay, 60.0)
    }
    let clears = ["Single delay", "Double delay", "Triple delay", "Four-line delay"];
    for (delay, name) in rules.clear_delay.iter_mut().zip(clears) {
        frames(ui, name, "An extra wait for the next piece after this clear.", delay, 90.0);
    }
    let bases = Rate::whole(1)..=Rate::whole(20);
    rows! { ui;
        "Perfect clear delay": "The extra wait after a perfect clear, in place of the clear's."
            row(|ui| perfect_clear_delay(ui, &mut rules.perfect_clear_delay))
        "Spawn row": "Where a piece appears; 20 is just above the matrix."
            number(&mut rules.spawn_row, Ruleset::SPAWN_ROWS)
        "Clutch": "After a clear, a piece whose spawn is blocked moves up until it fits."
            switch(&mut rules.clutch)
        "Fifth kick from flat": "The fifth kick makes a mini full only from pointing up or down."
            switch(&mut rules.fifth_kick_from_flat)
        "T needs corners": "Under all-mini, a T that is merely stuck is no spin."
            switch(&mut rules.t_needs_corners)
        "DAS cut at walls": "The DAS cut applies only after touching a wall."
            switch(&mut rules.das_cut_at_wall)
        "Soft drop base": "Rows a second that a soft drop factor multiplies, at least."
            row(|ui| form::rate_slider(ui, &mut rules.soft_drop_base, bases))
        "Gravity grace": "Seconds before gravity starts to rise."
            number(&mut rules.gravity_grace, 0..=600)
    }
}

fn attack(ui: &mut Ui, attack: &mut AttackRules) {
    section(ui, "Attack");
    rows! { ui;
        "Lines": "Sent for clearing one to four lines."
            row(|ui| numbers(ui, &mut attack.lines))
        "T-spins": "Sent for a full spin that clears one to three."
            row(|ui| numbers(ui, &mut attack.spin))
        "Minis": "Sent for a mini that clears one to four."
            row(|ui| numbers(ui, &mut attack.mini))
        "Back-to-back": "Added to a spin or four-line clear that follows another."
            number(&mut attack.back_to_back, 0..=10)
        "Back-to-back triple": "Added instead on a T-spin triple."
            number(&mut attack.back_to_back_triple, 0..=10)
        "Unpaid mini single": "It keeps a back-to-back chain going, but earns no bonus."
            switch(&mut attack.unpaid_mini_single)
        "Surge": "Breaking a chain that has paid this many bonuses sends as many lines."
            optional(&mut attack.surge_from, 4, 1..=20)
        "Garbage clear": "Added to a spin or four-line clear that removes garbage."
            number(&mut attack.garbage_clear, 0..=10)
        "Perfect clear": "Lines for emptying the matrix, added to the clear's or sent instead."
            row(|ui| perfect_clear(ui, &mut attack.perfect_clear))
        "Combo": "Lines added from the first clear of a run, or a quarter more for each clear before."
            row(|ui| combo(ui, &mut attack.combo))
        "Back-to-back levels": "The bonus grows with the chain: at 3, 8, 24 and 67."
            switch(&mut attack.back_to_back_levels)
        "Surge evens last": "A surge's last part takes the difference: 4 is 1, 1, 2."
            switch(&mut attack.surge_evens_last)
        "Perfect clear chains": "It counts as back-to-back, and so releases no surge."
            switch(&mut attack.perfect_clear_chains)
        "Perfect clear apart": "The lines that it adds are an attack of their own."
            switch(&mut attack.perfect_clear_apart)
        "Margin time": "After so many seconds, attack is multiplied by a factor that grows."
            row(|ui| margin(ui, &mut attack.margin))
    }
}

fn garbage(ui: &mut Ui, garbage: &mut GarbageRules) {
    section(ui, "Garbage");
    rows! { ui;
        "Countering": "An attack first cancels your own queued garbage."
            switch(&mut garbage.cancel)
        "Opening": "For this many first pieces, attack cancels twice as much."
            number(&mut garbage.double_cancel_pieces, 0..=50)
        "Buffer": "Garbage waits for a piece to lock. Without it, it rises at once."
            switch(&mut garbage.buffer)
        "Blocking": "A clear holds garbage back."
            switch(&mut garbage.blocking)
        "Garbage delay": "How long garbage is queued before it may rise."
            frames(&mut garbage.delay, 180.0)
        "Cap": "The most rows that rise for one piece."
            optional(&mut garbage.cap, 8, 1..=40)
        "Queue limit": "Having this many lines queued loses."
            optional(&mut garbage.queue_limit, 100, 1..=200)
        "Hole moves": "Within one attack. It is drawn again for each attack."
            row(|ui| hole(ui, &mut garbage.hole))
        "Holes may repeat": "A new attack's hole may be in the last one's column."
            switch(&mut garbage.hole_may_repeat)
        "Opening only defends": "Its extra cancelling is never sent, and ends once you have sent more than is queued."
            switch(&mut garbage.opener_defends)
    }
}

fn perfect_clear_delay(ui: &mut Ui, delay: &mut Option<Frames>) {
    form::variants(ui, delay, [(None, "As the clear"), (Some(Frames::whole(1)), "Its own")]);
    if let Some(delay) = delay {
        ui.end_row();
        form::frames_slider(ui, delay, 90.0);
    }
}

fn perfect_clear(ui: &mut Ui, rule: &mut PerfectClear) {
    use PerfectClear::{Adds, Replaces, ReplacesClear};
    let (Adds(lines) | Replaces(lines) | ReplacesClear(lines)) = *rule;
    let ways = [
        (Adds(lines), "Adds"),
        (Replaces(lines), "Replaces"),
        (ReplacesClear(lines), "Replaces all but combo"),
    ];
    form::variants(ui, rule, ways);
    ui.end_row();
    let (Adds(lines) | Replaces(lines) | ReplacesClear(lines)) = rule;
    ui.add(form::slider(lines, 0..=20));
}

fn combo(ui: &mut Ui, rule: &mut ComboRule) {
    let tables = ComboRule::TABLES.map(|table| ComboRule::Table(table.to_vec()));
    let rules = tables.into_iter().chain([ComboRule::Multiplier]);
    form::chips(ui, rule, rules.zip(["Table 0", "Table 1", "Table 2", "Multiplier"]));
    if let ComboRule::Table(table) = rule {
        ui.end_row();
        numbers(ui, table);
    }
}

fn margin(ui: &mut Ui, margin: &mut Option<Margin>) {
    let usual = Margin { after: 180, gain: Rate::from_thousandths(8) };
    form::variants(ui, margin, [(None, "Off"), (Some(usual), "On")]);
    let Some(margin) = margin else { return };
    ui.spacing_mut().slider_width = 130.0;
    ui.add(form::slider(&mut margin.after, 0..=600).prefix("after ").suffix(" s"));
    ui.end_row();
    let mut gain = f64::from(margin.gain);
    let slider = form::slider(&mut gain, 0.001..=0.1).fixed_decimals(3).prefix("+").suffix(" /s");
    if ui.add(slider).changed() {
        margin.gain = Rate::try_from(gain).unwrap_or(margin.gain);
    }
}

fn hole(ui: &mut Ui, hole: &mut HoleChange) {
    use HoleChange::{EveryRows, Never, OneRowIn};
    let ways = [(Never, "Never"), (EveryRows(2), "Every n rows"), (OneRowIn(3), "One row in n")];
    form::variants(ui, hole, ways);
    if let EveryRows(rows) | OneRowIn(rows) = hole {
        ui.spacing_mut().slider_width = 110.0;
        ui.add(form::slider(rows, 1..=10));
    }
}
