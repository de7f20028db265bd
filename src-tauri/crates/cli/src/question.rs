//! A line's position and moves. What else stands on the line is refused, and quoted.

use mancala_rules::{Line, NotationError, Position, Rules, parse_moves};

use crate::error::Error;

const QUOTE_CHARS: usize = 48;

/// A line that holds a position and nothing more.
pub fn position(line: &str, rules: Rules) -> Result<Position, Error> {
    Position::parse(line, rules).or_else(|cause| {
        let (_, rest) = split(line, rules)?;
        Err(match rest.split_whitespace().find(|word| names_rules(word)) {
            Some(rules) => Error::RulesOnLine(quote(rules)),
            None if rest.is_empty() => cause.into(),
            None => Error::AfterPosition(quote(rest)),
        })
    })
}

/// A line that holds a position, and perhaps moves.
pub fn game(line: &str, rules: Rules) -> Result<Line, Error> {
    let (position, rest) = split(line, rules)?;
    let mut moves = Vec::new();
    for word in rest.split_whitespace() {
        moves.extend(parse_moves(word).map_err(|cause| {
            if names_rules(word) {
                Error::RulesOnLine(quote(word))
            } else {
                Error::In(quote(word), cause)
            }
        })?);
    }
    Ok(Line::new(position, rules).after(&moves)?)
}

/// Parts a position from what follows its turn. The position may hold spaces of its own.
fn split(line: &str, rules: Rules) -> Result<(Position, &str), Error> {
    let turn =
        line.match_indices('/').nth(1).map_or("", |(slash, _)| line[slash + 1..].trim_start());
    let ends_turn = |symbol: char| symbol.is_whitespace() || symbol.is_ascii_digit();
    let rest = turn.find(ends_turn).map_or("", |end| &turn[end..]);
    let position = &line[..line.len() - rest.len()];
    match Position::parse(position, rules) {
        Ok(position) => Ok((position, rest)),
        Err(cause @ NotationError::Shape) => Err(Error::In(quote(position), cause)),
        Err(cause) => Err(cause.into()),
    }
}

fn names_rules(word: &str) -> bool {
    let names = [
        "skip",
        "refill",
        "standard",
        "empty",
        "none",
        "single",
        "relay",
        "avalanche",
        "kalah",
        "mangala",
        "oware",
    ];
    let mut parts = word.split(|symbol: char| !symbol.is_alphabetic());
    parts.any(|part| names.iter().any(|name| name.eq_ignore_ascii_case(part)))
}

/// Enough of a text to recognise it, with whatever cannot be seen spelt out.
fn quote(text: &str) -> String {
    let mut symbols = text.trim().chars();
    let shown: String = symbols.by_ref().take(QUOTE_CHARS).collect();
    format!("{:?}", shown + if symbols.next().is_some() { "…" } else { "" })
}
