//! The puzzles as the UI draws them. No answer is sent before it is found or hinted.

use mancala_puzzles::{EXAMPLES, Goal, Puzzle, Theme, parse_set};
use mancala_rules::{Place, Side};
use serde::Serialize;

use super::progress::{Lapse, PuzzleProgress, played};
use crate::game::board_view::BoardView;
use crate::game::replay::Replay;

/// What can be told without the set.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleSummary {
    /// The puzzles were left on the screen: ask for `open_puzzle` at a start.
    open: bool,
    rating: u16,
    /// Until a puzzle beyond the warm-ups has counted, the rating is not shown.
    is_rated: bool,
    solved: usize,
    /// How many in a row have been solved with no miss and no hint.
    run: u32,
    /// The theme that the player has picked.
    theme: Option<Theme>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleView {
    id: String,
    /// How much of the line has been played. Give it to `sow_puzzle`.
    sown: usize,
    goal: Goal,
    theme: Theme,
    difficulty: u16,
    /// It shows no rating, and a miss lowers none.
    is_warm_up: bool,
    board: BoardView,
    hint: Option<Place>,
    lapse: Option<Lapse>,
    /// The player had met it before, so it cannot change the rating.
    is_repeat: bool,
    rating_change: Option<i32>,
    /// Once the line is finished: the whole game, whose ending begins at `sown`.
    solution: Option<Replay>,
    /// The puzzle as a link, from its `?` on.
    query: String,
    player: PuzzleSummary,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PuzzleAnswer {
    pub right: bool,
    /// The game from the start, with the pit that was sown and, if that was right, the defence.
    pub played: Replay,
    pub puzzle: PuzzleView,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ThemeView {
    theme: Theme,
    puzzles: usize,
    solved: usize,
    /// The worked example, to the end of its game.
    example: Replay,
    /// In an example of defence, the pits in danger at its start.
    threatened: Vec<Place>,
}

impl PuzzleSummary {
    pub fn of(progress: &PuzzleProgress) -> Self {
        let PuzzleProgress { current, rating, solved, .. } = progress;
        let (open, run, theme) = (current.open, current.run, current.theme);
        Self {
            open,
            rating: rating.points(),
            is_rated: progress.is_rated(),
            solved: solved.len(),
            run,
            theme,
        }
    }
}

impl PuzzleView {
    /// `puzzle` is the one on the board.
    pub fn new(progress: &PuzzleProgress, puzzle: &Puzzle) -> Self {
        let attempt = progress.current.attempt.clone().unwrap_or_default();
        let asked = puzzle.line().get(attempt.sown);
        let board = BoardView::new(&played(puzzle, attempt.sown), attempt.sown);
        Self {
            sown: attempt.sown,
            goal: puzzle.goal(),
            theme: puzzle.theme(),
            difficulty: puzzle.rating(),
            is_warm_up: puzzle.is_warm_up(),
            board: if asked.is_some() { board } else { board.without_moves() },
            hint: asked.filter(|_| attempt.lit).map(|&pit| Place::in_row(Side::Bottom, pit)),
            lapse: attempt.lapse,
            is_repeat: attempt.is_repeat,
            rating_change: attempt.rating_change,
            solution: asked.is_none().then(|| Replay::of(played(puzzle, usize::MAX))),
            query: format!("?puzzle={}", puzzle.id()),
            player: PuzzleSummary::of(progress),
            id: attempt.id,
        }
    }
}

impl ThemeView {
    pub fn all(progress: &PuzzleProgress, set: &[Puzzle]) -> Vec<Self> {
        let view = |example: &Puzzle| {
            let theme = example.theme();
            let puzzles = || set.iter().filter(|puzzle| puzzle.theme() == theme);
            Self {
                theme,
                puzzles: puzzles().count(),
                solved: puzzles().filter(|puzzle| progress.has_solved(puzzle)).count(),
                example: Replay::of(played(example, usize::MAX)),
                threatened: if theme == Theme::Defence { example.threatened() } else { Vec::new() },
            }
        };
        parse_set(EXAMPLES).unwrap_or_default().iter().map(view).collect()
    }
}
