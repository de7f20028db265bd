//! Bringing a save from an earlier version up to this one.
//!
//! A version only adds to the one before, so today's parts read every document. A migration then
//! fills in what the older version had no place for.

use crate::game::players::Opponent;
use crate::state::State;

/// The first leads from version 1 to version 2, and so on.
const MIGRATIONS: &[fn(&mut State)] =
    &[give_each_game_its_names, |state| state.by_link.upgrade(&mut state.table)];

/// An older build leaves a higher version alone. It would drop an unknown mode, level or part from
/// one of its own version, so a release that adds any of them needs a new version.
pub(super) const VERSION: u32 = MIGRATIONS.len() as u32 + 1;

pub(super) fn bring_up_to_date(state: &mut State, version: u32) {
    for migrate in MIGRATIONS.iter().skip(version as usize - 1) {
        migrate(state);
    }
}

/// Version 1 showed the names in the preferences on every game between two people.
fn give_each_game_its_names(state: &mut State) {
    for game in state.table.games.values_mut().filter(|game| game.opponent == Opponent::Here) {
        game.names = state.preferences.names.clone();
    }
}

#[test]
fn a_new_mode_or_level_needs_a_new_version() {
    use mancala_engine::Level;
    use serde_json::json;
    use strum::VariantArray;

    let of_version_3 = json!([
        [
            "classic",
            "quick",
            "twoPlayers",
            "daily",
            "byLink",
            "custom",
            "practice",
            "avalanche",
            "oware",
            "mangala",
            "avalancheTwoPlayers",
            "owareTwoPlayers",
            "mangalaTwoPlayers"
        ],
        ["beginner", "easy", "casual", "steady", "medium", "hard", "master"],
    ]);
    assert_eq!(
        (VERSION, json!([crate::game::mode::Mode::VARIANTS, Level::LADDER])),
        (3, of_version_3)
    );
}
