//! The checks that bytes pass before any part of them is believed.

use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::RawValue;
use thiserror::Error;

use super::migrations::VERSION;

pub(super) const FORMAT: &str = "mancala-kalah";

/// How every document that the app writes begins.
pub(crate) const OPENING: &str = r#"{"format":"mancala-kalah","#;

/// The most that a file to import may hold, unless it has the [`OPENING`].
pub(crate) const MAX_BYTES: usize = 5 * 1024 * 1024;
const MAX_DEPTH: usize = 32;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why a file cannot be taken whole.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FileProblem"))]
#[serde(tag = "code", content = "args")]
pub(crate) enum Damage {
    #[error("the file is empty")]
    #[serde(rename = "fileEmpty")]
    Empty,
    #[error("the file is larger than {megabytes} MB")]
    #[serde(rename = "fileTooLarge")]
    TooLarge { megabytes: usize },
    #[error("the file is nested more than {MAX_DEPTH} deep")]
    #[serde(rename = "fileTooDeep")]
    TooDeep,
    #[error("the file is cut short")]
    #[serde(rename = "fileCutShort")]
    CutShort,
    #[error("the file is not UTF-8 text")]
    #[serde(rename = "fileNotUtf8")]
    NotUtf8,
    #[error("the file is not JSON (line {line}, column {column})")]
    #[serde(rename = "fileNotJson")]
    NotJson { line: usize, column: usize },
    #[error("the file is not a Mancala save")]
    #[serde(rename = "fileForeign")]
    Foreign,
    #[error("the file is from a newer version of Mancala")]
    #[serde(rename = "fileNewer")]
    Newer,
    /// `part` is the key of the document under which the damage lies.
    #[error("\"{path}\" is damaged: {cause}")]
    #[serde(rename = "filePartDamaged")]
    Part {
        part: String,
        #[serde(skip)]
        path: String,
        #[serde(skip)]
        cause: String,
    },
}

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
pub(super) fn check_size(text: &str) -> Result<(), Damage> {
    let body = without_mark(text);
    if body.len() > MAX_BYTES && !body.starts_with(OPENING) {
        return Err(Damage::TooLarge { megabytes: MAX_BYTES >> 20 });
    }
    Ok(())
}

pub(super) fn open(bytes: &[u8]) -> Result<Document<'_>, Damage> {
    let text = str::from_utf8(bytes).map_err(|_| Damage::NotUtf8)?;
    let body = without_mark(text);
    if body.trim_ascii().is_empty() {
        return Err(Damage::Empty);
    }
    if is_too_deep(body.as_bytes()) {
        return Err(Damage::TooDeep);
    }
    let json = serde_json::from_str(body).map_err(|error| match error.classify() {
        Category::Eof => Damage::CutShort,
        _ => Damage::NotJson { line: error.line(), column: error.column() },
    })?;
    let header = header(body).filter(|header| header.format.as_deref() == Some(FORMAT));
    let version = header.ok_or(Damage::Foreign)?.version;
    match (1..=VERSION).find(|&known| version == f64::from(known)) {
        Some(version) => Ok(Document { version, text, json }),
        None if version > VERSION.into() => Err(Damage::Newer),
        None => Err(Damage::Foreign),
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
