//! What one look at a board's sowings shows, before any of them is searched.

use std::hint::select_unpredictable;

use mancala_rules::{Packed, Sown};

use super::Shared;
use super::pit_list::PitList;
use super::priority::{Forecast, foresight, priority};
use crate::eval::{INFINITY, STONE};
use crate::key::Key;
use crate::move_order::{MoveOrder, Queue};
use crate::proof::bounds::{Bounds, Probe};

/// A probe of one board, and how far it has got.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) probe: Probe,
    pub(super) key: Key,
    pub(super) stones: i32,
    /// What was known of the board's value on arrival.
    pub(super) known: Bounds,
    /// The best bound that a sowing has given.
    pub(super) best: i32,
    pub(super) untried: Queue,
    /// Whether the network expects every sowing to fall short.
    pub(super) seems_hopeless: bool,
}

impl Node {
    #[inline(always)]
    pub(super) fn is_settled(&self) -> bool {
        self.best >= self.probe.target || self.untried.is_empty()
    }

    #[inline(always)]
    pub(super) fn settled_at(self, bound: i32) -> Self {
        Self { best: bound, untried: Queue::default(), ..self }
    }
}

/// A sowing whose board is being fetched from a table.
#[derive(Clone, Copy, Default)]
struct Child<Place> {
    sown: Sown,
    place: Place,
    pit: u8,
}

/// The sowings of one board that only a table or a search can settle.
#[derive(Default)]
pub(super) struct Children {
    /// Those that the endgame table has.
    late: PitList<Child<usize>>,
    early: PitList<Child<Key>>,
}

impl Children {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.late.clear();
        self.early.clear();
    }
}

impl Shared {
    #[inline(always)]
    pub(super) fn key(&self, board: Packed) -> Key {
        Key::of(board, self.sower.pits())
    }

    /// Makes every sowing of a board, and starts fetching what the tables know of them.
    #[inline(always)]
    pub(super) fn expand(
        &self,
        probe: Probe,
        key: Key,
        children: &mut Children,
        nodes: &mut u64,
    ) -> Node {
        let Probe { board, target } = probe;
        let stones = board.stones_in_play();
        let known = self.table.get(key, stones);
        let mut node = Node {
            probe,
            key,
            stones,
            known,
            best: known.lower,
            untried: Queue::default(),
            seems_hopeless: false,
        };
        children.clear();

        // An elder sibling's search may have passed through here.
        if let Some(bound) = known.settle(target) {
            return node.settled_at(bound);
        }
        for pit in board.sowable() {
            *nodes += 1;
            let (sown, pit) = (self.sower.sow(board, pit), pit as u8);
            // Too few stones may be left to matter.
            let stones = sown.board.stones_in_play();
            if sown.gain - stones >= target {
                return node.settled_at(sown.gain - stones);
            } else if sown.gain + stones < target {
                node.best = node.best.max(sown.gain + stones);
            } else if stones <= self.endgame.reach() {
                let place = self.endgame.locate(sown.board);
                self.endgame.prefetch(place);
                children.late.push(Child { sown, place, pit });
            } else {
                let place = self.key(sown.board);
                self.table.prefetch(place);
                children.early.push(Child { sown, place, pit });
            }
        }
        node
    }

    /// Looks up all of a node's children before any is searched, and queues those still open.
    #[inline(always)]
    pub(super) fn consult(&self, node: &mut Node, children: &Children, nodes: &mut u64) {
        let target = node.probe.target;
        for Child { sown, place, .. } in children.late.items() {
            let value = self.endgame.value(*place, sown.board.stones_in_play());
            node.best = node.best.max(Bounds::exactly(value).before(sown).lower);
        }
        if node.best >= target {
            return;
        }

        let mut open = PitList::default();
        for (index, Child { sown, place, .. }) in children.early.items().iter().enumerate() {
            let known = self.table.get(*place, sown.board.stones_in_play()).before(sown);
            let falls_short = known.upper < target;
            node.best = node.best.max(select_unpredictable(falls_short, known.upper, known.lower));
            open.push_if(!falls_short, index as u8);
        }
        if node.best >= target {
            return;
        }

        let (mut order, mut most_slack) = (MoveOrder::default(), -INFINITY);
        let depth = foresight(node, self.endgame.reach());
        let estimator = self.estimator.as_ref().filter(|_| open.items().len() > 1);
        let mut forecast =
            estimator.map(|estimator| Forecast { sower: &self.sower, estimator, nodes });
        for &index in open.items() {
            let Child { sown, pit, .. } = &children.early.items()[usize::from(index)];
            let slack = forecast.as_mut().map_or(0, |it| it.slack(sown, target, depth));
            most_slack = most_slack.max(slack);
            order.add((*pit).into(), priority(sown, slack));
        }
        (node.untried, node.seems_hopeless) = (order.queue(), most_slack < -STONE);
    }
}
