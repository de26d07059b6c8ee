//! The replay reader, and playback of whatever it accepts.

#![no_main]

use sparmino::replay::{Playback, Replay};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let rounds = Replay::rounds_from_text(&sparmino::files::decode(bytes));
    for replay in rounds.into_iter().flatten().flatten() {
        // Past a desync too, as the viewer does; twelve hours would only slow the fuzzer.
        Playback::new(&replay).advance_to(3000, |_| {});
        assert_eq!(Replay::from_text(&replay.to_text()).ok(), Some(replay));
    }
});
