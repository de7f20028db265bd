//! Finds the line and the ending of a position of Kalah or Mangala, if it makes a puzzle.

use std::cmp::Reverse;
use std::collections::HashMap;

use mancala_puzzles::{Goal, MOST_TURNS, Prover, Puzzle, PuzzleGame};
use mancala_rules::{Pit, Position, Side};

/// With more stones in play a proof takes over a few milliseconds, and the ending drags.
const MOST_IN_PLAY: u8 = 22;
const FEWEST_CHOICES: usize = 3;
const MOST_ASKED: usize = 8;
/// A sowing with no other choice asks nothing of the player.
const MOST_FORCED: usize = 1;
const LONGEST_ENDING: usize = 16;

#[derive(Default)]
pub struct Composer {
    game: PuzzleGame,
    prover: Prover,
    margins: HashMap<Position, Vec<(Pit, i32)>>,
}

impl Composer {
    pub fn new(game: PuzzleGame) -> Self {
        Self { game, ..Self::default() }
    }

    pub fn compose(&mut self, start: Position) -> Option<Puzzle> {
        let rules = self.game.rules();
        let lead = start.margin(Side::Bottom).unsigned_abs();
        let is_open = lead <= start.stones_in_play().into();
        let has_choice = start.legal_pits(rules).count() >= FEWEST_CHOICES;
        if start.stones_in_play() > MOST_IN_PLAY || !is_open || !has_choice {
            return None;
        }
        self.margins.clear();
        let goal = Goal::of(self.best_margin(start)?)?;
        let line = Some(self.line(start, goal, 0)?).filter(|line| !line.is_empty())?;
        let ending = self.ending(start.play(&line, rules).ok()?)?;
        let puzzle = Puzzle::tagged(self.game, start, &line, &ending)?;
        let is_forced = |(position, _): &&(Position, Pit)| position.legal_pits(rules).count() == 1;
        let forced = puzzle.asked().iter().filter(is_forced).count();
        (puzzle.turn_count() <= MOST_TURNS && forced <= MOST_FORCED).then_some(puzzle)
    }

    /// The sowings for as long as the player has only one, against the best defence that keeps it
    /// so for longest. `None` if that asks for too many.
    fn line(&mut self, position: Position, goal: Goal, asked: usize) -> Option<Vec<Pit>> {
        let is_asked = position.turn() == Some(Side::Bottom);
        let pits = if is_asked {
            let margins = self.margins(position).iter();
            let keeping: Vec<_> = margins.filter(|it| goal.is_met_by(it.1)).collect();
            if let [only] = keeping[..] { vec![only.0] } else { Vec::new() }
        } else {
            self.best_pits(position)
        };
        let mut longest = Vec::new();
        for pit in pits {
            let asked = Some(asked + usize::from(is_asked)).filter(|&it| it <= MOST_ASKED)?;
            let rest = self.line(position.sow(pit, self.game.rules()).ok()?, goal, asked)?;
            if (is_asked || !rest.is_empty()) && rest.len() >= longest.len() {
                longest = [&[pit], &rest[..]].concat();
            }
        }
        Some(longest)
    }

    /// Best play to the end. Of equal pits it takes the one that clears the board soonest.
    fn ending(&mut self, mut position: Position) -> Option<Vec<Pit>> {
        let (mut ending, rules) = (Vec::new(), self.game.rules());
        while position.turn().is_some() {
            let sow = |pit| Some((pit, position.sow(pit, rules).ok()?));
            let choices = self.best_pits(position).into_iter().filter_map(sow);
            let (pit, after) = choices.min_by_key(|it| (it.1.stones_in_play(), Reverse(it.0)))?;
            ending.push(pit);
            position = Some(after).filter(|_| ending.len() <= LONGEST_ENDING)?;
        }
        Some(ending)
    }

    fn best_pits(&mut self, position: Position) -> Vec<Pit> {
        let best = self.best_margin(position);
        self.margins(position).iter().filter(|it| Some(it.1) == best).map(|it| it.0).collect()
    }

    fn best_margin(&mut self, position: Position) -> Option<i32> {
        self.margins(position).iter().map(|it| it.1).max()
    }

    fn margins(&mut self, position: Position) -> &[(Pit, i32)] {
        let rules = self.game.rules();
        self.margins.entry(position).or_insert_with(|| self.prover.margins(position, rules))
    }
}
