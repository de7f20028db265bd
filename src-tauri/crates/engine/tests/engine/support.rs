#![expect(clippy::unwrap_used, reason = "these helpers run only in tests")]

use std::collections::HashMap;

use mancala_engine::{APP_MEMORY, Answer, Engine, Progress, SLICE_NODES, Task};
use mancala_rules::{Pit, Position, Rules, Side};
use rand::Rng;

pub fn app_engine() -> Engine {
    Engine::with_shipped_data(APP_MEMORY).unwrap()
}

pub fn finish(engine: &mut Engine, task: Option<Task>) -> Answer {
    finish_in_slices(engine, task, SLICE_NODES)
}

pub fn finish_in_slices(engine: &mut Engine, task: Option<Task>, slice: u32) -> Answer {
    engine.begin(task.unwrap());
    while engine.step(slice) == Progress::Pending {}
    engine.answer().unwrap()
}

/// Each pit's margin, written as in values.tsv. Every one must be exact.
pub fn margins(answer: &Answer, pits: u8) -> String {
    let written = (1..=pits).map(|number| match answer.margin(Pit::new(number).unwrap()) {
        Some(margin) => {
            assert!(margin.is_exact());
            margin.stones().to_string()
        }
        None => "x".into(),
    });
    written.collect::<Vec<_>>().join(",")
}

/// The reference positions, each with its margins.
pub fn reference_values() -> Vec<(Position, &'static str)> {
    let table = include_str!("../../../../../tests/vectors/values.tsv");
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    rows.map(|fields| (fields[1].parse().unwrap(), fields[2])).collect()
}

/// A position with `stones` in play, at least two, and a few in the stores.
pub fn random_position(rng: &mut impl Rng, pits: u8, stones: u8) -> Position {
    let mut rows = [vec![0; pits.into()], vec![0; pits.into()]];
    for stone in 0..usize::from(stones) {
        let side = if stone < 2 { stone } else { rng.random_range(0..2) };
        rows[side][usize::from(rng.random_range(0..pits))] += 1;
    }
    let stores = [(); 2].map(|()| rng.random_range(0..=4.min((120 - stones) / 2)));
    let turn = if rng.random() { Side::Bottom } else { Side::Top };
    Position::new([&rows[0], &rows[1]], stores, Some(turn), Rules::default()).unwrap()
}

/// A plain minimax over the stone-by-stone rules. It shares no code with the engine.
pub struct Minimax {
    rules: Rules,
    known: HashMap<Position, i32>,
}

impl Minimax {
    pub fn new(rules: Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    /// The mover's final margin after `pit`.
    pub fn after(&mut self, position: Position, pit: Pit) -> i32 {
        self.margin(position.sow(pit, self.rules).unwrap(), position.turn().unwrap())
    }

    /// The final margin of `side`.
    pub fn margin(&mut self, position: Position, side: Side) -> i32 {
        let Some(mover) = position.turn() else { return position.margin(side) };
        let best = self.known.get(&position).copied().unwrap_or_else(|| {
            let best =
                position.legal_pits(self.rules).map(|pit| self.after(position, pit)).max().unwrap();
            self.known.insert(position, best);
            best
        });
        if mover == side { best } else { -best }
    }

    pub fn best_pits(&mut self, position: Position) -> Vec<Pit> {
        let Some(mover) = position.turn() else { return Vec::new() };
        let best = self.margin(position, mover);
        position.legal_pits(self.rules).filter(|&pit| self.after(position, pit) == best).collect()
    }
}
