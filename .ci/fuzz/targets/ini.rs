//! `misamino.ini`. The first line keeps every input in this reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sparmino_fuzz::import(&format!("[AI]\n{}", sparmino::files::decode(bytes)));
});
