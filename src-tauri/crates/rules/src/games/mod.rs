//! The games. Each one's file says which pits may be sown, how, and when it is over.

mod house_rules;
pub(crate) mod kalah;
pub(crate) mod mangala;
pub(crate) mod oware;

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

pub use self::house_rules::{CaptureRule, HouseRules, LapRule, SowingRule};
use crate::hand::{Hand, Route};
use crate::{MoveError, Pit, Position, SetupError, Side};

/// Which game is played. In JSON it is a game's name or, for Kalah, its house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Rules {
    /// As played in Turkish schools.
    Mangala,
    /// By the Abapa rules.
    Oware,
    /// The app's own game.
    #[serde(untagged)]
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

    /// Those, and the other games.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::all_kalah().chain([Self::Mangala, Self::Oware])
    }

    /// Whether a move can lift more than one pit.
    pub const fn is_relay(self) -> bool {
        matches!(self, Self::Kalah(HouseRules { sowing: SowingRule::Relay, .. }))
    }

    /// Whether a sowing drops a stone in the mover's store.
    pub fn sows_stores(self) -> bool {
        self.route().has_store
    }

    /// Refuses a position in which someone is to move although the game would be over.
    pub(crate) fn check_unfinished(
        self,
        position: &Position,
        mover: Side,
    ) -> Result<(), SetupError> {
        match self {
            Self::Kalah(_) | Self::Mangala if position.has_empty_row() => Err(SetupError::EmptyRow),
            Self::Oware if !oware::has_move(position, mover) => Err(SetupError::NoMove),
            Self::Kalah(_) | Self::Mangala | Self::Oware => Ok(()),
        }
    }

    pub(crate) fn check_move(self, position: &Position, pit: Pit) -> Result<Side, MoveError> {
        let mover = position.turn().ok_or(MoveError::GameOver)?;
        match (position.row(mover).get(pit.index()), self) {
            (None, _) => Err(MoveError::NoSuchPit(pit)),
            (Some(0), _) => Err(MoveError::EmptyPit(pit)),
            (Some(_), Self::Oware) if oware::starves(position, mover, pit) => {
                Err(MoveError::MustFeed(pit))
            }
            (Some(_), Self::Kalah(_) | Self::Mangala | Self::Oware) => Ok(mover),
        }
    }

    pub(crate) fn sow(self, hand: Hand<'_>, pit: Pit, earlier: &[Position]) -> Position {
        match self {
            Self::Kalah(house) => kalah::sow(hand, pit, house),
            Self::Mangala => mangala::sow(hand, pit),
            Self::Oware => oware::sow(hand, pit, earlier),
        }
    }

    pub(crate) fn route(self) -> Route {
        match self {
            Self::Kalah(house) => kalah::route(house),
            Self::Mangala => mangala::ROUTE,
            Self::Oware => oware::ROUTE,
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

/// Not derived: an untagged variant would bring a buffering decoder into the web app's first load.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameOrHouseRules;

        impl<'de> Visitor<'de> for NameOrHouseRules {
            type Value = Rules;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("rules")
            }

            fn visit_str<E: Error>(self, name: &str) -> Result<Rules, E> {
                name.parse().map_err(E::custom)
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Rules, A::Error> {
                HouseRules::deserialize(MapAccessDeserializer::new(map)).map(Rules::Kalah)
            }
        }
        deserializer.deserialize_any(NameOrHouseRules)
    }
}
