//! Imports point downward only, and the simulation stays free of what would break replays.

use std::path::{Path, PathBuf};

use crate::harness::project;

/// From the bottom up. A module may use those of lower layers.
const LAYERS: [&[&str]; 15] = [
    &["platform"],
    &["files"],
    &["rules"],
    &["solver"],
    &["sim", "bot", "fumen"],
    &["replay", "tbp"],
    &["tetrio"],
    &["config"],
    &["pilot"],
    &["arena", "online"],
    &["practice", "train"],
    &["coach"],
    &["backup"],
    &["app"],
    &["cli"],
];

/// The same within `app`.
const WINDOW_LAYERS: [&[&str]; 8] = [
    &["background", "controller", "session", "ui"],
    &["view"],
    &["sound", "stage"],
    &["shared"],
    &["lab"],
    &["screens"],
    &["model"],
    &["host"],
];

/// The same within `app::view`.
const VIEW_LAYERS: [&[&str]; 5] = [
    &["beats", "layout", "skin"],
    &["canvas", "scene"],
    &["callouts", "keys", "logo", "plan", "scoreboard"],
    &["hud"],
    &["show"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The length of the comment or literal that `text` starts with, if it starts with one.
fn prose_length(text: &str) -> Option<usize> {
    let through = |from: usize, end: &str| text[from..].find(end).map(|at| from + at + end.len());
    let raw = text.strip_prefix(['b', 'c']).unwrap_or(text).strip_prefix('r');
    if let Some((hashes, rest)) =
        raw.map(|raw| raw.split_at(raw.len() - raw.trim_start_matches('#').len()))
        && rest.starts_with('"')
    {
        return through(text.len() - rest.len() + 1, &format!("\"{hashes}"));
    }
    match text.as_bytes() {
        [b'/', b'/', ..] => through(2, "\n").or(Some(text.len())),
        [b'/', b'*', ..] => through(2, "*/"),
        [b'\'', b'\\', ..] => through(3, "'"),
        // A lifetime has no closing quote.
        [b'\'', ..] if text.chars().nth(2) == Some('\'') => through(1, "'"),
        [b'"', rest @ ..] => {
            let mut end = 0;
            while *rest.get(end)? != b'"' {
                end += if rest[end] == b'\\' { 2 } else { 1 };
            }
            Some(end + 2)
        }
        _ => None,
    }
}

/// Words, `::` and single marks. Of comments and literals only quoted paths, as serde's, are kept.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some(length) = prose_length(text) {
            if ["\"crate::", "\"super::"].iter().any(|start| text.starts_with(start)) {
                found.extend(tokens(&text[1..length - 1]));
            }
            text = &text[length..];
            continue;
        }
        text = text.strip_prefix("r#").unwrap_or(text);
        let length = match first {
            ':' if text.starts_with("::") => 2,
            _ if is_word(first) => text.find(|letter| !is_word(letter)).unwrap_or(text.len()),
            _ => first.len_utf8(),
        };
        found.extend((!first.is_whitespace()).then_some(&text[..length]));
        text = &text[length..];
    }
    found
}

/// A path from the crate's root, and the name that it goes by.
struct Import<'a> {
    path: Vec<&'a str>,
    name: &'a str,
}

/// Takes a path or a tree of them, which continues `path`, off the front of `rest`.
fn read_tree<'a>(rest: &mut &[&'a str], mut path: Vec<&'a str>, found: &mut Vec<Import<'a>>) {
    while let Some(&token) = rest.split_off_first() {
        match token {
            "{" => {
                while rest.first().is_some_and(|&next| next != "}") {
                    read_tree(rest, path.clone(), found);
                    *rest = rest.strip_prefix(&[","]).unwrap_or(rest);
                }
                rest.split_off_first();
                return;
            }
            "::" => continue,
            "crate" | "sparmino" => path.clear(),
            "super" => path.truncate(path.len().saturating_sub(1)),
            "self" | "*" => {}
            name => path.push(name),
        }
        if rest.first() != Some(&"::") {
            break;
        }
    }
    let mut name = path.last().copied().unwrap_or_default();
    if let ["as", alias, after @ ..] = *rest {
        (name, *rest) = (alias, after);
    }
    found.push(Import { path, name });
}

/// What `text`, the source of `module`, imports or names by a path that starts in this crate.
/// Another crate's items come out as if they lay within `module`.
fn imports<'a>(module: &[&'a str], text: &'a str) -> Vec<Import<'a>> {
    let tokens = tokens(text);
    let (mut rest, mut found) = (tokens.as_slice(), Vec::new());
    // For each open brace, the name of the module that it opens.
    let mut braces: Vec<Option<&str>> = Vec::new();
    while let [first, after @ ..] = rest {
        let here = || module.iter().chain(braces.iter().flatten()).copied().collect();
        match rest {
            ["use", next, ..] if *next != "<" => {
                rest = after;
                read_tree(&mut rest, here(), &mut found);
            }
            ["crate" | "super" | "self" | "sparmino", "::", ..] | ["crate", "self", ..] => {
                read_tree(&mut rest, here(), &mut found);
            }
            ["pub", "(", "in", _, after @ ..] => rest = after,
            ["mod", name, "{", after @ ..] => {
                braces.push(Some(*name));
                rest = after;
            }
            _ => {
                match *first {
                    "{" => braces.push(None),
                    "}" => braces.truncate(braces.len().saturating_sub(1)),
                    _ => {}
                }
                rest = after;
            }
        }
    }
    found
}

/// The modules directly under `root`, and their order.
struct Layered<'a> {
    root: &'a [&'a str],
    /// The root's own file, whose imports lend the modules' items other paths.
    source: &'a str,
    layers: &'a [&'a [&'a str]],
}

impl Layered<'_> {
    /// What `text`, the source of the module `names` under the root, may not use. A glob or a name
    /// for the root itself reaches every layer by paths that do not show it, and is given as `*`.
    fn breaches(&self, names: &[&str], text: &str) -> Vec<String> {
        let layer = |module: &str| self.layers.iter().position(|layer| layer.contains(&module));
        let own = layer(names[0]).unwrap_or_else(|| panic!("`{}` is in no layer", names[0]));
        let lent = imports(self.root, self.source);
        let breach = |import: Import<'_>| {
            let Some(&name) = import.path.strip_prefix(self.root)?.first() else {
                return Some("*".to_owned());
            };
            let lender = lent.iter().find(|lent| lent.name == name);
            let used = *lender.map_or(Some(&name), |lent| lent.path.get(self.root.len()))?;
            (used != names[0] && layer(used)? >= own).then(|| used.to_owned())
        };
        imports(&[self.root, names].concat(), text).into_iter().filter_map(breach).collect()
    }
}

/// Checks the modules beside `root_file`, the source of the module `root`.
fn assert_layered(root_file: &str, root: &[&str], layers: &[&[&str]]) {
    let root_file = project(root_file);
    let folder = root_file.parent().unwrap();
    let source = &std::fs::read_to_string(&root_file).unwrap();
    for file in sources(folder) {
        let path = file.strip_prefix(folder).unwrap().with_extension("");
        let names: Vec<_> =
            path.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod").collect();
        if !matches!(names[..], [] | ["lib" | "main" | "build"]) {
            let text = std::fs::read_to_string(&file).unwrap();
            let breaches = Layered { root, source, layers }.breaches(&names, &text);
            assert!(breaches.is_empty(), "{} uses {breaches:?}", file.display());
        }
    }
}

#[test]
fn imports_point_downward() {
    assert_layered("src/lib.rs", &[], &LAYERS);
    assert_layered("src/app/mod.rs", &["app"], &WINDOW_LAYERS);
    assert_layered("src/app/view/mod.rs", &["app", "view"], &VIEW_LAYERS);
}

#[test]
fn every_form_of_import_is_seen() {
    let layered = Layered { root: &[], source: "", layers: &LAYERS };
    for (text, used) in [
        ("use crate::cli::run;", &["cli"][..]),
        ("use crate::bot;", &["bot"]),
        ("pub(crate) use crate::cli as commands;", &["cli"]),
        ("use crate::{rules, cli, app::Model};", &["cli", "app"]),
        ("use crate::{rules::{self, spin::{Spin, Spins}}, {cli::{run}},};", &["cli"]),
        ("use {std::fmt, crate::cli};", &["cli"]),
        ("use crate :: /* up */ {\n    // }\n    r#cli,\n};", &["cli"]),
        ("use crate::cli::*;", &["cli"]),
        ("use super::super::cli;", &["cli"]),
        ("use super::super::{files, cli};", &["cli"]),
        ("use super::{Match, super::cli};", &["cli"]),
        ("use self::super::super::cli;", &["cli"]),
        ("use ::sparmino::cli;", &["cli"]),
        ("mod tests { fn f() {} use super::super::super::cli; }", &["cli"]),
        ("mod tests { const C: char = '{'; } use super::super::cli;", &["cli"]),
        ("fn f<'a>() { g('\"', '\\'', \"//\\\"\", crate::cli::run::<u8>()) }", &["cli"]),
        ("fn f() { for x in super::super::cli::ALL {} }", &["cli"]),
        ("macro_rules! m { () => { $crate::cli::run() } }", &["cli"]),
        ("#[serde(with = \"crate::config::keys\")]", &["config"]),
        ("use crate::*; fn f() { cli::run() }", &["*"]),
        ("use super::super::*;", &["*"]),
        ("use crate as root;", &["*"]),
        ("use crate::{self as root};", &["*"]),
        ("extern crate self as root;", &["*"]),
        ("use crate::{files, rules::Piece, sim::Match};", &[]),
        ("use super::{cli, *}; use other::{app, bot};", &[]),
        ("mod tests { use super::super::*; }", &[]),
        ("pub(crate) fn f() -> impl Sized + use<> {}", &[]),
        ("// crate::cli\nconst S: [&str; 2] = [\"use crate::cli\", r#\"\" crate::cli\"#];", &[]),
    ] {
        assert_eq!(layered.breaches(&["sim", "game"], text), used, "{text}");
    }
}

#[test]
fn imports_through_the_window_s_root_are_seen() {
    let source =
        "pub use bevy_egui::egui; pub use host::{close, run as open}; pub use model::Model;";
    let layered = Layered { root: &["app"], source, layers: &WINDOW_LAYERS };
    for (text, used) in [
        ("use crate::app::{ui, screens::Screen};", &["screens"][..]),
        ("use crate::{rules, app::{lab, view}};", &["lab"]),
        ("use super::{Model, open};", &["model", "host"]),
        ("use crate::app; fn f() { app::host::run() }", &["*"]),
        ("use crate::app::{egui, ui}; pub(in crate::app) struct S;", &[]),
    ] {
        assert_eq!(layered.breaches(&["view"], text), used, "{text}");
    }
}

#[test]
fn the_simulation_has_no_floats_clocks_or_hash_order() {
    for file in sources(&project("src/sim")).iter().filter(|file| !file.ends_with("rates.rs")) {
        let text = std::fs::read_to_string(file).unwrap();
        for banned in ["f32", "f64", "Instant::now", "SystemTime", "HashMap", "HashSet", "Local<"] {
            assert!(!text.contains(banned), "{} uses {banned}", file.display());
        }
    }
}

/// These compile for a browser, and fail only when they run there.
#[test]
fn what_a_browser_lacks_is_reached_only_through_the_platform() {
    let never_in_a_page = [
        "platform",
        "cli",
        "train",
        "tbp",
        "online/server/host",
        "online/load.rs",
        "app/host/benchmark.rs",
    ];
    let source = project("src");
    for file in sources(&source) {
        let text = std::fs::read_to_string(&file).unwrap();
        let is_exempt = never_in_a_page.iter().any(|part| file.starts_with(source.join(part)));
        let code = text.split("#[cfg(test)]\nmod").next().filter(|_| !is_exempt).unwrap_or("");
        for banned in [
            "std::fs",
            "time::Instant",
            "Duration, Instant",
            "SystemTime",
            "thread::spawn",
            ".exists()",
            "RandomState",
        ] {
            assert!(!code.contains(banned), "{} uses {banned}", file.display());
        }
    }
}
