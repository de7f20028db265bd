//! The first start on a save of version 1.

use std::io::ErrorKind;

use serde_json::{Value, json};

use crate::support::{App, Device, SAVE_STEPS, shown};

const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.json");
const KEPT: &str = "save.v1.json";
/// Keeping it takes a write, a sync and a rename.
const KEEPING_STEPS: usize = 3;

fn device_with(name: &str) -> Device {
    let device = Device::new();
    device.write(name, VERSION_1);
    device
}

fn change(app: &App) -> Value {
    app.ask("open_mode", json!({ "mode": "quick" }))
}

#[test]
fn the_old_file_is_kept_whole_and_only_once() {
    for name in ["save.json", "save.backup.json"] {
        let device = device_with(name);
        change(&device.open());
        assert_eq!(device.read(KEPT), VERSION_1, "{name}");
        assert!(device.read("save.json").contains(r#""version":3"#), "{name}");

        device.write("save.json", &format!("{VERSION_1}\n"));
        change(&device.open());
        assert_eq!(device.read(KEPT), VERSION_1, "{name}");
    }
}

#[test]
fn whichever_step_fails_the_old_file_is_whole_somewhere_and_is_kept_next_time() {
    for step in 0..KEEPING_STEPS + SAVE_STEPS.len() {
        let device = device_with("save.json");
        let app = device.open();
        device.plan(Some((step, ErrorKind::StorageFull)));

        assert_eq!(shown(&change(&app)).1, ["storageFull"], "step {step}");
        let place = if step < KEEPING_STEPS { "save.json" } else { KEPT };
        assert_eq!(device.read(place), VERSION_1, "step {step}");

        drop(app);
        change(&device.open());
        assert_eq!(device.read(KEPT), VERSION_1, "step {step}");
    }
}

#[test]
fn a_save_of_this_version_is_not_kept_aside() {
    let device = Device::after(&[1]);
    device.open().sow(2);
    assert!(!device.path(KEPT).exists() && !device.path("save.v2.json").exists());
}
