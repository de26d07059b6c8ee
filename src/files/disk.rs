//! Writing files so that nothing is lost or overwritten, and listing them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Problem;

pub fn create_folder(folder: &Path) -> Result<(), Problem> {
    std::fs::create_dir_all(folder)
        .map_err(|error| Problem::io("create the folder", folder, &error))
}

/// Replaces `path` in one step, so that a crash leaves either the old file or the new one.
pub fn write_atomically(path: &Path, contents: &str) -> Result<(), Problem> {
    // Following a link keeps a file that lives in someone's dotfiles in its place.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let write = || -> io::Result<()> {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut draft =
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        draft.write_all(contents.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(())
    };
    write().map_err(|error| Problem::io("write", path, &error))
}

/// A file name made from a user's text, which can neither leave its folder nor upset any platform.
fn file_stem_from(text: &str) -> String {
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
    let (mut file, path) = create_unique(folder, &file_stem_from(name))?;
    file.write_all(contents.as_bytes()).map_err(|error| Problem::io("write", &path, &error))?;
    Ok(path)
}

/// Creates `stem.ron` in `folder`, or `stem-2.ron` and so on: never a file that exists.
pub fn create_unique(folder: &Path, stem: &str) -> Result<(std::fs::File, PathBuf), Problem> {
    create_folder(folder)?;
    let mut path = folder.join(format!("{stem}.ron"));
    let mut copy = 1;
    loop {
        match std::fs::File::create_new(&path) {
            Ok(file) => return Ok((file, path)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            Err(error) => return Err(Problem::io("create", &path, &error)),
        }
        path = folder.join(format!("{stem}-{copy}.ron"));
    }
}

/// The `.ron` files in `folder`, by name; none if it cannot be read.
pub fn ron_files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> = paths
        .filter(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")))
        .collect();
    files.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));
    files
}
