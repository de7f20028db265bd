//! A player's Glicko-2 rating. Each puzzle is one game, and one rating period.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::part::SavedValue;

/// A puzzle's rating is only an estimate, and never changes.
const PUZZLE_DEVIATION: f64 = 80.0;

const POINTS: (u16, u16) = (100, 4000);
const HUNDREDTHS: f64 = 1e2;
const MILLIONTHS: f64 = 1e6;

/// SavedValue numbers, so that the save reads back the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    points: u16,
    /// In hundredths of a point.
    deviation: u16,
    /// In millionths.
    volatility: u32,
}

/// A newcomer starts at the easiest puzzles. Glicko's usual deviation of 350 would leap from them
/// to hard ones in three.
impl Default for Rating {
    fn default() -> Self {
        Self { points: 500, deviation: 20_000, volatility: 60_000 }
    }
}

impl SavedValue for Rating {
    fn damage(&self) -> Option<&'static str> {
        let is_sound = (POINTS.0..=POINTS.1).contains(&self.points)
            && self.deviation > 0
            && (1..1_000_000).contains(&self.volatility);
        (!is_sound).then_some("its rating is out of range")
    }
}

impl Rating {
    pub fn points(self) -> u16 {
        self.points
    }

    pub fn after(self, puzzle_points: u16, is_solved: bool) -> Self {
        let player = Glicko2Rating {
            rating: self.points.into(),
            deviation: f64::from(self.deviation) / HUNDREDTHS,
            volatility: f64::from(self.volatility) / MILLIONTHS,
        };
        let puzzle = Glicko2Rating {
            rating: puzzle_points.into(),
            deviation: PUZZLE_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (after, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        Self {
            points: (after.rating.round() as u16).clamp(POINTS.0, POINTS.1),
            deviation: ((after.deviation * HUNDREDTHS).round() as u16).max(1),
            volatility: ((after.volatility * MILLIONTHS).round() as u32).clamp(1, 999_999),
        }
    }
}
