//! A sowing that is tried in place of a reviewed one, judged as the review would have judged it.

use mancala_rules::{Line, Pit, Rules, format_moves};
use serde::Serialize;

use super::aftermath::{ShownFlaw, later_flaw};
use super::refutation::{Exchange, Flaw};
use super::review::Review;
use super::sequels::{Missing, go_on};
use crate::game::advice::MarginView;
use crate::game::replay::Replay;

/// A larger board would take too many searches, and too long to watch.
const MOST_STONES_PLAYED_OUT: u8 = 48;

/// A game of Oware is too long to play out, and its far end would be a guess.
const OWARE_SOWINGS_AHEAD: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Grade {
    /// As good as any.
    Best,
    /// Better than the move of the game, but still a mistake.
    Better,
    /// The game's own mistake.
    Played,
    Wrong,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Attempt {
    grade: Grade,
    /// Whether the grade, the cost and the gain are proven; otherwise they are only probable.
    exact: bool,
    /// The stones of final margin by which it falls short of the best sowing.
    cost: i32,
    /// Those by which it betters the move of the game.
    gain: i32,
    /// The mover's, after it.
    verdict: MarginView,
    /// What is wrong with a mistake, if that can be told.
    flaw: Option<Flaw>,
    /// For a best sowing, what was wrong with the move of the game beside it.
    avoids: Option<Flaw>,
    /// The sowing, and best play after it for as long as it takes to see either of those.
    study: Replay,
    /// How many of those sowings are the mover's turn and, after a mistake, the reply.
    first_sowings: usize,
    /// The same moves, and as many more as the coach has followed.
    followed: String,
}

/// A sowing in a reviewed position, then best play to the end of the reply or beyond.
struct Branch {
    line: Line,
    /// How many of its moves came before the sowing, and the most that it may grow to.
    from: usize,
    most: usize,
    exchange: Exchange,
    /// The mover's, by the search after the sowing. The best pit needs none.
    verdict: Option<MarginView>,
}

impl Branch {
    fn new(review: &Review, ply: usize, pit: Pit) -> Result<Self, Missing> {
        let (analysis, best_line) = review.findings(ply).ok_or(Missing::Analysis)?;
        let (start, rules) = (review.line().positions()[ply], review.line().rules());
        // Only Oware, with its repeats, needs the game so far.
        let (before, from, most) = match rules {
            Rules::Oware => (review.line().first_moves(ply), ply, ply + OWARE_SOWINGS_AHEAD),
            Rules::Kalah(_) | Rules::Mangala => (Line::new(start, rules), 0, usize::MAX),
        };
        let sown = before.clone().after(&[pit]).map_err(|_| Missing::Analysis)?;
        let (pits, verdict) = if sown.end().turn().is_none() {
            (vec![pit], None)
        } else if pit == analysis.best {
            (best_line.to_vec(), None)
        } else {
            let sequel = review.sequels.after(&sown).ok_or_else(|| Missing::Reply(sown.clone()))?;
            let sign = if sown.end().turn() == start.turn() { 1 } else { -1 };
            let verdict = sequel.verdict.map(|it| MarginView { margin: sign * it.margin, ..it });
            ([&[pit][..], &sequel.pits].concat(), verdict)
        };
        let exchange = Exchange::new(before.clone(), &pits).ok_or(Missing::Analysis)?;
        Ok(Self { line: go_on(before, &pits), from, most, exchange, verdict })
    }

    /// Only where the first turns show nothing are both played out.
    fn flaw_beside(&self, better: &Self, review: &Review) -> Result<Option<ShownFlaw>, Missing> {
        if let Some(flaw) = self.exchange.flaw(&better.exchange) {
            return Ok(Some(ShownFlaw { flaw, in_worse: None, in_better: None }));
        }
        let start = self.line.positions()[self.from];
        let mover = start.turn().filter(|_| start.stones_in_play() <= MOST_STONES_PLAYED_OUT);
        let Some(mover) = mover else { return Ok(None) };
        let worse = review.sequels.play_out(&self.line, self.most)?;
        let better = review.sequels.play_out(&better.line, self.most)?;
        Ok(later_flaw(mover, self.from, &worse, &better))
    }
}

impl Attempt {
    /// `pit` must be legal at `ply`.
    pub fn new(review: &Review, ply: usize, pit: Pit) -> Result<Self, Missing> {
        let (analysis, _) = review.findings(ply).ok_or(Missing::Analysis)?;
        let (played, tried) = (review.line().moves()[ply], Branch::new(review, ply, pit)?);
        let further = tried.verdict;
        let own = analysis.margin_after(pit).ok_or(Missing::Analysis)?;
        let played_worth =
            review.worth_of_move(ply).or(analysis.margin_after(played).map(|it| it.margin));
        let played_worth = played_worth.ok_or(Missing::Analysis)?;
        let worth = match further {
            _ if pit == played => played_worth,
            Some(further) if !own.exact => own.margin.max(further.margin),
            _ => own.margin,
        };
        let worth = worth.min(analysis.verdict.margin);
        let (cost, gain) = (analysis.verdict.margin - worth, worth - played_worth);
        let grade = match (analysis.tells_apart(cost), analysis.tells_apart(gain)) {
            (false, _) => Grade::Best,
            _ if pit == played => Grade::Played,
            (true, true) => Grade::Better,
            (true, false) => Grade::Wrong,
        };

        let (turn, both_turns) = tried.exchange.lengths();
        let (flaw, avoids, first_sowings, shown) = if grade != Grade::Best {
            let found = tried.flaw_beside(&Branch::new(review, ply, analysis.best)?, review)?;
            (found.map(|it| it.flaw), None, both_turns, found.and_then(|it| it.in_worse))
        } else if analysis.tells_apart(gain) {
            let found = Branch::new(review, ply, played)?.flaw_beside(&tried, review)?;
            (None, found.map(|it| it.flaw), turn, found.and_then(|it| it.in_better))
        } else {
            (None, None, turn, None)
        };
        let mut line = review.sequels.follow(tried.line, tried.most);
        let followed = format_moves(&line.moves()[tried.from..]);
        line.truncate(tried.from + shown.unwrap_or(0).max(first_sowings));

        let proven = [Some(own), further].into_iter().flatten().find(|it| it.exact);
        let verdict = proven.unwrap_or(MarginView { margin: worth, exact: false });
        let (exact, study) = (analysis.verdict.exact, Replay::onward(line, tried.from));
        Ok(Self { grade, exact, cost, gain, verdict, flaw, avoids, study, first_sowings, followed })
    }
}
