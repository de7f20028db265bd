//! The Tauri commands. The session's get their arguments unread, so that a bad one meets the same
//! typed failure here as in the web app.

use mancala_session::{COMMANDS, Command, Failure, Reply};
use tauri::http::HeaderMap;
use tauri::ipc::{Invoke, InvokeBody, InvokeMessage, Request};
use tauri::{Manager, State};

#[cfg(any(target_os = "android", target_os = "linux"))]
use crate::platform;
use crate::{Backend, Ticket, device, export, links};

macro_rules! shell_commands {
    ($($commands:tt)*) => {
        fn shell_handler() -> impl Fn(Invoke) -> bool {
            tauri::generate_handler![$($commands)*]
        }
    };
}
include!("shell_commands.rs");

/// Starts serving a command. False if there is none of that name.
pub fn handle(invoke: Invoke) -> bool {
    if !COMMANDS.contains(&invoke.message.command()) {
        return shell_handler()(invoke);
    }
    let Invoke { message, resolver, .. } = invoke;
    resolver.respond_async(async move {
        let served = tokio::task::spawn_blocking(move || serve(&message)).await;
        Ok(served.unwrap_or_else(|panic| Err(Failure::Unexpected { detail: panic.to_string() }))?)
    });
    true
}

fn serve(message: &InvokeMessage) -> Result<Reply, Failure> {
    let name = message.command();
    let InvokeBody::Json(arguments) = message.payload() else {
        return Err(Failure::bad_request("arguments must be JSON"));
    };
    let backend = message.webview_ref().state::<Backend>();
    backend.serve(Command::parse(name, arguments.clone())?, ticket(&backend, message.headers()))
}

/// Not async: it only sets a number, and so need not wait for a thread.
#[tauri::command]
fn stop_search(backend: State<'_, Backend>, request: Request<'_>) {
    backend.searcher().stop_before(ticket(&backend, request.headers()));
}

/// A call that brings no ticket counts as the newest.
fn ticket(backend: &Backend, headers: &HeaderMap) -> Ticket {
    let number = headers.get("ticket").and_then(|text| text.to_str().ok()?.parse().ok());
    number.map_or_else(|| backend.searcher().newest(), Ticket)
}
