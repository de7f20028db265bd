//! Writes the one permission that capabilities/ grants, so that Tauri refuses every other command.

use std::error::Error;
use std::fs;

use serde_json::json;
use tauri_build::{AppManifest, Attributes};

macro_rules! commands {
    ($($feature:ident { $($(#[$doc:meta])* $name:ident $arguments:tt -> $reply:ty;)* })*) => {
        const SESSION_COMMANDS: &[&str] = &[$($(stringify!($name),)*)*];
    };
}
include!("crates/session/src/protocol/commands.rs");

macro_rules! shell_commands {
    ($($(#[$platform:meta])? $module:ident::$name:ident,)*) => {
        const SHELL_COMMANDS: &[&str] = &[$(stringify!($name)),*];
    };
}
include!("src/commands/shell_commands.rs");

const PERMISSION_FILE: &str = "permissions/own-commands.json";

fn main() -> Result<(), Box<dyn Error>> {
    let commands = [SESSION_COMMANDS, SHELL_COMMANDS].concat();
    let permission = json!({ "identifier": "own-commands", "commands": { "allow": commands } });
    fs::create_dir_all("permissions")?;
    fs::write(PERMISSION_FILE, json!({ "permission": [permission] }).to_string())?;
    let manifest = AppManifest::new().permissions_path_pattern(PERMISSION_FILE);
    Ok(tauri_build::try_build(Attributes::new().app_manifest(manifest))?)
}
