//! What the screens under the title menu have in common.

use crate::app::screen::prelude::*;
use crate::app::view::Canvas;
use crate::fumen::FumenError;
use crate::rules::{Location, Piece};
use crate::sim::Matrix;

const PAGE_WIDTH: f32 = 1180.0;

/// A card under a heading and a way back. `actions` fills the right of the heading's row.
pub fn show<U: AsMut<Router>, T>(
    ui: &mut Ui,
    uses: &mut U,
    state: &mut T,
    title: &str,
    actions: impl FnOnce(&mut Ui, &mut U, &mut T),
    contents: impl FnOnce(&mut Ui, &mut U, &mut T),
) {
    let whole = ui.max_rect();
    let size = vec2((whole.width() - 48.0).min(PAGE_WIDTH), whole.height() - 40.0);
    let area = Rect::from_center_size(whole.center(), size);
    widgets::within(ui, area, |ui| {
        let heading = ui.horizontal(|ui| {
            ui.set_height(40.0);
            let back = ui.button("◀ Back");
            widgets::title(ui, title.to_uppercase(), 30.0);
            widgets::from_right(ui, |ui| actions(ui, uses, state));
            if back.clicked() || shortcut(ui, egui::Key::Escape) {
                uses.as_mut().back();
            }
            back
        });
        ui.add_space(6.0);
        theme::card().show(ui, |ui| {
            ui.set_min_size(ui.available_size().max(Vec2::ZERO));
            contents(ui, uses, state);
        });
        // A click leaves nothing in focus, and Enter must not then throw the page away.
        if !follows_click(ui) {
            default_focus(heading.inner);
        }
    });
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
        let (rect, _) = ui.allocate_exact_size(vec2(3.0, 2.6) * CELL, Sense::hover());
        Canvas::new(ui.painter(), display, rect.left_top() + vec2(0.0, 2.0 * CELL), CELL)
            .ghost(Location { x: 1, y: 0, ..Location::spawn(Piece::T) }, MUTED);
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
    ui.painter().text(corner, Align2::LEFT_BOTTOM, keys, theme::body(13.0), MUTED);
}

/// Puts a fumen on the clipboard, or says why there is none.
pub fn copy_fumen(ui: &Ui, toasts: &mut Toasts, fumen: Result<String, FumenError>) {
    if let Some(fumen) = toasts.attempt(fumen) {
        ui.ctx().copy_text(fumen);
        toasts.tell("Fumen copied");
    }
}
