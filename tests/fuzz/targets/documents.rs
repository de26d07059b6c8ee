//! The readers of settings, ini, ttc, rulesets, weights and fumen.

#![no_main]

use sparmino::bot::Profile;
use sparmino::config::{Settings, import_text};
use sparmino::files::Document;
use sparmino::rules::Ruleset;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = sparmino::files::decode(bytes);
    if let Ok(loaded) = import_text(&text, &Settings::default()) {
        assert_eq!(Settings::from_ron(&loaded.value.to_ron()), Ok(loaded.value));
    }
    let _ = Ruleset::from_ron(&text);
    let _ = Profile::from_ron(&text);
    let _ = sparmino::coach::positions_in(&text);
});
