//! Everything that the UI draws, so that it needs to know no rule.

use chrono::NaiveDate;
use mancala_puzzles::PuzzleGame;
use mancala_rules::LineText;
use serde::Serialize;

use crate::features::by_link::view::ByLinkView;
use crate::features::coach::commands::may_ponder;
use crate::features::daily::view::DailyView;
use crate::features::play::modes::{locks_coach, offers_undo, undo_point};
use crate::features::play::result::GameResult;
use crate::features::play::summary::GameSummary;
use crate::features::puzzles::view::PuzzleSummary;
use crate::features::records::medals::MedalFor;
use crate::features::records::shelf::Ladder;
use crate::features::settings::preferences::Preferences;
use crate::game::board_view::BoardView;
use crate::game::custom::Custom;
use crate::game::mode::Mode;
use crate::game::preset::Preset;
use crate::game::sitting::Sitting;
use crate::notice::{Notice, Notices};
use crate::now::Now;
use crate::state::State;

/// By then a player knows which way the stones go.
const GAMES_WITH_DIRECTION_MARKS: usize = 3;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    game: GameSummary,
    line: LineText,
    board: BoardView,
    /// The computer is to move: ask for `ai_reply`.
    thinking: bool,
    /// Whether this game has undo at all.
    offers_undo: bool,
    can_undo: bool,
    can_hint: bool,
    /// The coach is kept away: in Daily until the date's first finish, and by link until the end.
    hint_locked: bool,
    /// The engine may think while the player does: ask for `ponder`.
    may_ponder: bool,
    /// The analysis board was left open: ask for `resume_analysis` at a start.
    analysis_open: bool,
    /// `resume_analysis` would give a board that was worked on, and not the game in progress.
    analysis_kept: bool,
    /// Whether the board still shows which way the stones go.
    direction_marks: bool,
    /// For each preset that keeps records.
    #[serde(serialize_with = "crate::json::as_object")]
    #[cfg_attr(test, ts(as = "std::collections::BTreeMap<Preset, Ladder>"))]
    ladders: Vec<(Preset, Ladder)>,
    /// The medal that the game on the board is being played for.
    at_stake: Option<MedalFor>,
    result: Option<GameResult>,
    /// The score between two people here, once one of their games has ended.
    sitting: Option<Sitting>,
    daily: DailyView,
    puzzles: PuzzleSummary,
    /// Every mode's game, this one included.
    games: Vec<GameSummary>,
    by_link: ByLinkView,
    /// The choices of the last custom game.
    custom: Custom,
    preferences: Preferences,
    notices: Vec<Notice>,
    saving: bool,
    /// The player has finished a game or a puzzle, or has a game by link.
    worth_keeping: bool,
    last_import: Option<ImportView>,
}

/// It is taken back by `undo_import` or, if that has been done, brought back by `redo_import`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ImportView {
    date: NaiveDate,
    undone: bool,
}

impl View {
    pub fn new(state: &State, notices: Notices, saving: bool, now: Now) -> Self {
        let (table, game) = (&state.table, state.table.game());
        let (may_sow, is_locked) =
            (game.person_to_move().is_ok(), locks_coach(table, &state.records.daily));
        let board = BoardView::new(&game.line, game.line.moves().len());
        Self {
            game: GameSummary::new(table.mode, game),
            line: game.line.clone().into(),
            board: if may_sow { board } else { board.without_moves() },
            thinking: game.is_computers_turn(),
            offers_undo: offers_undo(table),
            can_undo: undo_point(table).is_some(),
            can_hint: may_sow && !is_locked,
            hint_locked: is_locked,
            may_ponder: may_ponder(game, is_locked),
            analysis_open: state.analysis.is_open(),
            analysis_kept: state.analysis.has_work(),
            direction_marks: state.recent.len() < GAMES_WITH_DIRECTION_MARKS,
            ladders: Ladder::each(&state.records),
            at_stake: state.records.at_stake(table.mode, game),
            result: game
                .is_over()
                .then(|| GameResult::new(table, &state.records, &state.recent, now)),
            sitting: game.sitting_so_far(),
            daily: DailyView::new(table, &state.daily, &state.records.daily, now),
            puzzles: PuzzleSummary::of(&state.puzzles, PuzzleGame::Kalah),
            games: table.games.iter().map(|(&mode, game)| GameSummary::new(mode, game)).collect(),
            by_link: ByLinkView::new(table, &state.by_link),
            custom: table.games.get(&Mode::Custom).map(Custom::of).unwrap_or_default(),
            preferences: state.preferences.clone(),
            notices: notices.iter().collect(),
            saving,
            worth_keeping: !state.recent.is_empty()
                || !state.puzzles.solved.is_empty()
                || state.link_games().next().is_some(),
            last_import: (state.imported.as_ref())
                .map(|last| ImportView { date: last.date, undone: last.undone }),
        }
    }
}
