//! Master.

use std::collections::{BTreeSet, HashSet};

use mancala_engine::{Engine, Level, Progress, Task};
use mancala_rules::{Pit, Position, Rules};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::support::*;

fn choice(engine: &mut Engine, position: Position, seed: u64) -> Pit {
    finish(engine, Task::choose(position, Rules::default(), Level::Master, seed)).best()
}

#[test]
fn it_sows_a_best_pit_in_the_reference_positions() {
    let mut engine = app_engine();
    for (position, margins) in reference_values().into_iter().step_by(4) {
        let margins: Vec<Option<i32>> = margins.split(',').map(|text| text.parse().ok()).collect();
        let pit = choice(&mut engine, position, 0);
        assert_eq!(Some(&margins[pit.index()]), margins.iter().max(), "{position}");
    }
}

#[test]
fn it_proves_its_move_at_once_against_every_line_of_quick() {
    let (mut engine, rules) = (app_engine(), Rules::default());
    let start = Position::start(4, 3).unwrap();
    let (mut open, mut seen) = (vec![start], HashSet::new());
    while let Some(position) = open.pop() {
        if position.turn().is_none() || !seen.insert(position) {
            continue;
        }
        if position.turn() == start.turn() {
            open.extend(position.legal_pits().map(|pit| position.sow(pit, rules).unwrap()));
        } else {
            engine.begin(Task::choose(position, rules, Level::Master, 0).unwrap());
            assert_eq!(engine.step(400_000), Progress::Done, "{position}");
            open.push(position.sow(engine.answer().unwrap().best(), rules).unwrap());
        }
    }
    assert!(seen.len() > 1000);
}

#[test]
fn it_varies_among_equal_pits_and_when_lost_leaves_the_fewest_best_replies() {
    let (mut rng, mut engine, rules) = (Pcg64::seed_from_u64(4), app_engine(), Rules::default());
    let (mut minimax, mut varied, mut traps) = (Minimax::new(rules), 0, 0);
    for _ in 0..400 {
        let position = random_position(&mut rng, 4, 11);
        let (mover, equals) = (position.turn().unwrap(), minimax.best_pits(position));
        let after = |pit: Pit| position.sow(pit, rules).unwrap();
        let expected = if minimax.margin(position, mover) >= 0 {
            varied += usize::from(equals.len() > 1);
            equals
        } else if equals.iter().all(|&pit| after(pit).turn() == Some(!mover)) {
            let mut replies = |pit| minimax.best_pits(after(pit)).len();
            let fewest = equals.iter().map(|&pit| replies(pit)).min();
            let kept: Vec<Pit> =
                equals.iter().copied().filter(|&pit| Some(replies(pit)) == fewest).collect();
            traps += usize::from(kept.len() < equals.len());
            kept
        } else {
            continue;
        };
        let chosen: BTreeSet<Pit> =
            (0..40).map(|seed| choice(&mut engine, position, seed)).collect();
        assert_eq!(Vec::from_iter(chosen), expected, "{position}");
    }
    assert!(varied >= 10 && traps >= 3, "{varied} with equals and {traps} traps");
}
