//! Mangala, as played in Turkish schools: the first stone stays behind, an even pit is captured,
//! and the owner of an empty row takes the other.

use crate::hand::{Hand, Route};
use crate::packed::{FAR, STORE, lies_alone};
use crate::{Event, Packed, Pit, Place, Position, Row, Sower, Sown};

pub(crate) const ROUTE: Route = Route { skips_origin: false, has_store: true, leaves_one: true };

pub(super) fn sow(mut hand: Hand<'_>, pit: Pit) -> Position {
    let landing = hand.sow(Place::in_row(hand.mover, pit), ROUTE);
    if landing.side() != hand.mover && hand.board.stones(landing).is_multiple_of(2) {
        hand.capture(vec![landing]);
    } else if let Some(opposite) = hand.opposite_lone_stone(landing) {
        if hand.board.stones(opposite) > 0 {
            hand.capture(vec![landing, opposite]);
        } else {
            (hand.report)(Event::NothingOpposite { landing, opposite });
        }
    }
    // Read literally, this holds also after a capture has emptied the opponent's row.
    if hand.board.has_empty_row() { hand.end_game(|owner| !owner) } else { hand.end_move(landing) }
}

pub(crate) fn sow_packed(sower: &Sower, board: Packed, index: usize) -> Sown {
    let spread = sower.spread(index, board.stones(index));
    let (own, last) = (board.own().emptied(index).plus(spread.own), usize::from(spread.last));
    let mut gain = i32::from(own.stones(STORE));
    let (mut own, mut other) = (own.emptied(STORE), board.other().plus(spread.other));
    let is_alone = lies_alone(own, last);
    if let Some(pit) =
        captured_by(last, is_alone, other, sower.pits()).filter(|_| sower.sees_captures())
    {
        gain += i32::from(is_alone) + i32::from(other.stones(pit));
        other = other.emptied(pit);
        if is_alone {
            own = own.emptied(last);
        }
    }
    if own.is_empty() || other.is_empty() {
        Sown::over(gain + other.total() - own.total())
    } else {
        Sown::going_on(own, other, gain, last == STORE)
    }
}

/// The pit of `other` that is captured by a last stone at the place `last`.
#[inline(always)]
pub(crate) fn captured_by(last: usize, is_alone: bool, other: Row, pits: usize) -> Option<usize> {
    match last.checked_sub(FAR) {
        Some(pit) => other.stones(pit).is_multiple_of(2).then_some(pit),
        None => is_alone.then(|| pits - 1 - last).filter(|&pit| other.stones(pit) > 0),
    }
}
