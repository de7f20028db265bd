//! The app's one window.

use tauri::{AppHandle, Url, WebviewWindowBuilder};

/// Opens the window of tauri.conf.json. It is made here so that it starts after the save is
/// read, and because a content security policy does not stop a page from navigating away.
pub fn open(app: &AppHandle) -> tauri::Result<()> {
    for config in &app.config().app.windows {
        WebviewWindowBuilder::from_config(app, config)?.on_navigation(is_own_page).build()?;
    }
    Ok(())
}

fn is_own_page(url: &Url) -> bool {
    let (scheme, host) = if cfg!(any(windows, target_os = "android")) {
        ("http", "tauri.localhost")
    } else {
        ("tauri", "localhost")
    };
    url.scheme() == scheme && url.host_str() == Some(host) && url.port().is_none()
}

/// Makes a second start hand over its link and raise this window, and remembers the window's size.
#[cfg(desktop)]
pub fn with_desktop_manners(builder: tauri::Builder<tauri::Wry>) -> tauri::Builder<tauri::Wry> {
    use tauri::Manager;
    use tauri_plugin_window_state::StateFlags;

    let remembered = StateFlags::SIZE | StateFlags::MAXIMIZED;
    builder
        .plugin(tauri_plugin_single_instance::init(|app, arguments, _folder| {
            crate::links::deliver_argument(app, arguments);
            for window in app.webview_windows().values() {
                // A window manager may refuse either, and the link is delivered all the same.
                let _ = window.unminimize();
                let _ = window.set_focus();
            }
        }))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
}
