//! A board as a bare list of counts, or drawn in lines. Every program has an order of its own.

use mancala_rules::{Position, Side};
use serde::Serialize;

use super::rules::widest_rules;
use super::runs;
use super::runs::Run;
use super::tokens::{Kind, Token};

/// Quick's pits.
pub(super) const FEWEST_COUNTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum CountOrder {
    RowThenStore,
    StoresLast,
    StoreThenRow,
    StoresFirst,
    NoStores,
    /// In lines, with the far row as it lies on the table.
    Drawn,
}

/// `N` and `F` are the near and far rows, `R` is the far row from its last pit, `n` and `f` are the
/// stores, and `#` is the number of pits.
const LAYOUTS: [(&str, CountOrder); 14] = [
    ("NF", CountOrder::NoStores),
    ("RN", CountOrder::Drawn),
    ("NnFf", CountOrder::RowThenStore),
    ("RfnN", CountOrder::Drawn),
    ("NnRf", CountOrder::Drawn),
    ("RfNn", CountOrder::Drawn),
    ("fRNn", CountOrder::Drawn),
    ("RNfn", CountOrder::Drawn),
    ("NFnf", CountOrder::StoresLast),
    ("nNfF", CountOrder::StoreThenRow),
    ("nfNF", CountOrder::StoresFirst),
    ("#nfNF", CountOrder::StoresFirst),
    ("#NnFf", CountOrder::RowThenStore),
    ("#NFnf", CountOrder::StoresLast),
];

pub(super) struct CountedBoards {
    pub boards: Vec<(Position, CountOrder)>,
    /// The places of the counts, and of a `b` or `t` after them.
    pub places: Run,
    pub names_turn: bool,
}

/// The boards that the likeliest list of counts may be, with `turn` to move unless it names a side.
pub(super) fn find(tokens: &[Token], turn: Side) -> Option<CountedBoards> {
    let all = Run::from_iter((0..tokens.len()).filter(|&at| tokens[at].count().is_some()));
    let mut rows = runs::find(tokens, all.iter().copied());
    rows.retain(|run| run.len() > 2 && !follows(tokens, run[0], Kind::MovesLabel));
    let line_of = |at: usize| tokens[..=at].iter().filter(|it| it.begins_line()).count();
    let lines = line_of(rows.first()?[0])..=line_of(*rows.last()?.last()?);
    let in_lines = Run::from_iter(all.iter().copied().filter(|&at| lines.contains(&line_of(at))));
    // The 2 of `Player 2`.
    let is_named = |at: usize| follows(tokens, at, Kind::Word) && tokens[at].separator().is_empty();
    let unnamed = Run::from_iter(all.iter().copied().filter(|&at| !is_named(at)));

    let mut lists = [vec![in_lines, all, unnamed], rows].concat();
    lists.retain(|list| list.len() >= FEWEST_COUNTS);
    lists.sort_by_key(|list| [14, 12, 10].iter().take_while(|&&size| size != list.len()).count());
    lists.into_iter().find_map(|mut places| {
        let after = places[places.len() - 1] + 1;
        let named = match tokens.get(after).map(|token| token.text) {
            Some("b" | "B") => Some(Side::Bottom),
            Some("t" | "T") => Some(Side::Top),
            _ => None,
        };
        let boards = Vec::from_iter(LAYOUTS.iter().filter_map(|&(layout, order)| {
            Some((lay_out(tokens, &places, layout, named.unwrap_or(turn))?, order))
        }));
        places.extend(named.map(|_| after));
        (!boards.is_empty()).then_some(CountedBoards {
            boards,
            places,
            names_turn: named.is_some(),
        })
    })
}

fn follows(tokens: &[Token], at: usize, kind: Kind) -> bool {
    at > 0 && tokens[at - 1].kind == kind
}

/// `None` unless the counts fill the layout, and nothing but one separator stands inside a row.
fn lay_out(tokens: &[Token], mut places: &[usize], layout: &str, turn: Side) -> Option<Position> {
    let pits = (places.len() + 2 - layout.len()) / 2;
    let span = &tokens[places[0] + 1..=places[places.len() - 1]];
    let is_drawn = (1..pits).contains(&span.iter().filter(|it| it.begins_line()).count());
    let lacks_stores = layout.len() == 2 && !matches!(pits, 4 | 6);
    if lacks_stores || layout.contains('R') && !is_drawn {
        return None;
    }
    let (mut rows, mut stores) = ([Vec::new(), Vec::new()], [0, 0]);
    for part in layout.chars() {
        let own = places.split_off(..if part.is_uppercase() { pits } else { 1 })?;
        let is_even = |pair: &[usize]| {
            pair[0] + 1 == pair[1] && tokens[pair[1]].separator() == tokens[own[1]].separator()
        };
        let mut counts = Vec::from_iter(own.iter().filter_map(|&at| tokens[at].count()));
        if part == 'R' {
            counts.reverse();
        }
        match part {
            'n' | 'f' => stores[usize::from(part == 'f')] = counts[0],
            '#' if usize::from(counts[0]) == pits => {}
            'N' | 'F' | 'R' if own.windows(2).all(is_even) => {
                rows[usize::from(part != 'N')] = counts
            }
            _ => return None,
        }
    }
    let is_over = rows.iter().flatten().all(|&count| count == 0);
    let position = Position::new(
        [&rows[0], &rows[1]],
        stores,
        (!is_over).then_some(turn),
        widest_rules(tokens),
    );
    position.ok().filter(|_| places.is_empty())
}
