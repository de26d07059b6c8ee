//! The modes of practice, as cards.

mod openers;

use openers::Openers;
pub use openers::save as save_opener;

use super::{Sandbox, page, play};
use crate::app::screen::prelude::*;
use crate::app::ui::rules_label;
use crate::app::view::diagram;
use crate::practice::{Activity, Family, Logbook, Mode};
use crate::rules::Ruleset;

uses! { mut settings, mut toasts, mut router, mut storage }

const IN_A_ROW: usize = 4;
const GAP: f32 = 10.0;

#[derive(Default)]
pub struct Practice {
    modes: Vec<Mode>,
    logbook: Logbook,
    /// The key of the mode last played, which has the focus on return.
    last: Option<String>,
}

/// Goes to a mode by its name on the command line.
pub fn open_named(name: String, router: &mut Router) {
    router.build(move |uses: &mut Uses| {
        match uses.toasts.attempt(Activity::named(&name, &uses.storage.folders.openers()))? {
            Activity::Mode(mode) => play::exercise(*mode, None, uses.router),
            Activity::Openers => return Some(Openers::default()),
            Activity::Sandbox => Sandbox::open(uses.router),
        }
        None
    });
}

/// Cards of one `height`, four in a row.
fn grid(ui: &mut Ui, count: usize, height: f32, mut fill: impl FnMut(&mut Ui, usize)) {
    let width = ((ui.available_width() + GAP) / IN_A_ROW as f32 - GAP).floor();
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    for first in (0..count).step_by(IN_A_ROW) {
        ui.horizontal(|ui| {
            for index in first..count.min(first + IN_A_ROW) {
                let (rect, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
                let edge = Stroke::new(1.0, LINE);
                let ground = RAISED.gamma_multiply(0.35);
                ui.painter().rect(rect, 8, ground, edge, egui::StrokeKind::Inside);
                let inside = egui::UiBuilder::new().id_salt(index).max_rect(rect.shrink(12.0));
                let mut ui = ui.new_child(inside.layout(Layout::top_down(Align::Min)));
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                fill(&mut ui, index);
            }
        });
    }
}

fn heading(ui: &mut Ui, name: &str, words: &str) {
    let name = RichText::new(name.to_uppercase()).font(theme::display(20.0)).color(TEXT);
    ui.add(egui::Label::new(name).truncate());
    let top = ui.cursor().top();
    note(ui, words);
    ui.add_space((top + 40.0 - ui.cursor().top()).max(0.0));
}

/// A button across a card, with a figure at its right.
fn start_button(ui: &mut Ui, label: &str, figure: Option<String>) -> Response {
    let button = egui::Button::new((label, egui::Atom::grow()));
    let response = ui.add(button.min_size(vec2(ui.available_width(), 30.0)));
    let (words, colour) = figure.map_or(("▶".to_owned(), MUTED), |figure| (figure, GOLD));
    let place = response.rect.right_center() - vec2(10.0, 0.0);
    ui.painter().text(place, Align2::RIGHT_CENTER, words, theme::body(14.0), colour);
    response
}

/// Fills the foot of a card that has room.
fn picture(ui: &mut Ui, rows: &str, uses: &Uses) {
    ui.with_layout(Layout::bottom_up(Align::Center), |ui| {
        drop(diagram(ui, &uses.settings.display, &page::matrix_of(rows), 22.0, 5));
    });
}

fn typical_stack(family: Family) -> Option<&'static str> {
    match family {
        Family::Ultra => Some("LL.......I L...SSOOJI LJ.SSZOOJI JJJ.ZZLLLI"),
        Family::FourWide => Some("GGG....GGG GGG....GGG GGG....GGG GGGS...GGG GGGSS..GGG"),
        Family::Openers => Some("...JJJ.... L..ZZJS... L...ZZSSOO LL.IIIISOO"),
        Family::PerfectClears => Some("LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT"),
        Family::Sprint | Family::Cheese | Family::Survival => None,
    }
}

impl Practice {
    fn card(&mut self, ui: &mut Ui, family: Family, uses: &mut Uses) {
        heading(ui, family.name(), family.task());
        let modes = self.modes.iter().filter(|mode| mode.family == family);
        if family == Family::Openers && start_button(ui, "Choose an opener", None).clicked() {
            uses.router.open(Openers::default());
        }
        for mode in modes.filter(|mode| mode.opener.is_none()) {
            let best = self.logbook.best(mode, &uses.settings.game.rules);
            let button = start_button(ui, &mode.label, best.map(|best| family.show(best.figure)));
            let is_usual = family == Family::Sprint && mode.usual;
            if self.last.as_ref().map_or(is_usual, |last| *last == mode.key) {
                default_focus(button.clone());
            }
            if button.clicked() {
                self.last = Some(mode.key.clone());
                play::exercise(mode.clone(), None, uses.router);
            }
        }
        typical_stack(family).inspect(|rows| picture(ui, rows, uses));
        if family == Family::Sprint {
            let mut retries = self.logbook.retries_faults;
            let help = "A piece placed with more presses than it needs is taken back. A run in which that happens sets no record.";
            if ui.checkbox(&mut retries, "Retry finesse faults").on_hover_text(help).changed() {
                self.logbook.retries_faults = retries;
                uses.storage.amend(move |logbook: &mut Logbook| logbook.retries_faults = retries);
            }
        }
    }
}

impl Screen for Practice {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Practice"
    }

    fn shown(&mut self, uses: &mut Uses) {
        self.modes = Mode::all(&uses.storage.folders.openers()).value;
        self.logbook = uses.storage.load();
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        page::show(ui, uses, self, "Practice", rules_note, |ui, uses, screen| {
            let height = ((ui.available_height() - GAP) / 2.0).floor().clamp(272.0, 300.0);
            widgets::scroll(ui, "modes", |ui| {
                grid(ui, Family::ALL.len() + 1, height, |ui, index| match Family::ALL.get(index) {
                    Some(&family) => screen.card(ui, family, uses),
                    None => {
                        let words =
                            "Paint a board or paste a fumen. Play it, ask the bot or solve it.";
                        heading(ui, "Sandbox", words);
                        if start_button(ui, "Open the editor", None).clicked() {
                            Sandbox::open(uses.router);
                        }
                        picture(ui, "..T...O... .TTT..OO.. GG.GGGGG.G GGG.GGGGGG", uses);
                    }
                });
            });
        });
    }
}

/// Which rules the modes and bests are of, to choose from.
fn rules_note<T>(ui: &mut Ui, uses: &mut Uses, _: &mut T) {
    let rules = &mut uses.settings.game.rules;
    ui.allocate_ui_with_layout(vec2(470.0, 30.0), Layout::left_to_right(Align::Center), |ui| {
        widgets::muted(ui, "Rules");
        let presets = Ruleset::presets().iter().map(|preset| (preset.clone(), rules_label(preset)));
        form::presets(ui, rules, presets, |_| "Your own".to_owned());
    });
}
