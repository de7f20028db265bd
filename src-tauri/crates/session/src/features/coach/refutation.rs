//! What goes wrong after a sowing, told by holding it against the best one.

use mancala_rules::{Line, Pit, Position, Rules, Side};
use serde::Serialize;

use super::threats::Threats;

/// Nearly every turn gains a stone or two.
const LEAST_TELLING_GAIN: u8 = 3;

/// Something that a player can see happen on the board. `stones` of a capture count the
/// capturing stone too.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Flaw {
    /// The reply makes this capture. After the best turn, no reply could make one as large.
    AllowsCapture { stones: u8 },
    /// The best turn makes this capture, and this turn can no longer make one as large.
    MissesCapture { stones: u8 },
    /// The game ends, and all that is left in the pits goes to the opponent's store.
    AllowsSweep { stones: u8 },
    /// The best sowing earns an extra turn, and this one does not.
    MissesExtraTurn,
    /// The reply is a longer chain of sowings than the reply to the best turn.
    AllowsChain { sowings: usize },
    /// The sowing adds these to the opponent's row, and the best turn adds fewer.
    GivesStones { stones: u8 },
    /// The reply puts these in the opponent's store, and the reply to the best turn fewer.
    AllowsGain { stones: u8 },
    /// Played out, the opponent makes this capture. After the best turn they make none as large.
    AllowsLaterCapture { stones: u8 },
    /// The best turn, played out, leads to this capture. This one leads to none as large.
    MissesLaterCapture { stones: u8 },
    /// Played out, the mover's row empties and the opponent sweeps these: more than after the best.
    RunsOut { stones: u8 },
    /// The best turn, played out, leaves the mover this many more to sweep.
    LosesSweep { stones: u8 },
    /// In Mangala, played out, the opponent's row empties and takes these: more than after the best.
    AllowsEmptying { stones: u8 },
    /// In Mangala, the best turn, played out, empties the mover's row, which takes these.
    MissesEmptying { stones: u8 },
}

/// A turn and the opponent's reply to it.
pub(super) struct Exchange {
    line: Line,
    /// How many of its moves came before.
    from: usize,
    mover: Side,
    own: Turn,
    reply: Turn,
}

#[derive(Default)]
struct Turn {
    sowings: usize,
    captured: u8,
    /// What the end of the game gave to the opponent of the exchange's mover.
    swept: u8,
    /// Whether it gave the mover any.
    is_sweep_shared: bool,
}

impl Exchange {
    /// Plays `pits` on from the end of `line`, until the reply is over.
    pub fn new(mut line: Line, pits: &[Pit]) -> Option<Self> {
        let (mover, from) = (line.end().turn()?, line.moves().len());
        let mut turns = [Turn::default(), Turn::default()];
        for (side, turn) in [mover, !mover].into_iter().zip(&mut turns) {
            while line.end().turn() == Some(side)
                && let Some(&pit) = pits.get(line.moves().len() - from)
            {
                turn.sowings += 1;
                let sowing = line.sow(pit).ok()?;
                (turn.captured, turn.swept) = (sowing.captured, sowing.swept_for(!mover));
                turn.is_sweep_shared = sowing.swept_for(mover) > 0;
            }
        }
        let [own, reply] = turns;
        (own.sowings > 0).then_some(Self { line, from, mover, own, reply })
    }

    /// The sowings of the mover's turn, and of both turns.
    pub fn lengths(&self) -> (usize, usize) {
        (self.own.sowings, self.own.sowings + self.reply.sowings)
    }

    /// The flaw that accounts for the most stones, if any is in sight. `best` has the same start.
    pub fn flaw(&self, best: &Self) -> Option<Flaw> {
        let (rules, is_one_sowing) = (self.line.rules(), self.own.sowings == 1);
        let lead = |more: u8, less: u8| usize::from(more.saturating_sub(less));
        let can_capture = |victim, position, stones| {
            Threats::against(victim, position, rules).may_capture(stones)
        };
        let (taken, missed) = (self.reply.captured, best.own.captured);
        let was_avoidable = !can_capture(self.mover, best.after_turn(), taken);
        let is_gone = is_one_sowing || !can_capture(!self.mover, self.after(1), missed);
        let is_telling = self.conceded() >= LEAST_TELLING_GAIN && self.conceded() > best.conceded();
        // Only in Kalah are the stones in a row as good as their owner's.
        let is_kalah = matches!(rules, Rules::Kalah(_));
        let takes_all = !self.own.is_sweep_shared && !self.reply.is_sweep_shared;
        let when = |holds: bool, weight: usize| if holds { weight } else { 0 };

        // Of two that weigh the same, the later is told.
        let flaws = [
            (Flaw::AllowsGain { stones: self.conceded() }, usize::from(is_telling)),
            (
                Flaw::GivesStones { stones: self.given() },
                usize::from(is_kalah && is_one_sowing && self.given() > best.given()),
            ),
            (
                Flaw::AllowsChain { sowings: self.reply.sowings },
                self.reply.sowings.saturating_sub(best.reply.sowings.max(1)),
            ),
            (Flaw::MissesExtraTurn, when(is_one_sowing, best.own.sowings - 1)),
            (
                Flaw::AllowsSweep { stones: self.swept() },
                when(takes_all, lead(self.swept(), best.swept())),
            ),
            (
                Flaw::MissesCapture { stones: missed },
                when(is_gone, lead(missed, self.own.captured)),
            ),
            (
                Flaw::AllowsCapture { stones: taken },
                when(was_avoidable, lead(taken, best.reply.captured)),
            ),
        ];
        let weighty = flaws.into_iter().filter(|&(_, weight)| weight > 0);
        weighty.max_by_key(|&(_, weight)| weight).map(|(flaw, _)| flaw)
    }

    fn after(&self, sowings: usize) -> &Position {
        &self.line.positions()[self.from + sowings]
    }

    fn after_turn(&self) -> &Position {
        self.after(self.own.sowings)
    }

    /// What the opponent's store gains, short of the sweep.
    fn conceded(&self) -> u8 {
        self.line.end().store(!self.mover) - self.after(0).store(!self.mover) - self.swept()
    }

    fn swept(&self) -> u8 {
        self.own.swept + self.reply.swept
    }

    /// How many more stones the opponent's row has after the turn, counting any that were swept.
    fn given(&self) -> u8 {
        let stones = |position: &Position| position.row(!self.mover).iter().sum::<u8>();
        (stones(self.after_turn()) + self.own.swept).saturating_sub(stones(self.after(0)))
    }
}
