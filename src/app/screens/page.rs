//! What the screens under the title menu have in common.

use crate::app::screen::prelude::*;
use crate::app::ui::ornament;
use crate::app::view::Canvas;
use crate::fumen::FumenError;
use crate::rules::{Location, Piece};
use crate::sim::Matrix;

const PAGE_WIDTH: f32 = 1180.0;

/// A card under a heading and a way back. `actions` are added from right to left.
pub fn show<U: AsMut<Router>, T>(
    ui: &mut Ui,
    uses: &mut U,
    state: &mut T,
    title: &str,
    actions: impl FnOnce(&mut Ui, &mut U, &mut T),
    contents: impl FnOnce(&mut Ui, &mut U, &mut T),
) {
    let whole = ui.max_rect();
    let is_small = arrange::is_narrow(ui) || arrange::is_short(ui);
    let (margin, padding) = if is_small { (vec2(6.0, 6.0), 10) } else { (vec2(24.0, 18.0), 18) };
    let size = (whole.size() - 2.0 * margin).min(vec2(PAGE_WIDTH, f32::INFINITY));
    ornament::floodlights(ui.painter(), ui.ctx().viewport_rect());
    widgets::within(ui, Rect::from_center_size(whole.center(), size), |ui| {
        let back =
            heading(ui, title, if is_small { 22.0 } else { 30.0 }, |ui| actions(ui, uses, state));
        if back.clicked() || shortcut(ui, egui::Key::Escape) {
            uses.as_mut().back();
        }
        ui.add_space(if is_small { 1.0 } else { 6.0 });
        let panel = ui.available_rect_before_wrap();
        theme::card().inner_margin(padding).show(ui, |ui| {
            ornament::neon(ui.painter(), panel, TEAL);
            ui.set_min_size(ui.available_size().max(Vec2::ZERO));
            contents(ui, uses, state);
        });
        // A click leaves nothing in focus, and Enter must not then throw the page away.
        if !follows_click(ui) {
            default_focus(back);
        }
    });
}

/// Gives the way back. The actions go below the title if they do not fit beside it.
fn heading(ui: &mut Ui, title: &str, size: f32, actions: impl FnOnce(&mut Ui)) -> Response {
    let row = ui.horizontal(|ui| {
        let back = widgets::back(ui);
        widgets::cut(ui, RichText::new(title.to_uppercase()).font(theme::display(size)));
        back
    });
    let (id, beside) = (ui.id().with("actions"), row.response.rect);
    let beside = beside.with_min_x(beside.right() + 12.0).with_max_x(ui.max_rect().right());
    let fits = ui.data(|data| data.get_temp(id)).is_some_and(|width: f32| width <= beside.width());
    let below = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), theme::TAP));
    let layout = Layout::right_to_left(Align::Center).with_main_wrap(true);
    let place = egui::UiBuilder::new().id_salt(id).layout(layout);
    let mut bar = ui.new_child(place.max_rect(if fits { beside } else { below }));
    actions(&mut bar);
    let used = bar.min_rect();
    let width = if used.height() > 1.5 * theme::TAP { f32::INFINITY } else { used.width() };
    ui.data_mut(|data| data.insert_temp(id, width));
    // They were placed by their last width, and a click must not meet them in the wrong row.
    if fits != (width <= beside.width()) {
        ui.ctx().request_discard("actions");
    }
    if !fits && width > 0.0 {
        ui.advance_cursor_after_rect(used);
    }
    row.inner
}

/// Whether a page has been clicked since the focus was last steered by keys.
fn follows_click(ui: &Ui) -> bool {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Tab};
    let (clicks, steers) = ui.input(|input| {
        let keys = [ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Tab];
        (input.pointer.any_click(), keys.into_iter().any(|key| input.key_pressed(key)))
    });
    ui.data_mut(|data| {
        let follows = data.get_temp_mut_or_default::<bool>("follows click".into());
        *follows = (*follows || clicks) && !steers;
        *follows
    })
}

/// Stands in the space left when there is nothing to show. Says whether its button was pressed.
pub fn nothing_yet(ui: &mut Ui, display: &Display, words: [&str; 3]) -> bool {
    nothing_yet_but(ui, display, words, |_| {})
}

/// The same, with `more` above its button.
pub fn nothing_yet_but(
    ui: &mut Ui,
    display: &Display,
    [headline, advice, button]: [&str; 3],
    more: impl FnOnce(&mut Ui),
) -> bool {
    const CELL: f32 = 26.0;
    ui.add_space((ui.available_height() / 2.0 - 130.0).max(0.0));
    let centred = ui.vertical_centered(|ui| {
        if !arrange::is_short(ui) {
            let (rect, _) = ui.allocate_exact_size(vec2(3.0, 2.6) * CELL, Sense::hover());
            Canvas::new(ui.painter(), display, rect.left_top() + vec2(0.0, 2.0 * CELL), CELL)
                .ghost(Location { x: 1, y: 0, ..Location::spawn(Piece::T) }, MUTED);
        }
        widgets::title(ui, headline.to_uppercase(), 24.0);
        widgets::muted(ui, advice);
        ui.add_space(12.0);
        more(ui);
        primary(ui, &button.to_uppercase()).clicked()
    });
    centred.inner
}

/// For a picture: its rows from the top, with spaces between them.
pub fn matrix_of(rows: &str) -> Matrix {
    Matrix::from_rows(&rows.split(' ').map(str::to_owned).collect::<Vec<_>>())
}

/// The line under a match that names its keys.
pub fn footer(ui: &Ui, area: Rect, keys: String) {
    let corner = area.left_bottom() + vec2(10.0, -6.0);
    let (font, room) = (theme::body(13.0), area.width() - 20.0);
    widgets::paint_cut(ui.painter(), corner, Align2::LEFT_BOTTOM, &keys, font, MUTED, room);
}

/// Puts a fumen on the clipboard, or says why there is none.
pub fn copy_fumen(ui: &Ui, toasts: &mut Toasts, fumen: Result<String, FumenError>) {
    if let Some(fumen) = toasts.attempt(fumen) {
        ui.ctx().copy_text(fumen);
        toasts.tell(t!("fumen-copied"));
    }
}
