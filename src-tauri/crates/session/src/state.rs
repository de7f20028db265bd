//! Everything that is saved: each feature's part, side by side.

use crate::features::analysis::boards::AnalysisBoards;
use crate::features::by_link::list::LinkGames;
use crate::features::daily::archive::Archive;
use crate::features::play::modes::{game_to_open, put_game};
use crate::features::puzzles::progress::PuzzleProgress;
use crate::features::records::recent::Finished;
use crate::features::records::tallies::Tallies;
use crate::features::settings::last_import::LastImport;
use crate::features::settings::preferences::Preferences;
use crate::game::Game;
use crate::game::table::{BoardChanged, Table};
use crate::now::Now;
use crate::part::cached::Cached;
use crate::part::parts;

parts! {
    struct State {
        preferences: Preferences,
        analysis: AnalysisBoards,
        puzzles: PuzzleProgress,
        /// Nearly all of an old save, and most moves leave it as it was.
        records: Cached<Tallies>,
        /// Oldest first.
        recent: Vec<Finished>,
        #[serde(skip_serializing_if = "Cached::is_absent")]
        imported: Cached<Option<LastImport>>,
        ..table: Table,
        ..daily: Archive,
        ..by_link: LinkGames,
    }
}

impl State {
    /// Deals a game for the board if there is none: at a first launch, or after damage.
    pub fn with_a_game(mut self, now: Now) -> Self {
        if !self.table.games.contains_key(&self.table.mode) {
            self.open_mode_again(now);
        }
        self
    }

    /// Puts on the board what opening its mode would.
    pub fn open_mode_again(&mut self, now: Now) {
        let Self { table, daily, preferences, .. } = self;
        let game = game_to_open(table, daily, table.mode, now);
        let BoardChanged = put_game(table, daily, &preferences.names, table.mode, game);
    }

    pub fn link_games(&self) -> impl Iterator<Item = &Game> {
        self.by_link.all(&self.table)
    }
}
