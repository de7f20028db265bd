//! What only one mode knows about its games.

use chrono::NaiveDate;
use mancala_rules::Line;
use serde::{Deserialize, Serialize};

use super::players::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedFacts", into = "SavedFacts")]
pub(crate) enum Facts {
    #[default]
    None,
    /// A daily game of an earlier date.
    FromArchive {
        /// The day on which it was last picked.
        picked: Option<NaiveDate>,
        /// It was dealt too long after its date to count toward a streak.
        late: bool,
    },
    /// A custom game whose start was drawn at random.
    RandomStart,
    ByLink(Correspondence),
}

impl Facts {
    pub fn of_daily(picked: Option<NaiveDate>, late: bool) -> Self {
        if picked.is_some() || late { Self::FromArchive { picked, late } } else { Self::None }
    }

    pub fn picked(&self) -> Option<NaiveDate> {
        if let Self::FromArchive { picked, .. } = *self { picked } else { None }
    }

    pub fn is_late(&self) -> bool {
        matches!(self, Self::FromArchive { late: true, .. })
    }
}

/// In the save they stand among the game's other keys.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct SavedFacts {
    #[serde(skip_serializing_if = "Option::is_none")]
    picked: Option<NaiveDate>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    late: bool,
    random_start: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<Correspondence>,
}

impl From<SavedFacts> for Facts {
    fn from(saved: SavedFacts) -> Self {
        match saved.link {
            Some(link) => Self::ByLink(link),
            None if saved.random_start => Self::RandomStart,
            None => Self::of_daily(saved.picked, saved.late),
        }
    }
}

impl From<Facts> for SavedFacts {
    fn from(facts: Facts) -> Self {
        match facts {
            Facts::None => Self::default(),
            Facts::FromArchive { picked, late } => Self { picked, late, ..Self::default() },
            Facts::RandomStart => Self { random_start: true, ..Self::default() },
            Facts::ByLink(link) => Self { link: Some(link), ..Self::default() },
        }
    }
}

/// What a game by link knows besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Correspondence {
    /// The same on both devices.
    pub id: u32,
    /// How many of the moves a link may have carried, either way. Absent before the first link.
    pub shared: Option<usize>,
    /// The player began the game here, or has said which side is theirs. Until then the receiver
    /// of the link that was opened last is at the bottom, and nobody can move.
    pub claimed: bool,
    /// Tells it from the other games on this device.
    #[serde(default)]
    pub number: u32,
    /// What the player calls the friend. No link carries it.
    #[serde(default, skip_serializing_if = "Name::is_empty")]
    pub label: Name,
    /// Your name was typed here, and no link has carried it yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub name_unsent: bool,
    /// The game up to each turn that was handed over and then taken back, which may yet be answered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<Line>,
}

/// Who has to act, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum LinkStatus {
    /// The player has yet to say which side is theirs: call `take_seat`.
    Unseated,
    YourTurn,
    /// Your turn is played, and can still be taken back, even if it ends the game.
    ToSend,
    /// Its link was handed over. Whether it arrived, the app cannot know.
    Waiting,
    Over,
}

impl Correspondence {
    /// How many moves Undo leaves alone.
    pub fn settled(&self) -> usize {
        self.shared.unwrap_or(0)
    }
}
