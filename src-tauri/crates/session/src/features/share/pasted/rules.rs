//! The rules that the names in a text add up to.

use std::ops::Range;

use mancala_rules::Rules;

use super::tokens::{Kind, Token};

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
    let mut found = vec![apply(tokens, sure, base), apply(tokens, named, base)];
    found.dedup_by_key(|(rules, _)| *rules);
    found
}

/// A later name overrules an earlier one, which is then not among those that were followed.
fn apply(tokens: &[Token], mut names: Vec<usize>, base: Rules) -> (Rules, Vec<usize>) {
    let notation = base.to_string();
    let mut words = Vec::from_iter(notation.split(','));
    for (slot, word) in names.iter().flat_map(|&at| choices(&tokens[at])) {
        words[slot] = word;
    }
    names.retain(|&at| choices(&tokens[at]).all(|(slot, word)| words[slot] == word));
    (words.join(",").parse().unwrap_or(base), names)
}

fn choices(token: &Token) -> impl Iterator<Item = (usize, &'static str)> {
    let words = if let Kind::Rules(words) = token.kind { words } else { "" };
    words.split(',').enumerate().filter(|(_, word)| !word.is_empty())
}
