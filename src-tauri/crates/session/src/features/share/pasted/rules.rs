//! The rules that the names in a text add up to.

use std::ops::Range;

use mancala_rules::{Line, NotationError, Position, Rules};

use super::tokens::{Kind, OWARE, Token};

/// Those under which the most boards are positions, of the rules that the text may mean.
pub(super) fn widest_rules(tokens: &[Token]) -> Rules {
    if tokens.iter().any(|token| token.kind == OWARE) { Rules::Oware } else { Rules::default() }
}

/// A game from `position` under the usual rules, unless only a named Oware allows it.
pub(super) fn start_at(tokens: &[Token], position: Position) -> Result<Line, NotationError> {
    let under = |rules| Line::parse(&position.to_string(), "", rules);
    under(Rules::default()).or_else(|_| under(widest_rules(tokens)))
}

/// The rules that may be meant, each with the places of the names that it follows. What no name
/// settles is as in `base`. Names inside a sentence, or that disagree, give a second choice.
pub(super) fn read(tokens: &[Token], scope: Range<usize>, base: Rules) -> Vec<(Rules, Vec<usize>)> {
    let named = Vec::from_iter(scope.filter(|&at| matches!(tokens[at].kind, Kind::Rules(_))));
    let stands_apart = |group: &&[usize]| {
        let (first, after) = (group[0], group[group.len() - 1] + 1);
        let settled = group.iter().flat_map(|&at| choices(&tokens[at])).count();
        let is_everyday_word = settled == 1 && !tokens[first].text.contains(' ');
        let is_word = |at: usize| tokens.get(at).is_some_and(|token| token.kind == Kind::Word);
        let is_in_prose = is_word(first.wrapping_sub(1)) && !tokens[first].begins_line()
            || is_word(after) && !tokens[after].begins_line();
        group.len() >= 3 || !is_everyday_word && !is_in_prose
    };
    let groups = named.chunk_by(|one, next| one + 1 == *next);
    let sure = Vec::from_iter(groups.filter(stands_apart).flatten().copied().rev());
    let sure = apply(tokens, sure, base).unwrap_or((base, Vec::new()));
    let other = apply(tokens, named, base).filter(|(rules, _)| *rules != sure.0);
    [sure].into_iter().chain(other).collect()
}

/// A later name overrules an earlier one, which is then not among those that were followed. `None`
/// if a house rule is left over in a game that has none.
fn apply(tokens: &[Token], mut names: Vec<usize>, base: Rules) -> Option<(Rules, Vec<usize>)> {
    let notation = base.to_string();
    let mut words = Vec::from_iter(slots(&notation));
    for (slot, word) in names.iter().flat_map(|&at| choices(&tokens[at])) {
        words[slot] = word;
    }
    names.retain(|&at| choices(&tokens[at]).all(|(slot, word)| words[slot] == word));
    words.dedup();
    Some((words.join(",").parse().ok()?, names))
}

fn choices(token: &Token) -> impl Iterator<Item = (usize, &'static str)> {
    let words = if let Kind::Rules(words) = token.kind { words } else { "" };
    slots(words).enumerate().filter(|(_, word)| !word.is_empty())
}

/// The lap, the capture and the sowing. A game's own name settles all three.
fn slots(notation: &str) -> impl Iterator<Item = &str> {
    notation.split(',').cycle().take(3)
}
