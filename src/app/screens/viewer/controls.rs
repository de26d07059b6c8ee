//! The viewer's bars, and the menu of what they have no room for.

use super::{Dialog, SPEEDS, Uses, Viewer};
use crate::app::screen::prelude::*;
use crate::app::screens::comparison::verdict;
use crate::app::screens::filming::Filming;
use crate::app::screens::review::ReviewScreen;
use crate::app::screens::sparring::Sparring;
use crate::app::screens::tiles::icon;
use crate::app::screens::timeline::{legend, timeline};
use crate::app::screens::{page, report, rounds, sheet};
use crate::coach::{Situation, fumen_of};
use crate::replay::{Note, clock};
use crate::rules::TICKS_PER_SECOND;

/// A note stays over the timeline for this long after its moment.
const NOTE_TICKS: u32 = 3 * TICKS_PER_SECOND;

type Deed = fn(&mut Viewer, &mut Uses);

fn bar(ui: &mut Ui, panel: egui::Panel, contents: impl FnOnce(&mut Ui)) {
    let margin = if sheet::is_roomy(ui) { 10 } else { 6 };
    let frame = egui::Frame::new().fill(theme::GLASS).inner_margin(margin);
    panel.resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
        contents(ui)
    });
}

fn back(ui: &mut Ui, uses: &mut Uses) {
    if widgets::back(ui).clicked() {
        uses.router.back();
    }
}

impl Viewer {
    /// A roomy window has all at its foot, a short one a single row, and any other a bar at each end.
    pub(super) fn bars(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let (is_roomy, is_short) = (sheet::is_roomy(ui), arrange::is_short(ui));
        let replay = self.playback.replay().clone();
        let header = &replay.header;
        if !is_roomy && !is_short {
            bar(ui, egui::Panel::top("ways"), |ui| {
                ui.horizontal(|ui| {
                    back(ui, uses);
                    self.actions(ui, uses, |viewer, ui| viewer.clock(ui));
                });
            });
        }
        let (asks, has_rounds) = (self.rounds.waits_for_side(header), header.round().is_some());
        if asks || (has_rounds && is_roomy) {
            bar(ui, egui::Panel::top("rounds"), |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    if is_roomy {
                        self.rounds.choice(ui, header, uses.storage);
                        ui.add_space(16.0);
                    }
                    if asks {
                        self.seat = self
                            .rounds
                            .identity(ui, header, uses.settings, uses.storage)
                            .unwrap_or(self.seat);
                    }
                });
            });
        }
        bar(ui, egui::Panel::bottom("controls"), |ui| {
            let has_remarks = self.is_reviewed() || !replay.notes.is_empty();
            if !is_short || has_remarks || self.sparring.is_some() {
                self.remarks(ui, uses);
            }
            if !is_short {
                self.timeline(ui);
            }
            ui.horizontal(|ui| {
                if is_roomy || is_short {
                    back(ui, uses);
                    ui.add_space(6.0);
                }
                self.transport(ui);
                if is_short {
                    self.actions(ui, uses, Self::timeline);
                } else if is_roomy {
                    ui.add_space(12.0);
                    self.speed(ui);
                    self.actions(ui, uses, |viewer, ui| viewer.clock(ui));
                } else {
                    ui.add_space((ui.available_width() - 130.0).max(0.0));
                    self.speed(ui);
                }
            });
        });
    }

    fn is_reviewed(&self) -> bool {
        self.reviews.iter().any(Option::is_some)
    }

    fn timeline(&mut self, ui: &mut Ui) {
        let replay = self.playback.replay();
        let pointed = timeline(ui, replay, &self.index.read(), &self.reviews, self.now());
        pointed.into_iter().for_each(|tick| self.seek(tick));
    }

    fn clock(&self, ui: &mut Ui) {
        let replay = self.playback.replay();
        let time = |tick| clock(replay.header.setup.ticks_played(tick));
        ui.add_space(8.0);
        widgets::cut(ui, format!("{} / {}", time(self.now()), time(replay.ticks())));
    }

    fn transport(&mut self, ui: &mut Ui) {
        let play = if self.playing { ("⏸", "viewer-pause") } else { ("▶", "viewer-play") };
        let buttons: [(_, fn(&mut Self)); 5] = [
            (("⏮", "viewer-piece-back"), |viewer| viewer.step_piece(-1)),
            (("‹", "viewer-tick-back"), |viewer| viewer.step_tick(-1)),
            (play, Self::toggle),
            (("›", "viewer-tick-on"), |viewer| viewer.step_tick(1)),
            (("⏭", "viewer-piece-on"), |viewer| viewer.step_piece(1)),
        ];
        for (button @ (sign, name), act) in buttons {
            let response = icon(ui, sign, t!(name));
            if button == play && shortcut(ui, egui::Key::ArrowDown) {
                response.request_focus();
            }
            if response.clicked() {
                act(self);
            }
        }
    }

    fn speed(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 2.0;
        if icon(ui, "−", t!("viewer-slower")).clicked() {
            self.change_speed(-1);
        }
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(theme::TAP), Sense::hover());
        let (speed, font) = (format!("{}×", SPEEDS[self.speed]), theme::display(14.0));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, speed, font, TEXT);
        if icon(ui, "+", t!("viewer-faster")).clicked() {
            self.change_speed(1);
        }
    }

    /// Fills the rest of a row from the right, and leaves the `middle` what remains.
    fn actions(&mut self, ui: &mut Ui, uses: &mut Uses, middle: fn(&mut Self, &mut Ui)) {
        widgets::from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if ui.button(t!("viewer-more")).clicked() {
                (self.dialog, self.playing) = (Some(Dialog::More), false);
            }
            if sheet::is_roomy(ui)
                && self.has_opponent()
                && widgets::pressed(ui, t!("viewer-take-over"), t!("viewer-take-over.help"))
            {
                self.take_over(true, uses);
            }
            if !arrange::is_short(ui) && widgets::pressed(ui, t!("review"), t!("review.help")) {
                self.review(uses);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| middle(self, ui));
        });
    }

    fn note_now(&self) -> Option<&Note> {
        let is_recent = |note: &&Note| self.now().wrapping_sub(note.tick) < NOTE_TICKS;
        self.playback.replay().notes.iter().rfind(is_recent)
    }

    /// Work under way, what there is to say of this moment, or else the timeline's legend.
    fn remark(&self, ui: &mut Ui) {
        if let Some(sparring) = &self.sparring {
            sparring.progress(ui);
        } else if self.wanted.is_some() && self.index.is_running() {
            widgets::progress(ui, None, t!("review-reading"));
        } else if let Some(slip) = self.slip() {
            arrange::line(ui, |ui| verdict(ui, &slip.verdict));
        } else if let Some(note) = self.note_now() {
            widgets::small(ui, note.shown(), GOLD);
        } else {
            arrange::line(ui, |ui| legend(ui, self.playback.replay(), self.is_reviewed()));
        }
    }

    /// Of one height, so that the boards stay still.
    fn remarks(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let height = match (arrange::is_narrow(ui), self.is_reviewed()) {
            (true, true) => 80.0,
            (false, false) if sheet::is_roomy(ui) => 30.0,
            _ => theme::TAP,
        };
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(area));
        let words = widgets::from_right(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            if self.next_mistake().is_some() && widgets::pressed(ui, t!("review-next-mistake"), "M")
            {
                self.go_to_mistake(uses);
            }
            ui.available_rect_before_wrap()
        });
        let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("remark").max_rect(words));
        let scrolled = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        scrolled.show(ui, |ui| self.remark(ui));
    }

    fn has_opponent(&self) -> bool {
        self.playback.replay().header.setup.seats.iter().all(Option::is_some)
    }

    fn review(&mut self, uses: &mut Uses) {
        ReviewScreen::open(self.playback.replay().clone(), self.seat, uses.router);
    }

    fn report(&mut self, uses: &mut Uses) {
        let (round, library, seat) =
            (self.playback.replay().clone(), uses.storage.library(), self.seat);
        let load = move || report::whole_set(round, &library);
        uses.storage
            .errand(load, move |rounds, uses| report::open(rounds, Some(seat), uses.router));
    }

    fn spar(&mut self, _: &mut Uses) {
        let replay = self.playback.replay();
        let others = self.rounds.others(&replay.header);
        self.sparring = Some(Sparring::start(replay.clone(), self.seat, others));
    }

    fn save_clip(&mut self, uses: &mut Uses) {
        Filming::clip(self.playback.replay().clone(), self.now(), uses.router);
    }

    /// Says whether something was chosen.
    pub(super) fn more(&mut self, ui: &mut Ui, uses: &mut Uses) -> bool {
        let (replay, mut closes) = (self.playback.replay().clone(), false);
        let header = &replay.header;
        if self.has_opponent() {
            ui.horizontal_wrapped(|ui| {
                widgets::muted(ui, t!("viewer-follow"));
                form::chips(ui, &mut self.seat, rounds::seats(header))
            });
        }
        if header.round().is_some() && !sheet::is_roomy(ui) {
            closes |=
                ui.horizontal_wrapped(|ui| self.rounds.choice(ui, header, uses.storage)).inner;
        }
        let statistics: Deed = match sheet::is_roomy(ui) {
            true => |_, uses| uses.settings.display.panel ^= true,
            false => |viewer, _| viewer.dialog = Some(Dialog::Statistics),
        };
        let deeds: [(bool, _, _, Deed); 7] = [
            (self.has_opponent(), "report", "report.help", Self::report),
            (true, "review", "review.help", Self::review),
            (self.has_opponent(), "viewer-take-over", "viewer-take-over.help", |viewer, uses| {
                viewer.take_over(true, uses)
            }),
            (true, "viewer-face", "viewer-face.help", |viewer, uses| viewer.take_over(false, uses)),
            (true, "viewer-spar", "viewer-spar.help", Self::spar),
            (true, "clip-save", "clip-save.help", Self::save_clip),
            (true, "viewer-statistics", "viewer-statistics.help", statistics),
        ];
        for (_, name, help, deed) in deeds.into_iter().filter(|deed| deed.0) {
            if widgets::door(ui, t!(name), t!(help), TEAL, 48.0).clicked() {
                deed(self, uses);
                closes = true;
            }
        }
        let (name, help) = (t!("viewer-copy-fumen"), t!("viewer-copy-fumen.help"));
        if widgets::door(ui, name, help, TEAL, 48.0).clicked()
            && let Some(situation) = Situation::in_match(self.playback.game(), self.seat)
        {
            page::copy_fumen(ui, uses.toasts, fumen_of(&situation, None));
            closes = true;
        }
        if header.import.is_some() {
            let own = ui
                .horizontal_wrapped(|ui| {
                    self.rounds.identity(ui, header, uses.settings, uses.storage)
                })
                .inner;
            self.seat = own.unwrap_or(self.seat);
        }
        if arrange::is_short(ui) {
            ui.horizontal(|ui| {
                widgets::muted(ui, t!("viewer-speed"));
                self.speed(ui);
            });
            arrange::line(ui, |ui| legend(ui, &replay, self.is_reviewed()));
        }
        closes
    }
}
