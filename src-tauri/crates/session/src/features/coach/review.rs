//! A game valued move by move, from its end backward.

use mancala_engine::Answer;
use mancala_rules::{Line, Pit, Side};
use serde::Serialize;

use super::analysis::Analysis;
use super::sequels::Sequels;
use crate::game::advice::MarginView;

/// How many of a player's mistakes are made into lessons.
const MOMENTS: usize = 3;

#[derive(Debug)]
pub(crate) struct Review {
    line: Line,
    /// One for each position of the line; a finished position needs none.
    analyses: Vec<Option<Analysis>>,
    /// From each of those positions, the best turn and the reply to it.
    best_lines: Vec<Vec<Pit>>,
    pub sequels: Sequels,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Mistake {
    /// How many moves came before it.
    ply: usize,
    side: Side,
    played: Pit,
    better: Pit,
    /// In stones of final margin.
    cost: i32,
    /// Whether the cost and the better pit are proven; otherwise they are only probable.
    exact: bool,
}

/// One side's play. It is final once the review is complete.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerReport {
    moves: usize,
    /// How many of them were as good as any.
    best: usize,
    /// Whether that count is proven.
    proven: bool,
    /// The mistakes to learn from: the one that turned the game, then the costliest.
    moments: Vec<Mistake>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Review"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewView {
    /// The bottom side's margin in each position, where known so far.
    verdicts: Vec<Option<MarginView>>,
    mistakes: Vec<Mistake>,
    /// The ply of the mistake that changed who wins, for good.
    turning_point: Option<usize>,
    complete: bool,
    /// Whether every move that is not among the mistakes is proven to be a best one.
    proven: bool,
    bottom: PlayerReport,
    top: PlayerReport,
}

impl Review {
    pub fn new(line: Line) -> Self {
        let positions = line.positions().len();
        let (analyses, best_lines) = (vec![None; positions], vec![Vec::new(); positions]);
        Self { line, analyses, best_lines, sequels: Sequels::default() }
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The latest position still to be valued. Endings are quick, and help with what came before.
    pub fn next_ply(&self) -> Option<usize> {
        let mut positions = self.line.positions().iter().zip(&self.analyses);
        positions.rposition(|(position, analysis)| position.turn().is_some() && analysis.is_none())
    }

    pub fn enter(&mut self, ply: usize, answer: &Answer) {
        self.analyses[ply] =
            Some(Analysis::new(&self.line.positions()[ply], self.line.rules(), answer));
        self.best_lines[ply] = answer.best_line().to_vec();
    }

    pub(super) fn findings(&self, ply: usize) -> Option<(&Analysis, &[Pit])> {
        Some((self.analyses[ply].as_ref()?, &self.best_lines[ply]))
    }

    pub fn view(&self) -> ReviewView {
        let plies = 0..self.analyses.len();
        let mistakes: Vec<Mistake> = plies.clone().filter_map(|ply| self.mistake(ply)).collect();
        let turning_point = mistakes.iter().rfind(|mistake| self.turned_result(mistake));
        let turning_point = turning_point.map(|mistake| mistake.ply);
        ReviewView {
            verdicts: plies.map(|ply| self.bottom_margin(ply)).collect(),
            proven: (0..self.line.moves().len()).all(|ply| self.is_judged_for_certain(ply)),
            bottom: self.report(Side::Bottom, &mistakes, turning_point),
            top: self.report(Side::Top, &mistakes, turning_point),
            turning_point,
            mistakes,
            complete: self.next_ply().is_none(),
        }
    }

    fn report(&self, side: Side, mistakes: &[Mistake], turned: Option<usize>) -> PlayerReport {
        let mut report = PlayerReport { moves: 0, best: 0, proven: true, moments: Vec::new() };
        let plies = 0..self.line.moves().len();
        for ply in plies.filter(|&ply| self.line.positions()[ply].turn() == Some(side)) {
            report.moves += 1;
            report.best += usize::from(self.cost_of_move(ply).is_some_and(|cost| cost <= 0));
            report.proven &= self.is_judged_for_certain(ply);
        }
        // Of two that cost the same, a proven one comes first, and then the later.
        let rank = |mistake: &&Mistake| (Some(mistake.ply) == turned, mistake.cost, mistake.exact);
        for _ in 0..MOMENTS {
            let is_new = |ply| report.moments.iter().all(|moment| moment.ply != ply);
            let own = mistakes.iter().filter(|mistake| mistake.side == side && is_new(mistake.ply));
            report.moments.extend(own.max_by_key(rank));
        }
        report
    }

    fn bottom_margin(&self, ply: usize) -> Option<MarginView> {
        let position = self.line.positions()[ply];
        let Some(mover) = position.turn() else {
            return Some(MarginView { margin: position.margin(Side::Bottom), exact: true });
        };
        let MarginView { margin, exact } = self.analyses[ply].as_ref()?.verdict;
        Some(MarginView { margin: signed_for(mover, margin), exact })
    }

    fn is_judged_for_certain(&self, ply: usize) -> bool {
        let is_forced = self.line.positions()[ply].legal_pits(self.line.rules()).count() == 1;
        is_forced || self.analyses[ply].as_ref().is_some_and(|it| it.verdict.exact)
    }

    fn mistake(&self, ply: usize) -> Option<Mistake> {
        let (analysis, &played) = (self.analyses[ply].as_ref()?, self.line.moves().get(ply)?);
        let (side, exact) = (self.line.positions()[ply].turn()?, analysis.verdict.exact);
        let cost = self.cost_of_move(ply)?;
        let mistake = Mistake { ply, side, played, better: analysis.best, cost, exact };
        analysis.tells_apart(cost).then_some(mistake)
    }

    fn cost_of_move(&self, ply: usize) -> Option<i32> {
        Some(self.analyses[ply].as_ref()?.verdict.margin - self.worth_of_move(ply)?)
    }

    /// The mover's margin after the move. An unproven one gets the benefit of the doubt: the
    /// higher of its own estimate and the next position's, which saw further.
    pub(super) fn worth_of_move(&self, ply: usize) -> Option<i32> {
        let own = self.analyses[ply].as_ref()?.margin_after(*self.line.moves().get(ply)?)?;
        if own.exact {
            return Some(own.margin);
        }
        let mover = self.line.positions()[ply].turn()?;
        Some(own.margin.max(signed_for(mover, self.bottom_margin(ply + 1)?.margin)))
    }

    /// Whether the mistake changed the result under best play, and for good. Estimates can drift
    /// back with no mistake to mark it, so every later position is asked.
    fn turned_result(&self, mistake: &Mistake) -> bool {
        let Some(before) = self.bottom_margin(mistake.ply) else { return false };
        let after = (before.margin - signed_for(mistake.side, mistake.cost)).signum();
        let stays = |ply| self.bottom_margin(ply).is_some_and(|it| it.margin.signum() == after);
        after != before.margin.signum() && (mistake.ply + 1..self.analyses.len()).all(stays)
    }
}

/// Turns a margin of `side` into the bottom side's, or back.
fn signed_for(side: Side, margin: i32) -> i32 {
    if side == Side::Bottom { margin } else { -margin }
}
