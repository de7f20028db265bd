//! Work for the engine, done outside the session's lock.

use chrono::NaiveDate;
use mancala_engine::{BOOK_EDGE, Level, Task};
use mancala_rules::{Pit, Position, Rules, Side};

use crate::Failure;
use crate::game::{GameMoves, daily_target_task};

const MASTER_MS: u32 = 950;
const HINT_MS: u32 = 850;
const BEST_TURN_MS: u32 = 750;
/// Short of a quarter second, since a host notices a little late that time is up.
const PONDER_ROUND_MS: u32 = 240;
const QUICK_ANALYSIS_MS: u32 = 300;
const PROOF_MS: u32 = 10_000;

/// A review waits for proof up to this many stones in play, and takes an estimate above it.
const REVIEW_PROOF_STONES: u8 = 32;
const REVIEW_ESTIMATE_MS: u32 = 400;

/// `must_be_best` holds the position, if the app promises a best sowing in it.
#[derive(Clone, Debug)]
pub(crate) enum Purpose {
    ComputerMove { revision: u32, must_be_best: Option<Position> },
    Target { date: NaiveDate, today: NaiveDate },
    TargetLine { date: NaiveDate },
    Hint { revision: u32 },
    Ponder,
    BestTurn { board: u32, position: Position },
    Analysis { position: Position, rules: Rules },
    Review { line: GameMoves, ply: usize },
    BeforeAttempt { line: GameMoves, ply: usize },
    Attempt { line: GameMoves, ply: usize, pit: Pit },
}

/// A search that a command needs before it can finish.
#[derive(Clone, Debug)]
pub struct SearchRequest {
    task: Task,
    time_limit_ms: Option<u32>,
    pub(crate) purpose: Purpose,
}

impl SearchRequest {
    /// What to give the engine.
    pub fn task(&self) -> Task {
        self.task.clone()
    }

    /// When to take the engine's best answer so far. With `None` it must run until it is done,
    /// so that its answer never depends on the speed of the device. A host also goes on for as long
    /// as the engine [owes a proof](mancala_engine::Engine::owes_proof).
    pub fn time_limit_ms(&self) -> Option<u32> {
        self.time_limit_ms
    }

    /// Whether Master would have to guess without the engine's data, in a game where it is said
    /// never to. A host that is still fetching the data should wait longer for it.
    pub fn needs_book(&self) -> bool {
        matches!(self.purpose, Purpose::ComputerMove { must_be_best: Some(position), .. }
            if position.stones_in_play() > BOOK_EDGE)
    }

    pub(crate) fn computer_move(
        line: &GameMoves,
        level: Level,
        seed: u64,
        revision: u32,
    ) -> Result<Self, Failure> {
        let task = Task::choose(line.end(), line.rules(), level, seed);
        let is_promised = level == Level::Master && is_from_classics_start(line);
        let has_choice = line.end().legal_pits(line.rules()).count() > 1;
        let must_be_best = (is_promised && has_choice).then_some(line.end());
        Self::new(
            task,
            (level == Level::Master).then_some(MASTER_MS),
            Purpose::ComputerMove { revision, must_be_best },
        )
    }

    pub(crate) fn target(date: NaiveDate, purpose: Purpose) -> Self {
        Self { task: daily_target_task(date), time_limit_ms: None, purpose }
    }

    pub(crate) fn hint(line: &GameMoves, revision: u32) -> Result<Self, Failure> {
        Self::new(Task::advise(line.end(), line.rules()), Some(HINT_MS), Purpose::Hint { revision })
    }

    /// The hint's own task, so that the hint goes on from where this stops.
    pub(crate) fn ponder(line: &GameMoves) -> Result<Self, Failure> {
        Self::new(Task::advise(line.end(), line.rules()), Some(PONDER_ROUND_MS), Purpose::Ponder)
    }

    pub(crate) fn best_turn(
        board: u32,
        position: Position,
        rules: Rules,
        deep: bool,
    ) -> Result<Self, Failure> {
        let limit = if deep { PROOF_MS } else { BEST_TURN_MS };
        Self::new(
            Task::best_turn(position, rules),
            Some(limit),
            Purpose::BestTurn { board, position },
        )
    }

    pub(crate) fn analysis(line: &GameMoves, deep: bool) -> Result<Self, Failure> {
        let position = line.end();
        let limit = if deep { PROOF_MS } else { QUICK_ANALYSIS_MS };
        Self::new(
            Task::analyse(position, line.rules()),
            Some(limit),
            Purpose::Analysis { position, rules: line.rules() },
        )
    }

    pub(crate) fn review(line: GameMoves, ply: usize) -> Result<Self, Failure> {
        let position = line.positions()[ply];
        let provable = position.stones_in_play() <= REVIEW_PROOF_STONES;
        let limit = if provable { PROOF_MS } else { REVIEW_ESTIMATE_MS };
        Self::new(Task::analyse(position, line.rules()), Some(limit), Purpose::Review { line, ply })
    }

    /// Values the position in which a move is tried, as a review would have.
    pub(crate) fn before_attempt(line: GameMoves, ply: usize) -> Result<Self, Failure> {
        let purpose = Purpose::BeforeAttempt { line: line.clone(), ply };
        Ok(Self { purpose, ..Self::review(line, ply)? })
    }

    /// The best play after `pit`, were it sown at `ply`.
    pub(crate) fn attempt(line: GameMoves, ply: usize, pit: Pit) -> Result<Self, Failure> {
        let task = Task::advise(line.positions()[ply].sow(pit, line.rules())?, line.rules());
        Self::new(task, Some(HINT_MS), Purpose::Attempt { line, ply, pit })
    }

    fn new(
        task: Option<Task>,
        time_limit_ms: Option<u32>,
        purpose: Purpose,
    ) -> Result<Self, Failure> {
        Ok(Self { task: task.ok_or(Failure::GameOver)?, time_limit_ms, purpose })
    }
}

fn is_from_classics_start(line: &GameMoves) -> bool {
    let start = line.start();
    let is_usual = |side| start.row(side) == [4; 6] && start.store(side) == 0;
    line.rules() == Rules::default() && is_usual(Side::Bottom) && is_usual(Side::Top)
}
