//! Imports point downward only, and the simulation stays free of what would break replays.

use std::collections::BTreeMap;
use std::path::PathBuf;

use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Ident, ItemExternCrate, ItemMod, ItemUse, LitStr, Path, Token, UseTree, VisRestricted};

use crate::harness::project;

/// From the bottom up. A module may use those of lower layers.
const LAYERS: &[&[&str]] = &[
    &["words"],
    &["platform"],
    &["files"],
    &["rules", "saved"],
    &["solver", "fumen"],
    &["openers"],
    &["sim", "bot"],
    &["replay", "tbp"],
    &["tetrio", "players"],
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
const WINDOW_LAYERS: &[&[&str]] = &[
    &["background", "controller", "languages", "session", "ui"],
    &["view"],
    &["sound", "stage", "touch"],
    &["screen"],
    &["lab"],
    &["screens"],
    &["model"],
    &["host"],
];

fn sources(folder: &std::path::Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// A path from the crate's root, and the name that it goes by.
struct Import {
    path: Vec<String>,
    name: String,
}

/// Collects what a file imports, or names by a path that starts in this crate. Another crate's
/// items come out as if they lay within the file's module.
struct Imports {
    module: Vec<String>,
    found: Vec<Import>,
}

fn followed(mut path: Vec<String>, segment: &Ident) -> Vec<String> {
    match segment.unraw().to_string().as_str() {
        "crate" | "sparmino" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        name => path.push(name.to_owned()),
    }
    path
}

impl Imports {
    fn add(&mut self, path: Vec<String>, alias: Option<&Ident>) {
        let name = alias.map(Ident::to_string).or(path.last().cloned()).unwrap_or_default();
        self.found.push(Import { path, name });
    }

    fn add_tree(&mut self, path: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => self.add_tree(followed(path, &step.ident), &step.tree),
            UseTree::Name(name) => self.add(followed(path, &name.ident), None),
            UseTree::Rename(name) => self.add(followed(path, &name.ident), Some(&name.rename)),
            UseTree::Glob(_) => self.add(path, None),
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.add_tree(path.clone(), tree))
            }
        }
    }

    /// Macros and attributes hold bare tokens, among which serde's paths are strings.
    fn add_tokens(&mut self, tokens: ParseStream<'_>) -> syn::Result<()> {
        while !tokens.is_empty() {
            if tokens.peek2(Token![::]) && Path::parse_mod_style(&tokens.fork()).is_ok() {
                self.visit_path(&Path::parse_mod_style(tokens)?);
            } else if tokens.peek(LitStr) {
                tokens.parse::<LitStr>()?.parse().iter().for_each(|path| self.visit_path(path));
            } else if let TokenTree::Group(group) = tokens.parse()? {
                self.visit_token_stream(&group.stream());
            }
        }
        Ok(())
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(self.module.clone(), &item.tree);
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        if item.ident == "self" {
            self.add(Vec::new(), None);
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_path(&mut self, path: &Path) {
        let segments = path.segments.iter().map(|segment| &segment.ident);
        let is_ours =
            ["crate", "super", "self", "sparmino"].iter().any(|own| path.segments[0].ident == own);
        if is_ours && path.segments.len() > 1 {
            self.add(segments.fold(self.module.clone(), followed), None);
        }
        visit::visit_path(self, path);
    }

    fn visit_vis_restricted(&mut self, _: &VisRestricted) {}

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        (|tokens: ParseStream<'_>| self.add_tokens(tokens)).parse2(tokens.clone()).unwrap();
    }
}

fn imports(module: &[impl ToString], text: &str) -> Vec<Import> {
    let mut imports =
        Imports { module: module.iter().map(ToString::to_string).collect(), found: Vec::new() };
    imports.visit_file(&syn::parse_file(text).unwrap());
    imports.found
}

/// The source of each module of the library, by its path.
fn modules() -> BTreeMap<Vec<String>, String> {
    let folder = project("src");
    let module = |file: PathBuf| {
        let path = file.strip_prefix(&folder).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
        (
            names.filter(|name| name != "mod" && name != "lib").collect(),
            std::fs::read_to_string(&file).unwrap(),
        )
    };
    let is_apart =
        |file: &PathBuf| ["main.rs", "build.rs"].iter().any(|name| *file == folder.join(name));
    sources(&folder).into_iter().filter(|file| !is_apart(file)).map(module).collect()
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
        let breach = |Import { path, .. }| {
            let depth = self.root.len();
            (path.get(..depth)? == self.root).then_some(())?;
            let Some(name) = path.get(depth) else { return Some("*".to_owned()) };
            let lender = lent.iter().find(|lent| lent.name == *name);
            let used = lender.map_or(Some(name), |lent| lent.path.get(depth))?;
            (used != names[0] && layer(used)? >= own).then(|| used.clone())
        };
        imports(&[self.root, names].concat(), text).into_iter().filter_map(breach).collect()
    }
}

#[test]
fn imports_point_downward() {
    let modules = modules();
    for (root, layers) in [(&[][..], LAYERS), (&["app"], WINDOW_LAYERS)] {
        let source = modules.iter().find(|(path, _)| *path == root).unwrap().1;
        for (path, text) in &modules {
            let path: Vec<&str> = path.iter().map(String::as_str).collect();
            if let Some(names @ [_, ..]) = path.strip_prefix(root) {
                let breaches = Layered { root, source, layers }.breaches(names, text);
                assert!(breaches.is_empty(), "{} uses {breaches:?}", path.join("::"));
            }
        }
    }
}

/// The modules under `root` that are on a circle of imports, or lead to one. A module's use of
/// its own parent's items does not count.
fn tangled(modules: &BTreeMap<Vec<String>, String>, root: &[&str]) -> Vec<String> {
    let is_under = |path: &[String]| path.get(..root.len()).is_some_and(|start| start == root);
    let all: BTreeMap<_, _> = (modules.iter().filter(|(path, _)| is_under(path)))
        .map(|(path, text)| (path.as_slice(), imports(path, text)))
        .collect();
    let home_of = |import: &Import| {
        let mut path = import.path.clone();
        loop {
            let (&home, lent) =
                (0..=path.len()).rev().find_map(|end| all.get_key_value(&path[..end]))?;
            match lent.iter().find(|lent| {
                path.get(home.len()) == Some(&lent.name) && lent.path.starts_with(home)
            }) {
                Some(lent) if lent.path != path => path.clone_from(&lent.path),
                _ => return Some(home),
            }
        }
    };
    let mut uses: BTreeMap<_, Vec<_>> = (all.iter())
        .map(|(&own, imports)| {
            (
                own,
                imports.iter().filter_map(home_of).filter(|used| !own.starts_with(used)).collect(),
            )
        })
        .collect();
    while let Some((&free, _)) =
        uses.iter().find(|(_, used)| used.iter().all(|used| !uses.contains_key(used)))
    {
        uses.remove(free);
    }
    uses.into_keys().map(|path| path.join("::")).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut modules = modules();
    for root in [&["sim"][..], &["coach"], &["app", "view"]] {
        assert_eq!(tangled(&modules, root), [""; 0]);
    }
    let grade = ["coach", "grade"].map(String::from).to_vec();
    modules.get_mut(&grade).unwrap().push_str("use super::Judge;");
    assert!(tangled(&modules, &["coach"]).contains(&"coach::grade".to_owned()));
}

#[test]
fn every_form_of_import_is_seen() {
    let layered = Layered { root: &[], source: "", layers: LAYERS };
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
        ("fn f() { println!(\"{}\", [crate::cli::NAME][0]) }", &["cli"]),
        ("#[serde(with = \"crate::config::keys\")] struct S;", &["config"]),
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
    let layered = Layered { root: &["app"], source, layers: WINDOW_LAYERS };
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
