//! Writing files so that nothing is lost or overwritten, and listing them.

use std::io;
use std::path::{Path, PathBuf};

use super::Problem;
use crate::platform::store::{self, NewFile};

pub fn create_folder(folder: &Path) -> Result<(), Problem> {
    store::create_folder(folder)
        .map_err(|error| Problem::io("problem-create-the-folder", folder, &error))
}

pub fn exists(path: &Path) -> bool {
    store::facts(path).is_ok()
}

/// Replaces `path` in one step, so that a crash leaves either the old file or the new one.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Problem> {
    store::replace(path, contents.as_ref())
        .map_err(|error| Problem::io("problem-write", path, &error))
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
    save_as_new(folder, (&file_stem_from(name), "ron"), contents.as_bytes())
}

/// A file's stem, which must be safe, and its extension.
type FileName<'a> = (&'a str, &'a str);

/// As `save_new`, for a file of any kind.
pub fn save_as_new(folder: &Path, name: FileName<'_>, contents: &[u8]) -> Result<PathBuf, Problem> {
    let (mut file, path) = create_unique(folder, name)?;
    if let Err(error) = file.append(contents) {
        drop(file);
        let _ = store::remove(&path);
        return Err(Problem::io("problem-write", &path, &error));
    }
    Ok(path)
}

/// The first of a name is `stem.ron`, the second `stem-2.ron`, and so on.
pub fn numbered(folder: &Path, (stem, extension): FileName<'_>, copy: u32) -> PathBuf {
    let number = if copy > 1 { format!("-{copy}") } else { String::new() };
    folder.join(format!("{stem}{number}.{extension}"))
}

/// Creates the first file of that name that does not exist.
pub fn create_unique(folder: &Path, name: FileName<'_>) -> Result<(NewFile, PathBuf), Problem> {
    create_folder(folder)?;
    let mut copy = 1;
    loop {
        let path = numbered(folder, name, copy);
        match NewFile::create(&path) {
            Ok(file) => return Ok((file, path)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            Err(error) => return Err(Problem::io("problem-create", &path, &error)),
        }
    }
}

/// Moves a file into `folder` under its own name, or a numbered one if that is taken.
pub fn move_into(path: &Path, folder: &Path) -> Result<PathBuf, Problem> {
    move_as(path, folder, &path.file_stem().unwrap_or_default().to_string_lossy())
}

/// As `move_into`, with the name `stem.ron`.
pub fn move_as(path: &Path, folder: &Path, stem: &str) -> Result<PathBuf, Problem> {
    let (_, target) = create_unique(folder, (stem, "ron"))?;
    let moved = store::rename(path, &target).inspect_err(|_| drop(store::remove(&target)));
    moved.map(|()| target).map_err(|error| Problem::io("problem-move", path, &error))
}

pub fn ron_files_in(folder: &Path) -> Vec<PathBuf> {
    files_in(folder, "ron")
}

/// By name; none if `folder` cannot be read.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = store::list(folder);
    files.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension)));
    files.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));
    files
}
