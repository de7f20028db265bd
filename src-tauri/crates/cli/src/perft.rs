//! Counting move sequences, to compare move generators.

use mancala_rules::{Packed, Position, Rules, Sower, Then};

use crate::status::Status;

/// Subtrees this deep take a few milliseconds, so progress is shown between them.
const QUIET_DEPTH: u8 = 9;

/// The number of sequences of exactly `depth` sowings.
pub fn count(position: &Position, rules: Rules, depth: u8) -> u64 {
    let Some(board) = Packed::new(position).filter(|_| depth > 0) else {
        return u64::from(depth == 0);
    };
    let mut counter =
        Counter { sower: Sower::new(position.pits(), rules), total: 0, status: Status::new() };
    counter.visit(board, depth);
    counter.total
}

struct Counter {
    sower: Sower,
    total: u64,
    status: Status,
}

impl Counter {
    fn visit(&mut self, board: Packed, depth: u8) {
        if depth == 1 {
            self.total += board.own().choices() as u64;
            return;
        }
        if depth == QUIET_DEPTH {
            self.status.show(format_args!("{} sequences so far", self.total));
        }
        for pit in board.sowable() {
            let sown = self.sower.sow(board, pit);
            if sown.then != Then::Over {
                self.visit(sown.board, depth - 1);
            }
        }
    }
}
