//! What a save does to the disk, behind a trait so that tests can fail each.

use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use serde_json::Value;
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::StoreBuilder;

/// The steps of loading and saving.
pub trait Disk: Send + 'static {
    /// A file's content.
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        fs::read(file)
    }
    /// Replaces a file's content. A crash may leave it cut short.
    fn write(&self, file: &Path, document: &str) -> io::Result<()>;
    /// Waits until a file, or a folder's list of names, would outlast a power cut.
    fn sync(&self, path: &Path) -> io::Result<()>;
    /// Moves a file over another in one step.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
}

/// The real disk, written through tauri-plugin-store.
pub struct StoreDisk<R: Runtime>(pub AppHandle<R>);

const DOCUMENT_KEY: &str = "document";

impl<R: Runtime> Disk for StoreDisk<R> {
    fn write(&self, file: &Path, document: &str) -> io::Result<()> {
        // As a default the document enters the store without being sent out in a change event.
        let store = StoreBuilder::new(&self.0, file)
            .create_new()
            .disable_auto_save()
            .default(DOCUMENT_KEY, document)
            .serialize(document_alone)
            .build()
            .map_err(into_io_error)?;
        let saved = store.save();
        // The plugin writes every store that is still open at exit.
        store.close_resource();
        saved.map_err(into_io_error)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        if !path.is_dir() {
            File::options().write(true).open(path)?.sync_all()
        } else if cfg!(unix) {
            File::open(path)?.sync_all()
        } else {
            // Windows cannot open a folder as a file.
            Ok(())
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }
}

/// The file holds the session's own bytes, the same as an export and as the web app's save.
fn document_alone(store: &HashMap<String, Value>) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
    let document = store.get(DOCUMENT_KEY).and_then(Value::as_str).ok_or("the store is empty")?;
    Ok(document.into())
}

fn into_io_error(error: tauri_plugin_store::Error) -> io::Error {
    match error {
        tauri_plugin_store::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}
