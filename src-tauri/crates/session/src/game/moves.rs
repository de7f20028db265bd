//! A start, its rules and the moves made from it.

use mancala_rules::{MoveError, Pit, Position, Rules, Side, Sowing, format_moves, parse_moves};
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::protocol::cause::TextProblem;

/// A [`GameMoves`] in notation, as the UI and the save hold it. It may be wrong in any way.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameText {
    pub position: String,
    pub moves: String,
    pub rules: Rules,
}

/// A sequence of moves, all of them legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "GameText", into = "GameText")]
pub(crate) struct GameMoves {
    rules: Rules,
    moves: Vec<Pit>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

impl GameMoves {
    pub fn new(start: Position, rules: Rules) -> Self {
        Self { rules, moves: Vec::new(), positions: vec![start] }
    }

    pub fn parse(position: &str, moves: &str, rules: Rules) -> Result<Self, Refusal> {
        let mut line = Self::new(Position::parse(position, rules)?, rules);
        for (pit, number) in parse_moves(moves)?.into_iter().zip(1..) {
            line.sow(pit).map_err(|cause| {
                Refusal::text(
                    TextProblem::illegal_move(number, cause),
                    format!("move {number}: {cause}"),
                )
            })?;
        }
        Ok(line)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    pub fn end(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The index of the first sowing in the turn that the sowing at `index` belongs to.
    pub fn turn_start(&self, index: usize) -> usize {
        let is_another_turn = |before: &Position| before.turn() != self.positions[index].turn();
        self.positions[..index].iter().rposition(is_another_turn).map_or(0, |last| last + 1)
    }

    /// The latest turn as a line of its own, if there has been a move.
    pub fn last_turn(&self) -> Option<Self> {
        let from = self.turn_start(self.moves.len().checked_sub(1)?);
        let (moves, positions) = (self.moves[from..].to_vec(), self.positions[from..].to_vec());
        Some(Self { rules: self.rules, moves, positions })
    }

    /// Whether `longer` is this game, perhaps with more moves.
    pub fn leads_to(&self, longer: &Self) -> bool {
        (self.rules, self.start()) == (longer.rules, longer.start())
            && longer.moves.starts_with(&self.moves)
    }

    /// The same game, seen from the other side of the table.
    pub fn turned(&self) -> Self {
        Self { positions: self.positions.iter().map(Position::turned).collect(), ..self.clone() }
    }

    /// The game before its first move, seen by whoever makes that.
    pub fn first_movers_start(&self) -> Self {
        let start = Self::new(self.start(), self.rules);
        if self.start().turn() == Some(Side::Top) { start.turned() } else { start }
    }

    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, MoveError> {
        let sowing = self.end().sowing(pit, self.rules)?;
        self.moves.push(pit);
        self.positions.push(sowing.after);
        Ok(sowing)
    }

    /// Keeps only the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.positions.truncate(moves + 1);
    }
}

impl TryFrom<GameText> for GameMoves {
    type Error = Refusal;

    fn try_from(text: GameText) -> Result<Self, Refusal> {
        Self::parse(&text.position, &text.moves, text.rules)
    }
}

impl From<GameMoves> for GameText {
    fn from(line: GameMoves) -> Self {
        Self {
            position: line.start().to_string(),
            moves: format_moves(&line.moves),
            rules: line.rules,
        }
    }
}
