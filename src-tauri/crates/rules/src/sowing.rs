//! Making a move, and what it did.

use thiserror::Error;

use crate::hand::Hand;
use crate::{Event, Line, Pit, Place, Position, Rules, Side};

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// The board has fewer pits.
    #[error("this board has no pit {0}")]
    NoSuchPit(Pit),
    /// The pit holds no stone.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// The opponent's row is empty, and the pit's stones would not reach it.
    #[error("pit {0} does not reach the opponent's empty row")]
    MustFeed(Pit),
}

/// The first move of a sequence that cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("move {number}: {cause}")]
pub struct IllegalMove {
    /// Its place in the sequence, from 1.
    pub number: usize,
    /// What is wrong with it.
    pub cause: MoveError,
}

/// One move, summed up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sowing {
    /// The position that it was made in.
    pub before: Position,
    /// The position that it led to.
    pub after: Position,
    /// Who made it.
    pub mover: Side,
    /// The pit that they chose.
    pub pit: Pit,
    /// Every step, in order.
    pub events: Vec<Event>,
    /// The pits that it picked up. A relay has several.
    pub lifted: Vec<Place>,
    /// Where each stone was dropped, in order.
    pub path: Vec<Place>,
    /// The pits that it captured, from the one in which the last stone landed.
    pub captured_pits: Vec<Place>,
    /// All their stones.
    pub captured: u8,
    swept: [u8; 2],
}

impl Sowing {
    fn sum_up(
        before: Position,
        after: Position,
        mover: Side,
        pit: Pit,
        events: Vec<Event>,
    ) -> Self {
        let (mut lifted, mut path, mut captured_pits) = (Vec::new(), Vec::new(), Vec::new());
        let (mut captured, mut swept) = (0, [0; 2]);
        for event in &events {
            match event {
                Event::Lift { from, .. } => lifted.push(*from),
                Event::Drop { into } => path.push(*into),
                Event::Capture { pits, stones, .. } => {
                    (captured_pits, captured) = (pits.clone(), *stones)
                }
                Event::Sweep { stones, into, .. } => swept[into.side() as usize] += stones,
                Event::StoneStays { .. }
                | Event::CaptureRefused { .. }
                | Event::MustFeed { .. }
                | Event::Stop { .. }
                | Event::Skip { .. }
                | Event::NothingOpposite { .. }
                | Event::ExtraTurn { .. }
                | Event::End => {}
            }
        }
        Self { before, after, mover, pit, events, lifted, path, captured_pits, captured, swept }
    }

    /// Where the last stone landed.
    pub fn landing(&self) -> Place {
        self.path[self.path.len() - 1]
    }

    /// Whether it earned an extra turn.
    pub fn goes_again(&self) -> bool {
        self.after.turn() == Some(self.mover)
    }

    /// What the mover's store gained, a sweep included.
    pub fn banked(&self) -> u8 {
        self.after.store(self.mover) - self.before.store(self.mover)
    }

    /// How many stones it dropped in the opponent's row.
    pub fn given(&self) -> usize {
        self.path.iter().filter(|place| place.side() != self.mover).count()
    }

    /// The opponent's pits among those captured.
    pub fn victims(&self) -> impl Iterator<Item = Place> {
        self.captured_pits.iter().copied().filter(|place| place.side() != self.mover)
    }

    /// What the end of the game swept into `side`'s store.
    pub fn swept_for(&self, side: Side) -> u8 {
        self.swept[side as usize]
    }
}

impl Position {
    /// The pits that the side to move may sow, lowest first.
    pub fn legal_pits(&self, rules: Rules) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        let position = *self;
        Pit::row(self.pits()).filter(move |&pit| rules.check_move(&position, pit).is_ok())
    }

    /// The position after the side to move sows `pit`. Only a [`Line`] can tell a repeat in Oware.
    pub fn sow(&self, pit: Pit, rules: Rules) -> Result<Self, MoveError> {
        let mover = rules.check_move(self, pit)?;
        Ok(rules.sow(Hand { board: *self, mover, report: &mut drop }, pit, &[]))
    }

    /// Like [`sow`](Self::sow), with everything that happened on the way.
    pub fn sowing(&self, pit: Pit, rules: Rules) -> Result<Sowing, MoveError> {
        self.sowing_after(&[], pit, rules)
    }

    pub(crate) fn sowing_after(
        &self,
        earlier: &[Self],
        pit: Pit,
        rules: Rules,
    ) -> Result<Sowing, MoveError> {
        let (mover, mut events) = (rules.check_move(self, pit)?, Vec::new());
        let report = &mut |event| events.push(event);
        let after = rules.sow(Hand { board: *self, mover, report }, pit, earlier);
        Ok(Sowing::sum_up(*self, after, mover, pit, events))
    }

    /// The sowing of each legal pit.
    pub fn sowings(&self, rules: Rules) -> impl Iterator<Item = Sowing> + use<> {
        let position = *self;
        self.legal_pits(rules).filter_map(move |pit| position.sowing(pit, rules).ok())
    }

    /// The position after `moves`, each made by whoever is then to move.
    pub fn play(&self, moves: &[Pit], rules: Rules) -> Result<Self, IllegalMove> {
        Ok(Line::new(*self, rules).after(moves)?.end())
    }
}
