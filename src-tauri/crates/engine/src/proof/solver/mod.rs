//! The exact search: null-window alpha-beta to the end of the game, which can stop after any node.
//!
//! Nothing here prunes on an estimate. The [`Network`] only chooses what is tried first.

mod claims;
mod node;
mod pit_list;
mod priority;
mod table;
mod walk;

use std::sync::OnceLock;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use mancala_rules::{Packed, Sower};

use self::claims::Claims;
use self::table::Table;
use self::walk::{Walk, take_turns};
use crate::eval::estimator::Estimator;
use crate::eval::network::Network;
use crate::eval::{Evaluator, Mobility, STONE};
use crate::proof::bounds::Probe;
use crate::proof::endgame::Endgame;
use crate::threads::{Threads, share};

/// The endgame table gets a layer once a node has been searched for every so many of its boards.
/// A layer too large for the processor's caches counts double.
const BOARDS_PER_NODE: u64 = 4;
const LARGE_LAYER: usize = 32_000_000;

/// The walks that take turns on each thread. WebAssembly cannot prefetch, so a second gains nothing.
const WALKS: usize = if cfg!(target_family = "wasm") { 1 } else { 3 };

/// This often, in nodes, walks catch up with each other, and a table may grow.
const BURST: i64 = 1000;

/// A probe is shared among threads once it has taken this many nodes.
const WORTH_SHARING: u64 = 20_000;

/// The tables for one board size and rule set, and the place of the probe under way.
pub(crate) struct Solver {
    shared: Shared,
    /// [`WALKS`] for each thread that has taken part.
    walks: Vec<Walk>,
    /// The nodes searched before the probe under way.
    nodes_before: u64,
}

/// What every walk consults.
struct Shared {
    sower: Sower,
    estimator: Option<Estimator>,
    table: Table,
    endgame: Endgame,
    claims: Claims,
}

impl Solver {
    /// The endgame table may take `endgame_bytes` of the budget.
    pub(crate) fn new(sower: Sower, budget_bytes: usize, endgame_bytes: usize) -> Self {
        let endgame = Endgame::new(&sower, endgame_bytes);
        let table = Table::new(budget_bytes - endgame.capacity());
        let shared = Shared { sower, estimator: None, table, endgame, claims: Claims::new() };
        Self { shared, walks: (0..WALKS).map(|_| Walk::default()).collect(), nodes_before: 0 }
    }

    pub(crate) fn sower(&self) -> &Sower {
        &self.shared.sower
    }

    /// The value of `board`, if the endgame table has it.
    #[inline]
    pub(crate) fn look_up(&self, board: Packed) -> Option<i32> {
        let (stones, endgame) = (board.stones_in_play(), &self.shared.endgame);
        let is_known = (1..=endgame.reach()).contains(&stones);
        is_known.then(|| endgame.value(endgame.locate(board), stones))
    }

    /// A rough guess at the size of a proof. On Classic it grows as the square of the number of ways
    /// to lay out the stones in play.
    pub(crate) fn expected_nodes(&self, board: Packed) -> u64 {
        let stones = f64::from(board.stones_in_play());
        let layouts: f64 =
            (1..2 * self.sower().pits()).map(|pit| 1.0 + stones / pit as f64).product();
        (layouts * layouts / 1.75e15) as u64
    }

    /// Drops the probe under way. What it has proven stays in the table.
    pub(crate) fn begin_task(&mut self, network: Option<&Network>) {
        if self.shared.estimator.is_none() {
            self.shared.estimator = network.map(Estimator::new);
        }
        self.end_probe();
    }

    /// Works on `probe` until the fuel is spent, or it has a bound that settles it: a lower one if
    /// it reaches the target, else an upper one. Until then it must be given the same probe.
    pub(crate) fn run(
        &mut self,
        probe: Probe,
        threads: Option<&dyn Threads>,
        fuel: &mut i64,
    ) -> Option<i32> {
        let mut bound = self.look_up(probe.board);
        while bound.is_none() && *fuel > 0 {
            let nodes = self.nodes();
            if self.shared.table.is_crowded(self.walks.iter().map(|walk| walk.entries).sum()) {
                self.shared.table.grow(threads, fuel);
            } else if self.has_earned_a_layer(probe.board) {
                self.shared.endgame.grow(&self.shared.sower, threads, fuel);
                bound = self.look_up(probe.board);
            } else {
                bound = match threads.filter(|_| nodes - self.nodes_before > WORTH_SHARING) {
                    Some(threads) => self.search_on(threads, probe, *fuel),
                    None => {
                        take_turns(&mut self.walks[..WALKS], &self.shared, probe, BURST.min(*fuel))
                    }
                };
                *fuel -= (self.nodes() - nodes) as i64;
            }
        }
        bound.inspect(|_| self.end_probe())
    }

    fn search_on(&mut self, threads: &dyn Threads, probe: Probe, fuel: i64) -> Option<i32> {
        self.walks.resize_with(self.walks.len().max(WALKS * threads.count()), Walk::default);
        let (fuel, settled) = (AtomicI64::new(fuel), OnceLock::new());
        share(threads, self.walks.chunks_mut(WALKS), |walks| {
            while settled.get().is_none() && fuel.fetch_sub(BURST, Relaxed) > 0 {
                if let Some(bound) = take_turns(walks, &self.shared, probe, BURST) {
                    settled.get_or_init(|| bound);
                }
            }
        });
        settled.into_inner()
    }

    fn end_probe(&mut self) {
        self.walks.iter_mut().for_each(|walk| walk.retreat_to(0, &self.shared));
        self.nodes_before = self.nodes();
    }

    /// The sowings examined since the tables were made.
    fn nodes(&self) -> u64 {
        self.walks.iter().map(|walk| walk.nodes).sum()
    }

    /// Spending on the endgame table in step with the search suits short and long work alike.
    fn has_earned_a_layer(&self, root: Packed) -> bool {
        let nodes = self.nodes().max(self.expected_nodes(root));
        let earned = nodes.saturating_mul(BOARDS_PER_NODE);
        let price = |boards| if boards < LARGE_LAYER { boards } else { 2 * boards } as u64;
        let endgame = &self.shared.endgame;
        endgame.reach() < root.stones_in_play()
            && endgame.next_layer().is_some_and(|boards| price(boards) <= earned)
    }
}

/// The best estimate that needs no search.
impl Evaluator for Solver {
    #[inline]
    fn evaluate(&self, board: Packed) -> i32 {
        match (self.look_up(board), &self.shared.estimator) {
            (Some(value), _) => STONE * value,
            (None, Some(estimator)) => estimator.evaluate(board),
            (None, None) => Mobility.evaluate(board),
        }
    }
}
