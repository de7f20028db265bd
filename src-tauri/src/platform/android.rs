//! Android. Its Kotlin half is in android/.

use mancala_session::Failure;
use serde_json::json;
use tauri::plugin::PluginHandle;
use tauri::{Builder, Manager, State, Wry};

pub struct SharePlugin(PluginHandle<Wry>);

pub fn extend(builder: Builder<Wry>) -> Builder<Wry> {
    let share = tauri::plugin::Builder::<Wry>::new("share").setup(|app, api| {
        app.manage(SharePlugin(api.register_android_plugin("games.mancala.kalah", "SharePlugin")?));
        Ok(())
    });
    builder.plugin(tauri_plugin_haptics::init()).plugin(share.build())
}

/// Opens the system's share sheet, which Android's WebView does not offer to a page. Gives
/// whether anything in it was chosen.
#[tauri::command]
pub async fn share_text(plugin: State<'_, SharePlugin>, text: String) -> Result<bool, Failure> {
    let shown = plugin.0.run_mobile_plugin_async("shareText", json!({ "text": text }));
    shown.await.map_err(|_| Failure::ShareFailed)
}
