//! Kalah: a lone last stone captures the pit opposite, and an empty row ends the game.

use crate::hand::{Hand, Route};
use crate::packed::{FAR, STORE, lies_alone};
use crate::{
    CaptureRule, Event, HouseRules, LapRule, Packed, Pit, Place, Position, Row, Sower, SowingRule,
    Sown,
};

pub(super) fn route(house: HouseRules) -> Route {
    Route { skips_origin: house.lap == LapRule::Skip, has_store: true, leaves_one: false }
}

pub(super) fn sow(mut hand: Hand<'_>, pit: Pit, house: HouseRules) -> Position {
    let mut landing = hand.sow(Place::in_row(hand.mover, pit), route(house));
    // A relay always ends: every lap leaves a stone in the store.
    while house.sowing == SowingRule::Relay
        && landing.pit().is_some()
        && hand.board.stones(landing) > 1
    {
        landing = hand.sow(landing, route(house));
    }
    if let Some(opposite) = hand.opposite_lone_stone(landing) {
        if house.capture.takes(hand.board.stones(opposite)) {
            hand.capture(vec![landing, opposite]);
        } else if house.capture == CaptureRule::Standard {
            (hand.report)(Event::NothingOpposite { landing, opposite });
        }
    }
    if hand.board.has_empty_row() { hand.end_game(|owner| owner) } else { hand.end_move(landing) }
}

#[inline(always)]
pub(crate) fn sow_packed(sower: &Sower, board: Packed, index: usize, house: HouseRules) -> Sown {
    let (mut own, mut other) = (board.own().emptied(index), board.other());
    let mut spread = sower.spread(index, board.stones(index));
    let last = loop {
        (own, other) = (own.plus(spread.own), other.plus(spread.other));
        let last = usize::from(spread.last);
        if house.sowing == SowingRule::Single || last == STORE {
            break last;
        }
        let stones = if last < FAR { own } else { other }.stones(last % FAR);
        if stones == 1 {
            break last;
        }
        if last < FAR {
            own = own.emptied(last)
        } else {
            other = other.emptied(last % FAR)
        }
        spread = sower.spread(last, stones);
    };

    let mut gain = i32::from(own.stones(STORE));
    own = own.emptied(STORE);
    if lies_alone(own, last)
        && let Some(opposite) = captured_by(last, other, sower.pits(), house.capture)
    {
        gain += 1 + i32::from(other.stones(opposite));
        (own, other) = (own.emptied(last), other.emptied(opposite));
    }

    if own.is_empty() || other.is_empty() {
        Sown::over(gain + own.total() - other.total())
    } else {
        Sown::going_on(own, other, gain, last == STORE)
    }
}

/// The pit of `other` that is banked along with a last stone alone in the mover's pit `lone`.
#[inline(always)]
pub(crate) fn captured_by(
    lone: usize,
    other: Row,
    pits: usize,
    rule: CaptureRule,
) -> Option<usize> {
    let opposite = pits - 1 - lone;
    rule.takes(other.stones(opposite)).then_some(opposite)
}
