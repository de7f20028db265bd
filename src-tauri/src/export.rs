//! Lets the player keep a file, through the system's own dialog.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use mancala_session::Failure;
use tauri::{Manager, Window};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::storage::problem;

/// Asks where to keep `text`, and writes it there. False if the player declined.
#[tauri::command]
pub async fn save_file(window: Window, name: String, text: String) -> Result<bool, Failure> {
    tokio::task::spawn_blocking(move || export(&window, &name, &text))
        .await
        .unwrap_or_else(|panic| Err(panic.into()))
        .map_err(|error| Failure::FileNotWritten { problem: problem(error.kind()) })
}

fn export(window: &Window, name: &str, text: &str) -> io::Result<bool> {
    if cfg!(target_os = "ios") {
        let documents = window.path().document_dir().map_err(io::Error::other)?;
        let file = documents.join(Path::new(name).file_name().unwrap_or_default());
        return export_by_copy(&file, text, || ask_where(window, name).is_some());
    }
    let Some(file) = ask_where(window, name) else { return Ok(false) };
    // On Android the choice is a URL that only the fs plugin can open.
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    window.fs().open(file, options)?.write_all(text.as_bytes())?;
    Ok(true)
}

/// iOS gives no place to write to. Its dialog copies the file of that name from the app's
/// documents, or else an empty one, so `file` holds the text for as long as the dialog is open.
pub fn export_by_copy(file: &Path, text: &str, dialog: impl FnOnce() -> bool) -> io::Result<bool> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let is_copied = fs::write(file, text).map(|()| dialog());
    // One that stays behind is out of the player's sight, and harms nothing.
    let _ = fs::remove_file(file);
    is_copied
}

fn ask_where(window: &Window, name: &str) -> Option<FilePath> {
    // Android gives the new file the filter's type, by which its import picker later knows it.
    let dialog = window.dialog().file().set_file_name(name).add_filter("JSON", &["json"]);
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog.blocking_save_file()
}
