//! Proves a puzzle by search alone.

use mancala_engine::{APP_MEMORY, Engine, Progress, SLICE_NODES, Task};
use mancala_rules::{Pit, Position, Rules, Side};
use thiserror::Error;

use crate::forcing::reached;
use crate::{Goal, MOST_TURNS, Puzzle, PuzzleGame, RichestTurn, Theme, forced_by_pit};

/// Why a puzzle is wrong. Sowings are counted from 1, both sides' together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Defect {
    /// A sowing that is asked for gives the result away, or more could be had.
    #[error("sowing {0} does not keep the best result")]
    WrongAnswer(usize),
    /// Another pit is as good as the one that is asked for.
    #[error("sowing {0} is not the only one that keeps the result")]
    NotUnique(usize),
    /// The defence, or either side in the ending, gives up stones.
    #[error("sowing {0} is not best play")]
    NotBestPlay(usize),
    /// The player's next sowing is also the only one.
    #[error("the line stops although sowing {0} is the only one that keeps the result")]
    StopsEarly(usize),
    /// It asks for too many turns.
    #[error("the line is longer than {MOST_TURNS} turns")]
    TooLong,
    /// Always banking the most solves it, and it is no warm-up.
    #[error("greedy play solves it")]
    Greedy,
    /// Its line has another theme, or none.
    #[error("its theme is not that of its line")]
    WrongTheme,
}

/// An exact solver that is never given the opening book.
pub struct Prover(Engine);

impl Default for Prover {
    fn default() -> Self {
        Self::new()
    }
}

impl Prover {
    /// One prover is quickest for many puzzles, since it keeps its tables.
    pub fn new() -> Self {
        Self(Engine::new(APP_MEMORY))
    }

    /// Checks all that a puzzle claims, but for its rating.
    pub fn prove(&mut self, puzzle: &Puzzle) -> Result<(), Defect> {
        match puzzle.game() {
            PuzzleGame::Kalah | PuzzleGame::Mangala => self.prove_result(puzzle)?,
            PuzzleGame::Oware => prove_forced(puzzle)?,
            PuzzleGame::Avalanche => {
                let most = RichestTurn::of(puzzle.start()).ok_or(Defect::TooLong)?.store;
                if most != puzzle.start().store(Side::Bottom) + puzzle.stones() {
                    return Err(Defect::WrongAnswer(1));
                }
            }
        }
        if puzzle.turn_count() > MOST_TURNS {
            Err(Defect::TooLong)
        } else if puzzle.is_greedy() && !puzzle.is_warm_up() {
            Err(Defect::Greedy)
        } else if Theme::of(puzzle) != Some(puzzle.theme()) {
            Err(Defect::WrongTheme)
        } else {
            Ok(())
        }
    }

    fn prove_result(&mut self, puzzle: &Puzzle) -> Result<(), Defect> {
        let (goal, sowings) = (puzzle.goal(), puzzle.sowings());
        let is_asked = |index: usize| index < puzzle.line().len();
        let first_unasked =
            (0..sowings.len()).find(|&it| !is_asked(it) && sowings[it].mover == Side::Bottom);
        for (index, sowing) in sowings.iter().enumerate() {
            let (margins, number) = (self.margins(sowing.before, puzzle.game().rules()), index + 1);
            let best = margins.iter().map(|&(_, margin)| margin).max().unwrap_or_default();
            let keeping = || margins.iter().filter(|&&(_, margin)| goal.is_met_by(margin));
            if sowing.mover == Side::Bottom && is_asked(index) {
                if Goal::of(best) != Some(goal) || keeping().all(|&(pit, _)| pit != sowing.pit) {
                    return Err(Defect::WrongAnswer(number));
                } else if keeping().count() > 1 {
                    return Err(Defect::NotUnique(number));
                }
            } else if !margins.contains(&(sowing.pit, best)) {
                return Err(Defect::NotBestPlay(number));
            } else if first_unasked == Some(index) && keeping().count() == 1 {
                return Err(Defect::StopsEarly(number));
            }
        }
        Ok(())
    }

    /// Each pit that can be sown, with its exact final margin for the side to move.
    pub fn margins(&mut self, position: Position, rules: Rules) -> Vec<(Pit, i32)> {
        let Some(task) = Task::analyse(position, rules) else { return Vec::new() };
        self.0.begin(task.without_book().proof_only());
        while self.0.step(SLICE_NODES) == Progress::Pending {}
        let answer = self.0.answer();
        let exact = |pit| answer.as_ref()?.margin(pit).filter(|margin| margin.is_exact());
        let proven = |pit| (pit, exact(pit).expect("a finished analysis is exact").stones());
        position.legal_pits(rules).map(proven).collect()
    }
}

/// Against any defence the line's pits alone reach its goal in time, and no defence holds out better.
fn prove_forced(puzzle: &Puzzle) -> Result<(), Defect> {
    let (goal, line) = (puzzle.goal(), puzzle.line());
    let needed = reached(&puzzle.played(line.len()), goal);
    for (index, &sown) in line.iter().enumerate() {
        let (turns, number) = (puzzle.turn_count() - index.div_ceil(2), index + 1);
        let values = forced_by_pit(&puzzle.played(index), goal, turns);
        let enough = Vec::from_iter(values.iter().filter(|it| it.1 >= needed).map(|it| it.0));
        if index % 2 == 1 {
            if enough.len() < values.len() || !values.contains(&(sown, needed)) {
                return Err(Defect::NotBestPlay(number));
            }
        } else if !values.contains(&(sown, needed)) {
            return Err(Defect::WrongAnswer(number));
        } else if enough.len() > 1 {
            return Err(Defect::NotUnique(number));
        }
    }
    Ok(())
}
