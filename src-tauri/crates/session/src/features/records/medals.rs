//! What earns each medal.

use mancala_engine::Level;
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::game::fair::{FAIR_STARTS, challenge_number};
use crate::game::haul::Medal;
use crate::game::mode::Mode;
use crate::game::preset::Preset;
use crate::part::SavedValue;

/// What a medal asks for. All but `Win` and `Draw` allow no hint or undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Feat {
    Win,
    Unaided,
    /// A win, moving second.
    Second,
    /// A win by as much as best play makes sure of from Classic's start.
    WinByEight,
    /// More than half of the stones, stored in the first turn.
    HalfInOneTurn,
    /// A draw or a win from a fair start.
    HoldFairStart,
    /// A draw or a win.
    Draw,
    DrawUnaided,
    DrawSecond,
}

/// One opponent's medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Award {
    pub preset: Preset,
    pub level: Level,
    pub medal: Medal,
}

/// A medal, and what it is for.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MedalFor {
    medal: Medal,
    feat: Feat,
}

impl From<Award> for MedalFor {
    fn from(award: Award) -> Self {
        Self { medal: award.medal, feat: award.feat() }
    }
}

/// The number, from 1, of a fair start from which Master was held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldStart(pub u8);

/// The last that the player has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Finale {
    /// Master is beaten at Classic.
    Master,
    /// Every fair start is held.
    FairStarts,
}

impl SavedValue for Award {}

impl SavedValue for HeldStart {
    fn damage(&self) -> Option<&'static str> {
        (!FAIR_STARTS.contains(&self.0)).then_some("there is no such fair start")
    }
}

/// Quick's short games leave too much to luck.
pub(crate) fn has_medals(preset: Preset) -> bool {
    preset.row().against_computer.is_some() && preset != Preset::Quick
}

impl Award {
    /// An opponent's three, or none for a preset that has no medals.
    pub fn all_of(preset: Preset, level: Level) -> impl Iterator<Item = Self> {
        Medal::ALL.into_iter().filter(move |_| has_medals(preset)).map(move |medal| Self {
            preset,
            level,
            medal,
        })
    }

    /// Where the usual one is out of reach, another takes its place.
    pub fn feat(self) -> Feat {
        match (self.preset, self.level, self.medal) {
            // Best play draws Mangala, and Master makes no mistake there.
            (Preset::Mangala, Level::Master, Medal::Bronze) => Feat::Draw,
            (Preset::Mangala, Level::Master, Medal::Silver) => Feat::DrawUnaided,
            (Preset::Mangala, Level::Master, Medal::Gold) => Feat::DrawSecond,
            (_, _, Medal::Bronze) => Feat::Win,
            (_, _, Medal::Silver) => Feat::Unaided,
            // Moving first, Hard beats even best play in nearly every game.
            (Preset::Classic, Level::Hard, Medal::Gold) => Feat::WinByEight,
            // Moving first wins Classic, and Master makes no mistake there.
            (Preset::Classic, Level::Master, Medal::Gold) => Feat::HoldFairStart,
            // There a first turn that looks ahead at all leaves the second player little hope.
            (Preset::Avalanche, level, Medal::Gold) if level != Level::Beginner => {
                Feat::HalfInOneTurn
            }
            (_, _, Medal::Gold) => Feat::Second,
        }
    }
}

impl Feat {
    pub fn is_done_by(self, mode: Mode, game: &Game) -> bool {
        self.is_open_in(mode, game) && game.your_margin() >= self.least_margin()
    }

    /// Whether `game` could do it, by ending well enough.
    pub fn is_open_in(self, mode: Mode, game: &Game) -> bool {
        let is_challenge = challenge_number(mode, game).is_some();
        is_challenge == (self == Self::HoldFairStart)
            && (matches!(self, Self::Win | Self::Draw) || game.help.is_none())
            && (!self.is_for_second() || game.first() != game.your_side)
            && (self != Self::HalfInOneTurn || may_decide_in_first_turn(game))
    }

    pub fn is_for_second(self) -> bool {
        matches!(self, Self::Second | Self::DrawSecond)
    }

    fn least_margin(self) -> i32 {
        match self {
            Self::HoldFairStart | Self::Draw | Self::DrawUnaided | Self::DrawSecond => 0,
            Self::Win | Self::Unaided | Self::Second | Self::HalfInOneTurn => 1,
            Self::WinByEight => 8,
        }
    }
}

/// The player moves first, and that turn has stored more than half or is not over yet.
fn may_decide_in_first_turn(game: &Game) -> bool {
    let mut boards = game.line.positions().iter();
    let after = boards.find(|board| board.turn() != Some(game.your_side));
    after.is_none_or(|board| board.majority() == Some(game.your_side))
}
