//! Checks a round by its visitors' replays alone.

use std::sync::Arc;

use serde::Deserialize;
use sparmino::replay::{Playback, Replay};
use sparmino::rules::TICKS_PER_SECOND;
use sparmino::sim::{Loss, Outcome};

/// No attack is in flight for longer than a player may be late.
const LONGEST_FLIGHT: u32 = 21 * TICKS_PER_SECOND;

#[derive(Deserialize)]
struct Play {
    until: u32,
    keys: [String; 2],
    #[serde(default)]
    cues: Vec<Cue>,
}

#[derive(Deserialize)]
enum Cue {
    Attack { lines: u32 },
    Finish(#[expect(dead_code)] Option<Loss>),
    Turn,
}

#[derive(Debug, Default)]
pub struct Ledger {
    pub attacks: u32,
    pub lines: u32,
    /// By each side, on meeting in flight.
    pub crossed: u32,
}

/// Everybody has the same round, and it verifies.
#[track_caller]
pub fn agreed_outcome<'a>(replays: impl IntoIterator<Item = &'a Arc<Replay>>) -> Outcome {
    let without_users = |replay: &Arc<Replay>| {
        let mut replay = Replay::from_text(&replay.to_text()).unwrap();
        replay.header.humans = [false; 2];
        replay
    };
    let replays = Vec::from_iter(replays.into_iter().map(without_users));
    assert!(replays.iter().all(|replay| *replay == replays[0]), "the replays differ");
    replays[0].verify().unwrap().outcome().expect("the round has a result")
}

/// Whenever each seat has been given all that the other has sent, both must have lost the same
/// lines to crossing. A lost or doubled attack would keep that from ever being so again.
#[track_caller]
pub fn account_for_attacks(replay: &Replay) -> Ledger {
    let (mut playback, mut ledger) = (Playback::new(replay), Ledger::default());
    let (mut given, mut last_settled) = ([0; 2], 0);
    for line in replay.to_text().lines().filter(|line| line.starts_with("Play")) {
        let play: Play = ron::from_str(line).unwrap();
        let seats = (0..2).flat_map(|seat| play.keys[seat].matches('+').map(move |_| seat));
        for (seat, cue) in seats.zip(&play.cues) {
            if let Cue::Attack { lines } = cue {
                given[seat] += lines;
                (ledger.attacks, ledger.lines) = (ledger.attacks + 1, ledger.lines + lines);
            }
        }
        playback.advance_to(play.until, |_| {});
        let stats = [0, 1].map(|seat| playback.game().seat(seat).unwrap().stats().clone());
        if given == [stats[1].sent, stats[0].sent] {
            let crossed = [0, 1].map(|seat| given[seat] - stats[seat].received);
            assert_eq!(crossed[0], crossed[1], "at tick {}", play.until);
            (ledger.crossed, last_settled) = (crossed[0], play.until);
        }
    }
    assert!(replay.ticks() - last_settled < LONGEST_FLIGHT, "unsettled from tick {last_settled}");
    let sent = |seat| playback.game().seat(seat).unwrap().stats().sent;
    assert!(given[0] <= sent(1) && given[1] <= sent(0));
    ledger
}
