//! Works out one layer of the table, a segment at a time.
//!
//! A sowing that banks a stone leads to an earlier layer. One that banks nothing leads to the
//! mirror block, with the mover's row changed to an earlier one. So blocks are built in mirror
//! pairs, in the order of the rows of the side with fewer stones.
//!
//! A sowing that passes the turn reads along a segment but belongs to a column, since the rows swap
//! roles. Columns are therefore worked on as the rows of a small *strip*, and then transposed.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use mancala_rules::{Rules, Sower};

use super::layout::{Entries, Layout};
use super::transitions::Transitions;
use super::transpose::transpose;
use crate::proof::memory;
use crate::threads::{Threads, share};

/// The columns in a strip.
const STRIP: usize = 128;

/// The boards of the smallest layer that is built on threads.
const WORTH_SHARING: usize = 100_000;

/// Fuel is counted in nodes of a search, which take about as long as this many of each.
const ZEROES_PER_NODE: usize = 256;
const BOARDS_PER_NODE: usize = 16;
const LISTED_ROWS_PER_NODE: usize = 4;

/// A layer under way.
pub(super) struct Builder {
    stones: usize,
    /// The stones of the poorer side in the next pair of blocks.
    poorer: usize,
    pair: Option<Pair>,
}

impl Builder {
    pub(super) fn new(stones: usize) -> Self {
        Self { stones, poorer: 1, pair: None }
    }

    /// Works until the fuel is spent; returns whether the layer is complete.
    pub(super) fn run(
        &mut self,
        layout: &Layout,
        takes: &mut Vec<u8>,
        sower: &Sower,
        threads: Option<&dyn Threads>,
        fuel: &mut i64,
    ) -> bool {
        let layer = layout.layer(self.stones);
        if let Some(threads) = threads.filter(|_| self.poorer == 1 && layer.len() > WORTH_SHARING) {
            memory::claim(takes, layer.end, threads);
            takes.resize(layer.end, 0);
            self.share_pairs(layout, takes, sower, threads, fuel);
        }
        while *fuel > 0 {
            let cost = if takes.len() < layer.end {
                let added = (layer.end - takes.len()).min(1 << 18);
                takes.resize(takes.len() + added, 0);
                added / ZEROES_PER_NODE
            } else if let Some(pair) = &mut self.pair {
                let place = layout.pair(self.stones, pair.poor.stones);
                let (earlier, own) = takes[..place.end].split_at_mut(place.start);
                let cost = pair.advance(layout, earlier, own, sower);
                if pair.round == Round::Complete {
                    self.pair = None;
                }
                cost
            } else if 2 * self.poorer <= self.stones {
                self.pair = Some(Pair::new(sower, self.poorer, self.stones - self.poorer));
                self.poorer += 1;
                0
            } else {
                // One of the sides sweeps every stone. For the other, the zeroes stand.
                let waiting = if sower.rules() == Rules::Mangala { self.stones } else { 0 };
                takes[layout.block(waiting, self.stones - waiting)].fill(self.stones as u8);
                return true;
            };
            *fuel -= 1 + cost as i64;
        }
        false
    }

    /// No pair reads another of its layer, so each thread builds its own, the largest first.
    fn share_pairs(
        &mut self,
        layout: &Layout,
        takes: &mut [u8],
        sower: &Sower,
        threads: &dyn Threads,
        fuel: &mut i64,
    ) {
        let (stones, cost) = (self.stones, AtomicUsize::new(0));
        let (earlier, mut rest) = takes.split_at_mut(layout.layer(stones).start);
        let pairs = (1..=stones / 2).rev().filter_map(|poorer| {
            Some((poorer, rest.split_off_mut(rest.len() - layout.pair(stones, poorer).len()..)?))
        });
        share(threads, pairs, |(poorer, own)| {
            let (mut pair, mut spent) = (Pair::new(sower, poorer, stones - poorer), 0);
            while pair.round != Round::Complete {
                spent += 1 + pair.advance(layout, earlier, own, sower);
            }
            cost.fetch_add(spent, Relaxed);
        });
        self.poorer = stones;
        *fuel -= cost.into_inner() as i64;
    }
}

/// The two blocks in which the sides hold the same two counts of stones; one, if they are equal.
///
/// Entries start at zero and are only ever raised, by each kind of sowing in its round.
struct Pair {
    poor: Transitions,
    rich: Transitions,
    round: Round,
    /// The round's next pit, or the rank of its next row.
    rank: usize,
    strip: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    /// Each pit's sowings, for both sides' transitions.
    List,
    /// Each rich row's passes that bank a stone.
    RichPasses,
    /// The poor side's extra turns against each rich row.
    PoorExtraTurns,
    /// Each poor row's passes, then the rich side's other sowings against it.
    Finish,
    Complete,
}

impl Pair {
    fn new(sower: &Sower, poorer: usize, richer: usize) -> Self {
        let (poor, rich) = (Transitions::new(sower, poorer), Transitions::new(sower, richer));
        let strip = vec![0; STRIP.min(poor.rows.len()) * rich.rows.len()];
        Self { poor, rich, round: Round::List, rank: 0, strip }
    }

    /// Does one pit or row of `own`, the pair's entries; returns its cost in nodes.
    fn advance(&mut self, layout: &Layout, earlier: &[u8], own: &mut [u8], sower: &Sower) -> usize {
        let (poor, rich) = (self.poor.rows.len(), self.rich.rows.len());
        let pair_start = layout.block(self.poor.stones, self.rich.stones).start;
        let earlier = Entries { layout, earlier, pair: &[], pair_start };
        let (rows, cost, next) = match self.round {
            Round::List => {
                self.poor.list(layout, sower, self.rank);
                self.rich.list(layout, sower, self.rank);
                (sower.pits(), (poor + rich) / LISTED_ROWS_PER_NODE, Round::RichPasses)
            }
            Round::RichPasses => {
                self.try_rich_passes(earlier, own, sower);
                (rich, poor / BOARDS_PER_NODE, Round::PoorExtraTurns)
            }
            Round::PoorExtraTurns => {
                let takes = &mut self.poor_to_move(own)[self.rank * poor..][..poor];
                self.poor.try_extra_turns(earlier, self.rich.rows[self.rank], takes);
                (rich, poor / BOARDS_PER_NODE / 2, Round::Finish)
            }
            Round::Finish | Round::Complete => {
                // The rich side's lists are long, so each is a piece of work by itself.
                if self.rich.prepare(layout, sower, self.poor.rows[self.rank]) {
                    return rich / LISTED_ROWS_PER_NODE;
                }
                self.finish_poor_row(earlier, own, sower);
                (poor, 2 * rich / BOARDS_PER_NODE, Round::Complete)
            }
        };
        self.rank += 1;
        if self.rank == rows {
            (self.round, self.rank) = (next, 0);
        }
        cost
    }

    /// The pair's last block. In its first, the rich side is to move.
    fn poor_to_move<'a>(&self, own: &'a mut [u8]) -> &'a mut [u8] {
        let start = own.len() - self.poor.rows.len() * self.rich.rows.len();
        &mut own[start..]
    }

    fn try_rich_passes(&mut self, earlier: Entries, own: &mut [u8], sower: &Sower) {
        let (columns, len) = (self.rich.rows.len(), self.poor.rows.len());
        let (first, place, width) = strip_at(self.rank, columns);
        let column = &mut self.strip[place * len..][..len];
        column.fill(0);
        self.poor.try_passes(earlier, sower, self.rich.rows[self.rank], false, column);
        if place + 1 == width {
            transpose((&self.strip, len), (&mut own[first..], columns), width, len);
        }
    }

    fn finish_poor_row(&mut self, earlier: Entries, own: &mut [u8], sower: &Sower) {
        let (columns, len) = (self.poor.rows.len(), self.rich.rows.len());
        let (first, place, width) = strip_at(self.rank, columns);
        if place == 0 {
            let source = (&self.poor_to_move(own)[first..], columns);
            transpose(source, (&mut self.strip, len), len, width);
        }
        let (row, column) = (self.poor.rows[self.rank], &mut self.strip[place * len..][..len]);
        self.rich.try_passes(Entries { pair: own, ..earlier }, sower, row, true, column);
        let takes = &mut own[self.rank * len..][..len];
        self.rich.try_extra_turns(earlier, row, takes);
        self.rich.try_shifts(sower, row, column, takes);
        if place + 1 == width {
            let target = (&mut self.poor_to_move(own)[first..], columns);
            transpose((&self.strip, len), target, width, len);
        }
    }
}

/// For the strip that holds `column` of `columns`: its first, the place in it, and its width.
fn strip_at(column: usize, columns: usize) -> (usize, usize, usize) {
    let first = column - column % STRIP;
    (first, column % STRIP, STRIP.min(columns - first))
}
