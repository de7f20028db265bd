//! Every task in Oware. Its positions can repeat and its end depends on the stores, so the solver
//! does not apply: one deepening search plays all the levels, and proves what it sees to the end.

mod table;
mod tree;

use mancala_rules::{Sower, Trail};

use self::table::Table;
use self::tree::{Tree, Trial, Verdict};
use crate::eval::network::Network;
use crate::eval::{Evaluator, INFINITY, Mobility, STONE};
use crate::limited::{LevelParams, Window};
use crate::proof::nearest_value;
use crate::split_mix::SplitMix;
use crate::task::Goal;
use crate::{Answer, Margin, Progress, ROW, Task};

/// In sowings. Only a game that ends by a repeat is followed nearly so far.
const DEEPEST: u8 = 120;

/// A larger table would miss the processor's caches more often than it saved a search.
const TABLE_BYTES: usize = 16 << 20;
const LEVELS_TABLE_BYTES: usize = 256 << 10;

pub(crate) struct OwareSearch {
    task: Task,
    tree: Tree,
    evaluator: Box<dyn Evaluator + Send + Sync>,
    /// Whether it is a level below Master, which has a table to itself.
    is_limited: bool,
    /// How many sowings this round looks beyond the first, and the last round will.
    depth: u8,
    deepest: u8,
    nodes_left: i64,
    /// Added to each pit's score when they are compared.
    bonuses: [i32; ROW],
    /// The pits that can be sown, each with its latest verdict. The first is the best so far.
    pits: Vec<(u8, Verdict)>,
    /// How many of them this round has scored.
    scored: usize,
    is_searching: bool,
    /// A round has proven every verdict.
    is_proven: bool,
}

impl OwareSearch {
    /// It takes over what the search `before` has found, unless either is a level's.
    pub(crate) fn new(
        task: Task,
        network: Option<&Network>,
        memory_bytes: usize,
        before: Option<Self>,
    ) -> Self {
        let (level, seed) = match task.goal {
            Goal::Choose { level, seed } => (LevelParams::of(level, task.rules), Some(seed)),
            _ => (None, None),
        };
        let (sower, bonuses) = level.as_ref().zip(seed).map_or_else(
            || (Sower::new(task.pits, task.rules), tie_breaks(&task, seed)),
            |(level, seed)| level.outlook(&task, seed),
        );
        let is_limited = level.is_some();
        let kept = before.filter(|it| !is_limited && !it.is_limited && it.task.pits == task.pits);
        let bytes = if is_limited { LEVELS_TABLE_BYTES } else { TABLE_BYTES.min(memory_bytes) };
        let mut table = kept.map_or_else(|| Table::new(bytes), |it| it.tree.table);
        table.begin_search();
        let allowed = sower.allowed(task.board);
        let is_forced = seed.is_some() && allowed.choices() == 1;
        let unscored = Verdict { score: -INFINITY, is_proven: false, pit: None };
        let network = network.filter(|_| !is_limited);
        let is_selective = network.is_some() && !task.proof_only;
        let mut search = Self {
            tree: Tree::new(sower, table, Trail::of(&task.earlier), is_selective),
            evaluator: match network {
                Some(network) => Box::new(network.clone()),
                None => Box::new(Mobility),
            },
            is_limited,
            depth: 0,
            deepest: 0,
            nodes_left: i64::MAX,
            bonuses,
            pits: allowed.sowable().map(|pit| (pit as u8, unscored)).collect(),
            scored: 0,
            is_searching: false,
            is_proven: false,
            task,
        };
        // The first round takes no node, and leaves an answer.
        search.run(&mut 1);
        if !is_forced {
            (search.deepest, search.nodes_left) =
                level.map_or((DEEPEST, i64::MAX), |it| (it.turns.saturating_sub(1), it.nodes));
        }
        search
    }

    pub(crate) fn run(&mut self, fuel: &mut i64) -> Progress {
        while self.depth <= self.deepest && self.nodes_left > 0 && !self.is_proven {
            if !std::mem::replace(&mut self.is_searching, true) {
                self.tree.start(&*self.evaluator, self.next_trial());
            }
            let granted = self.nodes_left.min(*fuel);
            let mut unspent = granted;
            let verdict = self.tree.run(&*self.evaluator, &mut unspent);
            self.nodes_left -= granted - unspent;
            *fuel -= granted - unspent;
            match verdict {
                Some(verdict) => self.record(verdict),
                None if self.nodes_left > 0 => return Progress::Pending,
                None => {}
            }
        }
        Progress::Done
    }

    pub(crate) fn answer(&self) -> Answer {
        let Task { board, lead, .. } = self.task;
        let (best, verdict) = self.pits[0];
        let is_analysis = self.task.goal == Goal::Analyse;
        let told = if is_analysis { self.pits.len() } else { usize::from(!self.is_limited) };
        let mut margins = [None; ROW];
        for &(pit, verdict) in &self.pits[..told] {
            let stones = board.stones_in_play();
            let value =
                nearest_value(board, verdict.margin() - STONE * lead).clamp(-stones, stones);
            let is_exact = self.is_proven || is_analysis && verdict.is_proven;
            margins[usize::from(pit)] = Some(Margin::new(lead + value, is_exact));
        }
        let sown =
            self.tree.sower().sow_after(&Trail::of(&self.task.earlier), board, lead, best.into());
        let reply = verdict.pit.or(self
            .tree
            .sower()
            .allowed(sown.board)
            .sowable()
            .next()
            .map(|pit| pit as u8));
        let line = Vec::from_iter([best].into_iter().chain(reply.filter(|_| !self.is_limited)));
        Answer::new(&line, if self.is_proven { line.len() } else { 0 }, margins)
    }

    fn next_trial(&self) -> Trial {
        let (pit, _) = self.pits[self.scored];
        let wants_true_score = self.scored == 0 || self.task.goal == Goal::Analyse;
        let alpha = if wants_true_score { -INFINITY } else { self.score_to_beat(pit) };
        let window = Window { alpha, beta: INFINITY };
        Trial { board: self.task.board, lead: self.task.lead, pit, depth: self.depth, window }
    }

    fn record(&mut self, verdict: Verdict) {
        self.is_searching = false;
        self.pits[self.scored].1 = verdict;
        if verdict.score > self.score_to_beat(self.pits[self.scored].0) {
            self.pits[..=self.scored].rotate_right(1);
        }
        self.scored += 1;
        if self.scored == self.pits.len() {
            self.is_proven = self.pits.iter().all(|(_, verdict)| verdict.is_proven);
            (self.scored, self.depth) = (0, self.depth + 1);
        }
    }

    /// What `pit` must exceed to become the best.
    fn score_to_beat(&self, pit: u8) -> i32 {
        let (best, verdict) = self.pits[0];
        verdict.score + self.bonuses[usize::from(best)] - self.bonuses[usize::from(pit)]
    }
}

/// The least that parts equal pits, so that Master's games differ by their seeds.
fn tie_breaks(task: &Task, seed: Option<u64>) -> [i32; ROW] {
    let Some(seed) = seed else { return [0; ROW] };
    let mut rng = SplitMix::new(seed, task.board);
    std::array::from_fn(|_| rng.below(2))
}
