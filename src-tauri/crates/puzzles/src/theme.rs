//! The idea that a puzzle turns on, told from its line.

use mancala_rules::{Place, Position, Rules, Side, Sowing};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{Goal, Puzzle};

/// Fewer stones than this are not what a puzzle is about.
const WORTHWHILE: u8 = 3;

/// The idea that a puzzle turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "PuzzleTheme"))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Theme {
    /// The first turn captures.
    Capture,
    /// One turn earns two extra turns or more.
    Chain,
    /// The first turn takes away a capture that the opponent threatened.
    Defence,
    /// A later turn captures a pit that the first could not.
    Setup,
    /// A sowing crosses the opponent's row and ends on the player's side.
    Lap,
    /// Stones are kept from the opponent's row, and swept up at the end.
    Sweep,
    /// In Mangala, the player's row runs out first, and takes the other.
    Emptying,
}

impl Theme {
    /// Of the themes that fit, the most striking.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        let themes = [
            Self::Lap,
            Self::Chain,
            Self::Capture,
            Self::Setup,
            Self::Defence,
            Self::Sweep,
            Self::Emptying,
        ];
        themes
            .into_iter()
            .find(|theme| puzzle.game().themes().contains(theme) && theme.fits(puzzle))
    }

    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::Capture => "c",
            Self::Chain => "x",
            Self::Defence => "d",
            Self::Setup => "p",
            Self::Lap => "l",
            Self::Sweep => "s",
            Self::Emptying => "e",
        }
    }

    pub(crate) fn lettered(letter: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|theme| theme.letter() == letter)
    }

    fn fits(self, puzzle: &Puzzle) -> bool {
        let (start, turns, rules) = (puzzle.start(), puzzle.turns(), puzzle.game().rules());
        let swept = || puzzle.sowings().last().map_or(0, |last| last.swept_for(Side::Bottom));
        let (first, asked) = (&turns[0], turns.concat());
        let captures = |sowing: &Sowing| sowing.captured >= WORTHWHILE;
        let is_quiet = |turn: &[Sowing]| turn.iter().all(|sowing| sowing.captured == 0);
        match self {
            Self::Capture => first.iter().any(captures),
            Self::Chain => puzzle.goal() == Goal::Most || turns.iter().any(|turn| turn.len() > 2),
            Self::Defence => {
                let after = first[first.len() - 1].after;
                let is_safe =
                    after.turn() == Some(Side::Top) && captures_in_turn(after, rules).is_empty();
                is_quiet(first) && is_safe && !puzzle.threatened().is_empty()
            }
            Self::Setup => {
                let at_once = captures_in_turn(start, rules);
                let is_new =
                    |later: &&Sowing| at_once.iter().all(|it| !it.victims().eq(later.victims()));
                is_quiet(first) && asked.iter().filter(is_new).any(captures)
            }
            Self::Lap => asked
                .iter()
                .any(|sowing| sowing.given() > 0 && sowing.landing().side() == sowing.mover),
            Self::Sweep => {
                let holds_back = |sowing: &Sowing| {
                    let mut others = sowing.before.sowings(rules);
                    sowing.given() == 0 && others.any(|other| other.given() > 0)
                };
                is_quiet(&asked) && first.iter().all(holds_back) && swept() >= WORTHWHILE
            }
            Self::Emptying => is_quiet(&asked) && swept() >= WORTHWHILE,
        }
    }
}

impl Puzzle {
    /// The player's pits that the opponent could capture from the start, if it were their turn.
    pub fn threatened(&self) -> Vec<Place> {
        let rules = self.game().rules();
        let theirs = self.start().with_turn(Side::Top, rules);
        let threats = theirs.map(|it| captures_in_turn(it, rules)).unwrap_or_default();
        threats.iter().filter(|it| it.captured >= WORTHWHILE).flat_map(Sowing::victims).collect()
    }
}

/// Every capture that the side to move can make in this turn, extra sowings included.
fn captures_in_turn(position: Position, rules: Rules) -> Vec<Sowing> {
    let from = |sowing: Sowing| match sowing.captured {
        0 if sowing.goes_again() => captures_in_turn(sowing.after, rules),
        0 => Vec::new(),
        _ => vec![sowing],
    };
    position.sowings(rules).flat_map(from).collect()
}
