//! A position, with what each legal move would do.

use std::cmp::Ordering;

use mancala_rules::{Line, Place, Position, Side, Sowing};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardView {
    position: String,
    bottom: SideView,
    top: SideView,
    turn: Option<Side>,
    /// The pits that a person may sow now.
    moves: Vec<Preview>,
    /// The pit that was sown last.
    last: Option<Place>,
    /// Each pit sown in that turn so far, in order.
    last_turn: Vec<Place>,
    /// Who won, once the game is over.
    ending: Option<Ending>,
    /// Whose store holds more than half of the stones. The game still plays to its end.
    decided_for: Option<Side>,
    /// In Oware they only hold what is captured.
    stores_are_sown: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SideView {
    /// In sowing order.
    pits: Vec<u8>,
    store: u8,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Preview {
    from: Place,
    /// Each place that gets a stone, once, in order.
    path: Vec<Place>,
    landing: Place,
    extra_turn: bool,
    capture: Option<CapturePreview>,
    ends_game: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CapturePreview {
    pits: Vec<Place>,
    stones: u8,
}

impl BoardView {
    /// The board after the first `ply` moves of `line`.
    pub fn new(line: &Line, ply: usize) -> Self {
        let position = line.positions()[ply];
        let side =
            |side| SideView { pits: position.row(side).to_vec(), store: position.store(side) };
        let sown = |at: usize| Some(Place::in_row(line.positions()[at].turn()?, line.moves()[at]));
        let last_turn: Vec<Place> =
            (line.turn_start(ply.saturating_sub(1))..ply).filter_map(sown).collect();
        Self {
            position: position.to_string(),
            bottom: side(Side::Bottom),
            top: side(Side::Top),
            turn: position.turn(),
            moves: line.first_moves(ply).next_sowings().map(Preview::from).collect(),
            last: last_turn.last().copied(),
            last_turn,
            ending: position.turn().is_none().then(|| Ending::of(&position)),
            decided_for: position.majority(),
            stores_are_sown: line.rules().sows_stores(),
        }
    }

    pub fn without_moves(self) -> Self {
        Self { moves: Vec::new(), ..self }
    }
}

impl From<Sowing> for Preview {
    fn from(sowing: Sowing) -> Self {
        let is_first_visit = |&(at, place): &(usize, &Place)| !sowing.path[..at].contains(place);
        Self {
            from: Place::in_row(sowing.mover, sowing.pit),
            path: sowing
                .path
                .iter()
                .enumerate()
                .filter(is_first_visit)
                .map(|(_, it)| *it)
                .collect(),
            landing: sowing.landing(),
            extra_turn: sowing.goes_again(),
            ends_game: sowing.after.turn().is_none(),
            capture: (sowing.captured > 0)
                .then_some(CapturePreview { pits: sowing.captured_pits, stones: sowing.captured }),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Ending {
    /// Nobody wins a draw.
    winner: Option<Side>,
    /// By how many stones.
    by: u32,
}

impl Ending {
    pub fn of(end: &Position) -> Self {
        let margin = end.margin(Side::Bottom);
        let winner = match margin.cmp(&0) {
            Ordering::Greater => Some(Side::Bottom),
            Ordering::Less => Some(Side::Top),
            Ordering::Equal => None,
        };
        Self { winner, by: margin.unsigned_abs() }
    }
}
