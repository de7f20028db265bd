//! Everything that can be won, with the game to deal for each.

use mancala_engine::Level;
use mancala_rules::Side;
use serde::Serialize;

use super::medals::{Award, Feat, Finale, has_medals};
use super::tallies::Tallies;
use crate::game::fair::FAIR_STARTS;
use crate::game::haul::Medal;
use crate::game::preset::Preset;
use crate::game::setup::Setup;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Shelf {
    /// Each preset's opponents, weakest first.
    rungs: Vec<Rung>,
    fair_starts: Vec<FairStart>,
    finale: Option<Finale>,
    /// Over all of Daily's dates.
    stars: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Rung {
    preset: Preset,
    level: Level,
    prizes: Vec<Prize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Prize {
    medal: Medal,
    feat: Feat,
    earned: bool,
    setup: Setup,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FairStart {
    number: u8,
    held: bool,
    setup: Setup,
}

impl Shelf {
    pub fn new(tallies: &Tallies, stars: u32) -> Self {
        let prize = |award: Award| {
            let (medal, feat, earned) = (award.medal, award.feat(), tallies.holds(award));
            Some(Prize { medal, feat, earned, setup: tallies.setup_for(award, Side::Bottom)? })
        };
        let rung = |preset, level| Rung {
            preset,
            level,
            prizes: Award::all_of(preset, level).filter_map(prize).collect(),
        };
        let rungs = Preset::ALL
            .iter()
            .flat_map(|&preset| Level::LADDER.iter().map(move |&level| rung(preset, level)));
        let start = |number| FairStart {
            number,
            held: tallies.has_held(number),
            setup: Setup::challenge(number),
        };
        Self {
            rungs: rungs.filter(|rung| !rung.prizes.is_empty()).collect(),
            fair_starts: FAIR_STARTS.map(start).collect(),
            finale: tallies.finale(),
            stars,
        }
    }
}

impl Tallies {
    /// A game in which `award` can be won, with `first` to move if that will do.
    pub fn setup_for(&self, award: Award, first: Side) -> Option<Setup> {
        let first = match award.feat() {
            Feat::HoldFairStart => {
                return Some(Setup::challenge(self.fair_start_to_hold(1).unwrap_or(1)));
            }
            Feat::Second | Feat::DrawSecond => Side::Top,
            Feat::WinByEight | Feat::HalfInOneTurn => Side::Bottom,
            // Where its gold is not for moving second, a win that way is out of reach.
            _ if !(Award { medal: Medal::Gold, ..award }).feat().is_for_second() => Side::Bottom,
            Feat::Win | Feat::Unaided | Feat::Draw | Feat::DrawUnaided => first,
        };
        Some(Setup::against(award.preset.row().against_computer?, award.level, first))
    }
}

/// What the pickers show of the shelf.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ladder {
    has_medals: bool,
    /// Each level that has been beaten or has given a medal, with its medals.
    #[serde(serialize_with = "crate::json::as_object")]
    #[cfg_attr(test, ts(as = "std::collections::BTreeMap<Level, Vec<Medal>>"))]
    conquests: Vec<(Level, Vec<Medal>)>,
}

impl Ladder {
    pub fn each(tallies: &Tallies) -> Vec<(Preset, Self)> {
        tallies.presets.0.keys().map(|&preset| (preset, Self::new(tallies, preset))).collect()
    }

    fn new(tallies: &Tallies, preset: Preset) -> Self {
        let conquests = (Level::LADDER.iter())
            .map(|&level| (level, tallies.medals_from(preset, level)))
            .filter(|(level, medals)| !medals.is_empty() || tallies.has_beaten(preset, *level));
        Self { has_medals: has_medals(preset), conquests: conquests.collect() }
    }
}
