//! The zip, which may be damaged or hostile.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::register::Register;
use crate::files::{Document, MAX_DOCUMENT_BYTES, Problem, decode, printable, read_bytes};
use crate::words::t;

const MAX_ZIP_BYTES: u64 = 500 << 20;
const MAX_FILE_BYTES: u64 = 64 << 20;
/// Far more than the game's own files shrink by.
const MAX_SHRINKING: u64 = 30;
const MAX_UNPACKED_BYTES: u64 = 2000 << 20;

/// Refuses a zip that is past a limit, before any of it is unpacked.
fn within_limits<B: AsRef<[u8]>>(bytes: B) -> Result<ZipArchive<Cursor<B>>, Problem> {
    let size = bytes.as_ref().len() as u64;
    Problem::check_size("problem-large-backup", size, MAX_ZIP_BYTES)?;
    // Only a ZIP64 ending can claim more files, for each of which memory would be set aside.
    let is_zip64 = |end: &[u8]| end.starts_with(b"PK\x06\x07") && end.ends_with(b"PK\x05\x06");
    if bytes.as_ref().windows(24).any(is_zip64) {
        return Err(Problem::new("a backup holds at most 65,535 files, and is no ZIP64"));
    }
    let damaged = |error| Problem::new(t!("problem-damaged-zip", cause = error));
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let sizes = (0..zip.len()).map(|index| zip.by_index_raw(index).map_or(0, |file| file.size()));
    let limit = (MAX_FILE_BYTES + size * MAX_SHRINKING).min(MAX_UNPACKED_BYTES);
    Problem::check_size("problem-large-unpacked", sizes.fold(0, u64::saturating_add), limit)?;
    Ok(zip)
}

pub struct Packer {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    pub files: usize,
    unpacked: u64,
}

impl Packer {
    pub fn new() -> Self {
        Self { zip: ZipWriter::new(Cursor::default()), files: 0, unpacked: 0 }
    }

    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.zip.start_file(name, SimpleFileOptions::default()).map_err(Problem::new)?;
        self.zip.write_all(bytes).map_err(Problem::new)
    }

    /// Gives the bytes that it packed.
    pub fn add_file(&mut self, folder: &str, path: &Path) -> Result<Vec<u8>, Problem> {
        let bytes = read_bytes(path, MAX_FILE_BYTES)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        self.add(&format!("{folder}{name}"), &bytes).map_err(|problem| problem.in_file(path))?;
        (self.files, self.unpacked) = (self.files + 1, self.unpacked + bytes.len() as u64);
        Ok(bytes)
    }

    pub fn check_size(&self) -> Result<(), Problem> {
        Problem::check_size("problem-large-unpacked", self.unpacked, MAX_UNPACKED_BYTES)
    }

    /// A zip that could not be restored is an error now, while the files are still there.
    pub fn finish(mut self, register: &Register) -> Result<Vec<u8>, Problem> {
        self.add(Register::NAME, register.to_ron().as_bytes())?;
        let bytes = self.zip.finish().map_err(Problem::new)?.into_inner();
        within_limits(&bytes)?;
        Ok(bytes)
    }
}

pub struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
    path: PathBuf,
    /// The names in the zip, by what follows the backup's own folder in them.
    unread: BTreeMap<String, String>,
}

impl Archive {
    pub fn open(path: &Path) -> Result<(Self, Register), Problem> {
        let zip = within_limits(read_bytes(path, MAX_ZIP_BYTES)?)
            .map_err(|problem| problem.in_file(path))?;
        let names = zip.file_names().map(|name| (name.replace('\\', "/"), name.to_owned()));
        let names: Vec<_> = names.collect();
        // Safari unpacks what it downloads, and packing that again adds a folder and hidden files.
        let roots = names.iter().filter_map(|(name, _)| name.strip_suffix(Register::NAME));
        let root = roots.filter(|root| root.is_empty() || root.ends_with('/'));
        let root = root.min_by_key(|root| root.len()).unwrap_or_default();
        let is_file = |name: &&str| {
            !name.starts_with("__MACOSX/")
                && name.rsplit('/').next().is_some_and(|last| !["", ".DS_Store"].contains(&last))
        };
        let unread = names.iter().filter_map(|(name, whole)| {
            Some((name.strip_prefix(root).filter(is_file)?.to_owned(), whole.clone()))
        });
        let mut archive = Self { unread: unread.collect(), zip, path: path.to_owned() };
        let register = archive.document(Register::NAME)?.ok_or_else(|| {
            Problem::new(t!("problem-no-backup", file = Register::NAME)).in_file(path)
        })?;
        Ok((archive, register))
    }

    pub fn unread(&self) -> impl Iterator<Item = &str> {
        self.unread.keys().map(String::as_str)
    }

    pub fn file(&mut self, name: &str) -> Result<Vec<u8>, Problem> {
        self.unpack(name, MAX_FILE_BYTES).map_err(|problem| self.about(name, problem))
    }

    /// `None` if the backup has none.
    pub fn document<T: Document>(&mut self, name: &str) -> Result<Option<T>, Problem> {
        if !self.unread.contains_key(name) {
            return Ok(None);
        }
        let read =
            self.unpack(name, MAX_DOCUMENT_BYTES).and_then(|bytes| T::from_ron(&decode(&bytes)));
        read.map(Some).map_err(|problem| self.about(name, problem))
    }

    fn unpack(&mut self, name: &str, limit: u64) -> Result<Vec<u8>, Problem> {
        let whole = self.unread.remove(name).unwrap_or_default();
        let file = self.zip.by_name(&whole).map_err(Problem::new)?;
        let (size, mut bytes) = (file.size(), Vec::new());
        Problem::check_size("problem-large-file", size, limit)?;
        // The checksum is compared at the file's end, which one more byte reaches.
        match file.take(size + 1).read_to_end(&mut bytes) {
            Ok(read) if read as u64 == size => Ok(bytes),
            Ok(_) => Err(Problem::new(t!("problem-wrong-size"))),
            Err(error) => Err(Problem::new(t!("problem-damaged", cause = error))),
        }
    }

    fn about(&self, name: &str, problem: Problem) -> Problem {
        problem.in_file(Path::new(&format!("{}/{}", self.path.display(), printable(name, 100))))
    }
}
