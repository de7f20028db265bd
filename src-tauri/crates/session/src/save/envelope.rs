//! The checks that bytes pass before any part of them is believed.

use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::migrations::VERSION;
use crate::failure::Failure;

pub(super) const FORMAT: &str = "mancala-kalah";

/// How every document that the app writes begins.
pub(crate) const OPENING: &str = r#"{"format":"mancala-kalah","#;

/// The most that a file to import may hold, unless it has the [`OPENING`].
pub(crate) const MAX_BYTES: usize = 5 * 1024 * 1024;
const MAX_DEPTH: usize = 32;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// What every version of the format begins with. The rest is passed over unread.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: f64,
}

/// JSON in a version of the format that this build can read.
pub(super) struct Document<'a> {
    pub version: u32,
    /// The file, as it is.
    pub text: &'a str,
    pub json: &'a RawValue,
}

/// Whether a file in the app's own storage was written by a later version. Such a file may be
/// beyond this version's limits in any way, so they are not applied.
pub(super) fn is_newer(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).ok().map(without_mark).and_then(header).is_some_and(|header| {
        header.version > VERSION.into() && header.format.is_none_or(|format| format == FORMAT)
    })
}

/// A save only grows, so no limit can apply to what the app itself wrote.
pub(super) fn check_size(text: &str) -> Result<(), Failure> {
    let body = without_mark(text);
    if body.len() > MAX_BYTES && !body.starts_with(OPENING) {
        return Err(Failure::FileTooLarge { megabytes: MAX_BYTES >> 20 });
    }
    Ok(())
}

pub(super) fn open(bytes: &[u8]) -> Result<Document<'_>, Failure> {
    let text = str::from_utf8(bytes).map_err(|_| Failure::FileNotUtf8)?;
    let body = without_mark(text);
    if body.trim_ascii().is_empty() {
        return Err(Failure::FileEmpty);
    }
    if is_too_deep(body.as_bytes()) {
        return Err(Failure::FileTooDeep);
    }
    let json = serde_json::from_str(body).map_err(|error| match error.classify() {
        Category::Eof => Failure::FileCutShort,
        _ => Failure::FileNotJson { line: error.line(), column: error.column() },
    })?;
    let header = header(body).filter(|header| header.format.as_deref() == Some(FORMAT));
    let version = header.ok_or(Failure::FileForeign)?.version;
    match (1..=VERSION).find(|&known| version == f64::from(known)) {
        Some(version) => Ok(Document { version, text, json }),
        None if version > VERSION.into() => Err(Failure::FileNewer),
        None => Err(Failure::FileForeign),
    }
}

fn header(text: &str) -> Option<Header> {
    serde_json::from_str(text).ok().filter(|_| text.trim_ascii_start().starts_with('{'))
}

fn without_mark(text: &str) -> &str {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}

fn is_too_deep(bytes: &[u8]) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    bytes.iter().any(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_DEPTH
    })
}
