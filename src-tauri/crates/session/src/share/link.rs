//! Links: `?daily=1`, `?daily=DATE`, `?puzzle=…` and `?check=…&position=…&moves=…&rules=…`, after
//! a web address or `mancala://open`.

use chrono::NaiveDate;
use crc::{CRC_16_XMODEM, Crc, NoTable};
use mancala_puzzles::Puzzle;
use mancala_rules::{Rules, Side, format_moves};

use crate::by_link::GameLink;
use crate::game::{GameMoves, deal};
use crate::protocol::cause::TextProblem;
use crate::share::pasted::simplify;
use crate::{Failure, Refusal};

/// Room for the longest notation with every character percent-encoded.
const MAX_LINK_BYTES: usize = 16 * 1024;

const KEYS: [&str; 6] = ["check", "puzzle", "daily", "position", "moves", "rules"];
const CHECK: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_XMODEM);

#[derive(PartialEq)]
pub(crate) enum Link {
    /// With no date, today's.
    Daily(Option<NaiveDate>),
    Puzzle(String),
    Game(GameMoves),
    /// `#game=…`, a turn of a game by link.
    Turn(GameLink),
}

impl Link {
    /// Whether `link` names something to open, however wrongly.
    pub fn is_ours(link: &str) -> bool {
        link.contains('=') && pairs(link).iter().any(|(key, _)| KEYS[..5].contains(&key.as_str()))
    }

    pub fn parse(link: &str) -> Result<Self, Refusal> {
        Self::read(link).map_err(|refusal| refusal.with_kind(Failure::BadLink))
    }

    fn read(link: &str) -> Result<Self, Refusal> {
        let bad = |problem, message: &str| Err(Refusal::text(problem, message));
        if link.len() > MAX_LINK_BYTES {
            return bad(TextProblem::LinkTooLong, "the link is longer than 16 KB");
        }
        let address = link.trim().split(['?', '#']).next().unwrap_or_default().to_ascii_lowercase();
        if address.strip_prefix("mancala:").is_some_and(|rest| rest.trim_matches('/') != "open") {
            return bad(TextProblem::LinkUnknown, "an app link begins with mancala://open");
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
                let problem = TextProblem::LinkRepeats { key: key.clone() };
                return bad(problem, &format!("the link gives {key} twice"));
            }
        }

        let [check, puzzle, daily, position, moves, rules] = values;
        if let Some(check) = check.filter(|_| puzzle.or(daily).is_none()) {
            let ((position, moves), rules) = position.zip(moves).zip(rules).ok_or_else(cut)?;
            let rules = rules.parse().map_err(|_| cut())?;
            if check != check_of(position, moves, rules) {
                return bad(TextProblem::LinkDamaged, "the link is cut or altered");
            }
        }
        // Release 1 passes over this key, so beside another it must change nothing.
        if let Some(id) = puzzle.filter(|_| daily.or(position).or(moves).is_none()) {
            return Puzzle::is_id(id).then(|| Self::Puzzle(id.into())).ok_or_else(unknown_puzzle);
        }
        match (daily, position.is_some() || moves.is_some()) {
            (Some("1"), false) => Ok(Self::Daily(None)),
            (Some(text), false) => match whole_date(text) {
                Some(date) => Ok(Self::Daily(Some(date))),
                None => bad(
                    TextProblem::LinkBadDaily,
                    "a link to the daily board has daily=1 or daily=YYYY-MM-DD",
                ),
            },
            (Some(_), true) => bad(
                TextProblem::LinkNamesBoth,
                "the link names both the daily board and a position",
            ),
            (None, false) => bad(
                TextProblem::LinkNamesNothing,
                "the link names neither the daily board nor a position",
            ),
            (None, true) if rules.is_none() && pairs.last().is_some_and(is_cut) => Err(cut()),
            (None, true) => {
                let classic = deal::classic(Side::Bottom).start().to_string();
                let rules: Rules = rules.map(str::parse).transpose()?.unwrap_or_default();
                GameMoves::parse(position.unwrap_or(&classic), moves.unwrap_or_default(), rules)
                    .map(Self::Game)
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

fn cut() -> Refusal {
    Refusal::text(TextProblem::LinkCut, "the link was cut short")
}

fn check_of(position: &str, moves: &str, rules: Rules) -> String {
    format!("{:04x}", CHECK.checksum(format!("{position} {moves} {rules}").as_bytes()))
}

/// The part of a link from its `?`. Notation needs no escaping there. The check comes first, so
/// that a link which has lost any of its end still has it.
pub(crate) fn query(game: &GameMoves) -> String {
    let (start, moves, rules) = (game.start(), format_moves(game.moves()), game.rules());
    let check = check_of(&start.to_string(), &moves, rules);
    format!("?check={check}&position={start}&moves={moves}&rules={rules}")
}

/// It has none of release 1's keys, so that version opens nothing for it.
pub(crate) fn puzzle_query(puzzle: &Puzzle) -> String {
    format!("?puzzle={}", puzzle.id())
}

pub(crate) fn unknown_puzzle() -> Refusal {
    Refusal::text(TextProblem::LinkUnknownPuzzle, "no puzzle has that id")
        .with_kind(Failure::BadLink)
}
