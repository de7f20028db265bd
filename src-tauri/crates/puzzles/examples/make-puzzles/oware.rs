//! Finds what a position of Oware forces within a few turns, if that makes a puzzle.

use mancala_puzzles::{Goal, Puzzle, PuzzleGame, forced_by_pit};
use mancala_rules::{Line, Pit, Position, Rules, Side};

const MOST_TURNS: usize = 3;
const FEWEST_CHOICES: usize = 3;
const FEWEST_STONES: u8 = 4;
/// What each further turn must add, or it is not worth asking for.
const LEAST_STEP: u8 = 2;

/// The quickest forced win, or else the longest line whose last turn wins stones.
pub fn compose(start: Position) -> Option<Puzzle> {
    let game = Line::new(start, Rules::Oware);
    if game.legal_pits().count() < FEWEST_CHOICES {
        return None;
    }
    let forced = |goal, turns| {
        let values = forced_by_pit(&game, goal, turns).into_iter();
        values.map(|(_, value)| value).max().unwrap_or_default()
    };
    let store = start.store(Side::Bottom);
    let (goal, turns, needed) = match (1..=MOST_TURNS).find(|&it| forced(Goal::Win, it) > 0) {
        Some(turns) => (Goal::Win, turns, 1),
        None => {
            let stores = Vec::from_iter((1..=MOST_TURNS).map(|it| forced(Goal::Stones, it)));
            let adds = |&at: &usize| at == 0 || stores[at] >= stores[at - 1] + LEAST_STEP;
            let last = (0..MOST_TURNS).rfind(adds)?;
            (Goal::Stones, last + 1, Some(stores[last]).filter(|&it| it >= store + FEWEST_STONES)?)
        }
    };
    let line = line(&game, goal, turns, needed)?;
    let end = game.after(&line).ok()?.end();
    let puzzle = Puzzle::tagged(PuzzleGame::Oware, start, &line, &[])?;
    // Stones that cost as many are no prize.
    (puzzle.goal() == goal && end.margin(Side::Bottom) > start.margin(Side::Bottom))
        .then_some(puzzle)
}

/// The only pit, each turn, against a best defence that leaves only one and lasts all the turns.
fn line(game: &Line, goal: Goal, turns: usize, needed: u8) -> Option<Vec<Pit>> {
    let values = forced_by_pit(game, goal, turns);
    let mut reaching = values.iter().filter(|it| it.1 >= needed).map(|it| it.0);
    let after = |pit| game.clone().after(&[pit]).ok();
    if game.end().turn()? == Side::Top {
        let mut best = values.iter().filter(|it| it.1 == needed).map(|it| it.0);
        return best
            .find_map(|pit| Some([vec![pit], line(&after(pit)?, goal, turns, needed)?].concat()));
    }
    let pit = reaching.next().filter(|_| reaching.next().is_none() && values.len() > 1)?;
    let rest = if turns == 1 { Vec::new() } else { line(&after(pit)?, goal, turns - 1, needed)? };
    Some([vec![pit], rest].concat())
}
