//! A save whose files another program holds open, as a virus scanner does.

use std::io::ErrorKind;

use crate::support::{Device, SAVE_STEPS, shown};

#[test]
fn a_step_that_finds_its_file_busy_is_taken_again_with_nothing_to_report() {
    for step in 0..SAVE_STEPS.len() {
        let device = Device::after(&[1]);
        let app = device.open();
        device.plan(Some((step, ErrorKind::ResourceBusy)));

        assert_eq!(shown(&app.sow(2)), ("12", vec![]), "step {step}");
        assert_eq!(device.plan(None).len(), SAVE_STEPS.len() + 1, "step {step}");
        drop(app);
        assert_eq!(shown(&device.open().update()), ("12", vec![]), "step {step}");
    }
}

#[test]
fn a_step_that_waiting_cannot_help_is_taken_once() {
    let device = Device::after(&[1]);
    let app = device.open();
    std::fs::create_dir(device.path("save.draft.json")).expect("a folder in the draft's way");
    let refusals = device.refusals();
    let save = || app.mute();
    save();
    // Windows refuses a folder as it does a held file, so only its second save can tell.
    let first_tries = refusals.try_iter().count();
    assert!(cfg!(windows) || first_tries == 1, "{first_tries} tries");

    assert_eq!(shown(&save()).1.len(), 1, "the player is told");
    assert_eq!(refusals.try_iter().count(), 1);
}

/// Only Windows lets one program keep another from a file.
#[cfg(windows)]
mod windows {
    use std::io::{self, BufRead, BufReader, Read};
    use std::os::windows::fs::OpenOptionsExt;
    use std::process::{Child, Command, Stdio};
    use std::{env, fs, thread};

    use crate::support::{Device, shown};

    const FILE_VARIABLE: &str = "MANCALA_FILE_TO_HOLD";
    const HOLDING: &str = "holding the file";

    #[test]
    #[ignore = "the other process of the tests below"]
    fn scanner() -> io::Result<()> {
        let Some(file) = env::var_os(FILE_VARIABLE) else { return Ok(()) };
        let _held = fs::File::options().read(true).share_mode(0).open(file)?;
        eprintln!("{HOLDING}");
        io::stdin().read_to_end(&mut Vec::new()).map(drop)
    }

    /// Another process, which holds the file until it is waited for.
    fn hold(device: &Device, name: &str) -> Child {
        let mut scanner = Command::new(env::current_exe().expect("this program"))
            .args(["--ignored", "--nocapture", "--exact", "held_files::windows::scanner"])
            .env(FILE_VARIABLE, device.path(name))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .expect("the scanner starts");
        let said = BufReader::new(scanner.stderr.as_mut().expect("a pipe"));
        assert!(said.lines().map_while(Result::ok).any(|line| line == HOLDING));
        scanner
    }

    /// Does `action` while a file is held, and lets the file go once it has been in the way.
    fn held_briefly<T>(device: &Device, name: &str, action: impl FnOnce() -> T) -> T {
        let (mut scanner, refusals) = (hold(device, name), device.refusals());
        thread::scope(|scope| {
            let release = scope.spawn(move || (refusals.recv().is_ok(), scanner.wait()));
            let done = action();
            device.plan(None);
            assert!(release.join().expect("no panic").0, "{name} was never in the way");
            done
        })
    }

    #[test]
    fn a_file_held_briefly_during_a_save_loses_nothing_and_shows_no_error() {
        for name in ["save.json", "save.backup.json", "save.draft.json"] {
            let device = Device::after(&[1]);
            let app = device.open();
            device.write("save.draft.json", "");

            assert_eq!(shown(&held_briefly(&device, name, || app.sow(2))), ("12", vec![]));
            drop(app);
            assert_eq!(shown(&device.open().update()), ("12", vec![]), "{name}");
        }
    }

    #[test]
    fn a_file_held_briefly_at_the_start_is_not_taken_for_damaged() {
        for name in ["save.json", "save.backup.json"] {
            let device = Device::after(&[1]);
            let app = held_briefly(&device, name, || device.open());

            assert_eq!(shown(&app.sow(2)), ("12", vec![]), "{name}");
            assert!(!device.path("save.damaged-1.json").exists(), "{name}");
        }
    }

    #[test]
    fn a_file_held_for_long_is_reported_and_the_next_save_catches_up() {
        let device = Device::after(&[1]);
        let app = device.open();
        let mut scanner = hold(&device, "save.json");
        assert_eq!(shown(&app.sow(2)).1.len(), 1, "the player is told");

        scanner.wait().expect("the scanner ends");

        assert_eq!(shown(&app.sow(4)), ("124", vec![]));
        drop(app);
        assert_eq!(shown(&device.open().update()), ("124", vec![]));
    }
}
