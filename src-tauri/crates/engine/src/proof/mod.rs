//! Master's choice, advice and analysis: a proof, with an estimate beside it in case time runs out.

pub(crate) mod bounds;
mod endgame;
mod memory;
mod prover;
pub(crate) mod solver;
pub(crate) mod turn;

use mancala_rules::Packed;

use self::bounds::Probe;
pub(crate) use self::prover::nearest_value;
use self::prover::{OrProbe, ProbeResults, Prover};
use self::solver::Solver;
use crate::data::Data;
use crate::data::book::{book_edge, has_pit};
use crate::limited::{AlphaBeta, Deepening, Plan};
use crate::move_order::MoveOrder;
use crate::split_mix::SplitMix;
use crate::task::Goal;
use crate::{Answer, Margin, Progress, ROW, Task, Threads};

/// A proof that is expected to take more nodes than this is unlikely to end before a deadline.
const LONG_PROOF: u64 = 30_000_000;

/// The estimate's head start, in nodes for each stone in play. It tells the proof where to begin.
const HEAD_START: u64 = 300;

const DEEPEST_ESTIMATE: u8 = 60;

/// One task under way.
pub(crate) struct ProofSearch {
    task: Task,
    estimate: Deepening,
    /// The estimate gets these nodes first, then one for every so many of the proof's.
    head_start: u64,
    proof_share: u64,
    /// The nodes spent on each; the estimate's are the most possible once it has no more to do.
    estimate_nodes: u64,
    proof_nodes: u64,
    results: ProbeResults,
    /// The probe that the solver is running.
    probe: Option<Probe>,
    /// Proven best play from the root, as far as it is known.
    line: Vec<u8>,
    is_done: bool,
}

impl ProofSearch {
    pub(crate) fn new(task: Task, solver: &Solver, alpha_beta: &mut AlphaBeta) -> Self {
        let every_pit = task.goal == Goal::Analyse;
        let plan = Plan { turns: DEEPEST_ESTIMATE, bonuses: [0; ROW], every_pit };
        let awaits_proof = task.proof_only || is_masters_past_the_book(&task);
        let (head_start, proof_share) = match solver.expected_nodes(task.board) {
            _ if awaits_proof => (HEAD_START / 10, 200),
            ..LONG_PROOF => (HEAD_START, 4),
            _ => (HEAD_START, 1),
        };
        Self {
            head_start: head_start * task.board.stones_in_play() as u64,
            proof_share,
            estimate: Deepening::new(alpha_beta, solver.sower(), solver, task.board, plan),
            estimate_nodes: 0,
            proof_nodes: 0,
            results: ProbeResults::default(),
            probe: None,
            line: Vec::new(),
            is_done: matches!(task.goal, Goal::Choose { .. }) && task.board.own().choices() == 1,
            task,
        }
    }

    pub(crate) fn run(
        &mut self,
        solver: &mut Solver,
        alpha_beta: &mut AlphaBeta,
        data: &Data,
        threads: Option<&dyn Threads>,
        fuel: &mut i64,
    ) -> Progress {
        while !self.is_done && *fuel > 0 {
            let before = *fuel;
            if let Some(mut granted) = self.estimate_due(*fuel) {
                *fuel -= granted;
                let complete =
                    self.estimate.run(alpha_beta, solver.sower(), &*solver, &mut granted);
                *fuel += granted;
                let spent = if complete { u64::MAX } else { (before - *fuel) as u64 };
                self.estimate_nodes = self.estimate_nodes.saturating_add(spent);
                continue;
            }
            if let Some(probe) = self.probe {
                if let Some(bound) = solver.run(probe, threads, fuel) {
                    self.results.note(probe, bound);
                    self.probe = None;
                }
            } else {
                let mut line = Vec::new();
                self.probe = self.conclude(&self.prover(solver, data), &mut line).err();
                (self.line, self.is_done) = (line, self.probe.is_none());
                *fuel -= 32 + 16 * self.results.len() as i64;
            }
            self.proof_nodes += (before - *fuel) as u64;
        }
        if self.is_done { Progress::Done } else { Progress::Pending }
    }

    /// How much of `fuel` the estimate is owed, if any.
    fn estimate_due(&self, fuel: i64) -> Option<i64> {
        let earned = self.head_start + self.proof_nodes / self.proof_share;
        let owed = earned.saturating_sub(self.estimate_nodes) as i64;
        (owed > 0).then_some(owed.min(fuel))
    }

    fn prover<'a>(&'a self, solver: &'a Solver, data: &'a Data) -> Prover<'a> {
        let book = data.book(self.task.pits, self.task.rules).filter(|_| self.task.uses_book);
        Prover { solver, book, results: &self.results }
    }

    /// Proves all that the task asks, the most useful first. `line` gets what is known on the way.
    fn conclude(&self, prover: &Prover, line: &mut Vec<u8>) -> OrProbe<()> {
        let (board, pits) = (self.task.board, self.by_estimate(prover));
        let value = prover.value(board, &pits, self.guess(prover, pits[0]))?;
        let is_proven_best = |pit: &u8| prover.bounds(board, *pit).lower == value;
        line.extend(self.line.first().copied().or(pits.iter().copied().find(is_proven_best)));

        if let Goal::Choose { seed, .. } = self.task.goal {
            let pits = shuffled(board, self.choices(prover), seed);
            line[0] = prover.first_to_reach(board, &pits, value)?;
            if self.task.lead + value <= 0 {
                line[0] = prover.best_trap(board, &pits, value)?;
            }
            return Ok(());
        }
        if self.task.goal == Goal::AllBestPits {
            *line = prover.all_to_reach(board, &pits, value)?;
        }
        if !self.task.proof_only {
            prover.extend_line(board, value, line)?;
        }
        for &pit in pits.iter().filter(|_| self.task.goal == Goal::Analyse) {
            prover.value(board, &[pit], self.guess(prover, pit))?;
        }
        Ok(())
    }

    /// The estimated value of `pit`, within what is proven.
    fn guess(&self, prover: &Prover, pit: u8) -> i32 {
        let bounds = prover.bounds(self.task.board, pit);
        let estimate = nearest_value(self.task.board, self.estimate.score(pit.into()));
        estimate.max(bounds.lower).min(bounds.upper)
    }

    /// A bit for each pit that the answer may name. Master stays where the book is closed.
    fn choices(&self, prover: &Prover) -> u8 {
        match (self.task.goal, prover.book.and_then(|book| book.get(self.task.board))) {
            (Goal::Choose { .. }, Some(entry)) if entry.covered_pits != 0 => entry.covered_pits,
            _ => u8::MAX,
        }
    }

    /// Whether this is a sowing of Master's that must not be guessed, and no pit is proven yet.
    pub(crate) fn owes_proof(&self, solver: &Solver, data: &Data) -> bool {
        let is_in_book = || self.prover(solver, data).book?.get(self.task.board);
        matches!(self.task.goal, Goal::Choose { .. })
            && !self.is_done
            && self.line.is_empty()
            && (is_masters_past_the_book(&self.task) || is_in_book().is_some())
    }

    /// The root's pits, the likeliest to be best first.
    fn by_estimate(&self, prover: &Prover) -> Vec<u8> {
        let mut order = MoveOrder::default();
        for pit in self.task.board.sowable().filter(|&pit| has_pit(self.choices(prover), pit)) {
            let pit = pit as u8;
            let guess = self.guess(prover, pit);
            let is_assured = prover.bounds(self.task.board, pit).lower == guess;
            let tie_break = 2 * i32::from(is_assured) + i32::from(pit == self.estimate.best());
            order.add(pit.into(), 4 * guess + tie_break);
        }
        order.queue().collect()
    }

    /// The pit to name before any is proven best. In advice the estimate's other scores are only
    /// upper bounds, so it takes a proof for another pit to displace its favourite.
    fn unproven_pit(&self, prover: &Prover) -> u8 {
        let (pits, favourite) = (self.by_estimate(prover), self.estimate.best());
        if self.task.goal != Goal::Advise {
            return pits[0];
        }
        let to_match = self.guess(prover, favourite);
        let is_as_good = |&pit: &u8| prover.bounds(self.task.board, pit).lower >= to_match;
        pits.into_iter().find(is_as_good).unwrap_or(favourite)
    }

    pub(crate) fn answer(&self, solver: &Solver, alpha_beta: &AlphaBeta, data: &Data) -> Answer {
        let (board, prover) = (self.task.board, self.prover(solver, data));
        let mut line = self.line.clone();
        if line.is_empty() {
            line.push(self.unproven_pit(&prover));
        }

        let mut margins = [None; ROW];
        if self.task.goal == Goal::Analyse {
            for pit in board.sowable().map(|pit| pit as u8) {
                let exact = prover.bounds(board, pit).exact().is_some();
                margins[usize::from(pit)] = Some(self.margin(&prover, pit, exact));
            }
        } else {
            let exact = !self.line.is_empty();
            margins[usize::from(line[0])] = Some(self.margin(&prover, line[0], exact));
        }

        if !self.task.proof_only {
            let likeliest =
                |board| alpha_beta.table_pit(board).unwrap_or(prover.by_static_score(board)[0]);
            while let Some((board, _)) = prover.line_end(board, 0, &line) {
                line.push(likeliest(board));
            }
        }
        Answer::new(&line, self.line.len(), margins)
    }

    fn margin(&self, prover: &Prover, pit: u8, exact: bool) -> Margin {
        Margin::new(self.task.lead + self.guess(prover, pit), exact)
    }
}

fn is_masters_past_the_book(task: &Task) -> bool {
    let is_past = |edge: u8| task.board.stones_in_play() <= edge.into();
    matches!(task.goal, Goal::Choose { .. })
        && book_edge(task.pits, task.rules).is_some_and(is_past)
}

/// The pits of `board` among `choices`, in an order that only `seed` decides.
fn shuffled(board: Packed, choices: u8, seed: u64) -> Vec<u8> {
    let (mut rng, mut order) = (SplitMix::new(seed, board), MoveOrder::default());
    let pits = board.sowable().filter(|&pit| has_pit(choices, pit));
    pits.for_each(|pit| order.add(pit, rng.below(u16::MAX)));
    order.queue().collect()
}
