//! Where a link ends in a text, though a mail program may have broken it across lines.

use std::iter::successors;

use crate::features::by_link::code::GameLink;
use crate::features::share::link::Link;

/// How the app's own links end.
const LAST_WORDS: [&str; 3] = [",single", ",relay", "daily=1"];

/// A game's code is seldom longer than this many of a mail program's lines.
const MOST_PIECES: usize = 12;

/// The length of the link that `rest` begins with, if it does. `before` is the text so far.
pub(super) fn link_length(before: &str, rest: &str) -> Option<usize> {
    if before.ends_with(is_in_link) {
        return None;
    }
    let first = word(rest);
    if let Some(length) = game_link_length(rest) {
        return Some(length);
    }
    // A sentence may end in a question mark too.
    if !first.contains('?') || first.ends_with('?') && !first.contains("://") {
        return None;
    }

    // Whatever leads up to a further key or value is part of the link.
    let (mut end, mut reach) = (first.len(), first.len());
    while let Some((piece, piece_end)) = next_piece(rest, reach) {
        reach = piece_end;
        if LAST_WORDS.iter().any(|last| rest[..end].ends_with(last)) {
            break;
        } else if piece.contains(['&', '=']) && piece.len() > 1 {
            end = reach;
        } else if !piece.contains(|c: char| c.is_ascii_digit() || c == '/') {
            break;
        }
    }
    if !Link::is_ours(&unwrap(&rest[..end])) {
        return None;
    }

    // The last value may be broken as well: then only its next pieces make sense of it.
    let mut reach = end;
    for _ in 0..3 {
        if Link::parse(&unwrap(&rest[..reach])).is_ok() {
            return Some(reach);
        }
        let Some((_, piece_end)) = next_piece(rest, reach) else { break };
        reach = piece_end;
    }
    Some(end)
}

/// Only its checksum tells where the code of a game by link ends.
fn game_link_length(rest: &str) -> Option<usize> {
    let first = word(rest);
    if !first.contains(['#', '%']) {
        return None;
    }
    let next_end = |&end: &usize| Some(next_piece(rest, end)?.1);
    let mut ends = successors(Some(first.len()), next_end).take(MOST_PIECES);
    let with_key = ends.clone().take(2).find(|&end| GameLink::is_in(&unwrap(&rest[..end])))?;
    Some(ends.find(|&end| GameLink::parse(&unwrap(&rest[..end])).is_ok()).unwrap_or(with_key))
}

pub(super) fn unwrap(link: &str) -> String {
    link.chars().filter(|symbol| !symbol.is_whitespace()).collect()
}

/// The word that follows `from` after only spaces and line ends, and where it ends.
fn next_piece(text: &str, from: usize) -> Option<(&str, usize)> {
    let rest = text[from..].trim_start();
    let piece = word(rest);
    let is_another_link = piece.contains("://") || piece.contains('?') && piece.contains('=');
    (!piece.is_empty() && !is_another_link).then(|| (piece, text.len() - rest.len() + piece.len()))
}

fn word(text: &str) -> &str {
    &text[..text.find(|symbol| !is_in_link(symbol)).unwrap_or(text.len())]
}

fn is_in_link(symbol: char) -> bool {
    symbol.is_ascii_graphic() && !"\"<>()[]{}|`".contains(symbol)
}
