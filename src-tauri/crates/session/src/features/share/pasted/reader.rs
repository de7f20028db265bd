//! Putting the parts of a text together into its readings.

use std::cmp::Reverse;
use std::ops::Range;

use mancala_rules::{Line, MAX_TEXT_BYTES, NotationError, Side, format_moves};

use super::moves::{Misfit, Numbering};
use super::reading::Reading;
use super::tokens::{Kind, Synonym, Token};
use super::view::Readings;
use super::{counts, moves, rules, runs, tokens, wrapped};
use crate::failure::Failure;
use crate::features::share::link::Link;
use crate::game::preset::Preset;
use crate::text::simplify;

/// As many as a person can be asked to choose from.
const MOST_READINGS: usize = 8;
/// So many legal moves in a row are no accident, wherever they stand.
const SURELY_MOVES: usize = 6;

/// Everything that `text` may mean. `turn` is to move on a board of counts that names no side.
pub(crate) fn read(text: &str, synonyms: &[Synonym], turn: Side) -> Result<Readings, Failure> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(NotationError::TooLong.into());
    }
    let text = simplify(text);
    let tokens = &tokens::tokenize(&text, synonyms)?;
    let (mut view, mut starts, mut links) = (Readings::default(), Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        if let Kind::Position(position) = token.kind {
            starts.push(Reading::of(rules::start_at(tokens, position)?, vec![at]));
        } else if token.kind == Kind::Link {
            let link = wrapped::unwrap(token.text);
            match Link::parse(&link)? {
                Link::Game(game) => starts.push(Reading::of(game, vec![at])),
                other if view.add_link(&other, &link) => links.push(at),
                _ => return Err(Failure::SeveralGames),
            }
        }
    }

    let mut found = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let from = if index == 0 { 0 } else { start.used[0] };
        let to = starts.get(index + 1).map_or(tokens.len(), |next| next.used[0]);
        found.extend(games_from(tokens, from..to, start).map_err(|illegal| illegal.failure)?);
    }
    if starts.is_empty() && links.is_empty() {
        found = games_without_start(tokens, turn, &mut view)?;
    }
    let mut distinct: Vec<Reading> = Vec::new();
    for reading in found {
        match distinct.iter_mut().find(|known| known.game == reading.game) {
            Some(known) => known.used.extend(reading.used),
            None => distinct.push(reading),
        }
    }
    if distinct.len() > MOST_READINGS && starts.len() > 1 {
        return Err(Failure::SeveralGames);
    }
    distinct.truncate(MOST_READINGS);
    Ok(view.with_games(tokens, distinct, &links))
}

/// `start` under each of the rules, and with each of the lists of moves, that `scope` may give it.
fn games_from(
    tokens: &[Token],
    scope: Range<usize>,
    start: &Reading,
) -> Result<Vec<Reading>, Misfit> {
    let runs::Candidates { mut lists, mut is_sure } =
        runs::candidates(tokens, scope.clone(), &start.used);
    let mut choices = rules::read(tokens, scope, start.game.rules());
    // A link is whole in itself, unless a mail program has broken off its last moves.
    if let Some(&link) = start.used.first().filter(|&&at| tokens[at].kind == Kind::Link) {
        lists.retain(|list| list.first() == Some(&(link + 1)));
        lists.insert(0, Vec::new());
        choices.insert(0, (start.game.rules(), Vec::new()));
        is_sure = false;
    }
    let (mut found, mut faults) = (Vec::new(), Vec::new());
    for (rules, names) in choices {
        let (position, made) = (start.game.start().to_string(), format_moves(start.game.moves()));
        let Ok(base) = Line::parse(&position, &made, rules) else { continue };
        for list in &lists {
            for result in moves::read(tokens, list, &base) {
                match result {
                    Ok((game, numbering)) => found.push(Reading {
                        game,
                        numbering: (!list.is_empty()).then_some(numbering),
                        order: start.order,
                        used: [&start.used[..], &names, list].concat(),
                    }),
                    Err(illegal) => faults.push(illegal),
                }
            }
        }
    }
    let has_moves = found.iter().any(|reading| reading.numbering.is_some());
    match faults.into_iter().min_by_key(|illegal| Reverse(illegal.after)) {
        Some(illegal) if !has_moves && (is_sure || illegal.after >= SURELY_MOVES) => Err(illegal),
        _ => Ok(found),
    }
}

/// With no position and no link, the numbers are moves from a usual start, or a board's counts.
fn games_without_start(
    tokens: &[Token],
    turn: Side,
    view: &mut Readings,
) -> Result<Vec<Reading>, Failure> {
    let quick = tokens.iter().position(|token| token.kind == Kind::Quick);
    let usual =
        quick.map(|at| Reading::of(Preset::Quick.deal(Side::Bottom, 0), vec![at])).into_iter();
    let (mut found, mut fault) = (Vec::new(), None);
    for start in usual.chain([Reading::of(Preset::Classic.deal(Side::Bottom, 0), Vec::new())]) {
        match games_from(tokens, 0..tokens.len(), &start) {
            Ok(games) => found.extend(games),
            Err(illegal) => fault = fault.or(Some(illegal)),
        }
    }
    // "I have 2 cats" is no game, and one row of a board is none either.
    let counts = Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].count().is_some()));
    let has_prose = tokens.iter().any(|token| token.kind == Kind::Word);
    let fewest = if has_prose { runs::FEWEST_IN_PROSE } else { 1 };
    let is_labelled =
        |it: &Reading| it.used.iter().any(|&at| at > 0 && tokens[at - 1].kind == Kind::MovesLabel);
    found.retain(|reading| {
        let unused = counts.iter().filter(|at| !reading.used.contains(at)).count();
        let moves = reading.game.moves().len();
        let is_part_of_board = counts.len() >= counts::FEWEST_COUNTS && unused > counts.len() / 3;
        moves > 0 && (is_labelled(reading) || moves >= fewest && !is_part_of_board)
    });

    if let Some(list) = counts::find(tokens, turn) {
        let are_moves = found.iter().any(|it| it.numbering == Some(Numbering::Digits));
        for (position, order) in list.boards.into_iter().filter(|it| !are_moves || it.0.pits() == 6)
        {
            let game = rules::start_at(tokens, position)?;
            let start = Reading { order: Some(order), ..Reading::of(game, list.places.clone()) };
            found.extend(
                games_from(tokens, 0..tokens.len(), &start).unwrap_or_else(|_| vec![start]),
            );
            view.is_turn_assumed = !list.names_turn;
        }
    }
    match fault {
        _ if !found.is_empty() => Ok(found),
        Some(illegal) if illegal.after >= SURELY_MOVES => Err(illegal.failure),
        _ if counts.len() >= counts::FEWEST_COUNTS => Err(Failure::BadCountList),
        _ => Err(fault.map_or(NotationError::Shape.into(), |illegal| illegal.failure)),
    }
}
