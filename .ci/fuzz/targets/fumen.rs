//! Fumen, and the way from its last page to a position and back.

#![no_main]

use sparmino::coach::{Situation, fumen_of, positions_in};
use sparmino::rules::Ruleset;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let pages = positions_in(&String::from_utf8_lossy(bytes)).unwrap_or_default();
    if let Some((start, _)) = pages.last()
        && let Some(situation) = Situation::at(start, &Ruleset::default())
        && let Ok(text) = fumen_of(&situation, None)
    {
        assert_eq!(positions_in(&text).unwrap()[0].0.rows, situation.matrix.to_rows());
    }
});
