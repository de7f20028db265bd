//! What goes to standard error: complaints, and progress on a terminal.

use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_SHOWN_AFTER: Duration = Duration::from_millis(1500);
const SHOWN_EVERY: Duration = Duration::from_millis(200);
const ERASE_LINE: &str = "\r\x1b[K";

pub fn complain(message: Arguments) {
    write(format_args!("mancala-cli: {message}\n"));
}

/// A line of progress that appears once work has proved long, and is erased when dropped.
pub struct Status {
    /// `None` unless standard error is a terminal.
    due: Option<Instant>,
    shown: bool,
}

impl Status {
    pub fn new() -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + FIRST_SHOWN_AFTER);
        Self { due, shown: false }
    }

    pub fn show(&mut self, text: Arguments) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            write(format_args!("{ERASE_LINE}{text}"));
            (self.due, self.shown) = (Some(Instant::now() + SHOWN_EVERY), true);
        }
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        if self.shown {
            write(format_args!("{ERASE_LINE}"));
        }
    }
}

/// Unlike `eprint!`, does not panic on a closed pipe: there is nowhere left to report that.
fn write(text: Arguments) {
    let _ = io::stderr().write_fmt(text);
}
