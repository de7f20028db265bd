//! The best pit, and why.

use mancala_engine::Answer;
use mancala_rules::{Line, Pit, Rules, Sowing};
use serde::Serialize;

use super::reason::{Reason, capture_ahead, new_target, reason};
use crate::failure::Failure;
use crate::game::Game;
use crate::game::advice::{AdvisedLine, MarginView};

/// The far end of an unproven line is hardly searched, so no hint is bound to it.
const MOST_UNPROVEN_SOWINGS: usize = 4;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Hint {
    pit: Pit,
    reason: Reason,
    /// An opposing pit that the sowing threatens to capture. The opponent may well prevent it.
    threatens: Option<Pit>,
    /// For the side to move.
    verdict: MarginView,
}

impl Hint {
    /// The hint that an earlier one has announced for this position.
    pub fn as_announced(game: &Game) -> Option<Self> {
        let announced @ AdvisedLine { line, verdict } = game.announced.as_ref()?;
        let (&pit, next) = announced.left_from(game.position())?.split_first()?;
        let first = game.line.next_sowing(pit).ok()?;
        Some(Self::new(&first, next, line.rules(), *verdict))
    }

    /// The engine's advice. What it announces is noted in `game`.
    pub fn give(game: &mut Game, answer: &Answer) -> Result<Self, Failure> {
        let (position, rules, pit) = (game.position(), game.line.rules(), answer.best());
        let verdict = MarginView::from(answer.margin(pit).ok_or(Failure::Stopped)?);
        let first = game.line.next_sowing(pit)?;
        // A proven margin must still be true at the end of what is announced.
        let trusted = if verdict.exact { answer.proven_sowings() } else { MOST_UNPROVEN_SOWINGS };
        let next: Vec<Pit> = answer.best_line().iter().copied().take(trusted).skip(1).collect();

        if let Some((further @ 1.., _)) = capture_ahead(&first, &next, rules) {
            let line = Line::new(position, rules).after(&answer.best_line()[..=further])?;
            game.announced = Some(AdvisedLine { line, verdict });
        }
        Ok(Self::new(&first, &next, rules, verdict))
    }

    fn new(first: &Sowing, next: &[Pit], rules: Rules, verdict: MarginView) -> Self {
        let (reason, threatens) = (reason(first, next, rules), new_target(first, rules));
        Self { pit: first.pit, reason, threatens, verdict }
    }
}
