//! The notes of the music: four sections of eight bars.

/// The MIDI number of a note such as `F#5`.
pub(super) fn pitch(name: &str) -> u8 {
    let (letter, octave) = name.split_at(name.len() - 1);
    let semitone = "C.D.EF.G.A.B".find(&letter[..1]).expect("a note starts with A to G") as u8;
    let octave: u8 = octave.parse().expect("a note ends with its octave");
    12 * (octave + 1) + semitone + u8::from(letter.ends_with('#'))
}

pub(super) fn pitches(names: &str) -> impl Iterator<Item = u8> {
    names.split(' ').map(pitch)
}

/// The notes of a bar of melody as (eighth it starts on, eighths it lasts, pitch).
pub(super) fn melody_notes(bar: &str) -> impl Iterator<Item = (usize, usize, u8)> {
    let notes = bar.split(' ').enumerate().filter(|&(_, name)| name != "-" && name != ".");
    notes.map(|(start, name)| {
        let ties = bar.split(' ').skip(start + 1).take_while(|&name| name == "-").count();
        (start, 1 + ties, pitch(name))
    })
}

#[derive(Clone, Copy)]
pub(super) struct Voicing {
    pub root: &'static str,
    pub voices: &'static str,
}

const B_MINOR: Voicing = Voicing { root: "B1", voices: "A3 D4 F#4 B4" };
const D_MAJOR: Voicing = Voicing { root: "D2", voices: "A3 D4 F#4 A4" };
const E_MINOR: Voicing = Voicing { root: "E2", voices: "G3 D4 F#4 B4" };
const F_SHARP_MINOR: Voicing = Voicing { root: "F#2", voices: "A3 C#4 E4 A4" };
const G_MAJOR: Voicing = Voicing { root: "G2", voices: "B3 D4 F#4 A4" };
const A_MAJOR: Voicing = Voicing { root: "A2", voices: "A3 C#4 E4 B4" };
const A_SUSPENDED: Voicing = Voicing { root: "A1", voices: "A3 D4 E4 B4" };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Opening,
    Verse,
    Chorus,
    Bridge,
}

pub(super) const BARS_PER_SECTION: usize = 8;

/// Each bar is a chord and eight eighths of melody, where `-` holds a note and `.` rests.
pub(super) const SECTIONS: [(Mood, [(Voicing, &str); BARS_PER_SECTION]); 4] = [
    (
        Mood::Opening,
        [
            (B_MINOR, "F#5 - - B4 - - . ."),
            (G_MAJOR, ". . . . . D5 E5 F#5"),
            (D_MAJOR, "E5 - - A4 - - . ."),
            (A_MAJOR, ". . . . . . . ."),
            (B_MINOR, "F#5 - - B4 - - . ."),
            (G_MAJOR, ". . . . . F#5 A5 B5"),
            (E_MINOR, "F#5 - - E5 - - B4 -"),
            (F_SHARP_MINOR, "C#5 - - - . . . ."),
        ],
    ),
    (
        Mood::Verse,
        [
            (B_MINOR, "F#5 - - B4 - D5 E5 -"),
            (G_MAJOR, "F#5 - A5 F#5 - - D5 -"),
            (D_MAJOR, "E5 - - A4 - D5 F#5 -"),
            (A_MAJOR, "E5 - - - . . C#5 E5"),
            (B_MINOR, "F#5 - - B4 - D5 E5 -"),
            (G_MAJOR, "F#5 - B5 A5 - - F#5 -"),
            (E_MINOR, "E5 - F#5 E5 - D5 B4 -"),
            (F_SHARP_MINOR, "C#5 - - - . E5 F#5 A5"),
        ],
    ),
    (
        Mood::Chorus,
        [
            (G_MAJOR, "B5 - - A5 - F#5 D5 -"),
            (A_MAJOR, "E5 - - A5 - - B5 -"),
            (F_SHARP_MINOR, "C#6 - - A5 - E5 F#5 A5"),
            (B_MINOR, "F#5 - - - . D5 E5 F#5"),
            (E_MINOR, "B5 - - A5 - F#5 E5 -"),
            (A_MAJOR, "A5 - - B5 - - C#6 -"),
            (D_MAJOR, "D6 - - A5 - F#5 E5 F#5"),
            (F_SHARP_MINOR, "A5 - - - - - . ."),
        ],
    ),
    (
        Mood::Bridge,
        [
            (E_MINOR, "B5 - - - F#5 - - -"),
            (B_MINOR, ". . D5 E5 F#5 - A5 -"),
            (G_MAJOR, "B5 - - - D5 - - -"),
            (D_MAJOR, ". . F#5 E5 D5 - A4 -"),
            (E_MINOR, "B4 - - E5 - - F#5 -"),
            (F_SHARP_MINOR, "A5 - - E5 - - C#5 -"),
            (G_MAJOR, "D5 - - F#5 - - B5 -"),
            (A_SUSPENDED, "A5 - - - E5 - - -"),
        ],
    ),
];
