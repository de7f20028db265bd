//! The checks that bytes pass before any part of them is believed.

use serde_json::{Map, Value};
use thiserror::Error;

pub(super) const FORMAT: &str = "mancala-kalah";
pub(super) const VERSION: u64 = 1;

const MAX_BYTES: usize = 5 * 1024 * 1024;
const MAX_DEPTH: usize = 32;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Damage {
    #[error("the file is empty")]
    Empty,
    #[error("the file is larger than 5 MB")]
    TooLarge,
    #[error("the file is nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("the file is cut short")]
    CutShort,
    #[error("the file is not JSON (line {0}, column {1})")]
    NotJson(usize, usize),
    #[error("the file is not a Mancala save")]
    Foreign,
    #[error("the file is from a newer version of Mancala")]
    Newer,
    #[error("\"{name}\" is damaged: {cause}")]
    Part { name: String, cause: String },
}

/// The fields of a document whose version this build can read.
pub(super) fn open(bytes: &[u8]) -> Result<Map<String, Value>, Damage> {
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    if bytes.len() > MAX_BYTES {
        return Err(Damage::TooLarge);
    }
    if bytes.trim_ascii().is_empty() {
        return Err(Damage::Empty);
    }
    if is_too_deep(bytes) {
        return Err(Damage::TooDeep);
    }
    let fields = match serde_json::from_slice(bytes) {
        Ok(Value::Object(fields)) => fields,
        Ok(_) => return Err(Damage::Foreign),
        Err(error) if error.is_eof() => return Err(Damage::CutShort),
        Err(error) => return Err(Damage::NotJson(error.line(), error.column())),
    };
    match fields.get("version").and_then(Value::as_u64) {
        Some(version) if version > VERSION => Err(Damage::Newer),
        Some(VERSION) if fields.get("format").is_some_and(|format| format == FORMAT) => Ok(fields),
        _ => Err(Damage::Foreign),
    }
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
