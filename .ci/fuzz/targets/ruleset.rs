//! Rulesets, and play under them.

#![no_main]

use sparmino::bot::Style;
use sparmino::sim::Setup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(rules) = sparmino_fuzz::read(bytes) {
        sparmino_fuzz::let_bots_play(Setup { rules, ..Setup::default() }, Style::Ren.profile());
    }
});
