//! What the player is shown of a text before anything opens.

use serde::Serialize;

use super::counts::CountOrder;
use super::moves::Numbering;
use super::reading::Reading;
use super::tokens::{Kind, Token};
use crate::features::share::link::Link;
use crate::game::replay::Replay;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Readings {
    /// Each game that the text may mean, the likeliest first.
    games: Vec<ReadingView>,
    /// A turn of a game by link, for `open_link`.
    by_link: Option<String>,
    /// A link to Daily, likewise.
    daily: Option<String>,
    /// A link to a puzzle, likewise.
    puzzle: Option<String>,
    /// The pieces of the text that none of these uses.
    left_out: Vec<String>,
    /// A board of counts does not say who is to move.
    pub(super) is_turn_assumed: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Reading"))]
#[serde(rename_all = "camelCase")]
struct ReadingView {
    study: Replay,
    /// How its moves were written, unless all are a link's.
    numbering: Option<Numbering>,
    /// How its board was written, if as bare counts.
    order: Option<CountOrder>,
    /// The pieces that only other readings use.
    left_out: Vec<String>,
}

impl Readings {
    /// False if there is another of its kind already.
    pub(super) fn add_link(&mut self, link: &Link, text: &str) -> bool {
        let slot = match link {
            Link::Daily(_) => &mut self.daily,
            Link::Puzzle(_) => &mut self.puzzle,
            _ => &mut self.by_link,
        };
        Link::parse(slot.get_or_insert_with(|| text.into())).is_ok_and(|first| first == *link)
    }

    /// `links` holds the places of those that have been added.
    pub(super) fn with_games(self, tokens: &[Token], games: Vec<Reading>, links: &[usize]) -> Self {
        let all = Vec::from_iter(games.iter().flat_map(|it| &it.used).chain(links).copied());
        let is_used = |used: &[usize], at: usize| used.contains(&labelled(tokens, at));
        let games = games.into_iter().map(|Reading { game, numbering, order, used }| {
            let left_out = pieces(tokens, &|at| is_used(&all, at) && !is_used(&used, at));
            ReadingView { study: Replay::of(game), numbering, order, left_out }
        });
        Self { games: games.collect(), left_out: pieces(tokens, &|at| !is_used(&all, at)), ..self }
    }
}

/// A label is used with what it labels. Any other token stands for itself.
fn labelled(tokens: &[Token], at: usize) -> usize {
    match (tokens[at].kind, tokens.get(at + 1).map(|next| next.kind)) {
        (Kind::MovesLabel, Some(Kind::Number | Kind::Letters | Kind::MovesLabel))
        | (Kind::PositionLabel, Some(Kind::Position(_) | Kind::Number))
        | (Kind::RulesLabel, Some(Kind::Rules(_))) => labelled(tokens, at + 1),
        _ => at,
    }
}

/// The text of the tokens that are `chosen`. Neighbours on a line make one piece.
fn pieces(tokens: &[Token], chosen: &dyn Fn(usize) -> bool) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for (at, token) in tokens.iter().enumerate().filter(|&(at, _)| chosen(at)) {
        match pieces.last_mut() {
            Some(piece) if chosen(at - 1) && !token.begins_line() => {
                piece.extend([token.gap, token.text]);
            }
            _ => pieces.push(token.text.into()),
        }
    }
    pieces
}
