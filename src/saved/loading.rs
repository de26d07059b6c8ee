//! Reading one of the user's own files, which may be missing or damaged.

use std::path::Path;

use crate::files::{
    Document, MAX_DOCUMENT_BYTES, Problem, exists, move_as, printable_path, read_text,
};
use crate::platform::store;
use crate::words::{self, t};

/// What was read, and what the user should hear about it.
#[derive(Clone, Debug, Default)]
pub struct Loaded<T> {
    pub value: T,
    pub warnings: Vec<Problem>,
}

impl<T> Loaded<T> {
    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { warnings: self.warnings.into_iter().map(|it| it.in_file(path)).collect(), ..self }
    }
}

/// Reads one of the user's own files, and changes none. A missing one gives the defaults, and so
/// does a damaged one, with a warning. One that cannot be read or comes from a newer Sparmino, or is
/// damaged and read-only, is an error and must be left alone.
pub fn load_or_default<T: Document + Default>(path: &Path) -> Result<Loaded<T>, Problem> {
    load_own(path, |problem| Some(problem.and("problem-so-defaults")))
}

/// The same before saving: a damaged file is moved aside, so that it is not overwritten.
pub fn load_or_set_aside<T: Document + Default>(path: &Path) -> Result<Loaded<T>, Problem> {
    load_own(path, |problem| {
        let stem = format!("{}-damaged", path.file_stem()?.to_string_lossy());
        let aside = move_as(path, path.parent()?, &stem).ok()?;
        let (cause, file) = (words::cause(&problem.cause), printable_path(&aside));
        Some(Problem { cause: t!("problem-so-set-aside", cause = cause, file = file), ..problem })
    })
}

/// `if_damaged` adds what has come of such a file, unless it must stay an error.
fn load_own<T: Document + Default>(
    path: &Path,
    if_damaged: impl FnOnce(Problem) -> Option<Problem>,
) -> Result<Loaded<T>, Problem> {
    if !exists(path) {
        return Ok(Loaded::default());
    }
    let mut warnings = Vec::new();
    let read = T::from_ron_noting(&read_text(path, MAX_DOCUMENT_BYTES)?, &mut warnings);
    let value = read.or_else(|problem| {
        let stays = problem.is_too_new || store::facts(path).is_ok_and(|facts| facts.is_read_only);
        let Some(warning) = (!stays).then(|| if_damaged(problem.clone())).flatten() else {
            return Err(problem.in_file(path));
        };
        warnings = vec![warning];
        Ok(T::default())
    })?;
    Ok(Loaded { value, warnings }.in_file(path))
}
