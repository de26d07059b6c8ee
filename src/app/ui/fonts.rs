//! Japanese, Chinese and Korean letters, from the system's fonts.

use std::sync::LazyLock;

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FontFamily};
use skrifa::{FontRef, MetadataProvider};

use crate::platform::{IS_BROWSER, Job};

/// Kana, traditional and simplified characters, and Hangul.
const SAMPLES: [char; 4] = ['あ', '漢', '汉', '한'];

/// A file and a face in it for each script. Reading every font takes a while, so it is done once.
static FACES: LazyLock<Vec<(Vec<u8>, u32)>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<_> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        let has_serifs = ["Serif", "Mincho", "Song", "Ming", "Batang"]
            .iter()
            .any(|kind| face.post_script_name.contains(kind));
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            has_serifs,
            face.monospaced,
        )
    });
    let mut found: Vec<(Vec<u8>, u32)> = Vec::new();
    for sample in SAMPLES {
        let has_it = |file: &[u8], index| {
            FontRef::from_index(file, index).is_ok_and(|font| font.charmap().map(sample).is_some())
        };
        if !found.iter().any(|(file, index)| has_it(file, *index)) {
            let copy = |file: &[u8], index| has_it(file, index).then(|| (file.to_vec(), index));
            found.extend(faces.iter().find_map(|face| fonts.with_face_data(face.id, copy)?));
        }
    }
    found
});

/// They join `families` as soon as they have been found. A page cannot read any.
pub fn add_system_fonts(context: &Context, families: [FontFamily; 2]) {
    if IS_BROWSER {
        return;
    }
    let context = context.clone();
    Job::in_passing(move || {
        for (number, (file, index)) in FACES.iter().enumerate() {
            let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
            let data = FontData { index: *index, ..FontData::from_static(file) };
            context.add_font(FontInsert::new(
                &format!("system {number}"),
                data,
                families.clone().map(last).into(),
            ));
        }
    });
}
