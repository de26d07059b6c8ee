//! The opponents, as cards.

use bevy_egui::egui::StrokeKind;

use crate::app::screen::prelude::*;
use crate::app::screens::page;
use crate::app::ui::bot_form::Profiles;
use crate::app::view::Canvas;
use crate::bot::Style;
use crate::files::printable;
use crate::players::{BotSpec, Player};
use crate::saved::Records;

const HEIGHT: f32 = 212.0;
const GAP: f32 = 8.0;
const IN_A_ROW: f32 = 7.0;
const MOST_STARS: u8 = 5;

struct Look {
    words: &'static str,
    /// Against the others at the same level; see "Styles" in `docs/benchmarks.md`.
    stars: Option<u8>,
    /// A stack that it would build.
    stack: &'static str,
}

fn look(style: Style) -> Look {
    let (words, stars, stack) = match style {
        Style::TSpin => {
            ("T-spins and back-to-back", 3, "LL.......I L...SSOO.I LJ.SSZOOZI GG.GGGGGGG")
        }
        Style::TSpinPlus => (
            "T-spins, planned further ahead",
            3,
            "..LL...... ...LZZ..OO JJ.LIZZSOO J..TI.SSLL JO.TTISJJL",
        ),
        Style::Ren => {
            ("Long combos down a well", 4, "OO.....JJI OOL....JSI LLLZ...JSI TTZZ..SOOI GGGG.GGGGG")
        }
        Style::NoHold => ("T-spins, and never holds", 1, "......ZZ.. OOJ...LZZI OOJJJ.LLLI"),
        Style::Downstack => {
            ("Digs first, attacks later", 2, "SS......LL GGG.GGGGGG GGGGGG.GGG G.GGGGGGGG")
        }
        Style::FourWide => (
            "Builds high, then one huge combo",
            1,
            "IJJOOL.... IJSOOL.... IJSSLL.... IZZSTT.... OOZZTTJJJ.",
        ),
        Style::Master => (
            "Judges by a trained network",
            5,
            "I.......OO IZ....SSOO IZZ..SSLLL ITZ.JJJLGG GGG.GGGGGG",
        ),
    };
    Look { words, stars: Some(stars), stack }
}

/// Picking one seats it, at the level of `last`.
pub fn cards(
    ui: &mut Ui,
    player: &mut Player,
    last: &BotSpec,
    profiles: &Profiles,
    records: &Records,
    display: &Display,
) {
    let built_in = Style::ALL
        .into_iter()
        .map(|style| (style.name().to_owned(), last.playing_as(style, None), look(style)));
    let mut offers: Vec<_> = built_in.collect();
    offers.sort_by_key(|(.., look)| look.stars);
    let own = profiles.iter().map(|(path, profile)| {
        let look = Look { words: "Your own weights, from the lab", stars: None, stack: "" };
        let spec = last.playing_as(last.style, Some(path.clone()));
        (printable(&profile.name, 24), spec, look)
    });
    let width = ((ui.available_width() - GAP * (IN_A_ROW - 1.0)) / IN_A_ROW).floor().max(120.0);
    // Apart, because a wrapped row is as high as the one before it.
    for offers in [offers, own.collect()].into_iter().filter(|offers| !offers.is_empty()) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for (name, spec, look) in offers {
                let record = records.against(&spec.name()).to_string();
                let offered = Player::Bot(spec);
                let response = card(ui, width, &name, *player == offered, look.stars.is_some());
                face(ui, response.rect, [&name, &record], &look, display);
                if response.clicked() {
                    *player = offered;
                }
            }
        });
    }
}

fn card(ui: &mut Ui, width: f32, name: &str, is_chosen: bool, has_picture: bool) -> Response {
    let (rect, response) = ui
        .allocate_exact_size(vec2(width, if has_picture { HEIGHT } else { 104.0 }), Sense::click());
    response.widget_info(|| egui::WidgetInfo::selected(WidgetType::Button, true, is_chosen, name));
    let edge = match (response.hovered() || response.has_focus(), is_chosen) {
        (true, _) => Stroke::new(2.0, TEXT),
        (_, true) => Stroke::new(2.0, PINK),
        _ => Stroke::new(1.0, LINE),
    };
    let fill =
        if is_chosen { RAISED.lerp_to_gamma(PINK, 0.2) } else { RAISED.gamma_multiply(0.55) };
    ui.painter().rect(rect, 8, fill, edge, StrokeKind::Inside);
    response
}

fn face(ui: &Ui, card: Rect, [name, record]: [&str; 2], look: &Look, display: &Display) {
    let (inner, painter) = (card.shrink(10.0), ui.painter_at(card.shrink(4.0)));
    let mut top = inner.left_top();
    if let Some(stars) = look.stars {
        let cell = (inner.width() / 10.0).floor().min(14.0);
        let mut canvas =
            Canvas::new(&painter, display, inner.center_top() + vec2(-5.0 * cell, 80.0), cell);
        canvas.fill(canvas.rect(0.0, 0.0, 10.0, 80.0 / cell), WELL);
        canvas.stack(&page::matrix_of(look.stack), 5);
        drop(canvas);
        top.y += 86.0;
        let at = inner.left_bottom() - vec2(0.0, 28.0);
        let label = painter.text(at, Align2::LEFT_CENTER, "Strength", theme::body(12.5), MUTED);
        for star in 0..MOST_STARS {
            let place = label.right_center() + vec2(12.0 + 14.0 * f32::from(star), 0.0);
            let colour = if star < stars { GOLD } else { MUTED.gamma_multiply(0.3) };
            painter.text(place, Align2::CENTER_CENTER, "★", theme::body(13.0), colour);
        }
    }
    painter.text(top, Align2::LEFT_TOP, name.to_uppercase(), theme::display(19.0), TEXT);
    let words = painter.layout(look.words.to_owned(), theme::body(13.0), TEXT, inner.width());
    painter.galley(top + vec2(0.0, 26.0), words, TEXT);
    painter.text(inner.left_bottom(), Align2::LEFT_BOTTOM, record, theme::body(12.5), MUTED);
}
