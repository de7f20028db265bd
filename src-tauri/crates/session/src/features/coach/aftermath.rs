//! Where the stones really go when a mistake's harm comes later: two games, played to their ends.

use mancala_rules::{Line, Side};

use super::refutation::Flaw;

/// A capture that is only one stone larger than another tells a player nothing.
const LEAST_CAPTURE_LEAD: u8 = 2;

/// A flaw, and how many sowings of each game it takes to see it. With none, its first turns do.
#[derive(Clone, Copy)]
pub(super) struct ShownFlaw {
    pub flaw: Flaw,
    pub in_worse: Option<usize>,
    pub in_better: Option<usize>,
}

/// What one side took in a game.
#[derive(Default)]
struct Takings {
    largest_capture: u8,
    /// The sowings up to and with that capture.
    captured_after: usize,
    swept: u8,
}

impl Takings {
    fn of(side: Side, game: &Line) -> Self {
        let mut takings = Self::default();
        for (sowing, count) in game.sowings().zip(1..) {
            if sowing.mover == side && sowing.captured > takings.largest_capture {
                (takings.largest_capture, takings.captured_after) = (sowing.captured, count);
            }
            takings.swept = sowing.swept_for(side);
        }
        takings
    }
}

/// The one difference between two finished games that accounts for the most stones, if it accounts
/// for at least half of those that `mover` has fewer at the end of `worse`.
pub(super) fn later_flaw(mover: Side, worse: &Line, better: &Line) -> Option<ShownFlaw> {
    let lost = better.end().store(mover).checked_sub(worse.end().store(mover))?;
    let [own, theirs] = [mover, !mover].map(|side| Takings::of(side, worse));
    let [own_best, theirs_best] = [mover, !mover].map(|side| Takings::of(side, better));
    let capture_lead = |more: &Takings, less: &Takings| {
        let lead = more.largest_capture.saturating_sub(less.largest_capture);
        if lead >= LEAST_CAPTURE_LEAD { lead } else { 0 }
    };
    let (kept, ends) = (own_best.swept.saturating_sub(own.swept), [worse, better]);
    let [worse_end, better_end] = ends.map(|game| Some(game.moves().len()));

    // Of two that weigh the same, the later is told.
    let flaws = [
        (kept, Flaw::LosesSweep { stones: kept }, worse_end, better_end),
        (
            theirs.swept.saturating_sub(theirs_best.swept),
            Flaw::RunsOut { stones: theirs.swept },
            worse_end,
            None,
        ),
        (
            capture_lead(&own_best, &own),
            Flaw::MissesLaterCapture { stones: own_best.largest_capture },
            None,
            Some(own_best.captured_after),
        ),
        (
            capture_lead(&theirs, &theirs_best),
            Flaw::AllowsLaterCapture { stones: theirs.largest_capture },
            Some(theirs.captured_after),
            None,
        ),
    ];
    let (weight, flaw, in_worse, in_better) = flaws.into_iter().max_by_key(|it| it.0)?;
    (lost > 0 && weight >= lost.div_ceil(2)).then_some(ShownFlaw { flaw, in_worse, in_better })
}
