//! The tallies that finished games count in.

use std::collections::BTreeMap;

use mancala_engine::Level;
use serde::Serialize;

use super::medals::{Award, HeldStart};
use crate::features::daily::days::DailyRecords;
use crate::game::Game;
use crate::game::fair::challenge_number;
use crate::game::mode::Mode;
use crate::game::preset::Preset;
use crate::game::tally::Tally;
use crate::part::reader::{Fields, Reader};
use crate::part::{Part, Parts, parts};

/// A tally for each level that has been played, for each preset that keeps records.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct PresetTallies(pub BTreeMap<Preset, BTreeMap<Level, Tally>>);

/// Every save has these, from version 1 on. Another preset has no key until it is played.
impl Default for PresetTallies {
    fn default() -> Self {
        // Collecting into a map would bring a sort into the web app's first load.
        let mut presets = BTreeMap::new();
        presets.extend([Preset::Classic, Preset::Quick].map(|preset| (preset, BTreeMap::new())));
        Self(presets)
    }
}

impl Parts for PresetTallies {
    const REQUIRED: bool = true;

    fn read_among(reader: &mut Reader, fields: &Fields, spare: Option<&Self>) -> Self {
        let mut read = Self::default();
        for &preset in Preset::ALL {
            let slot = fields.get(preset.into());
            if read.0.contains_key(&preset) || !slot.is_missing() {
                let spare = spare.and_then(|spare| spare.0.get(&preset));
                read.0.insert(preset, Part::read_or_mend(reader, slot, spare));
            }
        }
        read
    }
}

parts! {
    struct Tallies {
        daily: DailyRecords,
        /// Those that no tally shows.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        medals: Vec<Award>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        held: Vec<HeldStart>,
        ..presets: PresetTallies,
    }
}

impl Tallies {
    /// Enters a game that has just ended, its `finishes` already counting this end. Returns
    /// whether it beat a best margin.
    pub fn add(&mut self, mode: Mode, game: &Game) -> bool {
        if challenge_number(mode, game).is_some() {
            return false;
        }
        // A board holds at most 120 stones, so a margin fits.
        let (margin, first_end) = (game.your_margin() as i8, game.finishes == 1);
        let Some((preset, level)) = Preset::recorded_in(mode).zip(game.opponent.level()) else {
            return mode == Mode::Daily && self.daily.add(game, margin, first_end);
        };
        let tally = self.presets.0.entry(preset).or_default().entry(level).or_default();
        tally.add(margin, first_end, game.help)
    }

    /// The tally that such a game counts in, if it counts at all.
    pub fn tally(&self, mode: Mode, level: Option<Level>) -> Option<Tally> {
        if mode == Mode::Daily {
            return Some(self.daily.tally);
        }
        Some(
            self.presets
                .0
                .get(&Preset::recorded_in(mode)?)?
                .get(&level?)
                .copied()
                .unwrap_or_default(),
        )
    }

    pub fn has_beaten(&self, preset: Preset, level: Level) -> bool {
        self.presets.0.get(&preset).and_then(|it| it.get(&level)).is_some_and(|it| it.wins() > 0)
    }

    pub fn games(&self) -> u32 {
        let tallies = self.presets.0.values().flat_map(BTreeMap::values).chain([&self.daily.tally]);
        tallies.map(Tally::games).fold(0, u32::saturating_add)
    }
}
