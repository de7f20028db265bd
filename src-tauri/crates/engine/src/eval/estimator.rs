//! A [`Network`] rearranged for the solver's speed: the two rows' pits at each index share one vector.

use mancala_rules::Packed;
use multiversion::multiversion;

use crate::eval::Evaluator;
use crate::eval::network::{Network, Shape, Vector, select_by_stones, to_score};

/// The counts that it tells apart in a pit, which two pits' counts in one byte allow.
pub(crate) const PIT_COUNTS: usize = 16;

const HIGH_HALVES: u64 = 0xf0f0_f0f0_f0f0_f0f0;

pub(crate) struct Estimator(Vec<Block>);

struct Block {
    by_stones: Vec<Vector>,
    /// By index, then by the other row's count and the mover's, four bits each.
    by_counts: Vec<[Vector; PIT_COUNTS * PIT_COUNTS]>,
}

impl Estimator {
    pub(crate) fn new(network: &Network) -> Self {
        Self(network.blocks().map(|block| Block::new(block, network.shape)).collect())
    }
}

impl Block {
    fn new(vectors: &[Vector], shape: Shape) -> Self {
        let for_pit = |pit| {
            let (own, other) = vectors[shape.first_for_pit(pit)..].split_at(shape.counts);
            std::array::from_fn(|both| own[both % PIT_COUNTS].plus(&other[both / PIT_COUNTS]))
        };
        let by_stones = vectors[..shape.first_for_pit(0)].to_vec();
        Self { by_stones, by_counts: (0..shape.pits).map(for_pit).collect() }
    }
}

impl Evaluator for Estimator {
    #[inline(always)]
    fn evaluate(&self, board: Packed) -> i32 {
        evaluate(&self.0, board)
    }
}

#[multiversion(targets("x86_64+avx2"))]
#[inline(never)]
fn evaluate(blocks: &[Block], board: Packed) -> i32 {
    let both_rows = capped(board.own().word()) | capped(board.other().word()) << 4;
    let ([weights, by_stones], mut total) = (select_by_stones(board), 0);
    for block in blocks {
        let (mut sums, mut counts) = (block.by_stones[by_stones], both_rows);
        for by_counts in &block.by_counts {
            sums = sums.plus(&by_counts[usize::from(counts as u8)]);
            counts >>= 8;
        }
        total += sums.weighted(&block.by_stones[weights]);
    }
    to_score(total)
}

/// A row's word with no count above 15.
#[inline(always)]
fn capped(row: u64) -> u64 {
    let is_above = ((row & HIGH_HALVES) + 0x7070_7070_7070_7070) >> 7 & 0x0101_0101_0101_0101;
    (row | (is_above * 15)) & !HIGH_HALVES
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Position, Rules};

    use super::*;
    use crate::data::Data;

    #[test]
    fn it_gives_what_its_network_does() {
        let data = Data::shipped().unwrap();
        for (rules, text) in [
            (Rules::CLASSIC, "3,0,1,7:0/2,9,0,4:0/b"),
            (Rules::CLASSIC, "15,16,0,33:0/1,17,2,5:0/t"),
            (Rules::CLASSIC, "0,0,1,0:0/112,0,7,0:0/b"),
            (Rules::CLASSIC, "5,0,1,9,2,2:0/0,16,7,0,3,1:0/b"),
            (Rules::Mangala, "5,0,1,9,2,2:0/0,16,7,0,3,1:0/t"),
        ] {
            let position: Position = text.parse().unwrap();
            let board = Packed::new(&position).unwrap();
            let network = data.network(position.pits(), rules).unwrap();
            assert_eq!(Estimator::new(network).evaluate(board), network.evaluate(board), "{text}");
        }
    }
}
