//! Where the stones really go when a mistake's harm comes later: two games, played on.

use mancala_rules::{Line, Rules, Side};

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
    fn of(side: Side, game: &Line, from: usize) -> Self {
        let mut takings = Self::default();
        for (sowing, count) in game.sowings().skip(from).zip(1..) {
            if sowing.mover == side && sowing.captured > takings.largest_capture {
                (takings.largest_capture, takings.captured_after) = (sowing.captured, count);
            }
            takings.swept = sowing.swept_for(side);
        }
        takings
    }
}

/// The one difference between two games that accounts for the most stones, if it accounts for at
/// least half of those that `mover` loses by `worse`. They part after `from` moves.
pub(super) fn later_flaw(
    mover: Side,
    from: usize,
    worse: &Line,
    better: &Line,
) -> Option<ShownFlaw> {
    // A stone that changes hands moves the margin by two.
    let lost_margin = better.end().margin(mover) - worse.end().margin(mover);
    let [own, theirs] = [mover, !mover].map(|side| Takings::of(side, worse, from));
    let [own_best, theirs_best] = [mover, !mover].map(|side| Takings::of(side, better, from));
    let capture_lead = |more: &Takings, less: &Takings| {
        let lead = more.largest_capture.saturating_sub(less.largest_capture);
        if lead >= LEAST_CAPTURE_LEAD { lead } else { 0 }
    };
    let [worse_end, better_end] = [worse, better].map(|game| Some(game.moves().len() - from));
    let are_over = worse.end().turn().is_none() && better.end().turn().is_none();
    let kept = if are_over { own_best.swept.saturating_sub(own.swept) } else { 0 };
    let given = theirs.swept.saturating_sub(theirs_best.swept);
    let loses_sweep = (kept, Flaw::LosesSweep { stones: kept }, worse_end, better_end);

    // Of two that weigh the same, the later is told.
    let at_the_end = match worse.rules() {
        Rules::Kalah(_) => {
            vec![loses_sweep, (given, Flaw::RunsOut { stones: theirs.swept }, worse_end, None)]
        }
        Rules::Mangala => vec![
            (kept, Flaw::MissesEmptying { stones: own_best.swept }, None, better_end),
            (given, Flaw::AllowsEmptying { stones: theirs.swept }, worse_end, None),
        ],
        Rules::Oware => vec![loses_sweep],
    };
    let captures = [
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
    let (weight, flaw, in_worse, in_better) =
        at_the_end.into_iter().chain(captures).max_by_key(|it| it.0)?;
    (1..=4 * i32::from(weight)).contains(&lost_margin).then_some(ShownFlaw {
        flaw,
        in_worse,
        in_better,
    })
}
