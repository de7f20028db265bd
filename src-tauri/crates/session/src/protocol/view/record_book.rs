//! The records in full. They are asked for apart from the view, which must stay small.

use chrono::NaiveDate;
use mancala_engine::Level;
use mancala_rules::Side;
use serde::Serialize;

use super::Players;
use super::result::Ending;
use crate::game::{AidsUsed, Finished, GameText, Mode};
use crate::protocol::stamp::Stamp;
use crate::records::{Day, Tally};
use crate::sorted_map::SortedMap;
use crate::state::State;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RecordBook {
    /// Always Easy, Medium, Hard and Master, as is `quick`. `played` has the other levels too.
    classic: Vec<LevelTally>,
    quick: Vec<LevelTally>,
    played: PlayedLevels,
    daily: Tally,
    #[cfg_attr(test, ts(as = "std::collections::BTreeMap<NaiveDate, Day>"))]
    days: SortedMap<NaiveDate, Day>,
    /// Newest first.
    recent: Vec<RecentGame>,
    /// Give this as `replacing` to `reset_records`.
    stamp: Stamp,
}

/// Each level with a finished game, weakest first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayedLevels {
    classic: Vec<LevelTally>,
    quick: Vec<LevelTally>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LevelTally {
    level: Level,
    tally: Tally,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RecentGame {
    mode: Mode,
    level: Option<Level>,
    #[serde(flatten)]
    players: Players,
    dealt: NaiveDate,
    line: GameText,
    /// Bottom, then top.
    score: [u8; 2],
    #[serde(flatten)]
    ending: Ending,
    help: AidsUsed,
    /// A later end of a game that had counted already.
    again: bool,
}

impl RecordBook {
    pub fn of(state: &State) -> Self {
        let tallies = |mode, levels: &[Level]| -> Vec<LevelTally> {
            let tally =
                |level| Some(LevelTally { level, tally: state.records.tally(mode, Some(level))? });
            levels.iter().copied().filter_map(tally).collect()
        };
        let played = |mode| {
            let mut rows = tallies(mode, Level::LADDER);
            rows.retain(|row| row.tally != Tally::default());
            rows
        };
        Self {
            classic: tallies(
                Mode::Classic,
                &[Level::Easy, Level::Medium, Level::Hard, Level::Master],
            ),
            quick: tallies(Mode::Quick, &[Level::Easy, Level::Medium, Level::Hard, Level::Master]),
            played: PlayedLevels { classic: played(Mode::Classic), quick: played(Mode::Quick) },
            daily: state.records.daily.tally,
            days: state.records.daily.days.clone(),
            recent: state.recent.iter().rev().cloned().map(RecentGame::from).collect(),
            stamp: state.records_stamp(),
        }
    }
}

impl From<Finished> for RecentGame {
    fn from(game: Finished) -> Self {
        let Finished { mode, opponent, your_side, names, dealt, line, help, again } = game;
        let score = [Side::Bottom, Side::Top].map(|side| line.end().store(side));
        Self {
            mode,
            level: opponent.level(),
            players: Players::new(opponent, your_side, &names),
            dealt,
            score,
            ending: Ending::of(&line.end()),
            line: line.into(),
            help,
            again,
        }
    }
}

/// What an import would replace, and with what.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ImportSummary {
    current: Holdings,
    incoming: Holdings,
    /// The last import could then no longer be undone, or redone.
    drops_other: bool,
    /// Give this as `replacing` to `import_save`.
    stamp: Stamp,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Holdings {
    recorded_games: u32,
    daily_dates: usize,
    games_under_way: usize,
    games_to_review: usize,
    puzzles_solved: usize,
    /// Those here stay, and the file's are added.
    link_games: usize,
}

impl ImportSummary {
    pub fn new(current: &State, incoming: &State) -> Self {
        let holdings = |state: &State| Holdings {
            recorded_games: state.records.games(),
            daily_dates: state.records.daily.days.len(),
            games_under_way: state.games_under_way().count(),
            games_to_review: state.recent.len(),
            puzzles_solved: state.puzzles.solved.len(),
            link_games: state.link_games().count(),
        };
        Self {
            current: holdings(current),
            incoming: holdings(incoming),
            drops_other: current.import_drops_other(),
            stamp: current.stamp(),
        }
    }
}
