//! The games. Each one's file says which pits may be sown, how, and when it is over.

mod house_rules;
pub(crate) mod kalah;

use serde::{Deserialize, Serialize};

pub use self::house_rules::{CaptureRule, HouseRules, LapRule, SowingRule};
use crate::hand::Hand;
use crate::{MoveError, Pit, Position, SetupError, Side};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(as = "HouseRules"))]
#[serde(from = "HouseRules", into = "HouseRules")]
pub enum Rules {
    /// The app's own game.
    Kalah(HouseRules),
}

impl Rules {
    /// The default.
    pub const CLASSIC: Self = Self::Kalah(HouseRules::USUAL);

    /// The rules of most published Kalah.
    pub const STANDARD_KALAH: Self =
        Self::Kalah(HouseRules { lap: LapRule::Refill, ..HouseRules::USUAL });

    /// Relay sowing with no captures.
    pub const AVALANCHE: Self = Self::Kalah(HouseRules {
        lap: LapRule::Refill,
        capture: CaptureRule::None,
        sowing: SowingRule::Relay,
    });

    /// Kalah under every choice of house rules, the default first.
    pub fn all_kalah() -> impl Iterator<Item = Self> {
        HouseRules::all().map(Self::Kalah)
    }

    /// Whether a move can lift more than one pit.
    pub const fn is_relay(self) -> bool {
        matches!(self, Self::Kalah(HouseRules { sowing: SowingRule::Relay, .. }))
    }

    /// Refuses a position in which someone is to move although the game would be over.
    pub(crate) fn check_unfinished(self, position: &Position) -> Result<(), SetupError> {
        match self {
            Self::Kalah(_) if position.has_empty_row() => Err(SetupError::EmptyRow),
            Self::Kalah(_) => Ok(()),
        }
    }

    pub(crate) fn check_move(self, position: &Position, pit: Pit) -> Result<Side, MoveError> {
        let mover = position.turn().ok_or(MoveError::GameOver)?;
        match (position.row(mover).get(pit.index()), self) {
            (None, _) => Err(MoveError::NoSuchPit(pit)),
            (Some(0), _) => Err(MoveError::EmptyPit(pit)),
            (Some(_), Self::Kalah(_)) => Ok(mover),
        }
    }

    pub(crate) fn sow(self, hand: Hand<'_>, pit: Pit) -> Position {
        match self {
            Self::Kalah(house) => kalah::sow(hand, pit, house),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl From<HouseRules> for Rules {
    fn from(house: HouseRules) -> Self {
        Self::Kalah(house)
    }
}

impl From<Rules> for HouseRules {
    fn from(Rules::Kalah(house): Rules) -> Self {
        house
    }
}
