//! One way through the tree of a probe.
//!
//! Several walks share each probe, and hear of each other's results through the table. They keep
//! together while one sowing may settle a node. Where all must be searched, a walk puts off those
//! that another has claimed.

use std::ops::ControlFlow::{self, Break, Continue};

use mancala_rules::Then;
use multiversion::multiversion;

use super::Shared;
use super::node::{Children, Node};
use crate::key::Key;
use crate::proof::bounds::Probe;

/// Walks claim only boards with this many stones more than the endgame table has.
const WORTH_CLAIMING: i32 = 2;

/// A node on the path, and the sowing that is being tried there.
struct Frame {
    node: Node,
    gain: i32,
    /// 1 for an extra turn, or else -1. It is 0 until a sowing is tried.
    sign: i32,
    /// How many more sowings may be put off.
    deferrals: u8,
    nodes_before: u64,
}

/// Aligned so that no two threads write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Walk {
    /// The path, outermost first. Its last node has been expanded, and no more.
    stack: Vec<Frame>,
    /// Those of that last node.
    children: Children,
    /// The sowings that it has examined.
    pub(super) nodes: u64,
    /// The entries that it has put in the table.
    pub(super) entries: u64,
}

/// Lets `walks` take turns for about `nodes` nodes, so that each works while the others wait for
/// memory. Returns the bound that settles `probe`, once there is one.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn take_turns(
    walks: &mut [Walk],
    shared: &Shared,
    probe: Probe,
    mut nodes: i64,
) -> Option<i32> {
    walks.iter_mut().for_each(|walk| walk.catch_up(shared));
    while nodes > 0 {
        for walk in &mut *walks {
            let before = walk.nodes;
            match walk.choose(shared, probe) {
                Continue((probe, key)) => walk.descend(shared, probe, key),
                Break(bound) => return Some(bound),
            }
            nodes -= (walk.nodes - before) as i64;
        }
    }
    None
}

impl Walk {
    /// The next board to expand, or else the bound that settles `root`.
    #[inline(always)]
    fn choose(&mut self, shared: &Shared, root: Probe) -> ControlFlow<i32, (Probe, Key)> {
        let Some(mut frame) = self.stack.last_mut() else {
            return Continue((root, shared.key(root.board)));
        };
        let claimed_from = shared.endgame.reach() + WORTH_CLAIMING;
        shared.consult(&mut frame.node, &self.children, &mut self.nodes);

        while frame.node.is_settled() {
            let (node, nodes) = (frame.node, self.nodes - frame.nodes_before);
            // What one look settled, one look will again: that is not worth a place in the table.
            if nodes > shared.sower.pits() as u64 {
                let bounds = node.known.after_probe(node.probe.target, node.best);
                shared.table.put(node.key, node.stones, bounds, nodes);
                self.entries += 1;
            }
            if node.stones >= claimed_from {
                shared.claims.remove(node.key);
            }
            self.stack.pop();
            let Some(parent) = self.stack.last_mut() else { return Break(node.best) };
            frame = parent;
            frame.node.best = frame.node.best.max(frame.gain + frame.sign * node.best);
        }

        loop {
            let pit = frame.node.untried.pop();
            let sown = shared.sower.sow(frame.node.probe.board, pit);
            let key = shared.key(sown.board);
            if sown.board.stones_in_play() >= claimed_from {
                let may_part = frame.sign != 0 || frame.node.seems_hopeless;
                if may_part && frame.deferrals > 0 && shared.claims.has(key) {
                    frame.node.untried.push(pit);
                    frame.deferrals -= 1;
                    continue;
                }
                shared.claims.add(key);
            }
            (frame.gain, frame.sign) = (sown.gain, if sown.then == Then::Again { 1 } else { -1 });
            return Continue((Probe::after(&sown, frame.node.probe.target), key));
        }
    }

    #[inline(always)]
    fn descend(&mut self, shared: &Shared, probe: Probe, key: Key) {
        let (nodes_before, deferrals) = (self.nodes, shared.sower.pits() as u8);
        let node = shared.expand(probe, key, &mut self.children, &mut self.nodes);
        self.stack.push(Frame { node, gain: 0, sign: 0, deferrals, nodes_before });
    }

    /// Gives up the part of the path that another walk has settled.
    fn catch_up(&mut self, shared: &Shared) {
        let settled = self.stack.iter().enumerate().find_map(|(depth, Frame { node, .. })| {
            let known = shared.table.get(node.key, node.stones);
            Some((depth, Node { known, ..*node }.settled_at(known.settle(node.probe.target)?)))
        });
        if let Some((depth, node)) = settled {
            self.retreat_to(depth + 1, shared);
            self.stack[depth].node = node;
            self.children.clear();
        }
    }

    /// Drops all of the path but its first `depth` nodes.
    pub(super) fn retreat_to(&mut self, depth: usize, shared: &Shared) {
        self.stack.drain(depth..).for_each(|frame| shared.claims.remove(frame.node.key));
    }
}
