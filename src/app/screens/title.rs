//! The title: five doors, and two bots at play.

use super::demo::Demo;
use super::library::LibraryScreen;
use super::practice::Practice;
use super::settings::SettingsScreen;
use super::setup::{SetupScreen, next_match};
use super::{Online, Question, play};
use crate::app::screen::prelude::*;
use crate::app::ui::ornament;
use crate::app::view::logo;
use crate::bot::Style;
use crate::config::{BotSpeed, GameSettings, PaceMode, Welcome};
use crate::platform::IS_BROWSER;
use crate::players::{BotSpec, Player};
use crate::rules::Rate;
use crate::saved::Records;
use crate::sim::Handling;

uses! { settings, mut router, mut storage }

const MENU_SIZE: Vec2 = vec2(470.0, 580.0);
/// The bots are left out of a smaller room.
const LEAST_BOARDS: Vec2 = vec2(240.0, 150.0);

type Choose = fn(&mut Router);

pub struct Title {
    /// Whether a newcomer is asked the first question here.
    greets: bool,
    records: Records,
    shows_bots: bool,
    demo: Demo,
    untouched_for: f32,
}

impl Title {
    /// The bots rest after this long without a touch, so that the window can sleep.
    pub const PLAYS_FOR_SECONDS: f32 = 60.0;

    pub fn new(greets: bool) -> Self {
        let styles = [Style::TSpin, Style::Ren];
        let settings = GameSettings {
            seats: styles.map(|style| Player::Bot(BotSpec::new(style, 4))),
            pace: PaceMode::Free,
            bot_speed: BotSpeed::PiecesPerSecond(Rate::from_thousandths(2200)),
            same_pieces: false,
            ..GameSettings::default()
        };
        let demo = Demo::new(settings, styles.map(Style::name), Handling::BOT);
        Self { greets, records: Records::default(), shows_bots: true, demo, untouched_for: 0.0 }
    }

    /// The door to a match, and the two other ways to one.
    fn play(&self, ui: &mut Ui, uses: &mut Uses, height: f32) {
        let next = next_match(uses.settings, &self.records);
        if default_focus(widgets::door(ui, t!("title-play"), &next, TEAL, height)).clicked() {
            play::versus(uses.router);
        }
        let width = Some(((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor());
        ui.horizontal(|ui| {
            let own_pace = widgets::minor(ui, t!("title-own-pace"), width);
            if widgets::tip(own_pace, t!("title-own-pace.help")).clicked() {
                play::at_own_pace(uses.router);
            }
            if widgets::minor(ui, t!("title-setup"), width).clicked() {
                uses.router.open(SetupScreen::default());
            }
        });
    }

    fn other_doors(ui: &mut Ui, router: &mut Router, height: f32) {
        let doors: [(_, _, _, Choose); 4] = [
            (t!("title-practice"), t!("title-practice.help"), GOLD, |router| {
                router.open(Practice::default())
            }),
            (t!("title-matches"), t!("title-matches.help"), theme::SURGE, |router| {
                router.open(LibraryScreen::default())
            }),
            (t!("title-online"), t!("title-online.help"), PINK, |router| {
                router.open(Online::default())
            }),
            (t!("title-lab"), t!("title-lab.help"), theme::VIOLET, play::lab),
        ];
        for (name, detail, colour, open) in doors {
            if widgets::door(ui, name, detail, colour, height).clicked() {
                open(router);
            }
        }
    }

    fn corner(ui: &mut Ui, router: &mut Router) {
        widgets::from_right(ui, |ui| {
            if !IS_BROWSER && widgets::minor(ui, t!("title-quit"), None).clicked() {
                router.go(Route::Quit);
            }
            if widgets::minor(ui, t!("settings"), None).clicked() {
                router.open(SettingsScreen::default());
            }
        });
    }

    /// The logo, and the line under it.
    fn heading(ui: &Ui, area: Rect, display: &Display) {
        logo(ui, area.with_max_y(area.bottom() - 20.0), display);
        let (at, font) = (
            area.left_bottom() + vec2(6.0, 0.0),
            theme::body((area.width() / 25.0).clamp(12.0, 15.0).floor()),
        );
        let (words, room) = (t!("title-motto"), area.width() - 6.0);
        widgets::paint_cut(ui.painter(), at, Align2::LEFT_BOTTOM, words, font, MUTED, room);
    }

    /// All in one column, which fills `area`.
    fn column(&self, ui: &mut Ui, uses: &mut Uses, area: Rect) {
        let door = ((area.height() - 100.0) / 5.5).floor();
        widgets::within(ui, area, |ui| {
            self.play(ui, uses, (1.5 * door).round());
            ui.add_space(10.0);
            Self::other_doors(ui, uses.router, door);
        });
    }

    /// Draws the menu in the way that suits the window, and gives the room left for the bots.
    fn menu(&self, ui: &mut Ui, uses: &mut Uses, whole: Rect) -> Rect {
        let display = &uses.settings.display;
        if arrange::is_short(ui) {
            let area = Rect::from_center_size(whole.center(), whole.size().min(vec2(860.0, 400.0)));
            let area = area.with_min_y(area.top().max(whole.top() + theme::TAP + 10.0));
            let (left, right) = area.split_left_right_at_fraction(0.5);
            let (left, door) = (left.with_max_x(left.right() - 16.0), (area.height() - 21.0) / 4.0);
            let (above, below) = left.split_top_bottom_at_y(left.bottom() - 1.6 * door - 47.0);
            Self::heading(ui, above.translate(vec2(0.0, -24.0)), display);
            widgets::within(ui, below, |ui| self.play(ui, uses, 1.6 * door));
            widgets::within(ui, right, |ui| Self::other_doors(ui, uses.router, door));
            return Rect::NOTHING;
        }
        let (menu, boards) = if arrange::is_upright(ui) {
            let width = whole.width().min(MENU_SIZE.x + 90.0);
            let area = Rect::from_center_size(whole.center(), vec2(width, whole.height()));
            let height = (0.7 * area.height()).clamp(500.0, MENU_SIZE.y + 40.0);
            let (boards, menu) = area.split_top_bottom_at_y(area.bottom() - height);
            let boards = boards.with_min_y(boards.top() + theme::TAP);
            let has_bots = boards.height() >= LEAST_BOARDS.y;
            (if has_bots { menu } else { menu.with_min_y(boards.top() + 12.0) }, boards)
        } else {
            let size = whole.size() - vec2(24.0, 2.0 * theme::TAP);
            let area = Rect::from_center_size(whole.center(), size.min(vec2(1160.0, MENU_SIZE.y)));
            let width = (0.45 * area.width()).clamp(340.0, MENU_SIZE.x);
            let (menu, boards) = area.split_left_right_at_x(area.left() + width);
            (menu, boards.with_min_x(boards.left() + 50.0))
        };
        let (above, doors) = menu.split_top_bottom_at_fraction(0.19);
        Self::heading(ui, above.with_max_y(above.bottom() - 16.0), display);
        self.column(ui, uses, doors);
        boards
    }
}

impl Screen for Title {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        "Title"
    }

    fn is_animating(&self) -> bool {
        self.untouched_for < Self::PLAYS_FOR_SECONDS && self.shows_bots
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.demo.on_stage()
    }

    fn shown(&mut self, uses: &mut Uses) {
        self.records = uses.storage.load();
        if self.greets && uses.settings.welcome == Welcome::Question {
            uses.router.open(Question);
        }
    }

    fn update(&mut self, seconds: f32, _: &mut Uses) {
        self.untouched_for += seconds;
        self.demo.update(seconds, self.is_animating());
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        // The host reports the modifiers in every frame, changed or not.
        let is_touch = |event: &egui::Event| !matches!(event, egui::Event::ModifiersChanged(_));
        if ui.input(|input| input.events.iter().any(is_touch)) {
            self.untouched_for = 0.0;
        }
        ornament::floodlights(ui.painter(), ui.ctx().viewport_rect());
        let whole = ui.max_rect().shrink2(vec2(14.0, 12.0));
        let boards = self.menu(ui, uses, whole);
        let corner = whole.with_max_y(whole.top() + theme::TAP);
        widgets::within(ui, corner, |ui| Self::corner(ui, uses.router));
        self.shows_bots = (boards.size() - LEAST_BOARDS).min_elem() >= 0.0;
        if self.shows_bots {
            self.demo.draw(ui, boards, &uses.settings.display);
        }
    }
}
