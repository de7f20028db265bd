//! A position, with what each legal move would do.

use mancala_rules::{Event, Pit, Place, Position, Rules, Side};
use serde::Serialize;

use super::result::Ending;
use crate::game::GameMoves;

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
    opposite: Place,
    stones: u8,
}

impl BoardView {
    /// The board after the first `ply` moves of `line`.
    pub fn new(line: &GameMoves, ply: usize) -> Self {
        let position = line.positions()[ply];
        let side =
            |side| SideView { pits: position.row(side).to_vec(), store: position.store(side) };
        let sown = |at: usize| Some(Place::in_row(line.positions()[at].turn()?, line.moves()[at]));
        let last_turn: Vec<Place> =
            (line.turn_start(ply.saturating_sub(1))..ply).filter_map(sown).collect();
        let preview = |pit| Preview::new(&position, pit, line.rules());
        Self {
            position: position.to_string(),
            bottom: side(Side::Bottom),
            top: side(Side::Top),
            turn: position.turn(),
            moves: position.legal_pits().filter_map(preview).collect(),
            last: last_turn.last().copied(),
            last_turn,
            ending: position.turn().is_none().then(|| Ending::of(&position)),
            decided_for: position.majority(),
        }
    }

    pub fn without_moves(self) -> Self {
        Self { moves: Vec::new(), ..self }
    }
}

impl Preview {
    fn new(position: &Position, pit: Pit, rules: Rules) -> Option<Self> {
        let from = Place::in_row(position.turn()?, pit);
        let (_, events) = position.sow_with_events(pit, rules).ok()?;
        let mut preview = Self {
            from,
            path: Vec::new(),
            landing: from,
            extra_turn: false,
            capture: None,
            ends_game: false,
        };
        for event in events {
            match event {
                Event::Drop { into } => {
                    preview.landing = into;
                    if !preview.path.contains(&into) {
                        preview.path.push(into);
                    }
                }
                Event::Capture { opposite, stones, .. } => {
                    preview.capture = Some(CapturePreview { opposite, stones });
                }
                Event::ExtraTurn { .. } => preview.extra_turn = true,
                Event::End => preview.ends_game = true,
                _ => {}
            }
        }
        Some(preview)
    }
}
