//! The sound of each thing that happens. All notes are pentatonic, so any effect suits any bar.

use serde::{Deserialize, Serialize};

use super::drums::{thump, tick, whoosh};
use super::instruments::Instrument::{self, Bass, Glass, Keys, LeftPad, Pluck, Wood};
use super::level::{gain_of, loudness, peak};
use super::reverb::Reverb;
use super::score::{pitch, pitches};
use super::signal::{Filter, fade, samples_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Effect {
    Move,
    Rotate,
    Spin,
    SoftDrop,
    HardDrop,
    Lock,
    Hold,
    /// One to four lines.
    Clear(u8),
    /// One to three lines.
    SpinClear(u8),
    MiniClear,
    BackToBack,
    PerfectClear,
    Spike,
    /// From 1 to [`Effect::MAX_COMBO`], rising in pitch.
    Combo(u8),
    Cancel,
    GarbageIncoming,
    GarbageRise,
    Danger,
    Count,
    Go,
    Win,
    Loss,
    MenuMove,
    MenuSelect,
}

/// The more often an effect is heard, the quieter and drier it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Frequent,
    Event,
    Fanfare,
}

impl Effect {
    pub const MAX_COMBO: u8 = 16;

    pub fn all() -> impl Iterator<Item = Self> {
        use Effect::*;
        [Move, Rotate, Spin, SoftDrop, HardDrop, Lock, Hold]
            .into_iter()
            .chain((1..=4).map(Clear))
            .chain((1..=3).map(SpinClear))
            .chain([MiniClear, BackToBack, PerfectClear, Spike])
            .chain((1..=Self::MAX_COMBO).map(Combo))
            .chain([Cancel, GarbageIncoming, GarbageRise, Danger])
            .chain([Count, Go, Win, Loss, MenuMove, MenuSelect])
    }

    /// Mono samples. A count outside its range sounds like the nearest one inside.
    pub fn render(self) -> Vec<f32> {
        let (decibels, hall_level, hall_ring) = match self.class() {
            Class::Frequent => (-29.0, 0.06, 0.25),
            Class::Event => (-21.5, 0.22, 0.9),
            Class::Fanfare => (-18.0, 0.35, 1.7),
        };
        let mut samples = self.layers().in_hall(hall_level, hall_ring);
        let gain = gain_of(decibels + self.trim() - loudness(&samples));
        samples.iter_mut().for_each(|sample| *sample *= gain);
        samples
    }

    pub(super) fn class(self) -> Class {
        use Effect::*;
        match self {
            Move | Rotate | SoftDrop | Lock | Hold | MenuMove => Class::Frequent,
            Clear(4..) | SpinClear(2..) | PerfectClear | Spike | Go | Win | Loss => Class::Fanfare,
            _ => Class::Event,
        }
    }

    /// Decibels within the class: down for what repeats or sounds on top of another effect.
    fn trim(self) -> f32 {
        match self {
            Self::Move | Self::SoftDrop => -2.0,
            Self::HardDrop | Self::Spin | Self::BackToBack | Self::Combo(_) => -2.0,
            _ => 0.0,
        }
    }

    fn layers(self) -> Layers {
        let layers = Layers::default();
        match self {
            Self::Move => layers.notes(Wood, "A5", 0.0, 0.055, 1.0).with(tick(2600.0, 0.015), 0.2),
            Self::Rotate => {
                layers.notes(Glass, "B5 E6", 0.018, 0.08, 1.0).with(tick(3400.0, 0.02), 0.15)
            }
            Self::Spin => layers
                .notes(Glass, "F#5 B5 E6 F#6", 0.022, 0.25, 1.0)
                .with(whoosh(1200.0, 4500.0, 0.13, 0.4), 0.3),
            Self::SoftDrop => layers.notes(Wood, "E4", 0.0, 0.055, 1.0),
            Self::HardDrop => layers
                .with(thump(pitch("D2"), 0.22), 1.0)
                .notes(Wood, "D4 A4", 0.0, 0.12, 0.3)
                .with(tick(1700.0, 0.08), 0.6),
            Self::Lock => layers
                .with(thump(pitch("A2"), 0.1), 0.7)
                .notes(Wood, "A4", 0.0, 0.06, 0.5)
                .with(tick(1300.0, 0.025), 0.3),
            Self::Hold => layers
                .notes(Glass, "A5 E5", 0.04, 0.14, 1.0)
                .with(whoosh(2800.0, 900.0, 0.11, 0.3), 0.5),
            Self::Clear(..=1) => layers.shimmer("D5 A5", 0.55),
            Self::Clear(2) => layers.shimmer("D5 F#5 B5", 0.65),
            Self::Clear(3) => layers.shimmer("D5 F#5 A5 E6", 0.8),
            Self::Clear(_) => layers.shimmer("D5 F#5 A5 D6 E6 A6", 1.3).impact("D3 A3 F#4"),
            Self::SpinClear(..=1) => layers.twist("B4 F#5 E5 B5", 0.7),
            Self::SpinClear(2) => layers.twist("B4 F#5 E5 B5 F#6", 1.1).impact("B2 F#3 D4"),
            Self::SpinClear(_) => {
                layers.twist("B4 F#5 E5 B5 A5 F#6 B6", 1.4).impact("B2 F#3 D4 A4")
            }
            Self::MiniClear => layers.twist("E5 B5", 0.4),
            Self::BackToBack => layers.notes(Glass, "A6 E6 B6 F#6 D7", 0.045, 0.45, 1.0),
            Self::PerfectClear => layers
                .impact("D3 A3 E4 F#4")
                .notes(Glass, "D5 E5 F#5 A5 B5 D6 E6 F#6 A6", 0.05, 1.2, 0.9)
                .with(whoosh(700.0, 6000.0, 0.9, 0.55), 0.25)
                .after(0.5)
                .notes(Glass, "D5 A5 F#6 D7", 0.012, 2.2, 0.8)
                .notes(LeftPad, "D4 A4 E5 F#5", 0.0, 0.9, 0.35),
            Self::Spike => layers
                .with(thump(pitch("B1"), 0.9), 1.0)
                .with(tick(1500.0, 0.12), 0.5)
                .with(whoosh(5000.0, 300.0, 0.9, 0.1), 0.6)
                .notes(Bass, "B2 F#3", 0.0, 0.6, 0.5)
                .after(0.06)
                .notes(Keys, "B3 F#4 B4 D5 F#5", 0.012, 1.5, 0.5)
                .notes(Glass, "B5 F#6 B6", 0.07, 1.6, 0.6),
            Self::Combo(count) => {
                let note = combo_pitch(count);
                layers.with(Glass.play(note, 0.6), 1.0).with(Pluck.play(note, 0.25), 0.35)
            }
            Self::Cancel => layers
                .notes(Glass, "F#6 B5 F#5", 0.028, 0.25, 1.0)
                .with(tick(3000.0, 0.05), 0.5)
                .with(whoosh(4000.0, 800.0, 0.2, 0.1), 0.5),
            Self::GarbageIncoming => layers
                .notes(Pluck, "F#4 B3", 0.085, 0.4, 1.0)
                .with(whoosh(1800.0, 400.0, 0.3, 0.3), 0.25),
            Self::GarbageRise => layers
                .with(thump(pitch("B1"), 0.3), 0.8)
                .notes(Bass, "B2 D3", 0.06, 0.11, 0.8)
                .with(whoosh(220.0, 900.0, 0.22, 0.3), 1.0),
            Self::Danger => layers
                .notes(Keys, "E5 F#5 E5 F#5", 0.117, 0.3, 1.0)
                .notes(Pluck, "B3 B3", 0.234, 0.5, 0.7),
            Self::Count => {
                layers.notes(Glass, "A5", 0.0, 0.4, 1.0).notes(Keys, "A4", 0.0, 0.3, 0.6)
            }
            Self::Go => layers.notes(Glass, "D6 A5 F#6", 0.008, 1.1, 1.0).impact("D4 A4 D5"),
            Self::Win => layers
                .notes(Keys, "A4 D5 E5 F#5", 0.117, 0.7, 1.2)
                .after(0.468)
                .impact("D3 A3 F#4 A4")
                .notes(Glass, "A5 D6 F#6 A6", 0.058, 2.2, 0.9)
                .notes(LeftPad, "D4 A4 E5 F#5", 0.0, 1.2, 0.4),
            Self::Loss => layers
                .with(thump(pitch("B1"), 0.7), 0.7)
                .notes(Keys, "F#5 E5 D5 B4", 0.2, 1.4, 0.8)
                .after(0.6)
                .notes(Keys, "B2 F#3 D4", 0.03, 2.4, 0.45)
                .notes(LeftPad, "B3 D4 F#4", 0.0, 1.0, 0.2),
            Self::MenuMove => layers.notes(Glass, "F#5", 0.0, 0.11, 1.0),
            Self::MenuSelect => layers.notes(Glass, "A5 D6", 0.055, 0.35, 1.0),
        }
    }
}

/// One step up the scale for each clear, over three octaves.
fn combo_pitch(count: u8) -> u8 {
    let step = count.clamp(1, Effect::MAX_COMBO) - 1;
    pitch("B3") + 12 * (step / 5) + [0, 3, 5, 7, 10][usize::from(step % 5)]
}

/// Sounds laid over each other, each new one starting at `cursor`.
#[derive(Default)]
struct Layers {
    samples: Vec<f32>,
    cursor: usize,
}

impl Layers {
    fn after(self, seconds: f32) -> Self {
        Self { cursor: self.cursor + samples_in(seconds), ..self }
    }

    fn with(mut self, sound: Vec<f32>, gain: f32) -> Self {
        self.samples.resize(self.samples.len().max(self.cursor + sound.len()), 0.0);
        for (sum, sample) in self.samples[self.cursor..].iter_mut().zip(sound) {
            *sum += gain * sample;
        }
        self
    }

    /// The named notes, `gap` seconds apart.
    fn notes(self, instrument: Instrument, names: &str, gap: f32, ring: f32, gain: f32) -> Self {
        let cursor = self.cursor;
        let play = |layers: Self, note| layers.with(instrument.play(note, ring), gain).after(gap);
        Self { cursor, ..pitches(names).fold(self, play) }
    }

    /// A line clear: glass, strummed upwards.
    fn shimmer(self, names: &str, ring: f32) -> Self {
        let air = whoosh(1500.0, 6000.0, ring * 0.4, 0.2);
        self.notes(Glass, names, 0.028, ring, 1.0).with(air, 0.25)
    }

    /// A spin's clear: a zigzag, with plucked strings to set it apart from a plain one.
    fn twist(self, names: &str, ring: f32) -> Self {
        self.notes(Glass, names, 0.036, ring, 0.8)
            .notes(Pluck, names, 0.036, ring * 0.4, 0.8)
            .with(whoosh(600.0, 5000.0, ring * 0.3, 0.4), 0.35)
    }

    /// The weight under a big moment: a drum on the chord's root, and the chord.
    fn impact(self, chord: &str) -> Self {
        let root = pitches(chord).next().expect("a chord has notes");
        self.with(thump(root - 12, 0.45), 1.1).notes(Keys, chord, 0.006, 1.2, 0.5)
    }

    /// Adds the hall, takes out rumble, and ends the sound once it is too quiet to hear.
    fn in_hall(self, level: f32, ring: f32) -> Vec<f32> {
        let (mut hall, mut rumble) = (Reverb::new(ring), Filter::new(30.0, 0.7));
        let dry = self.samples.into_iter().chain(std::iter::repeat_n(0.0, samples_in(ring)));
        let mut samples: Vec<f32> =
            dry.map(|dry| rumble.split(dry + level * hall.answer(dry)[0]).high).collect();
        let floor = peak(&samples) * gain_of(-56.0);
        samples.truncate(samples.iter().rposition(|sample| sample.abs() > floor).unwrap_or(0));
        fade(&mut samples, 0.0, 0.02);
        samples
    }
}
