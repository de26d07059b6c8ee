//! Writing files so that nothing is lost or overwritten, and listing them.

use std::io;
use std::path::{Path, PathBuf};

use super::Problem;
use crate::platform::store::{self, NewFile};

pub fn create_folder(folder: &Path) -> Result<(), Problem> {
    store::create_folder(folder).map_err(|error| Problem::io("create the folder", folder, &error))
}

pub fn exists(path: &Path) -> bool {
    store::facts(path).is_ok()
}

/// Replaces `path` in one step, so that a crash leaves either the old file or the new one.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Problem> {
    store::replace(path, contents.as_ref()).map_err(|error| Problem::io("write", path, &error))
}

/// A file name made from a user's text, which can neither leave its folder nor upset any platform.
pub fn file_stem_from(text: &str) -> String {
    let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
    let stem: String = text.chars().take(48).map(safe).collect();
    let stem = stem.trim_matches('-').to_lowercase();
    let device = matches!(
        stem.trim_end_matches(char::is_numeric),
        "" | "con" | "prn" | "aux" | "nul" | "com" | "lpt"
    );
    if device { format!("file-{stem}") } else { stem }
}

/// Writes a new file in `folder`, named after `name` as far as is safe.
pub fn save_new(folder: &Path, name: &str, contents: &str) -> Result<PathBuf, Problem> {
    save_as_new(folder, &file_stem_from(name), contents)
}

/// As `save_new`, with a `stem` that is safe already.
pub fn save_as_new(folder: &Path, stem: &str, contents: &str) -> Result<PathBuf, Problem> {
    let (mut file, path) = create_unique(folder, stem)?;
    if let Err(error) = file.append(contents.as_bytes()) {
        drop(file);
        let _ = store::remove(&path);
        return Err(Problem::io("write", &path, &error));
    }
    Ok(path)
}

/// Creates `stem.ron` in `folder`, or `stem-2.ron` and so on: never a file that exists.
pub fn create_unique(folder: &Path, stem: &str) -> Result<(NewFile, PathBuf), Problem> {
    create_folder(folder)?;
    let mut path = folder.join(format!("{stem}.ron"));
    let mut copy = 1;
    loop {
        match NewFile::create(&path) {
            Ok(file) => return Ok((file, path)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            Err(error) => return Err(Problem::io("create", &path, &error)),
        }
        path = folder.join(format!("{stem}-{copy}.ron"));
    }
}

/// Moves a file into `folder` under its own name, or a numbered one if that is taken.
pub fn move_into(path: &Path, folder: &Path) -> Result<PathBuf, Problem> {
    move_as(path, folder, &path.file_stem().unwrap_or_default().to_string_lossy())
}

/// As `move_into`, with the name `stem.ron`.
pub fn move_as(path: &Path, folder: &Path, stem: &str) -> Result<PathBuf, Problem> {
    let (_, target) = create_unique(folder, stem)?;
    let moved = store::rename(path, &target).inspect_err(|_| drop(store::remove(&target)));
    moved.map(|()| target).map_err(|error| Problem::io("move", path, &error))
}

/// The `.ron` files in `folder`, by name; none if it cannot be read.
pub fn ron_files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = store::list(folder);
    files.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")));
    files.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));
    files
}
