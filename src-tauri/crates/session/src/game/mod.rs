//! One game: its moves, its opponent, and what may be taken back.

pub mod advice;
pub mod board_view;
pub mod custom;
pub mod facts;
pub mod fair;
pub mod haul;
pub mod mode;
pub mod players;
pub mod preset;
pub mod random;
pub mod replay;
pub mod setup;
pub mod sitting;
pub mod table;
pub mod tally;
pub mod written;

use chrono::NaiveDate;
use mancala_engine::Level;
use mancala_rules::{Line, Position, Side};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use self::advice::AdvisedLine;
use self::facts::{Correspondence, Facts, LinkStatus};
use self::haul::Haul;
use self::mode::Mode;
use self::players::{Names, Opponent, bottom, is_bottom, opponent_as_level};
use self::sitting::Sitting;
use crate::failure::Failure;
use crate::now::Now;
use crate::part::{SavedValue, date_damage};
use crate::stamp::Stamp;

/// The help that a player has had in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct AidsUsed {
    pub undo: bool,
    pub hint: bool,
}

impl AidsUsed {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "camelCase")]
pub(crate) struct Game {
    pub line: Line,
    #[serde(rename = "level", with = "opponent_as_level", default)]
    pub opponent: Opponent,
    /// Between two people here, Player 1's.
    #[serde(default = "bottom", skip_serializing_if = "is_bottom")]
    pub your_side: Side,
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    pub names: Names,
    #[serde(with = "seed_as_text")]
    pub seed: u64,
    /// For a daily game, the date of its board.
    pub dealt: NaiveDate,
    #[serde(default)]
    pub help: AidsUsed,
    /// How often it has ended since the records were reset. Only the first time counts as a win, loss or draw.
    pub finishes: u32,
    /// Whether its latest end set a best margin.
    #[serde(default)]
    pub set_best: bool,
    /// What else its latest end won.
    #[serde(default, skip_serializing_if = "Haul::is_empty")]
    pub haul: Haul,
    /// The sowings that lead to a capture which a hint has announced.
    #[serde(rename = "promise", default, skip_serializing_if = "Option::is_none")]
    pub announced: Option<AdvisedLine>,
    /// Between two people here, the games before this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sitting: Option<Sitting>,
    #[serde(flatten, skip_deserializing)]
    pub facts: Facts,
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The text is read twice: a flattened field would need the second decoder that [`json`] avoids.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        let game = Self::deserialize(&mut serde_json::Deserializer::from_str(text));
        let whole = game.and_then(|game| Ok(Self { facts: serde_json::from_str(text)?, ..game }));
        whole.map_err(serde::de::Error::custom)
    }
}

impl Game {
    /// Against the computer at `level` or, with none, a person here.
    pub fn new(line: Line, level: Option<Level>, now: Now) -> Self {
        Self::dealt(line, level, now.seed(), now.today())
    }

    pub fn dealt(line: Line, level: Option<Level>, seed: u64, dealt: NaiveDate) -> Self {
        Self {
            line,
            opponent: level.into(),
            your_side: Side::Bottom,
            names: Names::default(),
            seed,
            dealt,
            help: AidsUsed::default(),
            finishes: 0,
            set_best: false,
            haul: Haul::default(),
            announced: None,
            sitting: None,
            facts: Facts::None,
        }
    }

    pub fn link(&self) -> Option<&Correspondence> {
        if let Facts::ByLink(link) = &self.facts { Some(link) } else { None }
    }

    pub fn link_mut(&mut self) -> Option<&mut Correspondence> {
        if let Facts::ByLink(link) = &mut self.facts { Some(link) } else { None }
    }

    /// Absent for any other kind of game.
    pub fn link_status(&self) -> Option<LinkStatus> {
        let link = self.link()?;
        Some(match self.position().turn() {
            _ if !link.claimed => LinkStatus::Unseated,
            Some(Side::Bottom) => LinkStatus::YourTurn,
            _ if link.shared != Some(self.line.moves().len()) => LinkStatus::ToSend,
            Some(Side::Top) => LinkStatus::Waiting,
            None => LinkStatus::Over,
        })
    }

    /// The side to move, if it is played by a person at this device.
    pub fn person_to_move(&self) -> Result<Side, Failure> {
        let side = self.position().turn().ok_or(Failure::GameOver)?;
        if self.is_played_here(side) { Ok(side) } else { Err(Failure::OutOfTurn) }
    }

    pub fn position(&self) -> Position {
        self.line.end()
    }

    pub fn first(&self) -> Side {
        self.line.start().turn().unwrap_or(Side::Bottom)
    }

    pub fn is_over(&self) -> bool {
        self.position().turn().is_none()
    }

    /// Whether it is the board of `today`, or one that the player picked today.
    pub fn is_for(&self, today: NaiveDate) -> bool {
        self.dealt == today || self.facts.picked() == Some(today)
    }

    pub fn your_margin(&self) -> i32 {
        self.position().margin(self.your_side)
    }

    /// Whether a person at this device sows for `side`.
    pub fn is_played_here(&self, side: Side) -> bool {
        let is_seated = self.link_status() != Some(LinkStatus::Unseated);
        is_seated && side == self.your_side || self.opponent == Opponent::Here
    }

    pub fn is_computers_turn(&self) -> bool {
        self.opponent.level().is_some() && self.position().turn() == Some(!self.your_side)
    }

    /// Whether leaving would throw away a person's moves. The computer's opening is no loss.
    pub fn is_under_way(&self) -> bool {
        match self.link_status() {
            Some(status) => status != LinkStatus::Over,
            None => !self.is_over() && self.last_sown_here().is_some(),
        }
    }

    /// The game up to the last sowing by a person here.
    pub fn line_played_here(&self) -> Line {
        self.line.first_moves(self.last_sown_here().map_or(0, |index| index + 1))
    }

    /// Changes with whatever a person does in this game, and with its end, but not while the
    /// computer merely answers.
    pub fn stamp(&self, mode: Mode) -> Stamp {
        Stamp::of(&(mode, self.opponent, self.line_played_here(), self.is_over()))
    }

    /// Where the last turn by a person here began, if it can be taken back now.
    pub fn undo_point(&self) -> Option<usize> {
        if let Some(link) = self.link() {
            return Some(link.settled()).filter(|&settled| settled < self.line.moves().len());
        }
        let last_sown = self.last_sown_here().filter(|_| !self.is_computers_turn())?;
        let turn_start = self.line.turn_start(last_sown);
        let mid_turn = last_sown + 1 == self.line.moves().len() && !self.is_over();
        let first_turn = !self.movers().take(turn_start).any(|side| self.is_played_here(side));
        // After the computer's opening, undo waits until the person has finished a turn.
        let waits = turn_start > 0 && first_turn && mid_turn;
        (!waits).then_some(turn_start)
    }

    fn last_sown_here(&self) -> Option<usize> {
        let sown_here = self.movers().enumerate().filter(|&(_, side)| self.is_played_here(side));
        sown_here.last().map(|(index, _)| index)
    }

    fn movers(&self) -> impl Iterator<Item = Side> {
        self.line.positions()[..self.line.moves().len()].iter().filter_map(Position::turn)
    }
}

impl SavedValue for Game {
    const REQUIRED: bool = true;

    fn damage(&self) -> Option<&'static str> {
        let has_no_start = self.line.start().turn().is_none();
        date_damage(&self.dealt).or(has_no_start.then_some("it is over before it begins"))
    }
}

/// JSON numbers lose the low bits of a `u64` in JavaScript.
mod seed_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| D::Error::custom("the seed is not a whole number"))
    }
}
