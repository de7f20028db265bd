//! The value of every board with few stones in play, worked out while the engine runs.
//!
//! An entry is one byte: how many of the stones in play the mover ends up with.

mod builder;
mod layout;
mod mapping;
mod transitions;
mod transpose;

use mancala_rules::{Packed, Sower};

use self::builder::Builder;
use self::layout::Layout;
use crate::Threads;
use crate::proof::memory;

/// A table that grows a layer at a time.
pub(crate) struct Endgame {
    layout: Layout,
    takes: Vec<u8>,
    /// The most stones of any complete layer.
    reach: usize,
    /// The most stones of any layer that fits the budget.
    limit: usize,
    builder: Option<Builder>,
}

impl Endgame {
    pub(crate) fn new(sower: &Sower, budget_bytes: usize) -> Self {
        let mut layout = Layout::new(sower.pits());
        // A relay's course depends on both rows at once, so it cannot be tabulated row by row.
        let budget = if sower.rules().is_relay() { 0 } else { budget_bytes };
        let mut limit = layout.lay_out(budget);
        let mut takes = Vec::new();
        while limit > 0 && !memory::reserve(&mut takes, layout.layer(limit).end) {
            limit -= 1;
        }
        Self { layout, takes, reach: 0, limit, builder: None }
    }

    /// The most stones in play for which the table has every board.
    #[inline(always)]
    pub(crate) fn reach(&self) -> i32 {
        self.reach as i32
    }

    /// The bytes that the table may come to hold.
    pub(crate) fn capacity(&self) -> usize {
        self.takes.capacity()
    }

    /// The number of boards in the next layer, if there is room for it.
    pub(crate) fn next_layer(&self) -> Option<usize> {
        (self.reach < self.limit).then(|| self.layout.layer(self.reach + 1).len())
    }

    /// Works on the next layer, for which there must be room, until it or the fuel is finished.
    /// Threads finish it whatever the fuel.
    pub(crate) fn grow(&mut self, sower: &Sower, threads: Option<&dyn Threads>, fuel: &mut i64) {
        let builder = self.builder.get_or_insert_with(|| Builder::new(self.reach + 1));
        if builder.run(&self.layout, &mut self.takes, sower, threads, fuel) {
            (self.reach, self.builder) = (self.reach + 1, None);
        }
    }

    /// Where a board within reach is kept.
    #[inline(always)]
    pub(crate) fn locate(&self, board: Packed) -> usize {
        let own = board.own();
        self.layout.segment(board.other(), own.total() as usize).start + self.layout.rank(own)
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, index: usize) {
        memory::prefetch(&self.takes, index);
    }

    /// What the mover's margin has still to gain on the board at `index`, which holds `stones`.
    #[inline(always)]
    pub(crate) fn value(&self, index: usize, stones: i32) -> i32 {
        2 * i32::from(self.takes[index]) - stones
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Position, Row, Rules, Side, Then};

    use super::*;

    fn boards(pits: usize, stones: u8) -> impl Iterator<Item = Packed> {
        let counts = move |row: Row| row.word().to_le_bytes()[..pits].to_vec();
        let pairs = (1..stones).flat_map(move |own| {
            Row::all(pits, own).flat_map(move |a| Row::all(pits, stones - own).map(move |b| (a, b)))
        });
        pairs.map(move |(a, b)| {
            let position = Position::new(
                [&counts(a), &counts(b)],
                [0, 0],
                Some(Side::Bottom),
                Rules::default(),
            );
            Packed::new(&position.unwrap()).unwrap()
        })
    }

    /// By induction from the end of the game, this makes every entry exact.
    #[test]
    fn every_entry_is_the_best_of_its_sowings() {
        for rules in Rules::all_kalah().filter(|rules| !rules.is_relay()).chain([Rules::Mangala]) {
            for pits in 1..=7 {
                let sower = Sower::new(pits, rules);
                let mut endgame = Endgame::new(&sower, 400_000);
                while endgame.next_layer().is_some() {
                    endgame.grow(&sower, None, &mut 100);
                }
                assert!(endgame.reach() >= 8);
                let value =
                    |board: Packed| endgame.value(endgame.locate(board), board.stones_in_play());
                for board in (2..=endgame.reach() as u8).flat_map(|n| boards(pits.into(), n)) {
                    let values = board.sowable().map(|pit| match sower.sow(board, pit) {
                        sown if sown.then == Then::Over => sown.gain,
                        sown if sown.then == Then::Again => sown.gain + value(sown.board),
                        sown => sown.gain - value(sown.board),
                    });
                    assert_eq!(values.max(), Some(value(board)), "{rules} {board:x?}");
                }
            }
        }
    }
}
