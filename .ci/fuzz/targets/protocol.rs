//! The protocol: the same lines as a bot would print them, and as a frontend would send them.

#![no_main]

use std::io::{Cursor, sink};

use sparmino::bot::{Brain, Budget, Level, Style};
use sparmino::rules::Ruleset;
use sparmino::tbp::{FromBot, legal_version, receive, serve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for message in receive(bytes) {
        if let Ok(FromBot::Suggestion { moves, .. }) = message {
            assert!(moves.into_iter().all(|placement| legal_version(placement, &[]).is_none()));
        }
    }
    let mut brain = Brain::new(Style::Ren.profile(), Level::MAX);
    brain.budget = Budget::Nodes(100);
    serve(Ruleset::default(), brain, false, Cursor::new(bytes.to_vec()), sink(), drop).unwrap();
});
