//! Imports point downward only, and the simulation stays free of what would break replays.

use std::path::{Path, PathBuf};

use crate::harness::project;

/// From the bottom up. A module may use those of lower layers.
const LAYERS: [&[&str]; 10] = [
    &["files"],
    &["rules"],
    &["sim", "bot", "fumen"],
    &["replay", "tbp"],
    &["config"],
    &["pilot"],
    &["arena"],
    &["coach"],
    &["app"],
    &["cli"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn layer(module: &str) -> usize {
    LAYERS
        .iter()
        .position(|layer| layer.contains(&module))
        .unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

#[test]
fn imports_point_downward() {
    let folders = std::fs::read_dir(project("src")).unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir()) {
        let module = folder.file_name().unwrap().to_str().unwrap();
        for file in sources(&folder) {
            for rest in std::fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
                let used = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
                assert!(
                    used == module || layer(used) < layer(module),
                    "{} uses `{used}`",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn the_simulation_has_no_floats_clocks_or_hash_order() {
    for file in sources(&project("src/sim")).iter().filter(|file| !file.ends_with("figures.rs")) {
        let text = std::fs::read_to_string(file).unwrap();
        for banned in ["f32", "f64", "Instant::now", "SystemTime", "HashMap", "HashSet", "Local<"] {
            assert!(!text.contains(banned), "{} uses {banned}", file.display());
        }
    }
}
