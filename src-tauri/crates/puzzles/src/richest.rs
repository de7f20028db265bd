//! The turn of Avalanche that stores the most, by trying every one.

use mancala_rules::{Pit, Position, Rules, Side};

/// A puzzle's turn can be played in few enough ways for a hint to try them all at once.
const MOST_SOWINGS: u32 = 4_000;

/// The best of all the ways to play the rest of the bottom side's turn.
#[derive(Clone, Debug, PartialEq)]
pub struct RichestTurn {
    /// The first of the shortest that reach `store`.
    pub pits: Vec<Pit>,
    /// The bottom store after them.
    pub store: u8,
    /// How likely sowing at random is to store as many.
    pub chance: f64,
}

impl RichestTurn {
    /// `None` if the turn has too many ways to try.
    pub fn of(position: Position) -> Option<Self> {
        Self::search(position, &mut { MOST_SOWINGS })
    }

    fn search(position: Position, budget: &mut u32) -> Option<Self> {
        let mut best = Self { pits: Vec::new(), store: position.store(Side::Bottom), chance: 1.0 };
        if position.turn() != Some(Side::Bottom) {
            return Some(best);
        }
        let share = 1.0 / position.legal_pits(Rules::AVALANCHE).count() as f64;
        for pit in position.legal_pits(Rules::AVALANCHE) {
            *budget = budget.checked_sub(1)?;
            let rest = Self::search(position.sow(pit, Rules::AVALANCHE).ok()?, budget)?;
            let pits = [&[pit], &rest.pits[..]].concat();
            if best.pits.is_empty() || rest.store > best.store {
                best = Self { pits, store: rest.store, chance: share * rest.chance };
            } else if rest.store == best.store {
                best.chance += share * rest.chance;
                best.pits = std::cmp::min_by_key(best.pits, pits, Vec::len);
            }
        }
        Some(best)
    }
}
