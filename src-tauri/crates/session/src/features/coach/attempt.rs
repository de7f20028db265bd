//! A sowing that is tried in place of a reviewed one, judged as the review would have judged it.

use mancala_engine::Answer;
use mancala_rules::Pit;
use serde::Serialize;

use super::refutation::{Exchange, Flaw};
use super::review::Review;
use crate::game::advice::MarginView;
use crate::game::replay::Replay;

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
    /// What `study` shows to be wrong with a mistake, unless the harm comes later.
    flaw: Option<Flaw>,
    /// The sowing and the rest of its turn; after a mistake, the opponent's reply too.
    study: Replay,
}

impl Attempt {
    /// `sequel` is the engine's advice for the position after `pit`. The best pit needs none, nor
    /// does one that ends the game. Gives `None` if the review has not valued `ply`.
    pub fn new(review: &Review, ply: usize, pit: Pit, sequel: Option<&Answer>) -> Option<Self> {
        let (game, (analysis, best_line)) = (review.line(), review.findings(ply)?);
        let (start, rules, played) = (game.positions()[ply], game.rules(), game.moves()[ply]);
        let goes_again = start.sow(pit, rules).ok()?.turn() == start.turn();

        let further = sequel.and_then(|it| it.margin(it.best())).map(|margin| MarginView {
            margin: if goes_again { margin.stones() } else { -margin.stones() },
            exact: margin.is_exact(),
        });
        let own = analysis.margin_after(pit)?;
        let played_worth =
            review.worth_of_move(ply).or(analysis.margin_after(played).map(|it| it.margin))?;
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

        let best = Exchange::new(start, rules, best_line)?;
        let (flaw, shown) = if pit == analysis.best {
            (None, best.without_reply())
        } else {
            let pits = [&[pit][..], sequel.map_or(&[][..], Answer::best_line)].concat();
            let tried = Exchange::new(start, rules, &pits)?;
            match grade {
                Grade::Best => (None, tried.without_reply()),
                _ => (tried.flaw(&best), tried.with_reply()),
            }
        };
        let proven = [Some(own), further].into_iter().flatten().find(|it| it.exact);
        let verdict = proven.unwrap_or(MarginView { margin: worth, exact: false });
        let exact = analysis.verdict.exact;
        Some(Self { grade, exact, cost, gain, verdict, flaw, study: Replay::of(shown) })
    }
}
