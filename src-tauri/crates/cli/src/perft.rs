//! Counting move sequences, to compare move generators.

use mancala_rules::{Packed, Position, Rules, Sower, Then, Trail};

use crate::status::Status;

/// Subtrees this deep take a few milliseconds, so progress is shown between them.
const QUIET_DEPTH: u8 = 9;

/// The number of sequences of exactly `depth` sowings.
pub fn count(position: &Position, rules: Rules, depth: u8) -> u64 {
    let Some(board) = Packed::new(position).filter(|_| depth > 0) else {
        return u64::from(depth == 0);
    };
    let mut counter = Counter {
        sower: Sower::new(position.pits(), rules),
        trail: Trail::of(&[]),
        total: 0,
        status: Status::new(),
    };
    counter.visit(board, position.turn().map_or(0, |mover| position.margin(mover)), depth);
    counter.total
}

struct Counter {
    sower: Sower,
    trail: Trail,
    total: u64,
    status: Status,
}

impl Counter {
    fn visit(&mut self, board: Packed, lead: i32, depth: u8) {
        if depth == 1 {
            self.total += self.sower.allowed(board).choices() as u64;
            return;
        }
        if depth == QUIET_DEPTH {
            self.status.show(format_args!("{} sequences so far", self.total));
        }
        self.trail.push(board);
        for pit in self.sower.allowed(board).sowable() {
            let sown = self.sower.sow_after(&self.trail, board, lead, pit);
            match sown.then {
                Then::Again => self.visit(sown.board, lead + sown.gain, depth - 1),
                Then::Pass => self.visit(sown.board, -lead - sown.gain, depth - 1),
                Then::Over => {}
            }
        }
        self.trail.pop();
    }
}
