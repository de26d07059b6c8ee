//! Stored files open, and play, in every build. Their checksums were recorded by a release build.

use sparmino::replay::Replay;

use crate::harness::project;

#[test]
fn the_sample_matches_verify() {
    for name in ["t-spin-duel", "four-wide"] {
        let text = std::fs::read_to_string(project(&format!("replays/{name}.ron"))).unwrap();
        let replay = Replay::from_text(&text).unwrap();
        assert!(replay.verify().unwrap().outcome().is_some(), "{name}");
        assert_eq!(replay.to_text(), text.replace("\r\n", "\n"));
    }
}
