//! Prints positions at the book's edge: where Master first has to search, in games against
//! random sowings. Master is the top side, and moves first in every other game.
//!
//! Its arguments are how many, and the rules.

use std::collections::HashSet;
use std::error::Error;

use mancala_engine::{APP_MEMORY, Engine, Level, SLICE_NODES, Task, book_edge};
use mancala_rules::{Position, Rules, Side};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args().nth(1).ok_or("how many?")?.parse()?;
    let rules: Rules = std::env::args().nth(2).ok_or("which rules?")?.parse()?;
    let edge = book_edge(6, rules).ok_or("those rules have no book")?;
    let mut engine = Engine::with_shipped_data(APP_MEMORY)?;
    let (mut rng, mut seen) = (Pcg64::seed_from_u64(0), HashSet::new());
    let mut game = 0;
    while seen.len() < count {
        game += 1;
        let first = if game % 2 == 0 { Side::Top } else { Side::Bottom };
        let mut position = Position::new([&[4; 6]; 2], [0, 0], Some(first), rules)?;
        while let Some(task) = Task::choose(position, rules, Level::Master, game) {
            let pit = if position.turn() == Some(Side::Bottom) {
                position.legal_pits(rules).choose(&mut rng)
            } else if position.stones_in_play() > edge {
                engine.begin(task.proof_only());
                while engine.owes_proof() {
                    engine.step(SLICE_NODES);
                }
                engine.answer().map(|answer| answer.best())
            } else {
                if seen.insert(position) {
                    println!("{position}");
                }
                break;
            };
            position = position.sow(pit.ok_or("no pit")?, rules)?;
        }
    }
    Ok(())
}
