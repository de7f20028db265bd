//! The state as JSON. Each part is decoded alone, so that a bad one costs no other.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::envelope::{self, Damage, FORMAT, VERSION};
use crate::game::{Game, Mode};
use crate::preferences::Preferences;
use crate::records::{DailyRecords, LevelRecords, Records};
use crate::state::{Finished, RECENT_GAMES, State};
use crate::{Now, deal};

pub(crate) fn encode(state: &State) -> Map<String, Value> {
    let games: BTreeMap<Mode, &Game> = state.games().collect();
    let fields = [
        ("format", json!(FORMAT)),
        ("version", json!(VERSION)),
        ("mode", json!(state.mode)),
        ("games", json!(games)),
        ("records", json!(state.records)),
        ("recent", json!(state.recent)),
        ("preferences", json!(state.preferences)),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

pub(super) type Part<T> = Result<T, Damage>;

pub(super) struct Parts {
    pub mode: Part<Mode>,
    /// A mode that has never been opened has no entry.
    pub games: BTreeMap<Mode, Part<Game>>,
    pub classic: Part<LevelRecords>,
    pub quick: Part<LevelRecords>,
    pub daily: Part<DailyRecords>,
    pub recent: Part<Vec<Finished>>,
    pub preferences: Part<Preferences>,
}

impl Parts {
    pub fn decode(bytes: &[u8]) -> Result<Self, Damage> {
        let document = Value::from(envelope::open(bytes)?);
        Ok(Self {
            mode: part(&document, "mode"),
            games: Mode::ALL
                .into_iter()
                .filter_map(|mode| Some((mode, game(&document, mode)?)))
                .collect(),
            classic: part(&document, "records/classic"),
            quick: part(&document, "records/quick"),
            daily: part(&document, "records/daily"),
            recent: part(&document, "recent"),
            preferences: part(&document, "preferences"),
        })
    }

    pub fn first_damage(&self) -> Option<Damage> {
        let others = [
            self.mode.as_ref().err(),
            self.classic.as_ref().err(),
            self.quick.as_ref().err(),
            self.daily.as_ref().err(),
            self.recent.as_ref().err(),
            self.preferences.as_ref().err(),
        ];
        let games = self.games.values().map(|game| game.as_ref().err());
        games.chain(others).flatten().next().cloned()
    }

    /// A part that is still damaged starts afresh.
    pub fn into_state(self, now: Now) -> State {
        let mode = self.mode.unwrap_or(Mode::Classic);
        let games = self.games.into_iter().filter_map(|(mode, game)| Some((mode, game.ok()?)));
        let mut shelved: BTreeMap<Mode, Game> = games.collect();
        let mut recent = self.recent.unwrap_or_default();
        recent.drain(..recent.len().saturating_sub(RECENT_GAMES));
        State {
            mode,
            game: shelved.remove(&mode).unwrap_or_else(|| deal::first_game(mode, now)),
            shelved,
            records: Records {
                classic: self.classic.unwrap_or_default(),
                quick: self.quick.unwrap_or_default(),
                daily: self.daily.unwrap_or_default(),
            },
            recent,
            preferences: self.preferences.unwrap_or_default(),
        }
    }
}

fn game(document: &Value, mode: Mode) -> Option<Part<Game>> {
    let key = json!(mode);
    let key = key.as_str()?;
    if document["games"].as_object().is_some_and(|games| !games.contains_key(key)) {
        return None;
    }
    let name = format!("games/{key}");
    Some(part(document, &name).and_then(|game: Game| {
        if deal::could_deal(mode, &game) {
            Ok(game)
        } else {
            Err(Damage::Part { name, cause: "this mode has no such game".into() })
        }
    }))
}

fn part<T: DeserializeOwned>(document: &Value, name: &str) -> Part<T> {
    let damage = |cause| Damage::Part { name: name.into(), cause };
    let value =
        document.pointer(&format!("/{name}")).ok_or_else(|| damage("it is missing".into()))?;
    T::deserialize(value).map_err(|error| damage(error.to_string()))
}
