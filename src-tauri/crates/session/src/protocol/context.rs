//! All that the session holds, and the share of it that each feature is handed.

use crate::features::analysis::commands::Analysing;
use crate::features::by_link::list::ByLink;
use crate::features::coach::commands::{Coach, CoachMemory};
use crate::features::daily::commands::Daily;
use crate::features::play::commands::Play;
use crate::features::play::modes::locks_coach;
use crate::features::puzzles::commands::{PuzzleSets, Puzzles};
use crate::features::records::commands::Records;
use crate::features::settings::commands::Settings;
use crate::features::share::commands::Share;
use crate::game::table::Revision;
use crate::notice::Notices;
use crate::now::Now;
use crate::save::import::{Transfer, Unread};
use crate::search::Oracle;
use crate::state::State;

#[derive(Debug, Default)]
pub(crate) struct Context {
    pub state: State,
    pub revision: Revision,
    pub notices: Notices,
    pub unread: Option<Unread>,
    /// What the latest command has replaced, if it was an import.
    pub replaced: Option<State>,
    pub coach: CoachMemory,
    pub puzzle_sets: PuzzleSets,
}

impl Context {
    pub fn play<'a>(&'a mut self, now: Now, oracle: Oracle<'a>) -> Play<'a> {
        let State { table, daily: archive, records: tallies, recent, preferences, .. } =
            &mut self.state;
        let (names, notices, revision) = (&mut preferences.names, &mut self.notices, self.revision);
        Play { table, archive, tallies, recent, names, notices, revision, oracle, now }
    }

    pub fn daily<'a>(&'a mut self, now: Now, oracle: Oracle<'a>) -> Daily<'a> {
        let State { table, daily: archive, records, .. } = &mut self.state;
        Daily { table, archive, records: &records.daily, oracle, today: now.today() }
    }

    pub fn by_link(&mut self, now: Now, oracle: Oracle<'_>) -> ByLink<'_> {
        self.share(now, oracle).by_link
    }

    pub fn share(&mut self, now: Now, _: Oracle<'_>) -> Share<'_> {
        let State { by_link: held, table, recent, daily: archive, records, .. } = &mut self.state;
        let by_link = ByLink { held, table, recent, revision: self.revision, now };
        Share { by_link, archive, daily_records: &records.daily }
    }

    pub fn coach<'a>(&'a mut self, _: Now, oracle: Oracle<'a>) -> Coach<'a> {
        let State { table, records, .. } = &mut self.state;
        let is_locked = locks_coach(table, &records.daily);
        Coach { table, memory: &mut self.coach, is_locked, revision: self.revision, oracle }
    }

    pub fn analysis<'a>(&'a mut self, _: Now, oracle: Oracle<'a>) -> Analysing<'a> {
        let State { analysis: boards, table, records, .. } = &mut self.state;
        Analysing { boards, is_locked: locks_coach(table, &records.daily), table, oracle }
    }

    pub fn puzzles(&mut self, now: Now, _: Oracle<'_>) -> Puzzles<'_> {
        // The web app's module is built without them.
        #[cfg(not(target_family = "wasm"))]
        if self.puzzle_sets.is_empty() {
            mancala_puzzles::PuzzleGame::ALL.iter().for_each(|game| self.load_puzzles(game.set()));
        }
        Puzzles { progress: &mut self.state.puzzles, sets: &self.puzzle_sets, now }
    }

    /// A file that is no set changes nothing.
    pub fn load_puzzles(&mut self, text: &str) {
        let set = mancala_puzzles::parse_set(text).unwrap_or_default();
        if let Some(first) = set.first() {
            self.puzzle_sets.push((first.game(), set));
        }
    }

    pub fn records(&mut self, _: Now, _: Oracle<'_>) -> Records<'_> {
        let State { records: tallies, recent, puzzles, table, daily: archive, .. } =
            &mut self.state;
        Records { tallies, recent, puzzles, table, archive }
    }

    pub fn settings(&mut self, _: Now, _: Oracle<'_>) -> Settings<'_> {
        let State { preferences, table, .. } = &mut self.state;
        Settings { preferences, notices: &mut self.notices, game: table.game_mut() }
    }

    pub fn transfer(&mut self, now: Now, _: Oracle<'_>) -> Transfer<'_> {
        Transfer { state: &mut self.state, replaced: &mut self.replaced, unread: self.unread, now }
    }
}
