//! A depth-limited alpha-beta search that can stop after any node and go on later.
//!
//! Scores are what the side to move has still to gain, in eighths of a stone. A score is exactly
//! that of a plain minimax of the same depth, because the table answers only for equal depths.

use mancala_rules::{Packed, Sower, Sown, Then};

use crate::ranking::{Queue, Ranking};

/// The score of one stored stone.
pub(crate) const STONE: i32 = 8;

/// Beyond any score.
pub(crate) const INFINITY: i32 = 10_000;

/// The most extra sowings followed in one turn. Under relay there can be dozens.
const LONGEST_CHAIN: u8 = 8;

const TABLE_BITS: u32 = 16;

/// Scores a board at the horizon.
pub(crate) trait Judge {
    fn judge(&self, board: Packed) -> i32;
}

/// Counts the first stone in each pit as a quarter of a stored one, for the choice that it gives.
pub(crate) struct Material;

impl Judge for Material {
    #[inline]
    fn judge(&self, board: Packed) -> i32 {
        STONE / 4 * (board.own().choices() - board.other().choices())
    }
}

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

/// The mover's score for `sown`, given the score of whoever moves after it.
pub(crate) fn score_before(sown: &Sown, score_after: i32) -> i32 {
    STONE * sown.gain + if sown.then == Then::Again { score_after } else { -score_after }
}

/// The mover's score for `sown`, with no search.
pub(crate) fn glance(sown: &Sown, judge: &impl Judge) -> i32 {
    score_before(sown, if sown.then == Then::Over { 0 } else { judge.judge(sown.board) })
}

/// How far a search still looks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Depth {
    /// Whole turns, the current one included.
    turns: u8,
    /// Extra sowings made so far in the current turn.
    chain: u8,
}

impl Depth {
    /// What is left after `sown`, or `None` at the horizon.
    fn after(self, sown: &Sown) -> Option<Self> {
        match sown.then {
            Then::Again if self.chain < LONGEST_CHAIN => {
                Some(Self { chain: self.chain + 1, ..self })
            }
            Then::Pass if self.turns > 1 => Some(Self { turns: self.turns - 1, chain: 0 }),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    board: Packed,
    epoch: u32,
    lower: i16,
    upper: i16,
    depth: Depth,
    pit: u8,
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
pub(crate) struct Lookahead {
    table: Vec<Entry>,
    /// Entries of other epochs count as empty.
    epoch: u32,
    stack: Vec<Frame>,
    /// The score of the sowing last tried, until its parent takes it.
    returned: Option<i32>,
}

impl Lookahead {
    /// Forgets every earlier search.
    pub(crate) fn reset(&mut self) {
        self.table.resize(1 << TABLE_BITS, Entry::default());
        self.epoch += 1;
    }

    /// The pit that last did best on `board`.
    pub(crate) fn favourite(&self, board: Packed) -> Option<u8> {
        self.entry(board).map(|entry| entry.pit)
    }

    /// Starts scoring `sown` for its mover, looking `turns` turns ahead, its own included.
    pub(crate) fn start(
        &mut self,
        sower: &Sower,
        judge: &impl Judge,
        sown: Sown,
        turns: u8,
        window: Window,
    ) {
        self.stack.clear();
        self.returned = self.enter(sower, judge, sown, Depth { turns, chain: 0 }, window);
    }

    /// Searches on until the score is known or the fuel is spent. A score outside the window is
    /// only a bound.
    pub(crate) fn run(&mut self, sower: &Sower, judge: &impl Judge, fuel: &mut i64) -> Option<i32> {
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
            self.returned = self.enter(sower, judge, sown, depth, window);
        }
        self.returned
    }

    /// Scores `arrival` at once if it can, and otherwise pushes a frame for it.
    #[inline]
    fn enter(
        &mut self,
        sower: &Sower,
        judge: &impl Judge,
        arrival: Sown,
        depth: Depth,
        window: Window,
    ) -> Option<i32> {
        let Some(depth) = depth.after(&arrival) else { return Some(glance(&arrival, judge)) };
        let (board, window) = (arrival.board, window.after(&arrival));
        let entry = self.entry(board);
        if let Some(entry) = entry.filter(|entry| entry.depth == depth) {
            let (lower, upper) = (entry.lower.into(), entry.upper.into());
            if lower >= window.beta || lower == upper {
                return Some(score_before(&arrival, lower));
            } else if upper <= window.alpha {
                return Some(score_before(&arrival, upper));
            }
        }
        let untried = order(sower, board, entry.map(|entry| entry.pit));
        let best = -INFINITY;
        self.stack.push(Frame { arrival, depth, window, untried, trying: 0, best, best_pit: 0 });
        None
    }

    /// Pops a finished frame and records what it showed.
    fn leave(&mut self) -> Option<i32> {
        let Frame { arrival, depth, window, best, best_pit, .. } = self.stack.pop()?;
        self.table[slot(arrival.board)] = Entry {
            board: arrival.board,
            epoch: self.epoch,
            lower: if best > window.alpha { best } else { -INFINITY } as i16,
            upper: if best < window.beta { best } else { INFINITY } as i16,
            depth,
            pit: best_pit,
        };
        Some(score_before(&arrival, best))
    }

    fn entry(&self, board: Packed) -> Option<&Entry> {
        self.table
            .get(slot(board))
            .filter(|entry| entry.epoch == self.epoch && entry.board == board)
    }
}

fn slot(board: Packed) -> usize {
    let mixed = board.own().word().wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ board.other().word();
    (mixed.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> (64 - TABLE_BITS)) as usize
}

/// The table's pit first, then extra turns, then by gain, then from the store outward.
fn order(sower: &Sower, board: Packed, favourite: Option<u8>) -> Queue {
    let mut ranking = Ranking::default();
    for pit in board.sowable() {
        let sown = sower.sow(board, pit);
        let merit = match sown.then {
            _ if favourite == Some(pit as u8) => 256,
            Then::Again => 128,
            _ => sown.gain,
        };
        ranking.add(pit, merit);
    }
    ranking.queue()
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Position, Rules};

    use super::*;

    fn minimax(sower: &Sower, sown: &Sown, depth: Depth) -> i32 {
        let Some(depth) = depth.after(sown) else { return glance(sown, &Material) };
        let replies = sown.board.sowable().map(|pit| sower.sow(sown.board, pit));
        score_before(sown, replies.map(|reply| minimax(sower, &reply, depth)).max().unwrap())
    }

    #[test]
    fn scores_equal_a_plain_minimax_of_the_same_depth() {
        let position: Position = "3,0,5,1,2,9:0/1,4,0,3,2,1:0/b".parse().unwrap();
        let board = Packed::new(&position).unwrap();
        let mut lookahead = Lookahead::default();
        for rules in Rules::all() {
            let sower = Sower::new(position.pits(), rules);
            lookahead.reset();
            for turns in 1..=3 {
                for sown in board.sowable().map(|pit| sower.sow(board, pit)) {
                    let window = Window { alpha: -INFINITY, beta: INFINITY };
                    lookahead.start(&sower, &Material, sown, turns, window);
                    let score = lookahead.run(&sower, &Material, &mut 100_000_000);
                    let plain = minimax(&sower, &sown, Depth { turns, chain: 0 });
                    assert_eq!(score, Some(plain), "{rules}, {turns} turns");
                }
            }
        }
    }
}
