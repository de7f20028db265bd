//! A valid state of the board.

use thiserror::Error;

use crate::{MAX_PITS, MAX_STONES, Place, Rules, Side};

/// Why some counts of stones make no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    /// The rows differ in length: bottom, then top.
    #[error("the rows differ in length: {0} pits at the bottom and {1} at the top")]
    UnevenRows(usize, usize),
    /// A row has no pit, or too many.
    #[error("a row has 1 to {MAX_PITS} pits, not {0}")]
    PitCount(usize),
    /// There are too many stones.
    #[error("a board holds at most {MAX_STONES} stones, not {0}")]
    TooManyStones(u32),
    /// Someone is to move although a row is empty.
    #[error("a row is empty, so the game is over and nobody can be to move")]
    EmptyRow,
    /// Someone is to move who has no move that Oware allows.
    #[error("the side to move has no allowed move, so the game is over")]
    NoMove,
    /// The game is over although stones are in play.
    #[error("the game is marked as over, but stones are still in the pits")]
    StonesLeft,
}

/// The stones in every pit and store, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pits: u8,
    rows: [[u8; MAX_PITS as usize]; 2],
    stores: [u8; 2],
    turn: Option<Side>,
}

impl Position {
    /// Checks a set-up. Rows and stores are bottom first; `turn` is `None` once the game is over.
    pub fn new(
        rows: [&[u8]; 2],
        stores: [u8; 2],
        turn: Option<Side>,
        rules: Rules,
    ) -> Result<Self, SetupError> {
        let [bottom, top] = rows;
        if bottom.len() != top.len() {
            return Err(SetupError::UnevenRows(bottom.len(), top.len()));
        }
        let pits = u8::try_from(bottom.len())
            .ok()
            .filter(|pits| (1..=MAX_PITS).contains(pits))
            .ok_or(SetupError::PitCount(bottom.len()))?;
        let total = bottom.iter().chain(top).chain(&stores).map(|&count| u32::from(count)).sum();
        if total > u32::from(MAX_STONES) {
            return Err(SetupError::TooManyStones(total));
        }
        let mut position = Self { pits, rows: Default::default(), stores, turn };
        for (row, counts) in position.rows.iter_mut().zip(rows) {
            row[..counts.len()].copy_from_slice(counts);
        }
        match turn {
            Some(side) => position.with_turn(side, rules),
            None if position.stones_in_play() > 0 => Err(SetupError::StonesLeft),
            None => Ok(position),
        }
    }

    /// A fresh board with `stones` in each of `pits` pits a side, the bottom to move.
    pub fn start(pits: u8, stones: u8) -> Result<Self, SetupError> {
        Self::mirrored(&vec![stones; pits.into()], Side::Bottom)
    }

    /// A fresh board on which both sides have `row`, in sowing order.
    pub fn mirrored(row: &[u8], first: Side) -> Result<Self, SetupError> {
        Self::new([row, row], [0, 0], Some(first), Rules::default())
    }

    /// The number of pits a side.
    pub const fn pits(&self) -> u8 {
        self.pits
    }

    /// The side to move, or `None` once the game is over.
    pub const fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// The stones in each of `side`'s pits, in sowing order.
    pub fn row(&self, side: Side) -> &[u8] {
        &self.rows[side as usize][..self.pits.into()]
    }

    /// The stones in `side`'s store.
    pub const fn store(&self, side: Side) -> u8 {
        self.stores[side as usize]
    }

    /// `side`'s store minus the other's.
    pub fn margin(&self, side: Side) -> i32 {
        i32::from(self.store(side)) - i32::from(self.store(!side))
    }

    /// The stones in the pits of both sides.
    pub fn stones_in_play(&self) -> u8 {
        self.rows.as_flattened().iter().sum()
    }

    /// The side whose store holds more than half of all the stones, and so cannot lose.
    pub fn majority(&self) -> Option<Side> {
        let in_play = i32::from(self.stones_in_play());
        [Side::Bottom, Side::Top].into_iter().find(|&side| self.margin(side) > in_play)
    }

    /// The stones in a pit or a store.
    pub fn stones(&self, place: Place) -> u8 {
        place.pit().map_or(self.store(place.side()), |pit| self.row(place.side())[pit.index()])
    }

    /// The same stones with `side` to move, unless the game would then be over.
    pub fn with_turn(&self, side: Side, rules: Rules) -> Result<Self, SetupError> {
        let position = self.with_turn_unchecked(Some(side));
        rules.check_unfinished(&position, side).map(|()| position)
    }

    /// The same position, seen from the other side of the table.
    pub fn turned(&self) -> Self {
        let ([bottom, top], [bottom_store, top_store]) = (self.rows, self.stores);
        let turn = self.turn.map(|side| !side);
        Self { rows: [top, bottom], stores: [top_store, bottom_store], turn, ..*self }
    }

    pub(crate) fn has_empty_row(&self) -> bool {
        self.rows.iter().any(|row| row.iter().all(|&stones| stones == 0))
    }

    pub(crate) fn at(&mut self, place: Place) -> &mut u8 {
        let side = place.side() as usize;
        match place.pit() {
            Some(pit) => &mut self.rows[side][pit.index()],
            None => &mut self.stores[side],
        }
    }

    pub(crate) const fn with_turn_unchecked(self, turn: Option<Side>) -> Self {
        Self { turn, ..self }
    }
}
