//! Principal variation search for Oware, which can stop after any node and go on later.
//!
//! A score is the mover's final margin, stores included, since they decide when the game ends. It
//! is *proven* if every line that it rests on was followed to the end of this very game. So the
//! table, which knows nothing of repeats, proves only boards that a capture has just led to.

use mancala_rules::{Packed, Sower, Then, Trail};

use super::table::{Entry, Table};
use crate::ROW;
use crate::eval::{Evaluator, INFINITY, STONE};
use crate::limited::Window;
use crate::move_order::{MoveOrder, Queue};

/// Added to the score of a game that is won, so that it beats any hope of winning by more.
const WON: i32 = 2_000;

/// Sowings this far from the horizon are ordered by their boards' estimates, and the late ones are
/// first searched less deeply.
const ORDERED_FROM: u8 = 2;
const REDUCED_FROM: u8 = 3;

/// What a search found a sowing, or a board, to be worth.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) score: i32,
    pub(super) is_proven: bool,
    /// The best pit of the board that was searched.
    pub(super) pit: Option<u8>,
}

impl Verdict {
    /// The score as a margin, in the units of an estimate.
    pub(super) fn margin(self) -> i32 {
        if self.score.abs() > WON { self.score - WON * self.score.signum() } else { self.score }
    }
}

/// A sowing to be scored, and how far to look beyond it.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub(super) board: Packed,
    pub(super) lead: i32,
    pub(super) pit: u8,
    pub(super) depth: u8,
    pub(super) window: Window,
}

/// A board whose sowings are being tried.
struct Frame {
    /// The one under way, as it would be searched in full.
    trial: Trial,
    /// It is being searched more cheaply, to see whether it can beat the best.
    is_scouting: bool,
    /// By pit, the sowings' scores with no search, if those can be relied on.
    estimates: Option<[i32; ROW]>,
    untried: Queue,
    tried: u8,
    first_alpha: i32,
    best: Verdict,
    is_fresh: bool,
}

pub(super) struct Tree {
    sower: Sower,
    pub(super) table: Table,
    trail: Trail,
    /// Whether a sowing gets one sowing less of depth for each stone by which it seems to fall short.
    is_selective: bool,
    stack: Vec<Frame>,
    /// The verdict on the sowing last tried, until its parent takes it.
    returned: Option<Verdict>,
}

impl Tree {
    pub(super) fn new(sower: Sower, table: Table, trail: Trail, is_selective: bool) -> Self {
        Self { sower, table, trail, is_selective, stack: Vec::new(), returned: None }
    }

    pub(super) fn sower(&self) -> &Sower {
        &self.sower
    }

    /// Starts scoring a sowing of the trail's last board, once any earlier one has its verdict.
    pub(super) fn start(&mut self, evaluator: &dyn Evaluator, trial: Trial) {
        self.returned = self.enter(evaluator, trial);
    }

    /// Searches on until there is a verdict or the fuel is spent. A score outside the window is
    /// only a bound.
    pub(super) fn run(&mut self, evaluator: &dyn Evaluator, fuel: &mut i64) -> Option<Verdict> {
        while let Some(frame) = self.stack.last_mut() {
            if *fuel <= 0 {
                return None;
            }
            *fuel -= 1;
            let next = match self.returned.take() {
                Some(verdict) => frame.take(verdict),
                None => frame.next_trial(),
            };
            self.returned = match next {
                Some(trial) => self.enter(evaluator, trial),
                None => self.leave(),
            };
        }
        self.returned
    }

    /// Scores a sowing at once if it can, and otherwise pushes a frame for its board.
    #[inline(always)]
    fn enter(&mut self, evaluator: &dyn Evaluator, trial: Trial) -> Option<Verdict> {
        let sown = self.sower.sow_after(&self.trail, trial.board, trial.lead, trial.pit.into());
        let (board, lead, is_fresh) = (sown.board, -trial.lead - sown.gain, sown.gain > 0);
        let verdict = |score: i32, is_proven, pit| Some(Verdict { score: -score, is_proven, pit });
        if sown.then == Then::Over {
            return verdict(STONE * lead + WON * lead.signum(), true, None);
        }
        if trial.depth == 0 {
            return verdict(STONE * lead + evaluator.evaluate(board), false, None);
        }

        let window = Window { alpha: -trial.window.beta, beta: -trial.window.alpha };
        let entry = self.table.get(board, lead);
        if let Some(Entry { lower, upper, depth, pit, is_proven, is_fresh: was_fresh }) = entry
            && if is_proven { is_fresh && was_fresh } else { depth >= trial.depth }
        {
            let (lower, upper) = (i32::from(lower), i32::from(upper));
            if lower >= window.beta || lower == upper {
                return verdict(lower, is_proven, Some(pit));
            } else if upper <= window.alpha {
                return verdict(upper, is_proven, Some(pit));
            }
        }

        let (mut order, mut estimates) = (MoveOrder::default(), [0; ROW]);
        let is_estimated = trial.depth >= ORDERED_FROM;
        for pit in self.sower.allowed(board).sowable() {
            let sown = self.sower.sow(board, pit);
            let reply = if is_estimated { evaluator.evaluate(sown.board) } else { 0 };
            estimates[pit] = STONE * (lead + sown.gain) - reply;
            let is_tables = entry.is_some_and(|entry| usize::from(entry.pit) == pit);
            order.add(pit, if is_tables { INFINITY } else { estimates[pit] });
        }
        self.trail.push(board);
        self.stack.push(Frame {
            trial: Trial { board, lead, pit: 0, depth: trial.depth - 1, window },
            is_scouting: false,
            estimates: (is_estimated && self.is_selective).then_some(estimates),
            untried: order.queue(),
            tried: 0,
            first_alpha: window.alpha,
            best: Verdict { score: -INFINITY, is_proven: true, pit: None },
            is_fresh,
        });
        None
    }

    /// Pops a finished frame and records what it showed.
    fn leave(&mut self) -> Option<Verdict> {
        let Frame { trial, first_alpha, best, is_fresh, .. } = self.stack.pop()?;
        self.trail.pop();
        let entry = Entry {
            lower: if best.score > first_alpha { best.score } else { -INFINITY } as i16,
            upper: if best.score < trial.window.beta { best.score } else { INFINITY } as i16,
            depth: trial.depth + 1,
            pit: best.pit.unwrap_or(0),
            is_proven: best.is_proven,
            is_fresh,
        };
        self.table.put(trial.board, trial.lead, entry);
        Some(Verdict { score: -best.score, ..best })
    }
}

impl Frame {
    /// Takes the verdict on the sowing under way, and gives what to search next.
    #[inline(always)]
    fn take(&mut self, verdict: Verdict) -> Option<Trial> {
        let Window { alpha, beta } = self.trial.window;
        if std::mem::take(&mut self.is_scouting) && verdict.score > alpha {
            return Some(self.trial);
        }
        // One proven sowing proves a cut. Any other score rests on them all.
        let is_cut = verdict.score >= beta;
        self.best.is_proven = verdict.is_proven && (is_cut || self.best.is_proven);
        if verdict.score > self.best.score {
            (self.best.score, self.best.pit) = (verdict.score, Some(self.trial.pit));
            self.trial.window.alpha = alpha.max(verdict.score);
        }
        if is_cut { None } else { self.next_trial() }
    }

    #[inline(always)]
    fn next_trial(&mut self) -> Option<Trial> {
        self.trial.pit = self.untried.next()?;
        self.tried += 1;
        let Trial { depth, window: Window { alpha, beta }, .. } = self.trial;
        let reduction = u8::from(self.tried > 2 && depth >= REDUCED_FROM) + self.shortfall();
        self.is_scouting = reduction > 0 || self.tried > 1 && beta > alpha + 1;
        let scout = Trial {
            depth: depth.saturating_sub(reduction),
            window: Window { alpha, beta: alpha + 1 },
            ..self.trial
        };
        Some(if self.is_scouting { scout } else { self.trial })
    }

    /// By how many stones the sowing under way seems to miss the window. An estimate says nothing
    /// against a game's end, so one that is won or lost is looked at in full, and gets its proof.
    #[inline(always)]
    fn shortfall(&self) -> u8 {
        let Trial { pit, depth, window: Window { alpha, .. }, .. } = self.trial;
        let Some(estimates) = self.estimates.filter(|_| alpha.abs() < WON) else { return 0 };
        ((alpha - estimates[usize::from(pit)]) / STONE).clamp(0, depth.into()) as u8
    }
}
