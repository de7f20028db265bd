//! The ways in which pits are numbered.

use mancala_rules::{Line, MoveError, Pit, Side};
use serde::Serialize;

use super::tokens::{Kind, Token, pit_of_letter};
use crate::failure::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Numbering {
    /// Each row from 1, as in the notation.
    Digits,
    Letters,
    FromZero,
    /// The far row's numbers run on from the near row's.
    Round,
    RoundFromZero,
}

pub(super) struct Misfit {
    /// How many moves of the list came before it.
    pub after: usize,
    pub failure: Failure,
}

/// `base` followed by the moves in `run`, in each numbering that they may be written in.
pub(super) fn read(
    tokens: &[Token],
    run: &[usize],
    base: &Line,
) -> Vec<Result<(Line, Numbering), Misfit>> {
    let symbols = run.iter().flat_map(|&at| tokens[at].text.chars());
    let value = |symbol: char| symbol.to_digit(10).map(|it| it as u8).or(pit_of_letter(symbol));
    let digits = Vec::from_iter(symbols.filter_map(value));
    if run.first().is_some_and(|&at| tokens[at].kind == Kind::Letters) {
        return vec![sow(base, &digits, [1, 1]).map(|game| (game, Numbering::Letters))];
    }
    let apart: Option<Vec<u8>> = run.iter().map(|&at| tokens[at].count()).collect();
    let apart = apart.filter(|it| it.len() > 1);
    let numbers = apart.as_ref().unwrap_or(&digits);
    let pits = base.start().pits();
    // With the number of each side's first pit. Some programs count the stores too.
    let mut ways = vec![(Numbering::Digits, &digits, [1, 1])];
    if numbers.contains(&0) {
        ways.push((Numbering::FromZero, numbers, [0, 0]));
    }
    if apart.is_some() && numbers.iter().any(|&number| number == 0 || number > pits) {
        ways.extend([2, 1].map(|step| (Numbering::Round, numbers, [1, pits + step])));
        ways.extend([1, 0].map(|step| (Numbering::RoundFromZero, numbers, [0, pits + step])));
    }
    Vec::from_iter(ways.into_iter().map(|(numbering, numbers, firsts)| {
        sow(base, numbers, firsts).map(|game| (game, numbering))
    }))
}

fn sow(base: &Line, numbers: &[u8], firsts: [u8; 2]) -> Result<Line, Misfit> {
    let mut game = base.clone();
    for (after, &pit) in numbers.iter().enumerate() {
        let (number, turn) = (game.moves().len() + 1, game.end().turn());
        let first = firsts[usize::from(turn == Some(Side::Top))];
        let in_row = pit.checked_sub(first).and_then(|index| Pit::new(index + 1));
        let failure = match in_row.map(|pit| game.sow(pit)) {
            Some(Ok(_)) => continue,
            _ if turn.is_none() => Failure::MoveAfterEnd { number },
            Some(Err(MoveError::EmptyPit(_))) => Failure::MoveFromEmptyPit { number, pit },
            Some(Err(MoveError::MustFeed(_))) => Failure::MoveMustFeed { number, pit },
            _ => Failure::MoveFromNoPit { number, pit },
        };
        return Err(Misfit { after, failure });
    }
    Ok(game)
}
