//! One page for a set: why it went as it did, and what to train.

pub mod board;
mod moments;
mod picture;
mod set;
mod shares;
mod sheet;
mod style;

use std::path::Path;
use std::sync::Arc;

use set::Set;
use sheet::{Sheet, Wish};

use super::drills::Drills;
use super::review::ReviewScreen;
use super::rounds::Rounds;
use super::{Viewer, open_named, page, play};
use crate::app::screen::prelude::*;
use crate::coach::{Drill, Fault, Flagged, Review, Study, Weakness};
use crate::practice::Opener;
use crate::replay::{Library, Replay};

uses! { mut settings, mut toasts, mut router, mut storage }

#[derive(Clone, Copy, PartialEq, Eq)]
enum Chapter {
    Result,
    Rounds,
    Styles,
}

pub struct ReportScreen {
    set: Set,
    seat: usize,
    /// For the question of which player the user is.
    saved: Rounds,
    /// The one that has been scrolled to.
    chapter: Chapter,
}

/// `rounds` are in order. Those without two players are left out.
pub fn open(rounds: Vec<Arc<Replay>>, seat: Option<usize>, router: &mut Router) {
    router.build(move |_: &mut Uses| {
        let set = Set::new(rounds)?;
        let seat = seat.unwrap_or_else(|| set.header().main_seat());
        Some(ReportScreen { set, seat, saved: Rounds::default(), chapter: Chapter::Result })
    });
}

/// Of the set that has the round in this file.
pub fn open_saved(path: &Path, storage: &mut Storage) {
    let (path, library) = (path.to_owned(), storage.library());
    let load = move || whole_set(Replay::load(&path)?.into(), &library);
    storage.errand(load, |rounds, uses| open(rounds, None, uses.router));
}

/// `round` among the others of its set that the library has.
pub fn whole_set(round: Arc<Replay>, library: &Library) -> Result<Vec<Arc<Replay>>, Problem> {
    let saved = library.rounds_of(&round.header);
    if saved.is_empty() {
        return Ok(vec![round]);
    }
    saved.iter().map(|entry| Replay::load(&entry.path).map(Arc::new)).collect()
}

impl ReportScreen {
    fn sheet<'a>(&'a self, display: &'a Display) -> Sheet<'a> {
        Sheet { set: &self.set, seat: self.seat, display, is_picture: false, wish: None }
    }

    fn grant(&mut self, wish: Wish, uses: &mut Uses) {
        let replay = |round: usize| self.set.rounds[round].replay.clone();
        match wish {
            Wish::Seat(seat) => self.seat = seat,
            Wish::Review { round, seat, piece } => {
                ReviewScreen::open_at(&self.set.replays(), round, seat, piece, uses.router)
            }
            Wish::TakeOver { round, seat, piece } => {
                play::take_over_at(replay(round), seat, piece, uses.storage)
            }
            Wish::Watch(round) => uses.router.open(Viewer::new(replay(round)).following(self.seat)),
            Wish::Train(Weakness::Fault(fault)) => self.drill(fault, uses.storage),
            Wish::Train(Weakness::Speed) => open_named("sprint".into(), uses.router),
        }
    }

    /// Where no move of that kind makes a drill, it shows the dearest.
    fn drill(&self, fault: Fault, storage: &mut Storage) {
        let (replays, seat, folders) = (self.set.replays(), self.seat, storage.folders.clone());
        let gather = move || {
            let openers = Opener::all(&folders.openers()).value;
            let (mut drills, mut flags) = (Vec::new(), Vec::new());
            for (round, replay) in replays.iter().enumerate() {
                let Some(review) = Review::kept(&folders.reviews(), replay, seat) else { continue };
                let study = Study::of(replay, seat, &openers);
                drills.extend(Drill::of_kind(&study, &review, Some(fault)));
                flags.extend(Flagged::of(&review).with(fault).map(|&flag| (round, flag)));
            }
            let dearest =
                flags.into_iter().max_by(|a, b| a.1.chance_lost.total_cmp(&b.1.chance_lost));
            Ok::<_, Problem>((drills, dearest, replays))
        };
        storage.errand(gather, move |(drills, dearest, replays), uses| {
            if drills.is_empty() {
                let (round, piece) =
                    dearest.map_or((0, None), |(round, it)| (round, Some(it.piece)));
                ReviewScreen::open_at(&replays, round, seat, piece, uses.router)
            } else {
                Drills::open(drills, Some(fault), uses.router)
            }
        });
    }

    /// Tabs that scroll to a part of the page, which is long where nothing stands side by side.
    fn chapters(&mut self, ui: &mut Ui) -> Option<Chapter> {
        let tabs = [
            (Chapter::Result, t!("report-result")),
            (Chapter::Rounds, t!("report-rounds")),
            (Chapter::Styles, t!("report-styles")),
        ];
        (arrange::is_upright(ui) && form::tabs(ui, &mut self.chapter, tabs)).then_some(self.chapter)
    }

    fn contents(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let wanted = self.chapters(ui);
        let (mut wish, mut chapter) = (None, self.chapter);
        widgets::scroll(ui, "report", |ui| {
            let mut begin = |ui: &mut Ui, part: Chapter| {
                if wanted == Some(part) {
                    let at_once = egui::style::ScrollAnimation::none();
                    ui.scroll_to_cursor_animation(Some(Align::Min), at_once);
                }
                if wanted.is_none() && ui.cursor().top() < ui.clip_rect().center().y {
                    chapter = part;
                }
            };
            begin(ui, Chapter::Result);
            let header = self.set.header();
            if self.saved.waits_for_side(header) {
                let ask =
                    |ui: &mut Ui| self.saved.identity(ui, header, uses.settings, uses.storage);
                self.seat = ui.horizontal_wrapped(ask).inner.unwrap_or(self.seat);
            }
            let mut sheet = self.sheet(&uses.settings.display);
            ui.push_id("head", |ui| sheet.head(ui));
            ui.push_id("result", |ui| sheet.result(ui));
            begin(ui, Chapter::Rounds);
            ui.push_id("rounds", |ui| sheet.rounds(ui));
            begin(ui, Chapter::Styles);
            ui.push_id("styles", |ui| sheet.styles(ui));
            wish = sheet.wish;
        });
        self.chapter = chapter;
        wish.into_iter().for_each(|wish| self.grant(wish, uses));
    }
}

impl Screen for ReportScreen {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Report"
    }

    fn is_animating(&self) -> bool {
        self.set.is_busy()
    }

    fn shown(&mut self, uses: &mut Uses) {
        self.saved.look_for(self.set.header(), uses.storage);
    }

    fn pause(&mut self) {
        self.set.rest();
    }

    fn update(&mut self, _: f32, uses: &mut Uses) {
        self.saved.update();
        self.set.update(&uses.storage.folders, uses.toasts);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        let actions = |ui: &mut Ui, uses: &mut Uses, screen: &mut Self| {
            if widgets::pressed_if(ui, !screen.set.is_busy(), t!("report-save")) {
                picture::save(screen.sheet(&uses.settings.display), ui.ctx(), uses.storage);
            }
        };
        page::show(ui, uses, self, t!("report"), actions, |ui, uses, it| it.contents(ui, uses));
    }
}
