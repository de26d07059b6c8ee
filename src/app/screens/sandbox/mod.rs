//! A position to paint or paste, and then to play from, ask the bot about or solve.

mod answer;
mod editor;

use answer::Answer;
use bevy_egui::egui::UiBuilder;
use editor::Editor;

use super::{page, play};
use crate::app::screen::prelude::*;
use crate::app::view::pieces;
use crate::coach::{fumen_of_start, positions_in};
use crate::files::printable;
use crate::practice::Logbook;
use crate::rules::Piece;
use crate::sim::StartPosition;

uses! { settings, mut toasts, mut router, mut storage }

/// A T-spin double that is one piece from ready.
const EXAMPLE: &str = "v115@FhRpEei0RpB8CeH8AeF8JeAgWaAFLDmClcJSAVDEHB?EooRBKoAVBU+rtCaHBAA";
/// A text field lays all of its text out, so a longer paste is read but not shown.
const MAX_SHOWN: usize = 20_000;
const MAX_QUEUE: usize = 100;

pub struct Sandbox {
    editor: Editor,
    /// As the logbook has it.
    kept: StartPosition,
    fumen: String,
    pages: Result<Vec<(StartPosition, String)>, String>,
    /// Counted from 1.
    page: usize,
    is_typing: bool,
    answer: Option<Answer>,
}

/// A name, and its control on the same line.
fn field<T>(ui: &mut Ui, name: &str, help: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal(|ui| {
        let start = ui.cursor().left();
        ui.label(name).on_hover_text(help);
        ui.add_space((start + 104.0 - ui.cursor().left()).max(0.0));
        ui.push_id(name, control).inner
    });
    row.inner
}

impl Sandbox {
    pub fn open(router: &mut Router) {
        Self::open_with(String::new(), router);
    }

    /// With the board that was last there, unless `fumen` has one.
    pub fn open_with(fumen: String, router: &mut Router) {
        router.build(|uses: &mut Uses| {
            let kept = uses.storage.load::<Logbook>().sandbox;
            let (editor, pages) = (Editor::new(kept.clone()), Ok(Vec::new()));
            let mut sandbox = Self {
                editor,
                kept,
                fumen: String::new(),
                pages,
                page: 1,
                is_typing: false,
                answer: None,
            };
            sandbox.read(fumen);
            Some(sandbox)
        });
    }

    fn read(&mut self, fumen: String) {
        self.pages = match fumen.trim() {
            "" => Ok(Vec::new()),
            text => positions_in(text).map_err(|error| error.to_string()),
        };
        (self.fumen, self.page) = (if fumen.len() > MAX_SHOWN { String::new() } else { fumen }, 1);
        self.turn_page();
    }

    fn current(&self) -> Option<&(StartPosition, String)> {
        self.pages.as_ref().ok()?.get(self.page - 1)
    }

    fn turn_page(&mut self) {
        if let Some((start, _)) = self.current() {
            self.editor.start = start.clone();
        }
    }

    fn fumen_form(&mut self, ui: &mut Ui, uses: &mut Uses) {
        section(ui, "Fumen");
        let text = egui::TextEdit::singleline(&mut self.fumen)
            .hint_text("Paste a fumen, or a link to one");
        if ui.add(text.desired_width(f32::INFINITY)).changed() {
            let fumen = std::mem::take(&mut self.fumen);
            self.read(fumen);
        }
        match self.pages.as_ref().map(Vec::len) {
            Err(error) => widgets::warning(ui, error),
            Ok(pages @ 2..) => {
                if field(ui, "Page", &format!("Of {pages}."), |ui| {
                    ui.add(form::slider(&mut self.page, 1..=pages)).changed()
                }) {
                    self.turn_page();
                }
            }
            Ok(_) => {}
        }
        // A quiz is shown as the queue.
        if let Some((_, comment)) =
            self.current().filter(|(_, text)| !text.is_empty() && !text.starts_with("#Q="))
        {
            note(ui, printable(comment, 200));
        }
        ui.horizontal(|ui| {
            if ui.button("Copy fumen").clicked() {
                page::copy_fumen(ui, uses.toasts, fumen_of_start(&self.editor.start));
            }
            if ui.button("Try an example").clicked() {
                self.read(EXAMPLE.to_owned());
            }
        });
    }

    fn position_form(&mut self, ui: &mut Ui, uses: &Uses) {
        section(ui, "Position");
        let start = &mut self.editor.start;
        let help = "The pieces to come, the current one first. Random bags follow them.";
        field(ui, "Queue", help, |ui| {
            let mut letters: String = start.queue.iter().map(|piece| piece.letter()).collect();
            let text = egui::TextEdit::singleline(&mut letters)
                .hint_text("Type letters, or press them below");
            if ui.add(text.char_limit(MAX_QUEUE).desired_width(f32::INFINITY)).changed() {
                start.queue = letters.chars().filter_map(Piece::from_letter).collect();
            }
        });
        field(ui, "", "", |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for piece in Piece::ALL {
                if ui.button(piece.letter().to_string()).clicked() && start.queue.len() < MAX_QUEUE
                {
                    start.queue.push(piece);
                }
            }
            if widgets::pressed(ui, "Delete", "Takes the last piece off the queue") {
                start.queue.pop();
            }
        });
        pieces(ui, &uses.settings.display, &start.queue);
        field(ui, "Hold", "The piece in hold.", |ui| {
            let held = Piece::ALL.map(|piece| (Some(piece), piece.letter().to_string()));
            form::chips(ui, &mut start.hold, held.into_iter().chain([(None, "None".to_owned())]))
        });
        let mut incoming = start.garbage.iter().sum::<u16>();
        for (name, help, value) in [
            ("Back-to-back", "Quads and spins in a row so far.", &mut start.chain.back_to_back),
            ("Combo", "Pieces in a row that have cleared a line.", &mut start.chain.combo),
            ("Incoming", "Lines of garbage waiting to rise.", &mut incoming),
        ] {
            field(ui, name, help, |ui| ui.add(form::slider(value, 0..=20)));
        }
        start.garbage = Vec::from_iter(Some(incoming).filter(|&lines| lines > 0));
    }

    fn actions(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let (start, rules) = (&self.editor.start, uses.settings.game.rules.clone());
        ui.add_space(10.0);
        ui.horizontal_wrapped(|ui| {
            if primary(ui, "PLAY FROM HERE").clicked() {
                play::position(start.clone(), uses.router);
            }
            if ui.button("Ask the bot").clicked() {
                self.answer = uses.toasts.attempt(Answer::line(start, &rules));
            }
            let help = "Finds perfect clears, or their chance if the queue is short";
            if widgets::pressed(ui, "Solve", help) {
                self.answer = uses.toasts.attempt(Answer::clears(start, &rules));
            }
        });
    }
}

impl Screen for Sandbox {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Sandbox"
    }

    fn is_animating(&self) -> bool {
        self.answer.as_ref().is_some_and(Answer::is_animating)
    }

    fn update(&mut self, seconds: f32, _: &mut Uses) {
        self.answer.iter_mut().for_each(|answer| answer.time += seconds);
    }

    fn paste(&mut self, text: String) -> Option<String> {
        self.read(text);
        None
    }

    fn gesture(&mut self, Gesture { action, pressed, .. }: Gesture, _: &mut Uses) {
        match action {
            Action::Undo if pressed && !self.is_typing => self.editor.undo(),
            Action::Redo if pressed && !self.is_typing => self.editor.redo(),
            _ => {}
        }
    }

    fn keep_work(&mut self, uses: &mut Uses) -> Result<(), Problem> {
        let start = self.editor.start.clone();
        if start == self.kept {
            return Ok(());
        }
        let keep = move |logbook: &mut Logbook| logbook.sandbox = start.clone();
        uses.storage.writer.amend(uses.storage.folders.logbook(), keep).map(drop)
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        self.is_typing = ui.ctx().text_edit_focused();
        let tools = |ui: &mut Ui, _: &mut Uses, screen: &mut Self| screen.editor.tools(ui);
        page::show(ui, uses, self, "Sandbox", tools, |ui, uses, screen| {
            let (board, rest) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.32);
            let (form, answer) = rest.split_left_right_at_fraction(0.58);
            screen
                .editor
                .board(&mut ui.new_child(UiBuilder::new().max_rect(board)), &uses.settings.display);
            widgets::scroll(&mut ui.new_child(UiBuilder::new().max_rect(form)), "form", |ui| {
                screen.position_form(ui, uses);
                screen.fumen_form(ui, uses);
                screen.actions(ui, uses);
            });
            screen.answer.take_if(|answer| answer.start != screen.editor.start);
            let answer = answer.with_min_x(answer.left() + 30.0);
            let ui = &mut ui.new_child(UiBuilder::new().id_salt("answer").max_rect(answer));
            screen.answer.iter_mut().for_each(|answer| answer.show(ui, uses));
        });
        if !ui.input(|input| input.pointer.any_down()) {
            self.editor.commit();
        }
    }
}
