//! What the engine can be asked.

use mancala_rules::{Line, Packed, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::Level;
use crate::data::book;

/// What to find out about a position. Each constructor gives `None` if the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub(crate) board: Packed,
    pub(crate) pits: u8,
    /// The mover's store minus the other's.
    pub(crate) lead: i32,
    pub(crate) rules: Rules,
    /// The boards that could be repeated, the one in question last. Only Oware has any.
    pub(crate) earlier: Vec<Packed>,
    pub(crate) goal: Goal,
    pub(crate) uses_book: bool,
    pub(crate) proof_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Goal {
    Choose {
        level: Level,
        seed: u64,
    },
    Target {
        seed: u64,
    },
    Advise,
    Analyse,
    RelayTurn,
    /// Every best pit, for the book.
    AllBestPits,
}

impl Task {
    /// The computer's sowing. Below Master it depends on these arguments alone, once done.
    pub fn choose(position: Position, rules: Rules, level: Level, seed: u64) -> Option<Self> {
        Self::new(position, rules, Goal::Choose { level, seed })
    }

    /// A good player's win against Medium with this `seed`. The answer's line is the whole game,
    /// and its best pit's margin is that game's. Once done, it depends on these arguments alone.
    pub fn target(position: Position, rules: Rules, seed: u64) -> Option<Self> {
        Self::new(position, rules, Goal::Target { seed })
    }

    /// A best pit, with its margin and line.
    pub fn advise(position: Position, rules: Rules) -> Option<Self> {
        Self::new(position, rules, Goal::Advise)
    }

    /// Like [`advise`](Self::advise), for a host that wants the mover's whole turn and no more.
    /// Under relay sowing its unproven turns are far better, and its line ends with the turn.
    pub fn best_turn(position: Position, rules: Rules) -> Option<Self> {
        let goal = if rules.is_relay() { Goal::RelayTurn } else { Goal::Advise };
        Self::new(position, rules, goal)
    }

    /// Every pit's margin, and the best pit's line.
    pub fn analyse(position: Position, rules: Rules) -> Option<Self> {
        Self::new(position, rules, Goal::Analyse)
    }

    /// The same task, where its position is the end of `line`. Oware needs the game so far.
    pub fn following(mut self, line: &Line) -> Self {
        if self.rules == Rules::Oware {
            let is_repeatable = |it: &&Position| it.stones_in_play() == line.end().stones_in_play();
            let repeatable = line.positions().iter().filter(is_repeatable);
            self.earlier = repeatable.filter_map(Packed::new).collect();
        }
        self
    }

    /// The same task, answered by search alone.
    pub fn without_book(self) -> Self {
        Self { uses_book: false, ..self }
    }

    /// The same task for a host that will wait for the proof: no time goes to good estimates
    /// on the way, or to the line beyond its first pit.
    pub fn proof_only(self) -> Self {
        Self { proof_only: true, ..self }
    }

    /// Its rules, which tell a host whose [data](crate::shipped_data) it needs.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The search for the book's entry for `board`.
    pub(crate) fn all_best_pits(board: Packed, rules: Rules) -> Self {
        Self {
            board,
            pits: book::PITS,
            lead: 0,
            rules,
            earlier: Vec::new(),
            goal: Goal::AllBestPits,
            uses_book: true,
            proof_only: true,
        }
    }

    fn new(position: Position, rules: Rules, goal: Goal) -> Option<Self> {
        let lead = position.margin(position.turn()?);
        let (board, pits) = (Packed::new(&position)?, position.pits());
        let earlier = Vec::from_iter((rules == Rules::Oware).then_some(board));
        Some(Self { board, pits, lead, rules, earlier, goal, uses_book: true, proof_only: false })
    }
}
