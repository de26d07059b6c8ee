//! Japanese, Chinese and Korean letters: those of the messages are built in, and the system has
//! the rest.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::task::Poll;

use fontdb::{Database, FaceInfo, ID};
use skrifa::{FontRef, MetadataProvider};

use super::Strand;
use crate::platform::Face;

pub fn of_messages(language: &str, bold: bool) -> Poll<Option<Face>> {
    let file: &[u8] = match (language, bold) {
        ("ja", false) => include_bytes!("../../../assets/fonts/ja-regular.otf"),
        ("ja", true) => include_bytes!("../../../assets/fonts/ja-bold.otf"),
        ("zh-CN", false) => include_bytes!("../../../assets/fonts/zh-CN-regular.otf"),
        ("zh-CN", true) => include_bytes!("../../../assets/fonts/zh-CN-bold.otf"),
        ("ko", false) => include_bytes!("../../../assets/fonts/ko-regular.otf"),
        ("ko", true) => include_bytes!("../../../assets/fonts/ko-bold.otf"),
        _ => return Poll::Ready(None),
    };
    Poll::Ready(Some(Face::first(file)))
}

/// Reading every font takes a while, so it is done on another thread, and once.
pub fn with_letter(letter: char, language: &'static str) -> Poll<Option<Face>> {
    type Answers = BTreeMap<(char, &'static str), Poll<Option<Face>>>;
    static ANSWERS: Mutex<Answers> = Mutex::new(BTreeMap::new());
    static SEARCHES: LazyLock<Strand> = LazyLock::new(Strand::default);
    let answers = || ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    *answers().entry((letter, language)).or_insert_with(|| {
        SEARCHES.run(move || {
            let face = search(letter, language);
            answers().insert((letter, language), Poll::Ready(face));
        });
        Poll::Pending
    })
}

/// Lower for a plain face that has the language's own forms, as far as its name tells.
fn unfitness(face: &FaceInfo, language: &str) -> impl Ord + use<> {
    let is_named = |names: &[&str]| names.iter().any(|name| face.post_script_name.contains(name));
    let is_native = is_named(match language {
        "ja" => &["CJKjp", "JP", "YuGothic", "Meiryo", "HiraginoSans-", "HiraKaku", "IPA"],
        "ko" => &["CJKkr", "KR", "Malgun", "AppleSDGothic", "Nanum"],
        _ => &["CJKsc", "SC", "YaHei", "WenQuanYi"],
    });
    let has_serifs = is_named(&["Serif", "Mincho", "Song", "Ming", "Batang"]);
    let is_slanted = face.style != fontdb::Style::Normal;
    (is_slanted, !is_native, has_serifs, face.weight.0.abs_diff(400), face.monospaced)
}

fn search(letter: char, language: &str) -> Option<Face> {
    static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    static READ: Mutex<BTreeMap<ID, Face>> = Mutex::new(BTreeMap::new());
    let mut faces = Vec::from_iter(SYSTEM.faces());
    faces.sort_by_cached_key(|face| unfitness(face, language));
    let take = |id, file: &[u8], index| {
        FontRef::from_index(file, index).ok()?.charmap().map(letter)?;
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        Some(*read.entry(id).or_insert_with(|| Face { file: file.to_vec().leak(), index }))
    };
    let try_face = |id| SYSTEM.with_face_data(id, |file, index| take(id, file, index))?;
    faces.iter().find_map(|face| try_face(face.id))
}
