//! A position while it is being set up, which may not be one yet.

use mancala_rules::{Line, MAX_PITS, Position, Rules, SetupError, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EditedPosition {
    /// How many pits of each row are on the board.
    pits: u8,
    bottom: EditedSide,
    top: EditedSide,
    turn: Side,
    pub(super) rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EditedSide {
    /// Of the largest board, so that a pit that is taken off keeps its stones.
    #[cfg_attr(test, ts(type = "Array<number>"))]
    pits: [u8; MAX_PITS as usize],
    store: u8,
}

/// Where the keypad's next count goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Caret {
    /// An index into the pits and stores in sowing order. Past the last, all have been entered.
    place: u8,
    /// Entered there so far, and waiting for their units.
    tens: u8,
    /// The player pointed at the place, and has entered nothing since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    picked: bool,
}

impl EditedPosition {
    pub(super) fn of(position: &Position, rules: Rules) -> Self {
        let side = |side| {
            let mut pits = [0; MAX_PITS as usize];
            pits[..position.pits().into()].copy_from_slice(position.row(side));
            EditedSide { pits, store: position.store(side) }
        };
        let (bottom, top) = (side(Side::Bottom), side(Side::Top));
        let turn = position.turn().unwrap_or(Side::Bottom);
        Self { pits: position.pits(), bottom, top, turn, rules }
    }

    pub(super) fn emptied(self) -> Self {
        let empty = EditedSide { pits: Default::default(), store: 0 };
        Self { bottom: empty, top: empty, ..self }
    }

    pub(super) fn game(&self) -> Result<Line, SetupError> {
        let [bottom, top] = self.rows();
        let stores = [self.bottom.store, self.top.store];
        Ok(Line::new(
            Position::new([bottom, top], stores, Some(self.turn), self.rules)?,
            self.rules,
        ))
    }

    /// A start of the same size and rules, for a draft to stand on.
    pub(super) fn any_start(&self) -> Result<Line, SetupError> {
        Ok(Line::new(Position::start(self.bounded().pits, 1)?, self.rules))
    }

    /// With a number of pits that can be drawn, whatever a save or a caller has given.
    pub(super) fn bounded(self) -> Self {
        Self { pits: self.pits.clamp(1, MAX_PITS), ..self }
    }

    pub(super) fn notation(&self) -> String {
        let mut text = String::new();
        for (row, store) in self.rows().into_iter().zip([self.bottom.store, self.top.store]) {
            let counts: Vec<String> = row.iter().map(u8::to_string).collect();
            text += &format!("{}:{store}/", counts.join(","));
        }
        text + if self.turn == Side::Bottom { "b" } else { "t" }
    }

    fn rows(&self) -> [&[u8]; 2] {
        let pits = self.bounded().pits.into();
        [&self.bottom.pits[..pits], &self.top.pits[..pits]]
    }
}
