//! Sparmino's own settings.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(settings) = sparmino_fuzz::read(bytes) {
        sparmino_fuzz::press_every_key(&settings);
    }
});
