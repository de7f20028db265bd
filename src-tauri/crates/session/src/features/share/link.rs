//! Links: `?daily=1`, `?daily=DATE`, `?puzzle=…` and `?check=…&position=…&moves=…&rules=…`, after
//! a web address or `mancala://open`.

use chrono::NaiveDate;
use mancala_puzzles::Puzzle;
use mancala_rules::{Line, Rules, Side};

use crate::failure::Failure;
use crate::features::by_link::code::GameLink;
use crate::game::preset::Preset;
use crate::game::written::check_of;
use crate::text::simplify;

/// Room for the longest notation with every character percent-encoded.
const MAX_LINK_BYTES: usize = 16 * 1024;

const KEYS: [&str; 6] = ["check", "puzzle", "daily", "position", "moves", "rules"];

#[derive(PartialEq)]
pub(crate) enum Link {
    /// With no date, today's.
    Daily(Option<NaiveDate>),
    Puzzle(String),
    Game(Line),
    /// `#game=…`, a turn of a game by link.
    Turn(GameLink),
}

impl Link {
    /// Whether `link` names something to open, however wrongly.
    pub fn is_ours(link: &str) -> bool {
        link.contains('=') && pairs(link).iter().any(|(key, _)| KEYS[..5].contains(&key.as_str()))
    }

    pub fn parse(link: &str) -> Result<Self, Failure> {
        if link.len() > MAX_LINK_BYTES {
            return Err(Failure::LinkTooLong);
        }
        let address = link.trim().split(['?', '#']).next().unwrap_or_default().to_ascii_lowercase();
        if address.strip_prefix("mancala:").is_some_and(|rest| rest.trim_matches('/') != "open") {
            return Err(Failure::LinkUnknown);
        }

        let pairs = pairs(link);
        // Release 1 passes over a fragment, so beside one of its keys this must change nothing.
        if !pairs.iter().any(|(key, _)| KEYS.contains(&key.as_str())) && GameLink::is_in(link) {
            return GameLink::parse(link).map(Self::Turn);
        }
        let mut values = [None; KEYS.len()];
        for (key, value) in &pairs {
            // Other keys are ignored: messengers add their own.
            let Some(index) = KEYS.iter().position(|known| known == key) else { continue };
            if values[index].replace(without_punctuation(value)).is_some() {
                return Err(Failure::LinkRepeats { key: key.clone() });
            }
        }

        let [check, puzzle, daily, position, moves, rules] = values;
        if let Some(check) = check.filter(|_| puzzle.or(daily).is_none()) {
            let ((position, moves), rules) =
                position.zip(moves).zip(rules).ok_or(Failure::LinkCut)?;
            let rules = rules.parse().map_err(|_| Failure::LinkCut)?;
            if check != check_of(position, moves, rules) {
                return Err(Failure::LinkDamaged);
            }
        }
        // Release 1 passes over this key, so beside another it must change nothing.
        if let Some(id) = puzzle.filter(|_| daily.or(position).or(moves).is_none()) {
            return Puzzle::game_of(id)
                .map(|_| Self::Puzzle(id.into()))
                .ok_or(Failure::LinkUnknownPuzzle);
        }
        match (daily, position.is_some() || moves.is_some()) {
            (Some("1"), false) => Ok(Self::Daily(None)),
            (Some(text), false) => match whole_date(text) {
                Some(date) => Ok(Self::Daily(Some(date))),
                None => Err(Failure::LinkBadDaily),
            },
            (Some(_), true) => Err(Failure::LinkNamesBoth),
            (None, false) => Err(Failure::LinkNamesNothing),
            (None, true) if rules.is_none() && pairs.last().is_some_and(is_cut) => {
                Err(Failure::LinkCut)
            }
            (None, true) => {
                let classic = Preset::Classic.deal(Side::Bottom, 0).start().to_string();
                let rules: Rules = rules.map(str::parse).transpose()?.unwrap_or_default();
                Ok(Self::Game(Line::parse(
                    position.unwrap_or(&classic),
                    moves.unwrap_or_default(),
                    rules,
                )?))
            }
        }
    }
}

/// The keys and values of a link's query, or those of the link that a mail filter has put in it.
fn pairs(link: &str) -> Vec<(String, String)> {
    let decode = |link: &str| -> Vec<(String, String)> {
        let link = link.split('#').next().unwrap_or_default();
        let query = link.split_once('?').unwrap_or_default().1;
        let clean = |text: &str| simplify(text).replace('\n', "").trim().to_ascii_lowercase();
        form_urlencoded::parse(query.as_bytes())
            .map(|(key, value)| (clean(&key).trim_start_matches("amp;").into(), clean(&value)))
            .collect()
    };
    let outer = decode(link);
    let is_ours = outer.iter().any(|(key, _)| KEYS.contains(&key.as_str()));
    let inner = outer.iter().find(|(_, value)| !is_ours && value.contains('?'));
    inner.map(|(_, link)| decode(link)).unwrap_or(outer)
}

/// Every digit must be there, or a link to the 27th that lost its last would open the 2nd.
fn whole_date(text: &str) -> Option<NaiveDate> {
    text.parse().ok().filter(|date: &NaiveDate| date.to_string() == text)
}

/// Whether a link that ends with this pair stops in an ellipsis, or in the middle of a key.
fn is_cut((key, value): &(String, String)) -> bool {
    let is_part_of = |known: &&str| known != key && known.starts_with(without_punctuation(key));
    value.ends_with("...") || value.is_empty() && KEYS[4..].iter().any(is_part_of)
}

/// Drops what a sentence has left after a link. The `-` of a finished game's turn stays.
fn without_punctuation(value: &str) -> &str {
    let kept = value.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()).len();
    &value[..if value[kept..].starts_with("/-") { kept + 2 } else { kept }]
}
