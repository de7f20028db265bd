//! Grows the book with the boards likeliest to come up against Master, for either side to move.

use std::collections::BTreeMap;

use mancala_rules::{Packed, Pit, Position, Rules, Side};

use super::{DataBuilder, finish, solve};
use crate::{DataError, Engine, Level, Task};

/// With this many stones in play or fewer, the app proves its move in a fraction of its second.
const LEFT_TO_THE_APP: u8 = 36;

/// An opponent's pit weighs 1, and this much more if it is best, and for each level that sows it.
const LIKELY: f64 = 2.0;

/// The first sowings are all taken as possible, for hints and for games that Master joins late.
const FREE_SOWINGS: u8 = 2;

/// A position that may come up.
#[derive(Clone, Copy)]
struct Candidate {
    position: Position,
    master: Side,
    sowings: u8,
    likelihood: f64,
}

/// A walk over a game's openings. Boards already in the book cost no search, so it can resume.
pub struct BookBuilder {
    engine: Engine,
    rules: Rules,
    /// By likelihood, whose bits sort as it does, and then by age.
    candidates: BTreeMap<(u64, usize), Candidate>,
    added: usize,
}

impl BookBuilder {
    /// Starts from `start`, with Master on either side.
    pub fn new(
        data: &DataBuilder,
        start: Position,
        memory_bytes: usize,
    ) -> Result<Self, DataError> {
        let mut this = Self {
            engine: Engine::new(memory_bytes),
            rules: data.rules,
            candidates: BTreeMap::new(),
            added: 0,
        };
        this.engine.load_data(&data.to_bytes())?;
        for master in [Side::Bottom, Side::Top] {
            this.add(Candidate { position: start, master, sowings: 0, likelihood: 1.0 });
        }
        Ok(this)
    }

    /// Puts the next board into `data`; returns its likelihood, or `None` when there is none.
    pub fn advance(&mut self, data: &mut DataBuilder) -> Option<f64> {
        let (_, candidate) = self.candidates.pop_last()?;
        let (position, board) = (candidate.position, Packed::new(&candidate.position)?);
        let entry = data
            .book
            .get(&board)
            .copied()
            .or_else(|| solve(&mut self.engine, board, self.rules))?;
        data.book.insert(board, entry);

        let is_best = |pit: Pit| f64::from(entry.best_pits >> pit.index() & 1);
        let weights: Vec<(Pit, f64)> = if position.turn() == Some(candidate.master) {
            let stray = if candidate.sowings < FREE_SOWINGS { 0.03 } else { 0.0 };
            position.legal_pits(self.rules).map(|pit| (pit, is_best(pit) + stray)).collect()
        } else {
            let picks = [Level::Medium, Level::Hard, Level::Hard].into_iter().zip(0..);
            let picks: Vec<Pit> =
                picks.filter_map(|(level, seed)| self.pick(position, level, seed)).collect();
            let votes =
                |pit| is_best(pit) + picks.iter().filter(|&&pick| pick == pit).count() as f64;
            position.legal_pits(self.rules).map(|pit| (pit, 1.0 + LIKELY * votes(pit))).collect()
        };
        let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
        for (pit, weight) in weights {
            let position = position.sow(pit, self.rules).ok()?;
            let likelihood = candidate.likelihood * weight / total;
            self.add(Candidate {
                position,
                sowings: candidate.sowings + 1,
                likelihood,
                ..candidate
            });
        }
        Some(candidate.likelihood)
    }

    fn add(&mut self, candidate: Candidate) {
        if candidate.likelihood > 0.0 && candidate.position.stones_in_play() > LEFT_TO_THE_APP {
            self.added += 1;
            self.candidates.insert((candidate.likelihood.to_bits(), self.added), candidate);
        }
    }

    fn pick(&mut self, position: Position, level: Level, seed: u64) -> Option<Pit> {
        let task = Task::choose(position, self.rules, level, seed)?;
        Some(finish(&mut self.engine, task)?.best())
    }
}
