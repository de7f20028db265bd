//! A depth-limited alpha-beta search that can stop after any node and go on later.
//!
//! Scores are what the side to move has still to gain, in eighths of a stone. A score is exactly
//! that of a plain minimax of the same depth, because the table answers only for equal depths.

use mancala_rules::{Packed, Sower, Sown, Then};

use crate::ROW;

/// The score of one stored stone.
pub(crate) const STONE: i32 = 8;

/// Beyond any score.
pub(crate) const INFINITY: i32 = 10_000;

const TABLE_BITS: u32 = 16;

/// Scores a board at the horizon.
pub(crate) trait Judge {
    fn judge(&self, board: Packed) -> i32;
}

/// Counts a stone in one's own row as an eighth of a stored one.
pub(crate) struct Material;

impl Judge for Material {
    #[inline]
    fn judge(&self, board: Packed) -> i32 {
        2 * board.own_stones() - board.stones_in_play()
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

#[derive(Clone, Copy, Default)]
struct Entry {
    board: Packed,
    epoch: u32,
    lower: i16,
    upper: i16,
    depth: i16,
    pit: u8,
}

/// A node whose sowings are being tried.
struct Frame {
    /// The sowing that led here.
    arrival: Sown,
    depth: i32,
    window: Window,
    /// The pits not yet tried, as sort keys whose low three bits are the pit; zero once tried.
    untried: [u16; ROW],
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
    /// How many extra turns are followed beyond the horizon.
    chain: i32,
    stack: Vec<Frame>,
    /// The score of the sowing last tried, until its parent takes it.
    returned: Option<i32>,
}

impl Lookahead {
    /// Forgets every earlier search.
    pub(crate) fn reset(&mut self, chain: i32) {
        self.table.resize(1 << TABLE_BITS, Entry::default());
        self.epoch += 1;
        self.chain = chain;
    }

    /// The pit that last did best on `board`.
    pub(crate) fn favourite(&self, board: Packed) -> Option<u8> {
        self.entry(board).map(|entry| entry.pit)
    }

    /// Starts scoring `sown` for its mover, looking `depth` sowings ahead, itself included.
    pub(crate) fn start(
        &mut self,
        sower: &Sower,
        judge: &impl Judge,
        sown: Sown,
        depth: i32,
        window: Window,
    ) {
        self.stack.clear();
        self.returned = self.enter(sower, judge, sown, depth - 1, window);
    }

    /// Searches on until the score is known or the fuel is spent. A score outside the window is
    /// only a bound.
    pub(crate) fn run(&mut self, sower: &Sower, judge: &impl Judge, fuel: &mut i64) -> Option<i32> {
        while let Some(frame) = self.stack.last_mut() {
            if let Some(score) = self.returned.take().filter(|&score| score > frame.best) {
                (frame.best, frame.best_pit) = (score, frame.trying);
            }
            let next = frame.untried.into_iter().max().unwrap_or(0);
            if next == 0 || frame.best >= frame.window.beta {
                self.returned = self.leave();
                continue;
            }
            if *fuel <= 0 {
                return None;
            }
            *fuel -= 1;
            frame.trying = next as u8 & 7;
            frame.untried[usize::from(frame.trying)] = 0;
            let sown = sower.sow(frame.arrival.board, frame.trying.into());
            let window = Window { alpha: frame.window.alpha.max(frame.best), ..frame.window };
            let depth = frame.depth - 1;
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
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let horizon = if arrival.then == Then::Again { -self.chain } else { 0 };
        if arrival.then == Then::Over || depth <= horizon {
            return Some(glance(&arrival, judge));
        }
        let (board, window) = (arrival.board, window.after(&arrival));
        let entry = self.entry(board);
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) == depth) {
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
            depth: depth as i16,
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
    let mixed = board.own().wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ board.other();
    (mixed.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> (64 - TABLE_BITS)) as usize
}

/// Sort keys: the table's pit first, then extra turns, then by gain, then from the store outward.
fn order(sower: &Sower, board: Packed, favourite: Option<u8>) -> [u16; ROW] {
    let mut keys = [0; ROW];
    for pit in board.sowable() {
        let sown = sower.sow(board, pit);
        let rank = match sown.then {
            _ if favourite == Some(pit as u8) => 512,
            Then::Again => 256,
            _ => 128 + sown.gain,
        };
        keys[pit] = (rank as u16) << 3 | pit as u16;
    }
    keys
}
