//! What the real renderer draws of a known position.

use std::fs;

use bevy::image::{Image, ImageType};
use sparmino::config::{Quality, Settings};
use sparmino::files::Document;
use sparmino::replay::{Header, Recorder};
use sparmino::rules::Piece;
use sparmino::sim::{Input, Key, SeatSetup, Setup, StartPosition};

use super::desktop::Desktop;
use crate::harness::{assert_mentions, complaint, wait_for};

const ROWS: [&str; 3] = ["ZZ......JJ", "SZZ.....JS", "SSG....GJS"];
/// At 1280 × 720: a cell's side, and the corners of the two matrices.
const CELL: u32 = 28;
const LEFT_WALLS: [u32; 2] = [193, 833];
const FLOOR: u32 = 654;
/// Pictures are eight ticks apart, so the fourth is the first to follow this.
const DROP_TICK: u32 = 20;

/// Both seats have `ROWS`, and the left one drops an I into the gap.
fn record(desktop: &Desktop) {
    let start = StartPosition {
        rows: ROWS.map(str::to_owned).into(),
        queue: vec![Piece::I],
        ..StartPosition::default()
    };
    let seat = Some(SeatSetup { start: Some(start), ..SeatSetup::default() });
    let setup = Setup { seats: [seat.clone(), seat], gravity: None, ..Setup::default() };
    let mut recorder = Recorder::new(Header::new(setup, ["A".into(), "B".into()]));
    for tick in 0..480 {
        let taps = Input::tap(0, Key::HardDrop);
        recorder.step(if tick == DROP_TICK { &taps } else { &[] });
    }
    recorder.finish();
    fs::write(desktop.home.path().join("match.ron"), recorder.replay().to_text()).unwrap();
}

/// The lowest rows as they look: `r`, `g` or `b` by the strongest channel, `#` for pale, `.` for dark.
fn seen(desktop: &Desktop, frame: u32, seat: usize) -> Vec<String> {
    let png = fs::read(desktop.home.path().join(format!("film/{frame:05}.png"))).unwrap();
    let image = Image::from_buffer(
        &png,
        ImageType::Extension("png"),
        Default::default(),
        true,
        Default::default(),
        Default::default(),
    );
    let pixels = image.unwrap().try_into_dynamic().unwrap().to_rgb8();
    let cell = |x: u32, y: u32| {
        let colour =
            pixels.get_pixel(LEFT_WALLS[seat] + x * CELL + CELL / 2, FLOOR - y * CELL - CELL / 2).0;
        let strongest = (0..3).max_by_key(|&channel| colour[channel]).unwrap();
        let second = (0..3)
            .filter(|&channel| channel != strongest)
            .map(|channel| colour[channel])
            .max()
            .unwrap();
        match colour[strongest] {
            ..80 => '.',
            most if most - second < 45 => '#',
            _ => ['r', 'g', 'b'][strongest],
        }
    };
    (0..4).rev().map(|y| (0..10).map(|x| cell(x, y)).collect()).collect()
}

#[test]
fn every_quality_shows_the_stacks_and_a_drop_in_the_first_picture_after_it() {
    for quality in [Quality::Low, Quality::High] {
        let desktop = Desktop::new();
        let mut settings = Settings::default();
        (settings.display.quality, settings.display.ghost, settings.display.reduced_motion) =
            (quality, false, quality == Quality::High);
        settings.save(&desktop.home.path().join("settings.ron")).unwrap();
        record(&desktop);
        let arguments = ["replay", "match.ron", "--seconds", "1", "--frames", "film"];
        assert!(desktop.command(&arguments).status().unwrap().success());

        let before = ["..........", "rr......bb", "grr.....bg", "gg#....#bg"];
        assert_eq!([seen(&desktop, 2, 0), seen(&desktop, 29, 1)], [before; 2], "{quality:?}");
        // The I filled the lowest row, so what lay above has come down.
        assert_eq!(
            seen(&desktop, 29, 0),
            ["..........", "..........", "rr......bb", "grr.....bg"],
            "{quality:?}"
        );
        assert_ne!(seen(&desktop, 3, 0), before, "{quality:?}");
    }
}

#[test]
fn a_clip_is_a_small_gif_of_the_length_asked_for() {
    let desktop = Desktop::new();
    let home = desktop.home.path();
    assert!(
        desktop
            .command(&["replay", "--from", "14", "--seconds", "2", "--clip", "out.gif"])
            .status()
            .unwrap()
            .success()
    );
    let bytes = fs::read(home.join("out.gif")).unwrap();
    let frames: Vec<_> =
        gif::Decoder::new(bytes.as_slice()).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!((frames[0].width, frames[0].height), (640, 360));
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 200);
    assert!(
        bytes.len() < 2 * 800_000
            && frames[1..].iter().any(|frame| frame.buffer != frames[1].buffer)
    );

    assert_mentions(complaint(home, &["replay", "--clip", "match.ron"]), &["match.ron", ".gif"]);
    assert_mentions(
        complaint(home, &["replay", "--clip", "a.gif", "--seconds", "121"]),
        &["121", "120"],
    );
}

#[test]
fn the_window_outlasts_a_change_of_quality_between_two_screens() {
    // More, and then Save clip.
    const CLICKS: [[&str; 2]; 2] = [["1235", "690"], ["640", "481"]];
    let desktop = Desktop::open(&["replay"], "Replay");
    // A clip is filmed at the highest quality, and this desktop plays at the lowest.
    wait_for("the clip", || {
        for [x, y] in CLICKS {
            desktop.xdotool(&["mousemove", x, y, "sleep", "0.5", "click", "1", "sleep", "0.5"]);
        }
        desktop.is_at("Saving.*")
    });
    desktop.xdotool(&["sleep", "2"]);
    desktop.press(&["Escape"]);
    desktop.reach("Replay");
    desktop.press_until("Escape", "Title");
}
