//! The files that `--web` gives out.

use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};

use futures_util::future::BoxFuture;
use tower_http::services::fs::{
    Backend, DefaultServeDirFallback, ServeDir, TokioBackend, TokioFile,
};

/// A folder without its hidden files, and without whatever links lead to outside it.
#[derive(Clone)]
pub struct Public(PathBuf);

impl Public {
    pub fn files_in(folder: &Path) -> ServeDir<DefaultServeDirFallback, Self> {
        // As the paths that it asks for begin.
        ServeDir::with_backend(folder, Self(Path::new(".").join(folder)))
    }

    async fn find(self, asked: PathBuf) -> io::Result<PathBuf> {
        let is_public = |path: &Path, folder: &Path| {
            let is_plain = |name: &std::ffi::OsStr| !name.as_encoded_bytes().starts_with(b".");
            path.strip_prefix(folder).is_ok_and(|within| within.iter().all(is_plain))
        };
        // The folder may itself be a link, which an update points elsewhere.
        let folder = tokio::fs::canonicalize(&self.0).await?;
        let real = tokio::fs::canonicalize(&asked).await?;
        let is_served = is_public(&asked, &self.0) && is_public(&real, &folder);
        is_served.then_some(real).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

impl Backend for Public {
    type File = TokioFile;
    type Metadata = Metadata;
    type OpenFuture = BoxFuture<'static, io::Result<TokioFile>>;
    type MetadataFuture = BoxFuture<'static, io::Result<Metadata>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let found = self.clone().find(path);
        Box::pin(async { TokioBackend.open(found.await?).await })
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        let found = self.clone().find(path);
        Box::pin(async { TokioBackend.metadata(found.await?).await })
    }
}
