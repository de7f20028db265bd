//! Carries `mancala://` links from the system to the page, each once. The session reads them.

use std::sync::Mutex;

use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State};

use crate::locked;

/// Where the next link goes.
#[derive(Default)]
pub struct Links(Mutex<Route>);

enum Route {
    /// No page listens. Only the newest link is kept, since each replaces what the last opened.
    Held(Option<String>),
    Page(Channel<String>),
}

impl Default for Route {
    fn default() -> Self {
        Self::Held(None)
    }
}

impl Links {
    pub fn deliver(&self, link: String) {
        let mut route = locked(&self.0);
        if !matches!(&*route, Route::Page(page) if page.send(link.clone()).is_ok()) {
            *route = Route::Held(Some(link));
        }
    }

    /// Holds links back until the page that is loading asks for them.
    pub fn forget_page(&self) {
        let mut route = locked(&self.0);
        if matches!(*route, Route::Page(_)) {
            *route = Route::default();
        }
    }
}

/// Sends the page the link that is waiting, if any, and each later one.
#[tauri::command]
pub fn watch_links(links: State<'_, Links>, page: Channel<String>) {
    let before = std::mem::replace(&mut *locked(&links.0), Route::Page(page));
    if let Route::Held(Some(link)) = before {
        links.deliver(link);
    }
}

/// Takes the link from a command line.
#[cfg(desktop)]
pub fn deliver_argument(app: &AppHandle, arguments: impl IntoIterator<Item = String>) {
    if let Some(link) = arguments.into_iter().nth(1) {
        app.state::<Links>().deliver(link);
    }
}

/// Here a link is an argument. The deep-link plugin would drop a malformed one in silence.
#[cfg(any(target_os = "linux", windows))]
pub fn listen(app: &AppHandle) -> tauri::Result<()> {
    deliver_argument(app, std::env::args_os().map(|text| text.to_string_lossy().into_owned()));
    Ok(())
}

/// Here the system hands links to the deep-link plugin.
#[cfg(not(any(target_os = "linux", windows)))]
pub fn listen(app: &AppHandle) -> tauri::Result<()> {
    use tauri_plugin_deep_link::DeepLinkExt;

    fn deliver_newest(app: &AppHandle, mut links: Vec<tauri::Url>) {
        if let Some(link) = links.pop() {
            app.state::<Links>().deliver(link.into());
        }
    }

    app.plugin(tauri_plugin_deep_link::init())?;
    let handle = app.clone();
    app.deep_link().on_open_url(move |event| deliver_newest(&handle, event.urls()));
    deliver_newest(app, app.deep_link().get_current().ok().flatten().unwrap_or_default());
    Ok(())
}
