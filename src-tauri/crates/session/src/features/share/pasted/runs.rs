//! Which numbers and letters of a text stand together, and which of them may be its moves.

use std::ops::Range;

use super::tokens::{Kind, Token};

/// The places of numbers, or of letters, that are written as one list.
pub(super) type Run = Vec<usize>;

/// Fewer moves than this, inside a sentence, are more likely part of it.
pub(super) const FEWEST_IN_PROSE: usize = 3;

pub(super) fn find(tokens: &[Token], places: impl Iterator<Item = usize>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for at in places.filter(|&at| tokens[at].is_move()) {
        match runs.last_mut() {
            Some(run) if continues(tokens, run, at) => run.push(at),
            _ => runs.push(vec![at]),
        }
    }
    runs
}

fn continues(tokens: &[Token], run: &[usize], at: usize) -> bool {
    let (last, token) = (run[run.len() - 1], &tokens[at]);
    let is_usual = |it: &Token| {
        let separator = it.separator();
        matches!(separator[..], [] | [','])
            || run.get(1).is_some_and(|&second| tokens[second].separator() == separator)
    };
    if token.kind != tokens[last].kind || at > last + 1 {
        let is_numbered = at == last + 2 && tokens[last + 1].kind == Kind::MovesLabel;
        return is_numbered && token.kind == tokens[last].kind;
    }
    if token.begins_line() {
        let mut rest_of_line = tokens[at + 1..].iter().take_while(|it| !it.begins_line());
        return rest_of_line.all(|it| !is_word(it) && is_usual(it));
    }
    // As in `3 (-4)` or `3 #1`, a mark that clings to a number belongs to it.
    let clings = token.gap.starts_with(' ') && !token.gap.ends_with(' ');
    is_usual(token) || run.len() == 1 && length(tokens, run) == 1 && !clings
}

/// Most languages have words that are made of the pits' letters.
fn is_word(token: &Token) -> bool {
    token.kind == Kind::Word || token.kind == Kind::Letters && token.text.chars().count() > 1
}

/// How many digits or letters it has.
pub(super) fn length(tokens: &[Token], run: &[usize]) -> usize {
    run.iter().map(|&at| tokens[at].text.chars().count()).sum()
}

/// What may be the moves of a game, the likeliest first.
pub(super) struct Candidates {
    pub lists: Vec<Run>,
    /// The first stands where only moves do, so that a fault in it is an error.
    pub is_sure: bool,
}

/// `start` holds the places of the board or the link that the moves begin from, if there is one.
pub(super) fn candidates(tokens: &[Token], scope: Range<usize>, start: &[usize]) -> Candidates {
    let before = |run: &Run| run[0].checked_sub(1);
    let is_led = |run: &Run| {
        let is_after_start = start.last().is_none_or(|&last| last < run[0]);
        before(run).map_or(is_after_start, |at| match tokens[at].kind {
            Kind::MovesLabel => true,
            Kind::Rules(_) | Kind::Quick => is_after_start,
            _ => start.last() == Some(&at),
        })
    };
    let mut runs = find(tokens, scope.filter(|at| !start.contains(at)));
    runs.retain(|run| {
        let may_be_word = tokens[run[0]].kind == Kind::Letters && run.len() == 1;
        !may_be_word || is_led(run) || tokens[run[0]].gap.contains(':')
    });
    let led = runs.iter().position(is_led);
    runs.drain(..led.unwrap_or(0));
    let Some(first) = runs.first().cloned() else {
        return Candidates { lists: vec![Run::new()], is_sure: false };
    };
    runs.retain(|run| tokens[run[0]].kind == tokens[first[0]].kind);

    let after = first[first.len() - 1] + 1;
    let is_list = tokens[first[0]].kind == Kind::Number || first.len() > 1;
    let is_long = |run: &Run| length(tokens, run) >= FEWEST_IN_PROSE;
    let stands_out = is_list && is_long(&first) && !tokens[first[0]].begins_line();
    let leads_sentence = tokens.get(after).is_some_and(|next| is_word(next) && !next.begins_line());
    let is_sure = led.is_some() && (stands_out || !leads_sentence);
    let is_likely =
        led.is_some() && is_list && (is_long(&first) || !tokens[first[0]].begins_line());
    let unbroken = runs.chunk_by(|one, next| one[one.len() - 1] + 1 == next[0]).next();
    let mut lists = vec![first, unbroken.unwrap_or_default().concat(), runs.concat()];
    if !is_sure {
        lists.reverse();
        lists.extend(runs.into_iter().filter(is_long));
        lists.insert(if is_likely { lists.len() } else { 0 }, Run::new());
    }
    Candidates { lists, is_sure }
}
