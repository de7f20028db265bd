//! Questions from the arguments or from standard input, each answered at once.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Write};
use std::process::ExitCode;

use encoding_rs_io::DecodeReaderBytesBuilder;
use mancala_rules::{MAX_TEXT_BYTES, NotationError};

use crate::error::Error;
use crate::status::complain;

/// Answers `arguments` as one question or, if there are none, each line of standard input.
pub fn answer_each<T: Display>(
    arguments: &[String],
    out: &mut impl Write,
    mut answer: impl FnMut(&str) -> Result<T, Error>,
) -> io::Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    let mut reply = |origin: &str, question: &[u8]| match decode(question).and_then(&mut answer) {
        Ok(answer) => writeln!(out, "{answer}"),
        Err(cause) => {
            code = ExitCode::FAILURE;
            complain(format_args!("{origin}{cause}"));
            // Keeps the answers in step with the questions.
            writeln!(out, "error")
        }
    };
    if arguments.is_empty() {
        // Windows PowerShell writes UTF-16, which its byte-order mark gives away.
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(io::stdin().lock());
        let mut lines = Lines { source: BufReader::new(text), number: 0, after_return: false };
        while let Some(line) = lines.read()? {
            if !decode(&line).is_ok_and(str::is_empty) {
                reply(&format!("line {}: ", lines.number), &line)?;
            }
        }
    } else {
        reply("", arguments.join(" ").as_bytes())?;
    }
    Ok(code)
}

fn decode(line: &[u8]) -> Result<&str, Error> {
    if line.len() > MAX_TEXT_BYTES {
        return Err(NotationError::TooLong.into());
    }
    let text = str::from_utf8(line).map_err(|_| Error::Encoding)?;
    Ok(text.trim_start_matches('\u{feff}').trim())
}

/// Lines that end in LF, CRLF or CR, read in bounded memory.
struct Lines<R> {
    source: R,
    number: u64,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    /// The next line, cut off just past the longest that is allowed.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        self.number += 1;
        let mut line = Vec::new();
        for byte in io::Read::bytes(&mut self.source) {
            let byte = byte?;
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ if line.len() <= MAX_TEXT_BYTES => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}
