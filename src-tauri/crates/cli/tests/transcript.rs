//! The program still prints what scripts rely on.
//!
//! In the transcript, `$` starts a command and `<` a line of its input. The rest is its standard
//! output, then its exit status if that is not 0.

use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn the_recorded_commands_give_the_recorded_output() {
    let transcript = include_str!("transcript.txt").replace("\r\n", "\n");
    for case in transcript.split("\n\n") {
        let mut lines = case.lines();
        let arguments = lines.next().and_then(|line| line.strip_prefix("$ ")).unwrap();
        let (input, expected): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("< "));

        let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-cli"));
        command.args(arguments.split(' ')).stdin(Stdio::piped());
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        for line in input {
            writeln!(child.stdin.as_ref().unwrap(), "{}", &line[2..]).unwrap();
        }
        let output = child.wait_with_output().unwrap();
        let mut printed = String::from_utf8(output.stdout).unwrap();
        if !output.status.success() {
            printed += &format!("exit status {}\n", output.status.code().unwrap());
        }
        assert_eq!(printed, expected.join("\n") + "\n", "{arguments}");
    }
}
