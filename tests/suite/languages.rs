//! The languages' files against each other, against the code that uses them, and against the fonts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use sparmino::bot::Term;
use sparmino::saved::read_correction;
use sparmino::words::{self, Catalogue, Language, Outline};

use crate::harness::{assert_mentions, complaint, project};

const TRANSLATIONS: [Language; 3] = [Language::Japanese, Language::Chinese, Language::Korean];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn texts(folder: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let read =
        |file: PathBuf| (file.clone(), sparmino::files::decode(&std::fs::read(file).unwrap()));
    files(&project(folder)).into_iter().map(read)
}

fn files_of(language: Language) -> impl Iterator<Item = (PathBuf, String)> + use<> {
    Vec::from_iter(texts(&format!("assets/languages/{}", language.tag()))).into_iter()
}

/// Each message that the language's own files define.
fn ids(language: Language) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for (file, text) in files_of(language) {
        let (outlines, errors) = Outline::all_in(&text);
        assert_eq!(errors, [], "{}", file.display());
        for Outline { id, line, .. } in outlines {
            assert!(ids.insert(id), "{}, line {line}: defined twice", file.display());
        }
    }
    ids
}

fn english() -> &'static Catalogue {
    Catalogue::of(Language::English)
}

#[track_caller]
fn assert_none(what: &str, found: impl IntoIterator<Item = impl ToString>) {
    let found = Vec::from_iter(found.into_iter().map(|it| it.to_string()));
    assert!(found.is_empty(), "{what}:\n{}", found.join("\n"));
}

/// A string literal of the source, and the tokens around it.
struct Literal {
    file: PathBuf,
    text: String,
    /// The macros, calls, functions and attributes (`#`) that it stands in, the innermost last.
    within: Vec<String>,
    /// If it opens its brackets: each `name =` in them.
    names: Option<BTreeSet<String>>,
    /// Whether a colon follows, as one does the id of a form's row.
    heads_row: bool,
}

impl Literal {
    fn is_in(&self, name: &str) -> bool {
        self.within.last().is_some_and(|own| own == name)
    }
}

fn gather(file: &Path, tokens: TokenStream, within: &[String], found: &mut Vec<Literal>) {
    let tokens = Vec::from_iter(tokens);
    let word = |index: usize| match tokens.get(index) {
        Some(TokenTree::Group(_)) | None => String::new(),
        Some(token) => token.to_string(),
    };
    let mut function = None;
    for (index, token) in tokens.iter().enumerate() {
        let before = |steps| index.checked_sub(steps).map(word).unwrap_or_default();
        match token {
            TokenTree::Ident(name) if before(1) == "fn" => function = Some(format!("fn {name}")),
            TokenTree::Group(group) => {
                let is_body = group.delimiter() == proc_macro2::Delimiter::Brace;
                let name = function.take_if(|_| is_body);
                let name = name.unwrap_or(if before(1) == "!" { before(2) } else { before(1) });
                gather(file, group.stream(), &[within, &[name]].concat(), found);
            }
            TokenTree::Literal(_) => {
                let Ok(text) = syn::parse2::<syn::LitStr>(token.clone().into()) else { continue };
                let named =
                    (1..tokens.len()).filter(|&at| word(at - 1) == "," && word(at + 1) == "=");
                found.push(Literal {
                    file: file.to_owned(),
                    text: text.value(),
                    within: within.to_vec(),
                    names: (index == 0).then(|| named.map(word).collect()),
                    heads_row: word(index + 1) == ":",
                });
            }
            _ => {}
        }
    }
}

/// All but those of comments and unit tests.
fn literals(folder: &str) -> Vec<Literal> {
    let mut found = Vec::new();
    for (file, text) in texts(folder).filter(|(file, _)| !file.ends_with("tests.rs")) {
        if file.extension().is_some_and(|end| end == "rs") {
            gather(&file, text.parse().unwrap(), &[], &mut found);
        }
    }
    found.retain(|it| !it.is_in("#") && !it.within.iter().any(|name| name == "tests"));
    found
}

/// The messages that the code names outright.
fn named_in(literal: &Literal) -> Vec<String> {
    if literal.is_in("rows") && literal.heads_row {
        vec![literal.text.clone(), format!("{}.help", literal.text)]
    } else if (literal.is_in("t") || literal.is_in("msg")) && literal.names.is_some() {
        vec![literal.text.clone()]
    } else {
        Vec::new()
    }
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let all = ids(Language::English);
    assert_none(
        "in a file that is not built in",
        all.iter().filter(|id| !english().outlines.contains_key(*id)),
    );
    for language in TRANSLATIONS {
        let (own, catalogue) = (ids(language), Catalogue::of(language));
        assert_none(&format!("missing in {language:?}"), all.difference(&own));
        assert_none(&format!("only in {language:?}"), own.difference(&all));
        let differs = |id: &&String| catalogue.arguments_of(id) != english().arguments_of(id);
        assert_none(&format!("other arguments in {language:?}"), all.iter().filter(differs));
    }
    for (file, _) in Language::ALL.into_iter().flat_map(files_of) {
        assert_none("faults", read_correction(&file).err().unwrap_or_default());
    }
}

#[test]
fn every_message_that_the_code_names_exists_and_gets_its_arguments() {
    let all = ids(Language::English);
    let areas = BTreeSet::from_iter(all.iter().filter_map(|id| Some(id.split_once('-')?.0)));
    // One in a table is known by its look.
    let is_like_id = |text: &str| {
        let is_plain = |sign: char| sign.is_ascii_lowercase() || matches!(sign, '-' | '.');
        let area = text.split_once('-').filter(|_| !text.ends_with('-'));
        text.chars().all(is_plain) && area.is_some_and(|(area, _)| areas.contains(area))
    };
    let mut faults = Vec::new();
    for literal in literals("src") {
        let (mut named, file) = (named_in(&literal), literal.file.display());
        if named.is_empty() && is_like_id(&literal.text) {
            named.push(literal.text.clone());
        }
        for id in named {
            let needed =
                BTreeSet::from_iter(english().arguments_of(&id).into_iter().map(String::from));
            if !all.contains(&id) {
                faults.push(format!("{file}: there is no {id}"));
            } else if literal.is_in("t")
                && literal.names.as_ref().is_some_and(|given| *given != needed)
            {
                faults.push(format!("{file}: {id} takes {needed:?}"));
            }
        }
    }
    assert_none("faults", faults);
}

#[test]
fn every_message_is_used() {
    let mut used = BTreeSet::new();
    for literal in literals("src") {
        used.extend(named_in(&literal));
        used.insert(literal.text);
    }
    let keys = Term::ALL.iter().map(|term| term.key());
    used.extend(keys.flat_map(|key| [format!("term-{key}"), format!("term-{key}.help")]));
    for key in sparmino::bot::Dial::ALL.map(sparmino::bot::Dial::key) {
        used.extend(["", ".help", ".measure"].map(|part| format!("dial-{key}{part}")));
    }
    used.extend(english().outlines.values().flat_map(|outline| outline.quotes.clone()));
    // The page's scripts name some, and they and the openers' files hold the English of others.
    let others =
        String::from_iter(texts("assets/web").chain(texts("assets/openers")).map(|it| it.1));
    let is_held = |text: &str| others.contains(&format!("\"{text}\""));
    let is_reworded = |id: &str| {
        (id.starts_with("opener-") || id.starts_with("problem-"))
            && is_held(&words::filled(id, &[]))
    };
    let unused = ids(Language::English).into_iter().filter(|id| !used.contains(id));
    assert_none("unused", unused.filter(|id| !is_held(id) && !is_reworded(id)));
}

/// Words that are the same in every language, and parts of the names of keys.
const UNTRANSLATED: &str =
    "Sparmino SPAR MINO TETR Jstris TOJ SRS PPS APM APP WASD IJKL Key Digit Numpad Pad Escape";
/// Names of screens for the window's title, an id, and a command's errors.
const NEVER_DRAWN: [(&str, &[&str]); 4] = [
    ("backup.rs", &["Back up", "Restore"]),
    ("chooser.rs", &["Back up", "Export", "Open a file", "folder of the last file opened"]),
    ("film.rs", &["the window closed before every picture was saved"]),
    ("host/mod.rs", &["the graphics driver failed, and the window had to close"]),
];

fn is_english(text: &str) -> bool {
    let is_board =
        text.starts_with("v115@") || text.chars().all(|sign| ". IOTLJSZG".contains(sign));
    let outside_braces = Vec::from_iter(text.split(['{', '}']).step_by(2)).join("_");
    let words = outside_braces.split(|sign: char| !sign.is_ascii_alphabetic());
    let mut words = words.filter(|word| {
        let is_identifier =
            word.contains(char::is_lowercase) && word[1..].contains(char::is_uppercase);
        word.len() > 2 && !is_identifier && !UNTRANSLATED.split(' ').any(|it| it == *word)
    });
    let is_phrase = |word| text.contains(&format!("}} {word}")) || text.matches(' ').count() > 3;
    !is_board && words.any(|word| word.starts_with(char::is_uppercase) || is_phrase(word))
}

#[test]
fn no_screen_has_english_of_its_own() {
    assert!(["Leave", "START", "{count} rows", "it is not a bot"].into_iter().all(is_english));
    // These speak to a terminal or to whoever reads the code, or read what a file has.
    let unseen = [
        "expect",
        "panic",
        "unreachable",
        "eprintln",
        "println",
        "include_bytes",
        "include_str",
        "fn name",
        "fn made_name",
    ];
    let is_seen = |it: &Literal| {
        let is_listed = |&(file, texts): &(&str, &[&str])| {
            it.file.ends_with(file) && texts.contains(&&*it.text)
        };
        !it.within.iter().any(|name| unseen.contains(&&**name))
            && !["benchmark.rs", "failure.rs"].iter().any(|name| it.file.ends_with(name))
            && !NEVER_DRAWN.iter().any(is_listed)
    };
    let found = literals("src/app").into_iter().filter(|it| is_english(&it.text) && is_seen(it));
    assert_none("English", found.map(|it| format!("{}: {:?}", it.file.display(), it.text)));
}

#[cfg(feature = "gui")]
#[test]
fn every_letter_is_in_a_font_that_the_game_brings() {
    use epaint_default_fonts::{EMOJI_ICON, NOTO_EMOJI_REGULAR, UBUNTU_LIGHT};
    use skrifa::{FontRef, MetadataProvider};

    let font = |name: &str| std::fs::read(project(&format!("assets/fonts/{name}"))).unwrap();
    let in_code = String::from_iter(literals("src/app").into_iter().map(|it| it.text));
    let own_names = Language::ALL.map(Language::own_name).concat();
    for language in Language::ALL {
        let text =
            String::from_iter(files_of(language).map(|(_, text)| text)) + &in_code + &own_names;
        for (latin, weight) in [("Medium", "regular"), ("BoldItalic", "bold")] {
            let mut fonts = vec![font(&format!("ChakraPetch-{latin}.ttf")), font("languages.otf")];
            fonts.extend([UBUNTU_LIGHT, NOTO_EMOJI_REGULAR, EMOJI_ICON].map(Vec::from));
            if language != Language::English {
                fonts.push(font(&format!("{}-{weight}.otf", language.tag())));
            }
            let maps =
                Vec::from_iter(fonts.iter().map(|file| FontRef::new(file).unwrap().charmap()));
            let lacks = |&letter: &char| {
                !letter.is_control() && maps.iter().all(|map| map.map(letter).is_none())
            };
            let lacking =
                String::from_iter(BTreeSet::from_iter(text.chars()).into_iter().filter(lacks));
            assert_eq!(lacking, "", "no {weight} font of {language:?} has these; run .ci/fonts");
        }
    }
}

#[test]
fn the_system_s_first_known_language_is_chosen() {
    for (locales, language) in [
        (&["ja-JP", "en"][..], Language::Japanese),
        (&["fr-FR", "ko_KR.UTF-8", "ja"], Language::Korean),
        (&["zh-Hant-TW"], Language::Chinese),
        (&["en-GB", "zh-CN"], Language::English),
        (&["kok-IN", "jam", "C", ""], Language::English),
    ] {
        assert_eq!(Language::first_of(locales), language, "{locales:?}");
    }
}

#[test]
fn a_language_belongs_to_its_thread_and_a_wrong_id_is_only_noted() {
    words::speak(Catalogue::of(Language::Japanese));
    assert_eq!(words::text("grade-blunder"), "大悪手");
    assert_eq!(words::in_english(|| words::text("grade-blunder")), "Blunder");
    assert_eq!(std::thread::spawn(|| words::text("grade-blunder")).join().unwrap(), "Blunder");
    assert_eq!(words::take_missed(), None);
    assert_eq!(words::text("grade-blender"), "grade-blender");
    assert_eq!(words::take_missed().as_deref(), Some("grade-blender"));
    // A name is no number, whatever it looks like.
    assert_eq!(words::filled("outcome-winner", &[("name", &"007")]), "勝者：007");
}

#[test]
fn every_problem_is_known_again_by_its_english() {
    let mut strays = Vec::new();
    for id in ids(Language::English).iter().filter(|id| id.starts_with("problem-")) {
        let names = english().arguments_of(id);
        let said = || {
            let cause = words::filled("problem-read", &[("cause", &words::text("problem-empty"))]);
            let value =
                |name: &str| if name == "cause" { cause.clone() } else { format!("<{name}>") };
            let values = BTreeMap::from_iter(names.iter().map(|&name| (name, value(name))));
            let given = values.iter().map(|(&name, value)| (name, value as &dyn std::fmt::Display));
            words::filled(id, &Vec::from_iter(given))
        };
        for language in TRANSLATIONS {
            words::speak(Catalogue::of(language));
            let (reworded, wanted) = (words::cause(words::in_english(said)), said());
            strays.extend((reworded != wanted).then(|| format!("{id}: {reworded}")));
        }
    }
    assert_none("reworded otherwise", strays);
    assert_eq!(words::cause("Broken pipe (os error 32)"), "Broken pipe (os error 32)");
}

#[test]
fn a_bad_correction_is_refused_with_its_line_and_cause() {
    let home = tempfile::tempdir().unwrap();
    let deep = format!("grade-good = {}", "{".repeat(100_000));
    for (line, cause) in [
        (&b"grade-good Good"[..], "="),
        (b"grade-good = { $open", "}"),
        (b"grade-god = Good", "no message `grade-god`"),
        (b"outcome-winner = { $who }", "`$who`"),
        (b"grade-good = { grade-good }", "quotes itself"),
        (b"grade-good = \x8d\x44\x8e\xe8", "UTF-8"),
        (deep.as_bytes(), "nested"),
    ] {
        let text = [b"# Mine\ngrade-best = Best\n", line, b"\ngrade-mistake = Oops\n"].concat();
        std::fs::write(home.path().join("mine.ftl"), text).unwrap();
        let said = complaint(home.path(), &["config", "check", "mine.ftl"]);
        assert_mentions(said, &["mine.ftl, line 3", cause]);
    }
}

#[test]
fn no_slip_of_a_wide_keyboard_in_a_correction_panics() {
    let sound = "mode-rows = { $count ->\n    [1] 一段\n   *[other] { $count }{ \"\\u6BB5\" }\n}\n";
    assert_eq!(english().faults_in(sound), []);
    for (at, _) in sound.char_indices() {
        for slip in ["　", "＝", "段"] {
            let text = [&sound[..at], slip, &sound[at..]].concat();
            let faults = english().faults_in(&text);
            assert!(faults.iter().all(|(line, _)| (1..=5).contains(line)), "{text}");
        }
    }
}
