//! Who plays a game.

use mancala_engine::Level;
use mancala_rules::Side;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_NAME_CHARS: usize = 16;

/// Whom the holder of this device plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Opponent {
    Computer {
        level: Level,
    },
    /// A person at this device.
    #[default]
    Here,
    /// A person at another device.
    Elsewhere,
}

impl Opponent {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer { level } => Some(level),
            Self::Here | Self::Elsewhere => None,
        }
    }
}

/// A command names the computer's level, or none for a person here.
impl From<Option<Level>> for Opponent {
    fn from(level: Option<Level>) -> Self {
        level.map_or(Self::Here, |level| Self::Computer { level })
    }
}

/// In the save an opponent is a level, null for a person here, or `"elsewhere"`.
pub(crate) mod opponent_as_level {
    use serde::de::IntoDeserializer;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Level, Opponent};

    const ELSEWHERE: &str = "elsewhere";

    pub fn serialize<S: Serializer>(opponent: &Opponent, serializer: S) -> Result<S::Ok, S::Error> {
        match opponent {
            Opponent::Elsewhere => ELSEWHERE.serialize(serializer),
            other => other.level().serialize(serializer),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Opponent, D::Error> {
        match Option::<String>::deserialize(deserializer)?.as_deref() {
            None => Ok(Opponent::Here),
            Some(ELSEWHERE) => Ok(Opponent::Elsewhere),
            Some(name) => Level::deserialize(name.into_deserializer())
                .map(|level| Opponent::Computer { level }),
        }
    }
}

/// The bottom player's name, then the top's. An empty one stands for the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "[string, string]"))]
pub(crate) struct Names([Name; 2]);

impl Names {
    pub fn new(bottom: Name, top: Name) -> Self {
        Self([bottom, top])
    }

    pub fn of(&self, side: Side) -> &Name {
        &self.0[usize::from(side == Side::Top)]
    }

    /// Whether no seat has one name here and another there.
    pub fn agree_with(&self, other: &Self) -> bool {
        self.or(other) == other.or(self)
    }

    /// These names, with each that is missing taken from `other`.
    pub fn or(&self, other: &Self) -> Self {
        let name = |side| if self.of(side).is_empty() { other.of(side) } else { self.of(side) };
        Self([Side::Bottom, Side::Top].map(|side| name(side).clone()))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn swapped(&self) -> Self {
        let [bottom, top] = self.0.clone();
        Self([top, bottom])
    }

    /// Takes each name that was retyped between `before` and `after`.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        for (name, (before, after)) in self.0.iter_mut().zip(before.0.iter().zip(&after.0)) {
            if before != after {
                name.clone_from(after);
            }
        }
    }
}

/// One short line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(from = "String")]
pub(crate) struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        // Direction overrides would reorder the sentence around the name.
        let hidden = |symbol: &char| {
            symbol.is_control()
                || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let shown = typed.chars().filter(|symbol| !hidden(symbol));
        let name: String =
            shown.skip_while(|symbol| symbol.is_whitespace()).take(MAX_NAME_CHARS).collect();
        Self(name.trim_end().to_owned())
    }
}

/// Who plays a game, as the UI is told.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Players {
    pub opponent: Opponent,
    pub your_side: Side,
    /// Only people have names.
    pub names: Names,
}

/// The side that is yours, unless a save says otherwise.
pub(crate) fn bottom() -> Side {
    Side::Bottom
}

pub(crate) fn is_bottom(side: &Side) -> bool {
    *side == Side::Bottom
}
