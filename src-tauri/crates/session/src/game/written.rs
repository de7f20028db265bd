//! A game written out to be shared: as text, and as a link.

use crc::{CRC_16_XMODEM, Crc, NoTable};
use mancala_rules::{Line, Rules, format_moves};

const CHECK: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_XMODEM);

/// A game as one line of text: `POSITION MOVES RULES`.
pub(crate) fn text_of(game: &Line) -> String {
    let (start, moves, rules) = (game.start(), format_moves(game.moves()), game.rules());
    format!("{start} {moves}{}{rules}", if moves.is_empty() { "" } else { " " })
}

pub(crate) fn check_of(position: &str, moves: &str, rules: Rules) -> String {
    format!("{:04x}", CHECK.checksum(format!("{position} {moves} {rules}").as_bytes()))
}

/// The part of a link from its `?`. Notation needs no escaping there. The check comes first, so
/// that a link which has lost any of its end still has it.
pub(crate) fn query_of(game: &Line) -> String {
    let (start, moves, rules) = (game.start(), format_moves(game.moves()), game.rules());
    let check = check_of(&start.to_string(), &moves, rules);
    format!("?check={check}&position={start}&moves={moves}&rules={rules}")
}
