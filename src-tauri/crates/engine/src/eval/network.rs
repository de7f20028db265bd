//! A small neural network that estimates a board's value, in integers.
//!
//! Each pit's count of stones selects a vector, and so do the stones in play. Their sum, with its
//! negative parts dropped, is weighted and added up. A wide network is several such *blocks*.

use mancala_rules::Packed;
use multiversion::multiversion;

use crate::ROW;
use crate::eval::{Evaluator, STONE};

/// The length of each vector.
pub(crate) const WIDTH: usize = 32;

/// The counts of stones in play that are told apart. More count as the last.
const BOARD_COUNTS: usize = 64;

/// Boards share their final weights with those of nearly as many stones.
const STONES_PER_PHASE: usize = 4;
pub(crate) const PHASES: usize = BOARD_COUNTS / STONES_PER_PHASE;

/// The integers that stand for 1 in the selected vectors and in the final weights.
pub(crate) const VECTOR_UNIT: i32 = 128;
pub(crate) const WEIGHT_UNIT: i32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Vector(pub(crate) [i16; WIDTH]);

impl Vector {
    #[inline(always)]
    pub(crate) fn plus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    /// What a block whose vectors add up to this gives, before it is [scaled](to_score).
    #[inline(always)]
    pub(crate) fn weighted(&self, weights: &Self) -> i32 {
        self.0.iter().zip(&weights.0).fold(0, |total: i32, (&sum, &weight)| {
            total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight))
        })
    }
}

#[inline(always)]
pub(crate) const fn to_score(weighted: i32) -> i32 {
    weighted / (VECTOR_UNIT * WEIGHT_UNIT / STONE)
}

/// The size of a network. A block holds the final weights by phase, then the vectors by the stones
/// in play, and then for each index the mover's pit's and the other row's, by count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) pits: usize,
    /// The counts that are told apart in a pit. More count as the last.
    pub(crate) counts: usize,
    pub(crate) blocks: usize,
}

impl Shape {
    /// The vectors in a block.
    pub(crate) const fn block_len(self) -> usize {
        self.first_for_pit(self.pits)
    }

    pub(crate) const fn first_for_pit(self, pit: usize) -> usize {
        PHASES + BOARD_COUNTS + 2 * pit * self.counts
    }

    /// Where `board` finds its vectors in each block.
    #[inline(always)]
    pub(crate) fn select(self, board: Packed) -> Selection {
        let by_pit = std::array::from_fn(|pit| {
            let count = |stones: u8| usize::from(stones).min(self.counts - 1);
            let (first, other) = (self.first_for_pit(pit), board.other().stones(pit));
            [first + count(board.stones(pit)), first + self.counts + count(other)]
        });
        let [weights, by_stones] = select_by_stones(board);
        Selection { weights, by_stones, by_pit, pits: self.pits }
    }
}

/// The places in a block of a board's final weights, and of its vector for the stones in play.
#[inline(always)]
pub(crate) fn select_by_stones(board: Packed) -> [usize; 2] {
    let stones = (board.stones_in_play() as usize).min(BOARD_COUNTS - 1);
    [stones / STONES_PER_PHASE, PHASES + stones]
}

/// One board's places in a block.
pub(crate) struct Selection {
    pub(crate) weights: usize,
    pub(crate) by_stones: usize,
    by_pit: [[usize; 2]; ROW],
    pits: usize,
}

impl Selection {
    #[inline(always)]
    pub(crate) fn by_pit(&self) -> &[[usize; 2]] {
        &self.by_pit[..self.pits]
    }
}

/// For one board size and rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Network {
    pub(crate) shape: Shape,
    pub(crate) vectors: Vec<Vector>,
}

impl Network {
    #[inline(always)]
    pub(crate) fn blocks(&self) -> impl Iterator<Item = &[Vector]> {
        self.vectors.chunks_exact(self.shape.block_len())
    }
}

impl Evaluator for Network {
    fn evaluate(&self, board: Packed) -> i32 {
        evaluate(self, board)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn evaluate(network: &Network, board: Packed) -> i32 {
    let (selection, mut total) = (network.shape.select(board), 0);
    for block in network.blocks() {
        let mut sums = block[selection.by_stones];
        for &[own, other] in selection.by_pit() {
            sums = sums.plus(&block[own]).plus(&block[other]);
        }
        total += sums.weighted(&block[selection.weights]);
    }
    to_score(total)
}
