//! A text as the things that the app knows, and words that it does not. Marks lie between them.

use mancala_rules::{Position, Rules};

use super::wrapped::link_length;
use crate::failure::Failure;

/// The letters that name pits on the board, in each script that the app is written in.
const PIT_LETTERS: [&str; 4] = ["ABCDEFG", "АБВГДЕЖ", "أبجدهوز", "ا"];

pub(super) const OWARE: Kind = Kind::Rules("oware");

/// A name comes before any other that it begins with.
const NAMES: [(&str, Kind); 21] = [
    ("classic", Kind::Rules("skip,standard,single")),
    ("standard kalah", Kind::Rules("refill,standard,single")),
    ("avalanche", Kind::Rules("refill,none,relay")),
    ("mangala", Kind::Rules("mangala")),
    ("oware", OWARE),
    ("awalé", OWARE),
    ("awale", OWARE),
    ("no captures", Kind::Rules(",none,")),
    ("always capture", Kind::Rules(",empty,")),
    ("no pit skipped", Kind::Rules("refill,,")),
    ("skip", Kind::Rules("skip,,")),
    ("refill", Kind::Rules("refill,,")),
    ("standard", Kind::Rules(",standard,")),
    ("empty", Kind::Rules(",empty,")),
    ("none", Kind::Rules(",none,")),
    ("single", Kind::Rules(",,single")),
    ("relay", Kind::Rules(",,relay")),
    ("quick", Kind::Quick),
    ("position", Kind::PositionLabel),
    ("moves", Kind::MovesLabel),
    ("rules", Kind::RulesLabel),
];

/// A name in the player's language, and the English one that it stands for.
pub(crate) type Synonym = (String, String);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Position(Position),
    Link,
    Number,
    /// A word of pits' letters only.
    Letters,
    /// `lap,capture,sowing`, with those that it leaves open left empty, or another game's name.
    Rules(&'static str),
    Quick,
    PositionLabel,
    /// The word, or a move's own number: the `2.` of `1. 36 2. 1`.
    MovesLabel,
    RulesLabel,
    /// Part of a date, a time or a score.
    Figure,
    Word,
}

pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The marks and spaces before it.
    pub gap: &'a str,
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Letters)
    }

    pub fn begins_line(&self) -> bool {
        self.gap.contains('\n')
    }

    pub fn count(&self) -> Option<u8> {
        self.text.parse().ok().filter(|_| self.kind == Kind::Number && self.text.len() <= 2)
    }

    /// Its gap, with no space and no mark twice running.
    pub fn separator(&self) -> Vec<char> {
        let mut marks = Vec::from_iter(self.gap.chars().filter(|&mark| mark != ' '));
        marks.dedup();
        marks
    }
}

pub(super) fn pit_of_letter(letter: char) -> Option<u8> {
    let letter = letter.to_uppercase().next()?;
    let number_in = |letters: &&str| letters.chars().zip(1..).find(|(it, _)| *it == letter);
    Some(PIT_LETTERS.iter().find_map(number_in)?.1)
}

pub(super) fn tokenize<'a>(text: &'a str, synonyms: &[Synonym]) -> Result<Vec<Token<'a>>, Failure> {
    let (mut tokens, mut end, mut at) = (Vec::new(), 0, 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let (kind, length) = if let Some(length) = link_length(&text[..at], rest) {
            (Kind::Link, length)
        } else if !first.is_alphanumeric() {
            at += first.len_utf8();
            continue;
        } else if let Some((notation, length)) = position(rest) {
            // Only Oware allows an empty row.
            let read = notation
                .parse()
                .or_else(|fault| Position::parse(&notation, Rules::Oware).or(Err(fault)));
            (Kind::Position(read?), length)
        } else {
            name(rest, synonyms).unwrap_or_else(|| word(rest, first))
        };
        tokens.push(Token { kind, text: &rest[..length], gap: &text[end..at] });
        at += length;
        end = at;
    }
    mark_move_numbers(&mut tokens);
    mark_figures(&mut tokens);
    Ok(tokens)
}

/// Chinese has no spaces, so each of its characters stands alone.
fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() && symbol < '\u{2e80}' || ('\u{300}'..'\u{370}').contains(&symbol)
}

fn word(rest: &str, first: char) -> (Kind, usize) {
    let length = rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()).max(first.len_utf8());
    if rest[length..].starts_with("://") {
        (Kind::Word, rest.find(char::is_whitespace).unwrap_or(rest.len()))
    } else if rest[..length].bytes().all(|byte| byte.is_ascii_digit()) {
        (Kind::Number, length)
    } else if rest[..length].chars().all(|letter| pit_of_letter(letter).is_some()) {
        (Kind::Letters, length)
    } else {
        (Kind::Word, length)
    }
}

fn name(rest: &str, synonyms: &[Synonym]) -> Option<(Kind, usize)> {
    let local = synonyms.iter().filter_map(|(name, english)| {
        Some((name.as_str(), NAMES.iter().find(|(known, _)| known == english)?.1))
    });
    NAMES.into_iter().chain(local).find_map(|(name, kind)| {
        let found: String = rest.chars().take(name.chars().count()).collect();
        let plain = |text: &str| text.to_uppercase().replace('-', " ");
        let is_cut = found.ends_with(is_in_word) && rest[found.len()..].starts_with(is_in_word);
        (!name.is_empty() && plain(&found) == plain(name) && !is_cut).then_some((kind, found.len()))
    })
}

/// The notation that `rest` begins with, without its spaces, and its length in `rest`.
fn position(rest: &str) -> Option<(String, usize)> {
    let mut parts = rest.splitn(3, '/');
    let (bottom, top, after) = (side(parts.next()?)?, side(parts.next()?)?, parts.next()?);
    let after = after.trim_start();
    let letters = after.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(after.len());
    let written = if after.starts_with('-') { "-" } else { &after[..letters] };
    let is_spelled_out = ["bottom", "top"].iter().any(|side| side.eq_ignore_ascii_case(written));
    let turn = if is_spelled_out { &written[..1] } else { written };
    let length = rest.len() - after.len() + written.len();
    (!turn.is_empty()).then(|| (format!("{bottom}/{top}/{turn}"), length))
}

fn side(text: &str) -> Option<String> {
    let (row, store) = text.trim().split_once(':')?;
    let separators: &[char] = if row.contains([',', ';']) { &[',', ';'] } else { &[' ', '\n'] };
    let counts = Vec::from_iter(row.trim().split(separators).map(str::trim));
    let is_count = |text: &&str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let is_one_line = separators[0] == ',' || !row.contains('\n');
    (is_one_line && counts.iter().chain([&store.trim()]).all(is_count))
        .then(|| format!("{}:{store}", counts.join(",")))
}

/// Numbers that count up, each with a mark and then moves, are not moves themselves.
fn mark_move_numbers(tokens: &mut [Token]) {
    let leads_moves = |&at: &usize| {
        let (number, next) = (&tokens[at], &tokens[at + 1]);
        let is_marked = next.gap.starts_with(['.', ')', ':']) && !number.gap.ends_with('(');
        number.count().is_some() && next.is_move() && is_marked
    };
    let marked = Vec::from_iter((0..tokens.len().saturating_sub(1)).filter(leads_moves));
    let counts_up = |pair: &&[usize]| {
        let between = &tokens[pair[0] + 1..pair[1]];
        let is_next = tokens[pair[0]].count().map(|it| it + 1) == tokens[pair[1]].count();
        is_next && !between.is_empty() && between.iter().all(Token::is_move)
    };
    for at in Vec::from_iter(marked.windows(2).filter(counts_up).flatten()) {
        tokens[*at].kind = Kind::MovesLabel;
    }
    // A lone `1. ` may be either, so it is left out, and shown.
    if let [at] = marked[..]
        && tokens[at].text == "1"
        && tokens[at + 1].gap.ends_with(' ')
    {
        tokens[at].kind = Kind::Word;
    }
}

/// `12:45`, `25/12/2026` and `25-23`, and the number in a heading such as `Player 2:`.
fn mark_figures(tokens: &mut [Token]) {
    let is_number = |token: &Token| token.kind == Kind::Number;
    let is_tight = |one: &Token, next: &Token| {
        is_number(one) && is_number(next) && !next.gap.contains(char::is_whitespace)
    };
    for group in tokens.chunk_by_mut(is_tight).filter(|group| matches!(group.len(), 2 | 3)) {
        let is_joined = group[1..].iter().all(|it| [":", "/", ".", "-"].contains(&it.gap));
        if is_joined && group.iter().any(|token| token.text.len() > 1) {
            group.iter_mut().for_each(|token| token.kind = Kind::Figure);
        }
    }
    for at in 1..tokens.len().saturating_sub(1) {
        let ends_heading = tokens[at + 1].gap.trim_start_matches(' ').starts_with(':');
        let follows_word = tokens[at - 1].kind == Kind::Word && tokens[at].separator().is_empty();
        if tokens[at].count().is_some() && follows_word && ends_heading {
            tokens[at].kind = Kind::Word;
        }
    }
}
