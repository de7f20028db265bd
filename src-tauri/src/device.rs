//! Commands for what a page cannot do by itself: the clipboard and haptics.

use mancala_session::Failure;
use tauri::AppHandle;
use tauri_plugin_clipboard_manager::ClipboardExt;

#[tauri::command]
pub async fn copy_text(app: AppHandle, text: String) -> Result<(), Failure> {
    app.clipboard().write_text(text).map_err(|_| Failure::ClipboardRefused)
}

#[cfg(mobile)]
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Touch {
    Light,
    Firm,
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
