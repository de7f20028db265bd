//! Each step of a save, failed in turn.

use std::io::ErrorKind;

use serde_json::{Value, json};

use crate::support::{Device, SAVE_STEPS, shown};

const FAULTS: [(ErrorKind, &str); 5] = [
    (ErrorKind::StorageFull, "storageFull"),
    (ErrorKind::QuotaExceeded, "storageFull"),
    (ErrorKind::ReadOnlyFilesystem, "storageRefused"),
    (ErrorKind::PermissionDenied, "storageRefused"),
    (ErrorKind::Other, "saveFailed"),
];

/// From this step on, the draft is whole and the old save has made way for it.
const LAST_RENAME: usize = 3;

#[test]
fn a_move_is_on_the_disk_before_it_is_shown() {
    let device = Device::after(&[1]);
    let before = device.read("save.json");
    let app = device.open();
    device.plan(None);

    app.sow(2);

    assert_eq!(device.plan(None), SAVE_STEPS);
    assert_eq!(device.read("save.json"), app.ask("export_save", Value::Null));
    assert_eq!(device.read("save.backup.json"), before);
    assert_eq!(device.plan(None), [""; 0], "a query writes nothing");
}

#[test]
fn after_any_failed_step_play_goes_on_and_the_next_save_catches_up() {
    for step in 0..SAVE_STEPS.len() {
        for (kind, notice) in FAULTS {
            let device = Device::after(&[1]);
            let app = device.open();
            device.plan(Some((step, kind)));

            assert_eq!(shown(&app.sow(2)), ("12", vec![notice]), "step {step}");
            assert_eq!(shown(&app.sow(4)), ("124", vec![]), "step {step}");
            drop(app);
            assert_eq!(shown(&device.open().update()), ("124", vec![]), "step {step}");
        }
    }
}

#[test]
fn an_app_that_ends_at_any_step_reopens_on_a_good_save_with_nothing_to_report() {
    for step in 0..SAVE_STEPS.len() {
        let device = Device::after(&[1]);
        let app = device.open();
        device.plan(Some((step, ErrorKind::Other)));
        app.sow(2);
        drop(app);

        let kept = if step < LAST_RENAME { "1" } else { "12" };
        assert_eq!(shown(&device.open().update()), (kept, vec![]), "step {step}");
    }
}

#[test]
fn any_two_failed_saves_running_leave_the_last_good_one() {
    for first in 0..SAVE_STEPS.len() {
        for second in 0..SAVE_STEPS.len() {
            let device = Device::after(&[1]);
            let app = device.open();
            for step in [first, second] {
                device.plan(Some((step, ErrorKind::StorageFull)));
                assert_eq!(shown(&app.mute()).1, ["storageFull"]);
            }
            drop(app);
            assert_eq!(shown(&device.open().update()).0, "1", "{first}, {second}");
        }
    }
}

#[test]
fn an_import_that_is_not_stored_is_refused_and_has_replaced_nothing_after_a_restart() {
    let text = Device::after(&[2, 3]).read("save.json");
    for step in 0..SAVE_STEPS.len() {
        let device = Device::after(&[1]);
        let app = device.open();
        device.plan(Some((step, ErrorKind::StorageFull)));

        let refusal = app.refusal("import_save", json!({ "text": text }));

        assert_eq!(refusal["code"], "importNotStored", "step {step}");
        drop(app);
        assert_eq!(shown(&device.open().update()).0, "1", "step {step}");
    }
}

#[test]
fn an_import_is_undone_after_a_restart() {
    let text = Device::after(&[2, 3]).read("save.json");
    let device = Device::after(&[1]);
    device.open().ask("import_save", json!({ "text": text }));
    assert_eq!(shown(&device.open().sow(4)).0, "234");

    assert_eq!(shown(&device.open().ask("undo_import", Value::Null)), ("1", vec![]));
}

#[test]
fn a_first_save_that_was_cut_short_is_no_damage() {
    let device = Device::new();
    device.plan(Some((0, ErrorKind::Other)));
    device.open().sow(3);

    assert_eq!(shown(&device.open().update()), ("", vec![]));
}

#[test]
fn a_second_copy_of_the_app_is_kept_from_the_save() {
    let device = Device::after(&[1]);
    let first = device.open();
    assert!(device.try_open().is_err());
    drop(first);
    assert!(device.try_open().is_ok());
}
