//! Recording, reading, seeking and verifying.

use sparmino::replay::{
    CHECKPOINT_TICKS, Desync, Header, Index, NoteKind, Playback, Recorder, Replay, SetScore,
};
use sparmino::rules::TICKS_PER_SECOND;
use sparmino::sim::{Command, Input, Key, Random, Setup};

use crate::chance::{random_inputs, random_setup};
use crate::harness::{assert_mentions, recorded_duel};

#[test]
fn two_hundred_bot_matches_replay_and_a_changed_input_is_caught_at_the_next_checkpoint() {
    let mut random = Random::new(0, 0);
    for seed in 0..200 {
        let recorded = recorded_duel([0, 1], seed, 30);
        let mut replay = Replay::from_text(&recorded.to_text()).unwrap();
        assert_eq!(
            replay.verify().unwrap().checksum(),
            recorded.checkpoints.last().unwrap().checksum
        );

        let index = random.below(replay.inputs.len() as u32) as usize;
        let (tick, input) = &mut replay.inputs[index];
        input.command = Command::Press(if input.command == Command::Press(Key::Left) {
            Key::Right
        } else {
            Key::Left
        });
        let last_good = *tick / CHECKPOINT_TICKS * CHECKPOINT_TICKS;
        assert_eq!(
            replay.verify().err(),
            Some(Desync {
                last_good,
                first_bad: (last_good + CHECKPOINT_TICKS).min(replay.ticks())
            })
        );
    }
}

/// A recording of random inputs, and the checksum after each tick.
fn random_recording(random: &mut Random) -> (Replay, Vec<u64>) {
    let mut recorder =
        Recorder::new(Header::new(random_setup(random), ["a\n\")".into(), "../b".into()]));
    let mut checksums = vec![recorder.game().checksum()];
    while !recorder.is_finished() && checksums.len() < 4000 {
        let inputs = if random.below(4) == 0 { random_inputs(random) } else { Vec::new() };
        recorder.step(&inputs);
        checksums.push(recorder.game().checksum());
    }
    recorder.note(1, NoteKind::Weights, "holes 1 to 2");
    recorder.finish();
    (Replay::from_text(&recorder.replay().to_text()).unwrap(), checksums)
}

#[test]
fn seeking_both_ways_gives_the_checksums_of_straight_play() {
    let mut random = Random::new(11, 0);
    for _ in 0..60 {
        let (replay, checksums) = random_recording(&mut random);
        let twice = [(); 2].map(|()| replay.verify().unwrap().checksum());
        assert_eq!(twice, [checksums[checksums.len() - 1]; 2]);
        let (index, mut playback) = (Index::of(&replay), Playback::new(&replay));
        for _ in 0..25 {
            let tick = random.below(checksums.len() as u32);
            // With only some snapshots, as while they are still being built.
            playback.seek(
                tick,
                &index.snapshots[..random.below(index.snapshots.len() as u32 + 1) as usize],
            );
            assert_eq!(playback.game().checksum(), checksums[tick as usize]);
        }
        assert_eq!(playback.desync(), None);
    }
}

#[test]
fn a_file_cut_anywhere_after_its_header_opens_as_unfinished() {
    let text = recorded_duel([2, 2], 1, 12).to_text();
    let header_end = text.find('\n').unwrap();
    for length in header_end..text.len() - 1 {
        let replay = Replay::from_text(&text[..length])
            .unwrap_or_else(|problem| panic!("cut at {length}: {problem}"));
        assert!(replay.summary.is_none() && replay.verify().is_ok(), "cut at {length}");
    }
}

#[test]
fn damage_is_named_with_its_line() {
    let text = recorded_duel([2, 2], 1, 12).to_text();
    let refusal = |from: &str, to: &str| {
        assert!(text.contains(from), "{from}");
        Replay::from_text(&text.replacen(from, to, 1)).unwrap_err()
    };
    assert_mentions(refusal("format:1", "format:2"), &["line 1", "version 2", "newer"]);
    assert_mentions(refusal("simulation:1", "simulation:9"), &["line 1", "version 9", "newer"]);
    assert_mentions(refusal("previews:6", "previews:60"), &["line 1", "previews", "0 to 6"]);
    assert_mentions(refusal("Play(until:480", "Plaz(until:480"), &["line 3"]);
    assert_mentions(refusal("until:480", "until:200"), &["line 3", "200"]);
    assert_mentions(refusal("until:480", "until:4000000000"), &["line 3", "12 hours"]);
    assert_mentions(refusal("keys:(\"", "keys:(\"?"), &["line 2", "'?'"]);
    assert_mentions(
        refusal("keys:(\"", &format!("keys:(\"{}", "L".repeat(2 << 20))),
        &["line 2", "limit"],
    );
    assert_mentions(
        refusal("Header(", &format!("Header(x:{}", "[".repeat(100_000))),
        &["line 1", "limit of 24"],
    );
    assert_mentions(Replay::from_text("hello").unwrap_err(), &["not a Sparmino replay"]);
    assert_mentions(Replay::from_text(" \n").unwrap_err(), &["empty"]);
}

#[test]
fn a_summary_that_lies_does_not_verify() {
    let mut replay = recorded_duel([0, 4], 1, 1000);
    let outcome = replay.summary.as_mut().unwrap().outcome.as_mut().unwrap();
    outcome.winner = outcome.winner.map(|winner| 1 - winner);
    assert!(replay.verify().is_err());
}

#[test]
fn a_five_minute_match_is_under_100_kb() {
    // Twenty keys a second on each side is more than the fastest players press.
    let mut recorder =
        Recorder::new(Header::new(Setup { gravity: None, ..Setup::default() }, Default::default()));
    for tick in 0..5 * 60 * TICKS_PER_SECOND {
        let key = [Key::Left, Key::TurnRight, Key::Right][tick as usize / 12 % 3];
        let command = [Some(Command::Press(key)), Some(Command::Release(key))]
            .get((tick % 12) as usize / 5)
            .copied()
            .flatten()
            .filter(|_| tick % 12 % 5 == 0);
        recorder.step(
            &command
                .into_iter()
                .flat_map(|command| [0, 1].map(|seat| Input { seat, command }))
                .collect::<Vec<_>>(),
        );
    }
    recorder.finish();
    assert_eq!(recorder.replay().inputs.len(), 5 * 60 * 20 * 2 * 2);
    assert!(recorder.replay().to_text().len() < 100_000);
}

#[test]
fn the_file_follows_the_match_through_an_undo() {
    let folder = tempfile::tempdir().unwrap();
    let mut recorder = Recorder::new(Header::new(Setup::default(), Default::default()));
    let path = recorder.save_in(folder.path()).unwrap().to_owned();
    let play = |recorder: &mut Recorder, key| {
        recorder.step(&[Input::tap(0, key), Input::tap(0, Key::HardDrop)].concat());
        for _ in 0..299 {
            recorder.step(&[]);
        }
    };
    play(&mut recorder, Key::Left);
    let snapshot = recorder.game().snapshot();
    play(&mut recorder, Key::Right);
    play(&mut recorder, Key::Right);
    recorder.resume_from(&recorder.replay().clone(), &snapshot);
    play(&mut recorder, Key::TurnLeft);
    recorder.finish();
    let game = Replay::load(&path).unwrap().verify().unwrap();
    assert_eq!(
        (game.tick(), game.seat(0).unwrap().stats().pieces, game.checksum()),
        (600, 2, recorder.game().checksum())
    );
}

#[test]
fn two_recorders_never_share_a_file_and_a_bad_folder_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let header = Header::new(Setup::default(), ["../../x".into(), "/etc/y".into()]);
    let [mut first, mut second] = [(); 2].map(|()| Recorder::new(header.clone()));
    let taken = first.save_in(folder.path()).unwrap().to_owned();
    assert_mentions(
        second.save_in(&taken.join("below a file")).unwrap_err(),
        &["cannot create", "below a file"],
    );
    second.step(&Input::tap(0, Key::HardDrop));
    second.finish();
    let other = second.save_in(folder.path()).unwrap().to_owned();
    assert!(other != taken && other.parent() == Some(folder.path()));
    assert_eq!(&Replay::load(&other).unwrap(), second.replay());
}

#[test]
fn a_set_goes_to_the_first_with_its_wins_and_single_rounds_keep_a_running_score() {
    let score = [Some(1), None, Some(0)].into_iter().fold(SetScore::new(2), SetScore::after);
    assert_eq!((score.wins, score.is_match_point(), score.winner()), ([1, 1], true, None));
    let won = score.after(Some(1));
    assert_eq!((won.is_decided(), won.winner(), won.rematch().wins), (true, Some(1), [0, 0]));

    let single = SetScore::new(1).after(Some(0)).rematch().after(Some(0));
    assert_eq!((single.wins, single.place(7)), ([2, 0], None));
    assert!(SetScore::new(1).after(None).is_decided());
}
