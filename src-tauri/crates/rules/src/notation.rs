//! Positions, moves and rules as text. Reading forgives spaces, letter case and a byte-order mark.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;
use thiserror::Error;

use crate::{
    HouseRules, IllegalMove, MAX_PITS, MAX_STONES, Pit, Position, Rules, SetupError, Side,
};

/// The longest text that is read as notation.
pub const MAX_TEXT_BYTES: usize = 4096;

/// Why a text is not the notation that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    /// The text is over [`MAX_TEXT_BYTES`].
    #[error("the text is longer than 4 KB")]
    TooLong,
    /// The text does not have three parts.
    #[error("a position is written BOTTOM:STORE/TOP:STORE/TURN, like 3,3,3,3:0/3,3,3,3:0/b")]
    Shape,
    /// A row lacks its store.
    #[error("the row \"{0}\" needs one colon, followed by its store")]
    Store(String),
    /// A count is not a number that a board can hold.
    #[error("\"{0}\" is not a count of stones: a board holds 0 to {MAX_STONES}")]
    Count(String),
    /// The turn is unknown.
    #[error("the turn is b, t or -, not \"{0}\"")]
    Turn(String),
    /// The counts make no position.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A move is not a pit's number.
    #[error("a move is a pit number from 1 to {MAX_PITS}, not {0:?}")]
    Move(char),
    /// A move cannot be made.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The rules are no game's name, and do not have three parts.
    #[error("rules are mangala, oware, or lap,capture,sowing, like skip,standard,single")]
    RulesShape,
    /// A house rule is unknown: the word that was read, then those that would do.
    #[error("\"{0}\" is not a rule here: choose from {1}")]
    Rule(String, String),
}

/// Reads moves, one digit a sowing. Spaces and commas between them are ignored.
pub fn parse_moves(text: &str) -> Result<Vec<Pit>, NotationError> {
    bounded(text)?
        .chars()
        .filter(|&symbol| !is_blank(symbol) && symbol != ',')
        .map(|symbol| {
            let number = symbol.to_digit(10).and_then(|digit| u8::try_from(digit).ok());
            number.and_then(Pit::new).ok_or(NotationError::Move(symbol))
        })
        .collect()
}

/// Writes moves, one digit a sowing.
pub fn format_moves(moves: &[Pit]) -> String {
    moves.iter().map(|pit| char::from(b'0' + pit.number())).collect()
}

impl Position {
    /// Reads a position of the game that `rules` name.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, NotationError> {
        let [bottom, top, turn] = split(bounded(text)?, '/').ok_or(NotationError::Shape)?;
        let ((bottom, bottom_store), (top, top_store)) = (parse_side(bottom)?, parse_side(top)?);
        let turn = match turn {
            "b" | "B" => Some(Side::Bottom),
            "t" | "T" => Some(Side::Top),
            // Word processors turn a hyphen into a dash.
            "-" | "\u{2013}" | "\u{2014}" | "\u{2212}" => None,
            other => return Err(NotationError::Turn(excerpt(other))),
        };
        Ok(Self::new([&bottom, &top], [bottom_store, top_store], turn, rules)?)
    }
}

/// Under the default rules.
impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::parse(text, Rules::default())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in [Side::Bottom, Side::Top] {
            for (index, stones) in self.row(side).iter().enumerate() {
                write!(f, "{}{stones}", if index == 0 { "" } else { "," })?;
            }
            write!(f, ":{}/", self.store(side))?;
        }
        f.write_str(match self.turn() {
            Some(Side::Bottom) => "b",
            Some(Side::Top) => "t",
            None => "-",
        })
    }
}

impl FromStr for Rules {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let name = bounded(text)?.trim_matches(is_blank);
        let is_named = |game: &Self| game.to_string().eq_ignore_ascii_case(name);
        if let Some(game) = [Self::Mangala, Self::Oware].into_iter().find(is_named) {
            return Ok(game);
        }
        let [lap, capture, sowing] = split(text, ',').ok_or(NotationError::RulesShape)?;
        let (lap, capture) = (parse_option(lap)?, parse_option(capture)?);
        Ok(Self::Kalah(HouseRules { lap, capture, sowing: parse_option(sowing)? }))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let house = match self {
            Self::Kalah(house) => house,
            Self::Mangala => return f.write_str("mangala"),
            Self::Oware => return f.write_str("oware"),
        };
        let [lap, capture, sowing]: [&str; 3] =
            [house.lap.into(), house.capture.into(), house.sowing.into()];
        write!(f, "{lap},{capture},{sowing}")
    }
}

fn parse_side(text: &str) -> Result<(Vec<u8>, u8), NotationError> {
    let [row, store] = split(text, ':').ok_or_else(|| NotationError::Store(excerpt(text)))?;
    Ok((row.split(',').map(parse_count).collect::<Result<_, _>>()?, parse_count(store)?))
}

fn parse_count(text: &str) -> Result<u8, NotationError> {
    let text = text.trim_matches(is_blank);
    let count = text.parse().ok().filter(|_| !text.starts_with('+'));
    count.ok_or_else(|| NotationError::Count(excerpt(text)))
}

fn parse_option<T: Copy + VariantArray + Into<&'static str>>(
    word: &str,
) -> Result<T, NotationError> {
    let options = || T::VARIANTS.iter().copied();
    options().find(|&option| option.into().eq_ignore_ascii_case(word)).ok_or_else(|| {
        let choices: Vec<&str> = options().map(Into::into).collect();
        NotationError::Rule(excerpt(word), choices.join(", "))
    })
}

/// Exactly `N` trimmed parts.
fn split<const N: usize>(text: &str, separator: char) -> Option<[&str; N]> {
    let parts: Vec<&str> = text.split(separator).map(|part| part.trim_matches(is_blank)).collect();
    parts.try_into().ok()
}

fn bounded(text: &str) -> Result<&str, NotationError> {
    if text.len() > MAX_TEXT_BYTES { Err(NotationError::TooLong) } else { Ok(text) }
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

/// Enough of a bad text to recognise it, and nothing that a terminal would obey.
fn excerpt(text: &str) -> String {
    text.chars().take(24).map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect()
}
