//! A start, its rules and the moves made from it.

use serde::{Deserialize, Serialize};

use crate::{
    IllegalMove, MoveError, NotationError, Pit, Position, Rules, Side, Sowing, format_moves,
    parse_moves,
};

/// A [`Line`] in notation, as the UI and the save hold it. It may be wrong in any way.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct LineText {
    /// The start.
    pub position: String,
    /// A digit a sowing.
    pub moves: String,
    /// The game.
    pub rules: Rules,
}

/// A sequence of moves, all of them legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "LineText", into = "LineText")]
pub struct Line {
    rules: Rules,
    moves: Vec<Pit>,
    positions: Vec<Position>,
}

impl Line {
    /// A game that has yet to begin. `start` must be a position under `rules`.
    pub fn new(start: Position, rules: Rules) -> Self {
        Self { rules, moves: Vec::new(), positions: vec![start] }
    }

    /// Reads a position and its moves.
    pub fn parse(position: &str, moves: &str, rules: Rules) -> Result<Self, NotationError> {
        Ok(Self::new(Position::parse(position, rules)?, rules).after(&parse_moves(moves)?)?)
    }

    /// This line and then `moves`, each made by whoever is to move.
    pub fn after(mut self, moves: &[Pit]) -> Result<Self, IllegalMove> {
        for (&pit, number) in moves.iter().zip(1..) {
            self.sow(pit).map_err(|cause| IllegalMove { number, cause })?;
        }
        Ok(self)
    }

    /// The game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Both sides' pits, in order.
    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position after the last.
    pub fn end(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The index of the first sowing in the turn that the sowing at `index` belongs to.
    pub fn turn_start(&self, index: usize) -> usize {
        let is_another_turn = |before: &Position| before.turn() != self.positions[index].turn();
        self.positions[..index].iter().rposition(is_another_turn).map_or(0, |last| last + 1)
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

    /// What sowing `pit` next would do.
    pub fn next_sowing(&self, pit: Pit) -> Result<Sowing, MoveError> {
        self.end().sowing_after(&self.positions, pit, self.rules)
    }

    /// The same for each legal pit.
    pub fn next_sowings(&self) -> impl Iterator<Item = Sowing> {
        self.legal_pits().filter_map(|pit| self.next_sowing(pit).ok())
    }

    /// Adds a move.
    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, MoveError> {
        let sowing = self.next_sowing(pit)?;
        self.moves.push(pit);
        self.positions.push(sowing.after);
        Ok(sowing)
    }

    /// The pits that may be sown next.
    pub fn legal_pits(&self) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        self.end().legal_pits(self.rules)
    }

    /// What each move did.
    pub fn sowings(&self) -> impl Iterator<Item = Sowing> {
        let mut again = self.first_moves(0);
        self.moves.iter().filter_map(move |&pit| again.sow(pit).ok())
    }

    /// The line as it was after `count` moves.
    pub fn first_moves(&self, count: usize) -> Self {
        let mut line = self.clone();
        line.truncate(count);
        line
    }

    /// How many moves there are up to the last one by `side`.
    pub fn played_by(&self, side: Side) -> usize {
        let boards = &self.positions[..self.moves.len()];
        boards.iter().rposition(|board| board.turn() == Some(side)).map_or(0, |last| last + 1)
    }

    /// Keeps only the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.positions.truncate(self.moves.len() + 1);
    }
}

impl TryFrom<LineText> for Line {
    type Error = NotationError;

    fn try_from(text: LineText) -> Result<Self, NotationError> {
        Self::parse(&text.position, &text.moves, text.rules)
    }
}

impl From<Line> for LineText {
    fn from(line: Line) -> Self {
        Self {
            position: line.start().to_string(),
            moves: format_moves(&line.moves),
            rules: line.rules,
        }
    }
}
