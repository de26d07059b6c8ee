//! Weights, and play with them.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(profile) = sparmino_fuzz::read(bytes) {
        sparmino_fuzz::let_bots_play(sparmino::sim::Setup::default(), profile);
    }
});
