//! Who plays what in each bar of the score, and the mix of the two stems.

use std::collections::HashMap;

use super::drums::{snare, thump, tick, whoosh};
use super::instruments::Instrument::{self, Bass, Glass, Keys, Lead, LeftPad, Pluck, RightPad};
use super::score::{BARS_PER_SECTION, Mood, SECTIONS, Voicing, melody_notes, pitch, pitches};
use super::signal::RATE;
use super::track::{Mix, Track};

/// Frames in a sixteenth note, at 128 beats a minute.
const STEP: usize = 5168;
const STEPS_PER_BAR: usize = 16;
const FRAMES: usize = SECTIONS.len() * BARS_PER_SECTION * STEPS_PER_BAR * STEP;
/// The peak of both stems together, which leaves the rest of the range to the effects.
const CEILING: f32 = 0.42;

const PAD: Mix = Mix { gain: 0.085, pan: 0.0, hall: 0.35 };
const BASS: Mix = Mix { gain: 0.36, pan: 0.0, hall: 0.0 };
const CHORDS: Mix = Mix { gain: 0.11, pan: -0.25, hall: 0.35 };
const ARPEGGIO: Mix = Mix { gain: 0.19, pan: 0.0, hall: 0.45 };
const LEAD: Mix = Mix { gain: 0.18, pan: 0.0, hall: 0.3 };
const BELLS: Mix = Mix { gain: 0.27, pan: 0.1, hall: 0.5 };
const KICK: Mix = Mix { gain: 0.55, pan: 0.0, hall: 0.0 };
const SNARE: Mix = Mix { gain: 0.33, pan: 0.0, hall: 0.25 };
const HAT: Mix = Mix { gain: 0.26, pan: 0.3, hall: 0.08 };
const AIR: Mix = Mix { gain: 0.07, pan: 0.0, hall: 0.7 };
const OSTINATO: Mix = Mix { gain: 0.62, pan: 0.0, hall: 0.15 };
const TOM: Mix = Mix { gain: 0.36, pan: 0.0, hall: 0.2 };

/// Two stereo loops of equal length.
pub struct Music {
    /// Always plays.
    pub calm: Vec<[f32; 2]>,
    /// Fades in on top of `calm` in danger.
    pub tension: Vec<[f32; 2]>,
}

pub fn music() -> Music {
    let (mut calm, mut tension) = (calm_stem(), tension_stem());
    // Any fade of the tension lies between these two peaks.
    let pairs = calm.as_flattened().iter().zip(tension.as_flattened());
    let peak =
        pairs.fold(0.0, |peak, (calm, tense)| calm.abs().max((calm + tense).abs()).max(peak));
    for stem in [&mut calm, &mut tension] {
        stem.as_flattened_mut().iter_mut().for_each(|sample| *sample *= CEILING / peak);
    }
    Music { calm, tension }
}

fn calm_stem() -> Vec<[f32; 2]> {
    let mut band = Band::new();
    bars().for_each(|bar| band.harmony(&bar));
    // Only the harmony is on the track so far, so only it gives way to the kick drum.
    for bar in bars() {
        hits(bar.drums()[0]).for_each(|(step, _)| band.track.duck((bar.start + step) * STEP));
    }
    for bar in bars() {
        band.arpeggio(&bar);
        band.melody(&bar);
        band.drums(&bar);
    }
    band.track.finish()
}

fn tension_stem() -> Vec<[f32; 2]> {
    let mut band = Band::new();
    bars().for_each(|bar| band.urgency(&bar));
    band.track.finish()
}

struct Bar {
    /// In steps.
    start: usize,
    mood: Mood,
    /// Which bar of its section this is, from 0.
    place: usize,
    chord: Voicing,
    melody: &'static str,
}

fn bars() -> impl Iterator<Item = Bar> {
    (0..SECTIONS.len() * BARS_PER_SECTION).map(|number| {
        let place = number % BARS_PER_SECTION;
        let (mood, bars) = SECTIONS[number / BARS_PER_SECTION];
        let (chord, melody) = bars[place];
        Bar { start: number * STEPS_PER_BAR, mood, place, chord, melody }
    })
}

impl Bar {
    fn ends_section(&self) -> bool {
        self.place + 1 == BARS_PER_SECTION
    }

    /// The patterns of the kick, the snare and the hi-hat.
    fn drums(&self) -> [&'static str; 3] {
        match (self.mood, self.place) {
            (Mood::Opening, ..4) => ["9.........7.....", "........6.......", "..6...6...6...6."],
            (Mood::Verse, 7) => ["9.....7...8.....", "....8...3.5.4578", "3.7.3.7.3.7....."],
            (Mood::Opening | Mood::Verse, 3 | 7) => {
                ["9.....7...8...6.", "....8....2..8..3", "3.7.3.7.3.7.3474"]
            }
            (Mood::Opening | Mood::Verse, _) => {
                ["9.....7...8.....", "....8.......8...", "3.7.3.7.3.7.3.73"]
            }
            (Mood::Chorus, 7) => ["9...9...9.......", "....9.....4.7...", "3.823.823.8....."],
            (Mood::Chorus, _) => ["9...9...9...9...", "....9.......9...", "3.823.823.823.84"],
            (Mood::Bridge, ..4) => ["", "", "....4.......4..2"],
            (Mood::Bridge, 7) => ["8.......7.......", "........2.3.4455", "..5...5...5...5."],
            (Mood::Bridge, _) => ["8.........6.....", "", "..5...5...5...5."],
        }
    }

    /// The bass as (step, steps held, semitones above the root).
    fn bass_line(&self) -> &'static [(usize, usize, u8)] {
        match self.mood {
            Mood::Opening => &[(0, 6, 0), (6, 3, 0), (10, 6, 0)],
            Mood::Verse => &[(0, 3, 0), (3, 2, 0), (6, 3, 0), (10, 2, 0), (12, 2, 12), (14, 2, 7)],
            Mood::Chorus => {
                &[(0, 2, 0), (2, 2, 0), (6, 2, 0), (8, 2, 0), (10, 2, 12), (13, 1, 0), (14, 2, 7)]
            }
            Mood::Bridge => &[(0, 16, 0)],
        }
    }
}

/// Reads a pattern with one character for each step: a strength from 1 to 9, or `.` for a rest.
fn hits(pattern: &str) -> impl Iterator<Item = (usize, f32)> {
    let hit = |(step, mark): (usize, char)| Some((step, mark.to_digit(10)? as f32 / 9.0));
    pattern.chars().enumerate().filter_map(hit)
}

fn seconds(steps: usize) -> f32 {
    (steps * STEP) as f32 / RATE
}

struct Band {
    track: Track,
    /// Most notes come many times, and are synthesized once.
    notes: HashMap<(Instrument, u8, usize), Vec<f32>>,
}

impl Band {
    fn new() -> Self {
        Self { track: Track::new(FRAMES), notes: HashMap::new() }
    }

    fn note(&mut self, step: usize, instrument: Instrument, note: u8, steps: usize, mix: Mix) {
        let entry = self.notes.entry((instrument, note, steps));
        let sound = entry.or_insert_with(|| instrument.play(note, seconds(steps)));
        self.track.record(step * STEP, sound, mix);
    }

    /// A note, then its echoes to the left and right, a dotted eighth apart.
    fn echoed(&mut self, step: usize, instrument: Instrument, note: u8, steps: usize, mix: Mix) {
        for (delay, level, pan) in [(0, 1.0, mix.pan), (3, 0.24, -0.8), (6, 0.12, 0.8)] {
            self.note(step + delay, instrument, note, steps, mix.scaled(level).panned(pan));
        }
    }

    fn beat(&mut self, bar: &Bar, pattern: &str, sound: &[f32], mix: Mix) {
        for (step, strength) in hits(pattern) {
            self.track.record((bar.start + step) * STEP, sound, mix.scaled(strength));
        }
    }

    fn harmony(&mut self, bar: &Bar) {
        let (pad, bass, comping) = match bar.mood {
            Mood::Opening => (1.0, 0.9, "8.....6........."),
            Mood::Verse => (0.8, 1.0, "8..5..7.....5..."),
            Mood::Chorus => (1.25, 1.1, "8..6..8...7..6.."),
            Mood::Bridge => (1.3, 0.65, "7..............."),
        };
        for voice in pitches(bar.chord.voices) {
            self.note(bar.start, LeftPad, voice, STEPS_PER_BAR, PAD.scaled(pad).panned(-0.8));
            self.note(bar.start, RightPad, voice, STEPS_PER_BAR, PAD.scaled(pad).panned(0.8));
            for (step, strength) in hits(comping) {
                self.note(bar.start + step, Keys, voice, 10, CHORDS.scaled(strength));
            }
        }
        for &(step, steps, interval) in bar.bass_line() {
            let note = pitch(bar.chord.root) + interval;
            self.note(bar.start + step, Bass, note, steps, BASS.scaled(bass));
        }
    }

    fn arpeggio(&mut self, bar: &Bar) {
        let (instrument, rhythm) = match bar.mood {
            Mood::Opening => (Pluck, "9.6.7.9.6.7.9.6."),
            Mood::Verse => (Pluck, "..7...7...7..5.6"),
            Mood::Chorus => (Pluck, "9558559558559575"),
            Mood::Bridge => (Glass, "3.2.2.3.2.2.3.2."),
        };
        let voices: Vec<u8> = pitches(bar.chord.voices).collect();
        let order = [0, 2, 1, 3, 2, 1].into_iter().cycle();
        for ((step, strength), voice) in hits(rhythm).zip(order) {
            let mix = ARPEGGIO.scaled(strength).panned(voice as f32 * 0.35 - 0.4);
            self.echoed(bar.start + step, instrument, voices[voice] + 12, 4, mix);
        }
    }

    fn melody(&mut self, bar: &Bar) {
        for (eighth, eighths, note) in melody_notes(bar.melody) {
            let (step, held) = (bar.start + 2 * eighth, 2 * eighths);
            match bar.mood {
                Mood::Opening => self.echoed(step, Glass, note, 14, BELLS),
                Mood::Verse => self.echoed(step, Lead, note, held, LEAD.scaled(0.85)),
                Mood::Chorus => {
                    self.echoed(step, Lead, note, held, LEAD);
                    self.note(step, Keys, note - 12, 10, BELLS.scaled(0.5));
                }
                Mood::Bridge => self.echoed(step, Keys, note, 16, BELLS.scaled(0.85)),
            }
        }
    }

    fn drums(&mut self, bar: &Bar) {
        let [kicks, snares, hats] = bar.drums();
        self.beat(bar, kicks, &thump(pitch("A1"), 0.28), KICK);
        self.beat(bar, snares, &snare(), SNARE);
        self.beat(bar, hats, &tick(8000.0, 0.09), HAT);
        if bar.ends_section() {
            self.beat(bar, "9", &whoosh(500.0, 5000.0, seconds(18), 0.85), AIR);
        }
        if bar.place == 0 {
            self.beat(bar, "9", &tick(6000.0, 2.5), AIR);
        }
    }

    /// The tension stem: sixteenths that never rest, toms, and a high tremolo.
    fn urgency(&mut self, bar: &Bar) {
        let root = pitch(bar.chord.root) + 12;
        let top = pitches(bar.chord.voices).last().expect("a chord has notes") + 12;
        let intervals = [12, 0, 0, 12, 0, 0, 7, 0].into_iter().cycle();
        for ((step, strength), interval) in hits("9559558595595586").zip(intervals) {
            let side = if step % 2 == 0 { -0.3 } else { 0.3 };
            let mix = OSTINATO.scaled(strength).panned(side);
            self.note(bar.start + step, Pluck, root + interval, 5, mix);
            let swell = 0.2 + 0.015 * step as f32;
            self.note(bar.start + step, Pluck, top, 4, OSTINATO.scaled(swell).panned(-2.0 * side));
        }
        // The toms keep off the beats, where they would pile on the kick drum.
        let high_toms = if bar.place % 4 == 3 { ".....5...6.7.789" } else { ".......6.....6.." };
        self.beat(bar, "..79.......8..7.", &thump(pitch("E2"), 0.25), TOM.panned(-0.2));
        self.beat(bar, high_toms, &thump(pitch("B2"), 0.2), TOM.panned(0.3));
        self.beat(bar, "4647464746474658", &tick(5500.0, 0.06), HAT.panned(-0.4));
    }
}
