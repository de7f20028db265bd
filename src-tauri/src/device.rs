//! Commands for what a page cannot do by itself: the clipboard, haptics and saving a file.

use std::io::{self, Write};

use mancala_session::Failure;
use tauri::{AppHandle, Window};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

#[cfg(mobile)]
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Touch {
    Light,
    Firm,
}

#[tauri::command]
pub async fn copy_text(app: AppHandle, text: String) -> Result<(), Failure> {
    app.clipboard().write_text(text).map_err(|error| Failure::Host(error.to_string()))
}

#[cfg(mobile)]
#[tauri::command]
pub async fn vibrate(app: AppHandle, touch: Touch) {
    use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};

    // A tablet may have no motor, which is no fault.
    let _ = app.haptics().impact_feedback(match touch {
        Touch::Light => ImpactFeedbackStyle::Light,
        Touch::Firm => ImpactFeedbackStyle::Medium,
    });
}

/// Asks where to keep `text`, and writes it there. False if the player declined.
#[tauri::command]
pub async fn save_file(window: Window, name: String, text: String) -> Result<bool, Failure> {
    tokio::task::spawn_blocking(move || {
        let dialog = window.dialog().file().set_file_name(name);
        #[cfg(desktop)]
        let dialog = dialog.set_parent(&window);
        let Some(file) = dialog.blocking_save_file() else { return Ok(false) };
        write_chosen_file(&window, file, &text).map(|()| true)
    })
    .await
    .unwrap_or_else(|panic| Err(panic.into()))
    .map_err(|error| Failure::Host(error.to_string()))
}

/// On a phone the choice is a URL that only the fs plugin can open.
fn write_chosen_file(window: &Window, file: FilePath, text: &str) -> io::Result<()> {
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    window.fs().open(file, options)?.write_all(text.as_bytes())
}
