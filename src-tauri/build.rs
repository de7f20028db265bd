//! Declares the commands that capabilities/ grants, so that Tauri refuses every other.

use std::error::Error;
use std::fs;

use serde_json::Value;
use tauri_build::{AppManifest, Attributes};

fn main() -> Result<(), Box<dyn Error>> {
    let mut commands: Vec<&'static str> = Vec::new();
    for file in ["capabilities/main.json", "capabilities/phones.json"] {
        let capability: Value = serde_json::from_slice(&fs::read(file)?)?;
        for permission in capability["permissions"].as_array().into_iter().flatten() {
            let command = permission.as_str().and_then(|name| name.strip_prefix("allow-"));
            let command = command.ok_or(format!("{permission} is not one of our commands"))?;
            commands.push(command.replace('-', "_").leak());
        }
    }
    let manifest = AppManifest::new().commands(commands.leak());
    Ok(tauri_build::try_build(Attributes::new().app_manifest(manifest))?)
}
