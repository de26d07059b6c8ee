//! TETR.IO's `.ttc`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = sparmino::files::decode(bytes);
    if text.starts_with('{') {
        sparmino_fuzz::import(&text);
    }
});
