//! Fair starts: Classic's start with one or two stones moved, so that best play draws.
//!
//! The idea is Todd and Taylor Neller's FairKalah. These were found by our solver, under the usual
//! rules, and `mancala-cli fair-starts --prove` proves them again.

use mancala_rules::Position;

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
