//! Opponents in steps that can be felt, from a first week's player to Master.

use super::BotSpec;
use crate::bot::{Level, Style};

/// Style, level, slips in place of the level's, and the rating from `docs/benchmarks.md`.
const RUNGS: [(Style, u8, Option<u8>, u32); 12] = [
    (Style::TSpin, 0, None, 100),
    (Style::TSpin, 1, Some(30), 350),
    (Style::TSpin, 1, Some(22), 500),
    (Style::TSpin, 1, Some(14), 750),
    (Style::TSpin, 1, None, 1000),
    (Style::TSpin, 2, Some(4), 1300),
    (Style::TSpin, 2, None, 1700),
    (Style::TSpin, 3, None, 2000),
    (Style::TSpin, 4, None, 2150),
    (Style::TSpin, 6, None, 2300),
    (Style::Ren, 6, None, 2550),
    (Style::Master, 10, None, 3000),
];

/// Each bot with its rating, the weakest first.
pub fn ladder() -> impl Iterator<Item = (BotSpec, u32)> {
    RUNGS.into_iter().map(|(style, level, slips, rating)| {
        (BotSpec { slips, ..BotSpec::new(style, level) }, rating)
    })
}

/// The next stronger bot, or the next weaker: by a rung if `spec` is on the ladder, else by a level.
pub(crate) fn step(spec: &BotSpec, up: bool) -> BotSpec {
    let way = if up { 1 } else { -1 };
    let rung = ladder().position(|(rung, _)| rung == *spec);
    if let Some((next, _)) =
        rung.and_then(|rung| ladder().nth(rung.checked_add_signed(way.into())?))
    {
        return next;
    }
    BotSpec { level: Level::clamped(spec.level.get().saturating_add_signed(way)), ..spec.clone() }
}
