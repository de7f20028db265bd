//! Grows the book, the boards likeliest to come up against Master first.

use std::collections::BTreeMap;

use mancala_rules::{Packed, Pit, Position, Rules, Side};

use super::Draft;
use crate::book::Verdict;
use crate::task::Goal;
use crate::{Answer, DataError, Engine, Level, Progress, Task};

/// With this many stones in play or fewer, the app proves its move in a fraction of its second.
const LEFT_TO_THE_APP: u8 = 36;

/// An opponent's pit weighs 1, and this much more if it is best, and for each level that sows it.
const LIKELY: f64 = 2.0;

/// The first sowings are all taken as possible, for hints and for games that Master joins late.
const FREE_SOWINGS: u8 = 2;

/// A position that may come up.
#[derive(Clone, Copy)]
struct Lead {
    position: Position,
    master: Side,
    sowings: u8,
    likelihood: f64,
}

/// A walk over Classic's openings. Boards already in the book cost no search, so it can resume.
pub struct Openings {
    engine: Engine,
    /// By likelihood, whose bits sort as it does, and then by age.
    leads: BTreeMap<(u64, usize), Lead>,
    added: usize,
}

impl Openings {
    /// Starts from Classic's start, with Master on either side.
    pub fn new(draft: &Draft, start: Position, memory_bytes: usize) -> Result<Self, DataError> {
        let mut this = Self { engine: Engine::new(memory_bytes), leads: BTreeMap::new(), added: 0 };
        this.engine.load_data(&draft.to_bytes())?;
        for master in [Side::Bottom, Side::Top] {
            this.add(Lead { position: start, master, sowings: 0, likelihood: 1.0 });
        }
        Ok(this)
    }

    /// Puts the next board into `draft`; returns its likelihood, or `None` when there is none.
    pub fn advance(&mut self, draft: &mut Draft) -> Option<f64> {
        let (_, lead) = self.leads.pop_last()?;
        let (position, board) = (lead.position, Packed::new(&lead.position)?);
        let verdict = draft.0.book.get(board).or_else(|| self.solve(position))?;
        draft.0.book.insert(board, verdict);

        let is_best = |pit: Pit| f64::from(verdict.best_pits >> pit.index() & 1);
        let weights: Vec<(Pit, f64)> = if position.turn() == Some(lead.master) {
            let stray = if lead.sowings < FREE_SOWINGS { 0.03 } else { 0.0 };
            position.legal_pits().map(|pit| (pit, is_best(pit) + stray)).collect()
        } else {
            let picks = [Level::Medium, Level::Hard, Level::Hard].into_iter().zip(0..);
            let picks: Vec<Pit> =
                picks.filter_map(|(level, seed)| self.pick(position, level, seed)).collect();
            let votes =
                |pit| is_best(pit) + picks.iter().filter(|&&pick| pick == pit).count() as f64;
            position.legal_pits().map(|pit| (pit, 1.0 + LIKELY * votes(pit))).collect()
        };
        let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
        for (pit, weight) in weights {
            let position = position.sow(pit, Rules::default()).ok()?;
            let likelihood = lead.likelihood * weight / total;
            self.add(Lead { position, sowings: lead.sowings + 1, likelihood, ..lead });
        }
        Some(lead.likelihood)
    }

    fn add(&mut self, lead: Lead) {
        if lead.likelihood > 0.0 && lead.position.stones_in_play() > LEFT_TO_THE_APP {
            self.added += 1;
            self.leads.insert((lead.likelihood.to_bits(), self.added), lead);
        }
    }

    fn solve(&mut self, position: Position) -> Option<Verdict> {
        let task = Task { goal: Goal::Verdict, ..Task::advise(position, Rules::default())? };
        let (lead, answer) = (task.lead, self.finish(task.proof_only())?);
        // For this goal the line lists every best pit.
        let best_pits = answer.line().iter().map(|pit| 1 << pit.index()).sum();
        Some(Verdict { value: answer.margin(answer.best())?.stones() - lead, best_pits })
    }

    fn pick(&mut self, position: Position, level: Level, seed: u64) -> Option<Pit> {
        Some(self.finish(Task::choose(position, Rules::default(), level, seed)?)?.best())
    }

    fn finish(&mut self, task: Task) -> Option<Answer> {
        self.engine.begin(task);
        while self.engine.step(100_000) == Progress::Pending {}
        self.engine.answer()
    }
}
