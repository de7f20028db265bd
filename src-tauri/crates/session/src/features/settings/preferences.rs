//! The player's settings.

use mancala_engine::Level;
use serde::{Deserialize, Serialize};

use crate::game::players::Names;
use crate::game::preset::Preset;
use crate::part::SavedValue;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Material {
    #[default]
    Wood,
    Slate,
    Clay,
}

/// How the board lies on an upright screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum UprightBoard {
    /// Two rows, with the stores above and below.
    #[default]
    Trays,
    /// On end, as two columns.
    Columns,
}

/// Such as `pt-BR`. Which languages there are is the UI's affair, so that adding one takes no Rust.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct LanguageTag(String);

impl TryFrom<String> for LanguageTag {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        let is_tag = (2..=35).contains(&tag.len())
            && tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        is_tag.then_some(Self(tag)).ok_or("a language must be a tag such as pt-BR")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Preferences {
    speed: Speed,
    theme: Theme,
    sound: bool,
    haptics: bool,
    preview: bool,
    /// Whether single letters and digits act; speech input can press them by accident.
    shortcuts: bool,
    face_to_face: bool,
    /// For the next game between two people.
    pub names: Names,
    tutorial_offered: bool,
    /// The games besides Kalah whose tutorial has been offered.
    #[cfg_attr(test, ts(as = "Option<Vec<Preset>>", optional))]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games_offered: Vec<Preset>,
    material: Material,
    upright_board: UprightBoard,
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    large_print: bool,
    /// The opponents whose faces two people have chosen, the bottom's first.
    #[cfg_attr(test, ts(optional))]
    #[serde(skip_serializing_if = "Option::is_none")]
    faces: Option<[Level; 2]>,
    /// With none, the app follows the system.
    #[cfg_attr(test, ts(as = "Option<String>", optional = nullable))]
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<LanguageTag>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            theme: Theme::default(),
            sound: true,
            haptics: true,
            preview: true,
            shortcuts: true,
            face_to_face: false,
            names: Default::default(),
            tutorial_offered: false,
            games_offered: Vec::new(),
            material: Material::default(),
            upright_board: UprightBoard::default(),
            large_print: false,
            faces: None,
            language: None,
        }
    }
}

impl SavedValue for Preferences {
    const REQUIRED: bool = true;
}
