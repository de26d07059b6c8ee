//! The reader of TETR.IO's replays. Whatever it accepts must verify.

#![no_main]

use sparmino::replay::Replay;
use sparmino::tetrio::Imported;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let imported = Imported::from_text(&sparmino::files::decode(bytes));
    for replay in imported.into_iter().flat_map(|file| file.rounds).flatten() {
        assert!(Replay::from_text(&replay.to_text()).unwrap().verify().is_ok());
    }
});
