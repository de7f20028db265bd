//! Oware, by the Abapa rules: no store is sown, twos and threes are captured, and an opponent with
//! no stones must be fed.

use crate::hand::{Hand, Route};
use crate::packed::FAR;
use crate::{Event, Packed, Pit, Place, Position, Row, Side, Sower, Sown, StopReason};

pub(crate) const ROUTE: Route = Route { skips_origin: true, has_store: false, leaves_one: false };

const fn is_ripe(stones: u8) -> bool {
    matches!(stones, 2 | 3)
}

/// Whether sowing `pit` would leave the opponent with the empty row that they have.
pub(super) fn starves(position: &Position, mover: Side, pit: Pit) -> bool {
    let reaches = position.row(mover)[pit.index()] > position.pits() - pit.number();
    !reaches && position.row(!mover).iter().all(|&stones| stones == 0)
}

pub(super) fn has_move(position: &Position, mover: Side) -> bool {
    Pit::row(position.pits())
        .any(|pit| position.row(mover)[pit.index()] > 0 && !starves(position, mover, pit))
}

/// `earlier` holds the positions of the game so far.
pub(super) fn sow(mut hand: Hand<'_>, pit: Pit, earlier: &[Position]) -> Position {
    let (mover, opponent) = (hand.mover, !hand.mover);
    let landing = hand.sow(Place::in_row(mover, pit), ROUTE);
    let reached = landing.pit().filter(|_| landing.side() == opponent).map_or(0, Pit::number);
    let backwards = Pit::row(reached).rev().map(|pit| Place::in_row(opponent, pit));
    let pits = Vec::from_iter(backwards.take_while(|&pit| is_ripe(hand.board.stones(pit))));
    let ripe: u8 = pits.iter().map(|&pit| hand.board.stones(pit)).sum();
    if ripe > 0 && ripe == hand.board.row(opponent).iter().sum() {
        (hand.report)(Event::CaptureRefused { pits });
    } else if ripe > 0 {
        hand.capture(pits);
    }

    let after = hand.board.with_turn_unchecked(Some(opponent));
    let reason = match after.majority() {
        Some(_) => StopReason::Majority,
        None if !has_move(&after, opponent) => StopReason::CannotFeed,
        None if earlier.contains(&after) => StopReason::Repeat,
        None => {
            if after.row(mover).iter().all(|&stones| stones == 0) {
                (hand.report)(Event::MustFeed { side: opponent });
            }
            return after;
        }
    };
    (hand.report)(Event::Stop { reason });
    hand.end_game(|owner| owner)
}

/// The row `own` without the pits that may not be sown against `other`.
#[inline(always)]
pub(crate) fn allowed(own: Row, other: Row, pits: usize) -> Row {
    if !other.is_empty() {
        return own;
    }
    let too_short = own.sowable().filter(|&index| usize::from(own.stones(index)) < pits - index);
    too_short.fold(own, Row::emptied)
}

/// Knows nothing of the stores or of repeats: see [`Sower::sow_after`].
pub(crate) fn sow_packed(sower: &Sower, board: Packed, index: usize) -> Sown {
    let spread = sower.spread(index, board.stones(index));
    let (own, sown) =
        (board.own().emptied(index).plus(spread.own), board.other().plus(spread.other));
    let mut other = sown;
    if sower.sees_captures() {
        let backwards = (FAR..=usize::from(spread.last)).rev().map(|place| place - FAR);
        other = backwards.take_while(|&pit| is_ripe(sown.stones(pit))).fold(sown, Row::emptied);
        if other.is_empty() {
            other = sown;
        }
    }
    let gain = sown.total() - other.total();
    if allowed(other, own, sower.pits()).is_empty() {
        Sown::over(gain + own.total() - other.total())
    } else {
        Sown::going_on(own, other, gain, false)
    }
}

/// Ends the game after `sown` if a store then holds more than half, or its board has been seen.
#[inline(always)]
pub(crate) fn judge(sown: Sown, lead: i32, trail: &Trail) -> Sown {
    let Sown { board, gain, .. } = sown;
    let is_over =
        (lead + gain).abs() > board.stones_in_play() || gain == 0 && trail.has_next(board);
    if is_over { Sown::over(gain + board.other().total() - board.own().total()) } else { sown }
}

/// The boards that a game has been through, up to the one in which a move is being chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    boards: Vec<Packed>,
    /// How many of them have each hash, which spares most searches of the list.
    hashes: Box<[u16; 1024]>,
}

impl Trail {
    /// Of `boards`, between which the turn always passes.
    pub fn of(boards: &[Packed]) -> Self {
        let mut trail = Self { boards: Vec::new(), hashes: Box::new([0; 1024]) };
        boards.iter().for_each(|&board| trail.push(board));
        trail
    }

    /// Goes on to `board`.
    #[inline]
    pub fn push(&mut self, board: Packed) {
        self.boards.push(board);
        self.hashes[hash(board)] = self.hashes[hash(board)].wrapping_add(1);
    }

    /// Goes back one board.
    #[inline]
    pub fn pop(&mut self) {
        if let Some(board) = self.boards.pop() {
            self.hashes[hash(board)] = self.hashes[hash(board)].wrapping_sub(1);
        }
    }

    /// Whether `board` has been met with the side to move that moves next.
    #[inline(always)]
    fn has_next(&self, board: Packed) -> bool {
        self.hashes[hash(board)] > 0
            && self.boards.iter().rev().skip(1).step_by(2).any(|&it| it == board)
    }
}

#[inline(always)]
fn hash(board: Packed) -> usize {
    let word = board.own().word() ^ board.other().word().rotate_left(4);
    (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize
}
