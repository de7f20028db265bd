//! Runs one search at a time, in slices, so that any of them can be ended at once.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use mancala_engine::{APP_MEMORY, Answer, Engine, Progress, SLICE_NODES};
use mancala_session::{Failure, SearchRequest};

use crate::locked;

/// A call's place in the order that the page made them. Commands run on many threads, so a stop
/// can overtake the search that it is meant for, or fall behind the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub u64);

/// The engine, and whose turn it is to use it.
#[derive(Default)]
pub struct Searcher {
    engine: Mutex<Option<Engine>>,
    newest: AtomicU64,
}

impl Searcher {
    /// The latest ticket that has searched or stopped a search.
    pub fn newest(&self) -> Ticket {
        Ticket(self.newest.load(Ordering::Relaxed))
    }

    /// Ends every search with an earlier ticket, whether it has begun or not.
    pub fn stop_before(&self, ticket: Ticket) {
        self.newest.fetch_max(ticket.0, Ordering::Relaxed);
    }

    /// Ends any search, for a new page that numbers its calls from 1 again.
    pub fn forget_page(&self) {
        self.newest.store(0, Ordering::Relaxed);
    }

    /// Blocks until the answer is final, its time is up or a later ticket ends it.
    pub fn search(&self, request: &SearchRequest, ticket: Ticket) -> Result<Answer, Failure> {
        let limit = request.time_limit_ms().map(|ms| Duration::from_millis(ms.into()));
        let began = Instant::now();
        let check_turn = || (self.newest() == ticket).then_some(()).ok_or(Failure::Stopped);

        self.stop_before(ticket);
        check_turn()?;
        let mut engine = locked(&self.engine);
        let engine = match &mut *engine {
            Some(engine) => engine,
            none => none.insert(app_engine()?),
        };
        engine.begin(request.task());
        while engine.step(SLICE_NODES) == Progress::Pending
            && (limit.is_none_or(|limit| began.elapsed() < limit) || engine.owes_proof())
        {
            check_turn()?;
        }
        check_turn()?;
        engine.answer().ok_or(Failure::Stopped)
    }
}

/// Made on first use, so that opening the app waits for none of it.
fn app_engine() -> Result<Engine, Failure> {
    Engine::with_shipped_data(APP_MEMORY)
        .map_err(|error| Failure::Unexpected { detail: error.to_string() })
}
