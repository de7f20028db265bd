//! A depth-limited alpha-beta search that can stop after any node and go on later.
//!
//! A score is exactly that of a plain minimax of the same depth, because the table answers only
//! for equal depths.

use mancala_rules::{Packed, Sower, Sown, Then};

use super::depth::Depth;
use super::table::{Entry, Table};
use crate::eval::{Evaluator, INFINITY, STONE, score_before, static_score};
use crate::move_order::{MoveOrder, Queue};

/// An open interval of scores.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) alpha: i32,
    pub(crate) beta: i32,
}

impl Window {
    /// The same window for whoever moves after `sown`. An extra turn keeps the sign.
    fn after(self, sown: &Sown) -> Self {
        let (alpha, beta) = (self.alpha - STONE * sown.gain, self.beta - STONE * sown.gain);
        match sown.then {
            Then::Again => Self { alpha, beta },
            _ => Self { alpha: -beta, beta: -alpha },
        }
    }
}

/// A node whose sowings are being tried.
struct Frame {
    /// The sowing that led here.
    arrival: Sown,
    depth: Depth,
    window: Window,
    untried: Queue,
    trying: u8,
    best: i32,
    best_pit: u8,
}

/// The search's table and its place in the tree.
#[derive(Default)]
pub(crate) struct AlphaBeta {
    table: Table,
    stack: Vec<Frame>,
    /// The score of the sowing last tried, until its parent takes it.
    returned: Option<i32>,
}

impl AlphaBeta {
    /// Forgets every earlier search.
    pub(crate) fn reset(&mut self) {
        self.table.clear();
    }

    /// The pit that last did best on `board`.
    pub(crate) fn table_pit(&self, board: Packed) -> Option<u8> {
        self.table.get(board).map(|entry| entry.pit)
    }

    /// Starts scoring `sown` for its mover, looking `turns` turns ahead, its own included.
    pub(crate) fn start(
        &mut self,
        sower: &Sower,
        evaluator: &impl Evaluator,
        sown: Sown,
        turns: u8,
        window: Window,
    ) {
        self.stack.clear();
        self.returned = self.enter(sower, evaluator, sown, Depth::new(turns), window);
    }

    /// Searches on until the score is known or the fuel is spent. A score outside the window is
    /// only a bound.
    pub(crate) fn run(
        &mut self,
        sower: &Sower,
        evaluator: &impl Evaluator,
        fuel: &mut i64,
    ) -> Option<i32> {
        while let Some(frame) = self.stack.last_mut() {
            if let Some(score) = self.returned.take().filter(|&score| score > frame.best) {
                (frame.best, frame.best_pit) = (score, frame.trying);
            }
            if frame.untried.is_empty() || frame.best >= frame.window.beta {
                self.returned = self.leave();
                continue;
            }
            if *fuel <= 0 {
                return None;
            }
            *fuel -= 1;
            frame.trying = frame.untried.pop() as u8;
            let sown = sower.sow(frame.arrival.board, frame.trying.into());
            let window = Window { alpha: frame.window.alpha.max(frame.best), ..frame.window };
            let depth = frame.depth;
            self.returned = self.enter(sower, evaluator, sown, depth, window);
        }
        self.returned
    }

    /// Scores `arrival` at once if it can, and otherwise pushes a frame for it.
    #[inline]
    fn enter(
        &mut self,
        sower: &Sower,
        evaluator: &impl Evaluator,
        arrival: Sown,
        depth: Depth,
        window: Window,
    ) -> Option<i32> {
        let Some(depth) = depth.after(&arrival) else {
            return Some(static_score(&arrival, evaluator));
        };
        let (board, window) = (arrival.board, window.after(&arrival));
        let entry = self.table.get(board);
        if let Some(entry) = entry.filter(|entry| entry.depth == depth) {
            let (lower, upper) = (entry.lower.into(), entry.upper.into());
            if lower >= window.beta || lower == upper {
                return Some(score_before(&arrival, lower));
            } else if upper <= window.alpha {
                return Some(score_before(&arrival, upper));
            }
        }
        let untried = ordered(sower, board, entry.map(|entry| entry.pit));
        let best = -INFINITY;
        self.stack.push(Frame { arrival, depth, window, untried, trying: 0, best, best_pit: 0 });
        None
    }

    /// Pops a finished frame and records what it showed.
    fn leave(&mut self) -> Option<i32> {
        let Frame { arrival, depth, window, best, best_pit, .. } = self.stack.pop()?;
        let entry = Entry {
            lower: if best > window.alpha { best } else { -INFINITY } as i16,
            upper: if best < window.beta { best } else { INFINITY } as i16,
            depth,
            pit: best_pit,
        };
        self.table.put(arrival.board, entry);
        Some(score_before(&arrival, best))
    }
}

/// The table's pit first, then extra turns, then by gain, then from the store outward.
fn ordered(sower: &Sower, board: Packed, table_pit: Option<u8>) -> Queue {
    let mut order = MoveOrder::default();
    for pit in board.sowable() {
        let sown = sower.sow(board, pit);
        let priority = match sown.then {
            _ if table_pit == Some(pit as u8) => 256,
            Then::Again => 128,
            _ => sown.gain,
        };
        order.add(pit, priority);
    }
    order.queue()
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Position, Rules};

    use super::*;
    use crate::eval::Mobility;

    fn minimax(sower: &Sower, sown: &Sown, depth: Depth) -> i32 {
        let Some(depth) = depth.after(sown) else { return static_score(sown, &Mobility) };
        let replies = sown.board.sowable().map(|pit| sower.sow(sown.board, pit));
        score_before(sown, replies.map(|reply| minimax(sower, &reply, depth)).max().unwrap())
    }

    #[test]
    fn scores_equal_a_plain_minimax_of_the_same_depth() {
        let position: Position = "3,0,5,1,2,9:0/1,4,0,3,2,1:0/b".parse().unwrap();
        let board = Packed::new(&position).unwrap();
        let mut alpha_beta = AlphaBeta::default();
        for rules in Rules::all_kalah() {
            let sower = Sower::new(position.pits(), rules);
            alpha_beta.reset();
            for turns in 1..=3 {
                for sown in board.sowable().map(|pit| sower.sow(board, pit)) {
                    let window = Window { alpha: -INFINITY, beta: INFINITY };
                    alpha_beta.start(&sower, &Mobility, sown, turns, window);
                    let score = alpha_beta.run(&sower, &Mobility, &mut 100_000_000);
                    let plain = minimax(&sower, &sown, Depth::new(turns));
                    assert_eq!(score, Some(plain), "{rules}, {turns} turns");
                }
            }
        }
    }
}
