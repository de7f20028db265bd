//! What the bottom side can force within a few turns of Oware, by trying every line.

use mancala_rules::{Line, Pit, Side};

use crate::Goal;

/// Each pit of the side to move, with what the bottom side is then sure of once it has sown `turns`
/// more times, this sowing included: 1 for a won game if `goal` is to win, or else its store.
pub fn forced_by_pit(game: &Line, goal: Goal, turns: usize) -> Vec<(Pit, u8)> {
    let after = |pit| (pit, sow(&mut game.clone(), pit, goal, turns, (0, u8::MAX)));
    Vec::from_iter(game.legal_pits().map(after))
}

/// What the game as it stands gives the bottom side, on the scale of [`forced_by_pit`].
pub(crate) fn reached(game: &Line, goal: Goal) -> u8 {
    let end = game.end();
    match goal {
        Goal::Win => u8::from(end.turn().is_none() && end.margin(Side::Bottom) > 0),
        Goal::Draw | Goal::Stones | Goal::Most => end.store(Side::Bottom),
    }
}

fn sow(game: &mut Line, pit: Pit, goal: Goal, turns: usize, window: (u8, u8)) -> u8 {
    let (moves, is_own) = (game.moves().len(), game.end().turn() == Some(Side::Bottom));
    game.sow(pit).expect("the pit is legal");
    let value = search(game, goal, turns - usize::from(is_own), window);
    game.truncate(moves);
    value
}

fn search(game: &mut Line, goal: Goal, turns: usize, (mut least, mut most): (u8, u8)) -> u8 {
    let Some(mover) = game.end().turn().filter(|_| turns > 0) else { return reached(game, goal) };
    for pit in game.legal_pits() {
        let value = sow(game, pit, goal, turns, (least, most));
        if mover == Side::Bottom {
            least = least.max(value)
        } else {
            most = most.min(value)
        }
        if least >= most {
            break;
        }
    }
    if mover == Side::Bottom { least } else { most }
}
