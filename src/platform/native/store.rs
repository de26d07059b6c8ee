//! The user's files, on disk.

use std::fs::{self, File};
pub use std::fs::{create_dir_all as create_folder, remove_file as remove, rename};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::system::claim;
pub use super::system::is_claimed;
use crate::platform::FileFacts;

/// The usual folders for settings and for data.
pub fn usual_folders() -> Option<[PathBuf; 2]> {
    let usual = directories::ProjectDirs::from("", "", "Sparmino")?;
    Some([usual.config_dir().into(), usual.data_dir().into()])
}

/// At most `most` bytes, starting at `from`.
pub fn read(path: &Path, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe cannot seek.
    if from > 0 {
        file.seek(SeekFrom::Start(from))?;
    }
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}

pub fn facts(path: &Path) -> io::Result<FileFacts> {
    let facts = fs::metadata(path)?;
    Ok(FileFacts {
        bytes: facts.len(),
        modified: facts.modified().ok().and_then(|time| time.try_into().ok()).unwrap_or_default(),
        is_read_only: facts.permissions().readonly(),
    })
}

/// Nothing if the folder cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub fn touch(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(SystemTime::now())
}

/// Replaces `path` in one step, so that a crash leaves either the old file or the new one.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Following a link keeps a file that lives in someone's dotfiles in its place.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&target).map(|facts| facts.permissions()).ok();
    // A rename asks only the folder's leave, and would replace such a file all the same.
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    let folder = folder_of(&target);
    create_folder(folder)?;
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let name: String = name.chars().take(48).collect();
    let prefix = format!(".{}.draft-", name.replace('.', "-"));
    remove_abandoned_drafts(folder, &prefix);
    let mut draft =
        tempfile::Builder::new().prefix(&prefix).make_in(folder, |path| File::create_new(path))?;
    claim(draft.as_file());
    if let Some(permissions) = permissions {
        // Some file systems have none to set.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file_mut().write_all(contents)?;
    crate::platform::toil::note("an fsync");
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

/// A writer claims its draft, so one that is unclaimed was left by a killed process.
fn remove_abandoned_drafts(folder: &Path, prefix: &str) {
    for path in list(folder) {
        if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
            && is_claimed(&path).is_ok_and(|is_claimed| !is_claimed)
        {
            let _ = remove(path);
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Has other copies of the game wait until the result is dropped. The lock is on an empty file,
/// since Windows locks no folder, and `path` itself is replaced by each write.
pub fn lock_folder_of(path: &Path) -> Option<File> {
    let folder = folder_of(path);
    create_folder(folder).ok()?;
    let lock = File::options().write(true).create(true).truncate(false).open(folder.join(".lock"));
    lock.ok().filter(|lock| lock.lock().is_ok())
}

/// A file that did not exist before.
pub struct NewFile(File);

impl NewFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        File::create_new(path).map(Self)
    }

    /// Until it is dropped, [`is_claimed`] says so. All may still read it.
    pub fn claim(&self) {
        claim(&self.0);
    }

    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    pub fn cut_to(&mut self, bytes: u64) -> io::Result<()> {
        self.0.set_len(bytes)?;
        self.0.seek(SeekFrom::End(0)).map(drop)
    }
}

impl Drop for NewFile {
    /// Closing is not enough while a child process that is starting shares the file.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
