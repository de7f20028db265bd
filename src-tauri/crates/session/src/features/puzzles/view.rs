//! The puzzles as the UI draws them. No answer is sent before it is found or hinted.

use mancala_puzzles::{EXAMPLES, Goal, Puzzle, PuzzleGame, RichestTurn, Theme, parse_set};
use mancala_rules::{Place, Side};
use serde::Serialize;

use super::progress::{Current, Lapse, PuzzleProgress};
use super::rating::Rating;
use crate::game::board_view::BoardView;
use crate::game::replay::Replay;

/// What can be told without a set. The rating, run and theme are one game's: in the view, Kalah's.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleSummary {
    /// The puzzles were left on the screen: ask for `open_puzzle` at a start.
    open: bool,
    rating: u16,
    /// Until a puzzle beyond the warm-ups has counted, the rating is not shown.
    is_rated: bool,
    /// Each that may be shown. Avalanche shows its stars instead.
    #[serde(serialize_with = "crate::json::as_object")]
    #[cfg_attr(test, ts(as = "std::collections::BTreeMap<PuzzleGame, u16>"))]
    ratings: Vec<(PuzzleGame, u16)>,
    stars: u32,
    /// In all the games.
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
    game: PuzzleGame,
    goal: Goal,
    /// What the line wins, and in how many of the player's turns.
    stones: u8,
    turns: usize,
    /// What the player has won so far.
    won: u8,
    /// For a finished turn of Avalanche.
    stars: Option<u8>,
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
    /// Kalah's have a worked example, to the end of its game.
    example: Option<Replay>,
    /// In an example of defence, the pits in danger at its start.
    threatened: Vec<Place>,
}

impl PuzzleSummary {
    pub fn of(progress: &PuzzleProgress, game: PuzzleGame) -> Self {
        let unopened = Current::default();
        let own = progress.standings().find(|(current, _)| current.game == game);
        let (current, rating) = own.unwrap_or((&unopened, Rating::default()));
        let shown = progress.standings().filter(|(current, rating)| {
            current.is_rated(*rating) && current.game != PuzzleGame::Avalanche
        });
        let stars = progress.standings().flat_map(|(current, _)| current.stars.values());
        Self {
            open: progress.current.open,
            rating: rating.points(),
            is_rated: current.is_rated(rating),
            ratings: shown.map(|(current, rating)| (current.game, rating.points())).collect(),
            stars: stars.map(|&stars| u32::from(stars)).sum(),
            solved: progress.solved.len(),
            run: current.run,
            theme: current.theme,
        }
    }
}

impl PuzzleView {
    /// `puzzle` is the one on the board.
    pub fn new(progress: &PuzzleProgress, puzzle: &Puzzle) -> Self {
        let attempt = progress.current.attempt.clone().unwrap_or_default();
        let (played, is_finished) = (progress.played(puzzle), progress.is_finished(puzzle));
        let board = BoardView::new(&played, attempt.sown);
        let best_pit = || match puzzle.goal() {
            Goal::Most => RichestTurn::of(played.end())?.pits.first().copied(),
            Goal::Win | Goal::Draw | Goal::Stones => puzzle.line().get(attempt.sown).copied(),
        };
        Self {
            sown: attempt.sown,
            game: puzzle.game(),
            goal: puzzle.goal(),
            stones: puzzle.stones(),
            turns: puzzle.turn_count(),
            won: progress.stones_won(puzzle),
            stars: progress.stars(puzzle),
            theme: puzzle.theme(),
            difficulty: puzzle.rating(),
            is_warm_up: puzzle.is_warm_up(),
            board: if is_finished { board.without_moves() } else { board },
            hint: attempt.lit.then(best_pit).flatten().map(|pit| Place::in_row(Side::Bottom, pit)),
            lapse: attempt.lapse,
            is_repeat: attempt.is_repeat,
            rating_change: attempt.rating_change,
            solution: is_finished.then(|| Replay::of(puzzle.played(usize::MAX))),
            query: format!("?puzzle={}", puzzle.id()),
            player: PuzzleSummary::of(progress, puzzle.game()),
            id: attempt.id,
        }
    }
}

impl ThemeView {
    pub fn all(progress: &PuzzleProgress, set: &[Puzzle]) -> Vec<Self> {
        let (game, examples) = (progress.current.game, parse_set(EXAMPLES).unwrap_or_default());
        let view = |&theme: &Theme| {
            let example = examples.iter().find(|it| (it.game(), it.theme()) == (game, theme));
            let defended = example.filter(|_| theme == Theme::Defence);
            let puzzles = || set.iter().filter(|puzzle| puzzle.theme() == theme);
            Self {
                theme,
                puzzles: puzzles().count(),
                solved: puzzles().filter(|puzzle| progress.has_solved(puzzle)).count(),
                example: example.map(|it| Replay::of(it.played(usize::MAX))),
                threatened: defended.map(Puzzle::threatened).unwrap_or_default(),
            }
        };
        game.themes().iter().map(view).collect()
    }
}
