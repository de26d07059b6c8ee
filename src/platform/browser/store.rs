//! The user's files, which the page holds in memory and copies to IndexedDB. A file's folders are
//! only the start of its name.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use self::script::is_lasting;
use crate::platform::FileFacts;

mod script {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./store.js")]
    extern "C" {
        pub fn read(path: &str, from: f64, most: f64) -> Option<Vec<u8>>;
        /// Its size, and when it was last changed, in milliseconds.
        pub fn facts(path: &str) -> Option<Vec<f64>>;
        pub fn paths() -> Vec<String>;
        pub fn write(path: &str, bytes: &[u8]);
        pub fn remove(path: &str) -> bool;
        pub fn claim(path: &str, is_held: bool);
        #[wasm_bindgen(js_name = isClaimed)]
        pub fn is_claimed(path: &str) -> bool;
        #[wasm_bindgen(js_name = isLasting)]
        pub fn is_lasting() -> bool;
    }
}

pub fn usual_folders() -> Option<[PathBuf; 2]> {
    Some(["/".into(), "/".into()])
}

pub fn read(path: &Path, from: u64, most: u64) -> io::Result<Vec<u8>> {
    Ok(script::read(&path.to_string_lossy(), from as f64, most as f64)
        .ok_or(ErrorKind::NotFound)?)
}

pub fn facts(path: &Path) -> io::Result<FileFacts> {
    let facts = script::facts(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?;
    let modified = jiff::Timestamp::from_millisecond(facts[1] as i64).unwrap_or_default();
    Ok(FileFacts { bytes: facts[0] as u64, modified, is_read_only: false })
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = script::paths().into_iter().map(PathBuf::from);
    paths.filter(|path| path.parent() == Some(folder)).collect()
}

pub fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    Ok(script::remove(&path.to_string_lossy()).then_some(()).ok_or(ErrorKind::NotFound)?)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read(from, 0, u64::MAX)?)?;
    remove(from)
}

pub fn touch(path: &Path) -> io::Result<()> {
    replace(path, &read(path, 0, u64::MAX)?)
}

pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    script::write(&path.to_string_lossy(), contents);
    Ok(())
}

pub fn lock_folder_of(_: &Path) -> Option<std::fs::File> {
    None
}

/// Only by this tab.
pub fn is_claimed(path: &Path) -> io::Result<bool> {
    facts(path).map(|_| script::is_claimed(&path.to_string_lossy()))
}

pub struct NewFile {
    path: PathBuf,
    /// It is written whole each time, so that another tab's change cannot damage it.
    contents: Vec<u8>,
}

impl NewFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        if facts(path).is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        replace(path, &[])?;
        Ok(Self { path: path.to_owned(), contents: Vec::new() })
    }

    pub fn claim(&self) {
        script::claim(&self.path.to_string_lossy(), true);
    }

    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.contents.extend(bytes);
        replace(&self.path, &self.contents)
    }

    pub fn cut_to(&mut self, bytes: u64) -> io::Result<()> {
        self.contents.truncate(bytes as usize);
        self.append(&[])
    }
}

impl Drop for NewFile {
    fn drop(&mut self) {
        script::claim(&self.path.to_string_lossy(), false);
    }
}
