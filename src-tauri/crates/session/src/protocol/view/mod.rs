//! Everything that the UI draws, so that it needs to know no rule.

mod board;
mod daily;
mod record_book;
mod replay;
mod result;

pub(crate) use board::BoardView;
use chrono::NaiveDate;
pub(crate) use daily::DailyDate;
use daily::DailyView;
use mancala_engine::Level;
use mancala_rules::Side;
pub(crate) use record_book::{ImportSummary, RecordBook};
pub(crate) use replay::Replay;
use result::GameResult;
use serde::Serialize;

use crate::by_link::ByLinkView;
use crate::game::{Custom, Game, GameText, Mode, Names, Opponent};
use crate::preferences::Preferences;
use crate::protocol::stamp::Stamp;
use crate::puzzles::view::PuzzleSummary;
use crate::records::Records;
use crate::state::State;
use crate::{Notice, Now};

/// By then a player knows which way the stones go.
const GAMES_WITH_DIRECTION_MARKS: usize = 3;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    game: GameSummary,
    line: GameText,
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
    beaten: Beaten,
    result: Option<GameResult>,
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

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct GameSummary {
    mode: Mode,
    /// Absent between two people.
    level: Option<Level>,
    #[serde(flatten)]
    players: Players,
    first: Side,
    dealt: NaiveDate,
    /// Begun and unfinished: ask before replacing it.
    under_way: bool,
    /// Give this as `replacing` to a command that deals in its place.
    stamp: Stamp,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Players {
    opponent: Opponent,
    your_side: Side,
    /// Only people have names.
    names: Names,
}

/// The levels that the player has won against, weakest first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Beaten {
    classic: Vec<Level>,
    quick: Vec<Level>,
    any: Vec<Level>,
}

impl View {
    pub fn new(state: &State, notices: &[Notice], saving: bool, now: Now) -> Self {
        let game = state.game();
        let (may_sow, is_locked) = (state.person_to_move().is_ok(), state.coach_is_locked());
        let board = BoardView::new(&game.line, game.line.moves().len());
        Self {
            game: GameSummary::new(state.mode, game),
            line: game.line.clone().into(),
            board: if may_sow { board } else { board.without_moves() },
            thinking: game.is_computers_turn(),
            offers_undo: state.mode.offers_undo(game.opponent),
            can_undo: state.undo_point().is_some(),
            can_hint: may_sow && !is_locked,
            hint_locked: is_locked,
            may_ponder: state.may_ponder(),
            analysis_open: state.analysis.is_open(),
            analysis_kept: state.analysis.has_work(),
            direction_marks: state.recent.len() < GAMES_WITH_DIRECTION_MARKS,
            beaten: Beaten::new(&state.records),
            result: game.is_over().then(|| GameResult::new(state, now)),
            daily: DailyView::new(state, now),
            puzzles: PuzzleSummary::of(&state.puzzles),
            games: state.games.iter().map(|(&mode, game)| GameSummary::new(mode, game)).collect(),
            by_link: ByLinkView::new(state),
            custom: state.games.get(&Mode::Custom).map(Custom::of).unwrap_or_default(),
            preferences: state.preferences.clone(),
            notices: notices.to_vec(),
            saving,
            worth_keeping: !state.recent.is_empty()
                || !state.puzzles.solved.is_empty()
                || state.link_games().next().is_some(),
            last_import: (state.imported.as_ref())
                .map(|last| ImportView { date: last.date, undone: last.undone }),
        }
    }
}

impl GameSummary {
    fn new(mode: Mode, game: &Game) -> Self {
        Self {
            mode,
            level: game.opponent.level(),
            players: Players::new(game.opponent, game.your_side, &game.shown_names()),
            first: game.first(),
            dealt: game.dealt,
            under_way: game.is_under_way(),
            stamp: game.stamp(mode),
        }
    }
}

impl Players {
    fn new(opponent: Opponent, your_side: Side, names: &Names) -> Self {
        Self { opponent, your_side, names: names.clone() }
    }
}

impl Beaten {
    fn new(records: &Records) -> Self {
        let in_any_of = |modes: &[Mode]| {
            let has_won =
                |mode, level| records.tally(mode, Some(level)).is_some_and(|it| it.wins() > 0);
            let levels = Level::LADDER.iter().copied();
            levels.filter(|&level| modes.iter().any(|&mode| has_won(mode, level))).collect()
        };
        Self {
            classic: in_any_of(&[Mode::Classic]),
            quick: in_any_of(&[Mode::Quick]),
            any: in_any_of(&[Mode::Classic, Mode::Quick]),
        }
    }
}
