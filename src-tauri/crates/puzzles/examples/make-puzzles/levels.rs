//! The computer's levels, as the players of the games and as the measure of difficulty.

use std::error::Error;

use mancala_engine::{APP_MEMORY, DataError, Engine, Level, Progress, SLICE_NODES, Task};
use mancala_puzzles::{Puzzle, WARM_UP_BELOW};
use mancala_rules::{Line, Pit, Position, Rules, Side, Sowing};

/// Each plays itself, so that games stay close.
const PLAYERS: [Level; 3] = [Level::Easy, Level::Casual, Level::Steady];

/// How often each level tries a puzzle. The stronger ones vary less, and Master never misses.
const TRIES: [(Level, u64); 6] = [
    (Level::Beginner, 16),
    (Level::Easy, 16),
    (Level::Casual, 16),
    (Level::Steady, 16),
    (Level::Medium, 4),
    (Level::Hard, 2),
];

/// What a level that always misses the line adds to the rating.
const POINTS_PER_LEVEL: u64 = 250;

pub struct Levels(Engine);

impl Levels {
    pub fn new() -> Result<Self, DataError> {
        let engine = Engine::with_shipped_data(APP_MEMORY)?;
        Ok(Self(engine))
    }

    /// The start of each turn of a game on Classic's board, with the side to move at the bottom.
    pub fn play_game(&mut self, rules: Rules, seed: u64) -> Result<Vec<Position>, Box<dyn Error>> {
        let level = PLAYERS[seed as usize % PLAYERS.len()];
        let (mut game, mut turns) = (Line::new(Position::start(6, 4)?, rules), Vec::new());
        while let Some(pit) = self.choose(&game, level, seed) {
            let Sowing { mover, after, .. } = game.sow(pit)?;
            match after.turn().filter(|&next| next != mover) {
                Some(Side::Bottom) => turns.push(after),
                Some(Side::Top) => turns.push(after.turned()),
                None => {}
            }
        }
        Ok(turns)
    }

    /// A try counts only if the level finds every sowing of the line.
    pub fn rate(&mut self, puzzle: Puzzle) -> Puzzle {
        let (asked, rules) = (puzzle.asked(), puzzle.game().rules());
        let points = TRIES.map(|(level, tries)| {
            let misses = |&seed: &u64| {
                asked.iter().any(|&(position, pit)| {
                    self.choose(&Line::new(position, rules), level, seed) != Some(pit)
                })
            };
            (0..tries).filter(misses).count() as u64 * POINTS_PER_LEVEL / tries
        });
        puzzle.rated(WARM_UP_BELOW + points.iter().sum::<u64>() as u16)
    }

    fn choose(&mut self, game: &Line, level: Level, seed: u64) -> Option<Pit> {
        self.0.begin(Task::choose(game.end(), game.rules(), level, seed)?.following(game));
        while self.0.step(SLICE_NODES) == Progress::Pending {}
        Some(self.0.answer()?.best())
    }
}
