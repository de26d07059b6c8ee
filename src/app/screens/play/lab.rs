//! A match between two bots, with the lab showing.

use super::{Play, PlayKind, Uses};
use crate::app::screen::Router;

struct BotLab;

pub fn lab(router: &mut Router) {
    router.build(|uses: &mut Uses| {
        uses.settings.display.panel = true;
        Play::new(BotLab, uses.settings.game.clone().for_lab(), uses)
    });
}

impl PlayKind for BotLab {
    const LAB_FIRST: Option<bool> = Some(true);
}
