//! The best pit, and why.

use mancala_engine::Answer;
use mancala_rules::{Pit, Rules, Sowing};
use serde::{Deserialize, Serialize};

use super::MarginView;
use super::reason::{Reason, capture_ahead, new_target, reason};
use crate::Failure;
use crate::game::{Game, GameMoves};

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

/// The sowings that lead to a capture which a hint has announced. It is saved with the game,
/// since another search might choose other pits, as good or better, and never make that capture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Promise {
    line: GameMoves,
    verdict: MarginView,
}

impl Hint {
    /// The hint that an earlier one has promised for this position.
    pub fn promised(game: &Game) -> Option<Self> {
        let Promise { line, verdict } = game.promise.as_ref()?;
        let ply = line.positions().iter().position(|&it| it == game.position())?;
        let (&pit, next) = line.moves()[ply..].split_first()?;
        let first = game.position().sowing(pit, line.rules()).ok()?;
        Some(Self::new(&first, next, line.rules(), *verdict))
    }

    /// The engine's advice. What it promises is noted in `game`.
    pub fn give(game: &mut Game, answer: &Answer) -> Result<Self, Failure> {
        let (position, rules, pit) = (game.position(), game.line.rules(), answer.best());
        let verdict = MarginView::from(answer.margin(pit).ok_or(Failure::Stopped)?);
        let first = position.sowing(pit, rules)?;
        // A proven margin must still be true at the end of the promise.
        let trusted = if verdict.exact { answer.proven_sowings() } else { MOST_UNPROVEN_SOWINGS };
        let next: Vec<Pit> = answer.best_line().iter().copied().take(trusted).skip(1).collect();

        if let Some((further @ 1.., _)) = capture_ahead(&first, &next, rules) {
            let mut line = GameMoves::new(position, rules);
            for &pit in &answer.best_line()[..=further] {
                line.sow(pit)?;
            }
            game.promise = Some(Promise { line, verdict });
        }
        Ok(Self::new(&first, &next, rules, verdict))
    }

    fn new(first: &Sowing, next: &[Pit], rules: Rules, verdict: MarginView) -> Self {
        let (reason, threatens) = (reason(first, next, rules), new_target(first, rules));
        Self { pit: first.pit, reason, threatens, verdict }
    }
}
