//! How a command gets the engine's answer, which is worked out outside the session's lock.
//!
//! A command asks its [`Oracle`] and is halted there. Once the host has the answer, the command is
//! run again from its start. So it checks anew whatever it checked before, and ends its own search.

use mancala_engine::{Answer, Task};
use mancala_rules::{Line, Position, Rules};

use crate::failure::Failure;

/// Work for the engine.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub task: Task,
    pub time_limit_ms: Option<u32>,
    pub needs_book: bool,
}

impl Search {
    /// The `task` at the end of `line`. With no limit it runs until it is done.
    pub fn new(
        line: &Line,
        task: impl FnOnce(Position, Rules) -> Option<Task>,
        time_limit_ms: Option<u32>,
    ) -> Result<Self, Failure> {
        let task = task(line.end(), line.rules()).ok_or(Failure::GameOver)?.following(line);
        Ok(Self { task, time_limit_ms, needs_book: false })
    }
}

/// Why a command did not get to its end.
pub(crate) enum Halt {
    Failed(Failure),
    Needs(Box<Search>),
}

impl<E: Into<Failure>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// The task that the engine has answered for this command, if it has had its turn.
#[derive(Clone, Copy)]
pub(crate) struct Oracle<'a>(pub Option<(&'a Task, &'a Answer)>);

impl<'a> Oracle<'a> {
    pub fn ask(self, search: Search) -> Result<&'a Answer, Halt> {
        match self.0 {
            Some((task, answer)) if *task == search.task => Ok(answer),
            _ => Err(Halt::Needs(Box::new(search))),
        }
    }

    pub fn has_answered(self) -> bool {
        self.0.is_some()
    }
}
