//! The player's settings.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::Names;
use crate::json;
use crate::save::parts::Whole;

/// Left out of a command, each of these returns to its default, as release 1 promised. Any later
/// preference stays as it is, since the caller may not know of it.
const RELEASE_1_KEYS: [&str; 9] = [
    "speed",
    "theme",
    "sound",
    "haptics",
    "preview",
    "shortcuts",
    "faceToFace",
    "names",
    "tutorialOffered",
];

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
    material: Material,
    upright_board: UprightBoard,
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
            material: Material::default(),
            upright_board: UprightBoard::default(),
            language: None,
        }
    }
}

impl Preferences {
    fn of(fields: &json::Object) -> Result<Self, String> {
        json::from_text(&serde_json::to_string(fields).unwrap_or_default())
    }
}

impl Whole for Preferences {
    const REQUIRED: bool = true;
}

/// The preferences that a command names, each of them valid.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Box<RawValue>")]
pub(crate) struct GivenPreferences(Box<RawValue>);

impl TryFrom<Box<RawValue>> for GivenPreferences {
    type Error = String;

    fn try_from(given: Box<RawValue>) -> Result<Self, Self::Error> {
        Preferences::of(&json::from_text(given.get())?).map(|_| Self(given))
    }
}

impl GivenPreferences {
    pub fn over(self, current: &Preferences) -> Preferences {
        let current = serde_json::to_string(current).unwrap_or_default();
        let [kept, mut fields]: [json::Object; 2] =
            [&current, self.0.get()].map(|text| json::from_text(text).unwrap_or_default());
        for (key, value) in kept.iter().filter(|(key, _)| !RELEASE_1_KEYS.contains(&key.as_str())) {
            if !fields.contains_key(key) {
                fields.insert(key.clone(), value);
            }
        }
        Preferences::of(&fields).expect("each field has been a preference")
    }
}
