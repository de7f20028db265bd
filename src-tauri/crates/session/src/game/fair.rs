//! Fair starts: Classic's start with one or two stones moved, so that best play draws.
//!
//! The idea is Todd and Taylor Neller's FairKalah. These were found by our solver, under the usual
//! rules, and `mancala-cli fair-starts --prove` proves them again.

use std::ops::RangeInclusive;

use mancala_engine::Level;
use mancala_rules::Position;

use super::Game;
use super::mode::Mode;

/// Their numbers, as the player sees them.
pub(crate) const FAIR_STARTS: RangeInclusive<u8> = 1..=STARTS.len() as u8;

/// A link names a start by its place here, so new ones go last.
const STARTS: [&str; 21] = [
    "3,4,5,4,4,4:0/4,4,4,4,4,4:0/b",
    "4,4,5,4,3,4:0/4,4,4,4,4,4:0/b",
    "4,3,4,4,4,4:0/4,4,3,4,4,4:2/b",
    "3,4,4,4,4,4:1/4,4,3,4,4,4:1/b",
    "4,4,4,4,4,4:0/4,4,4,4,2,4:2/b",
    "2,4,4,4,4,4:0/4,4,4,4,4,4:2/b",
    "3,4,5,4,4,4:0/4,4,4,4,3,4:1/b",
    "4,3,4,4,4,4:0/5,4,3,4,4,4:1/b",
    "4,3,4,4,4,5:0/4,4,3,4,4,4:1/b",
    "4,4,4,4,4,5:0/4,4,3,3,4,4:1/b",
    "2,4,5,4,4,4:1/4,4,4,4,4,4:0/b",
    "4,4,5,4,4,3:1/4,4,4,4,3,4:0/b",
    "3,5,4,4,4,5:0/4,4,3,4,4,4:0/b",
    "4,3,6,4,4,4:0/4,4,3,4,4,4:0/b",
    "4,4,5,5,4,3:0/4,4,3,4,4,4:0/b",
    "4,4,6,4,3,4:0/4,4,3,4,4,4:0/b",
    "4,2,5,4,4,4:0/4,4,4,5,4,4:0/b",
    "4,4,3,4,4,4:0/5,4,4,3,5,4:0/b",
    "4,3,4,4,4,4:0/4,4,3,5,5,4:0/b",
    "5,4,5,4,4,4:0/4,2,4,4,4,4:0/b",
    "4,4,4,4,4,4:0/5,4,4,2,4,5:0/b",
];

/// The starts from which best play draws under the usual rules, each with the bottom side to move.
pub fn fair_starts() -> impl Iterator<Item = Position> {
    STARTS.into_iter().map(|start| start.parse().expect("each fair start is a position"))
}

/// The number of its start, if `game` is part of the last challenge: Master, from a fair start.
pub(crate) fn challenge_number(mode: Mode, game: &Game) -> Option<u8> {
    number_in_challenge(mode, game.opponent.level(), game.line.start())
}

pub(crate) fn number_in_challenge(mode: Mode, level: Option<Level>, start: Position) -> Option<u8> {
    let is_against_master = (mode, level) == (Mode::Classic, Some(Level::Master));
    let mut numbered = FAIR_STARTS.zip(fair_starts()).take_while(|_| is_against_master);
    numbered.find(|&(_, fair)| fair == start).map(|(number, _)| number)
}
