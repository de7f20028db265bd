//! Master.

use std::collections::{BTreeSet, HashSet};

use mancala_engine::{APP_MEMORY, Engine, Level, Progress, Task, book_edge};
use mancala_rules::{Pit, Position, Rules, Side};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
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
            open.extend(position.legal_pits(rules).map(|pit| position.sow(pit, rules).unwrap()));
        } else {
            engine.begin(Task::choose(position, rules, Level::Master, 0).unwrap());
            assert_eq!(engine.step(400_000), Progress::Done, "{position}");
            open.push(position.sow(engine.answer().unwrap().best(), rules).unwrap());
        }
    }
    assert!(seen.len() > 1000);
}

#[test]
fn it_varies_among_equal_pits_and_unless_winning_leaves_the_fewest_best_replies() {
    let (mut rng, mut engine, rules) = (Pcg64::seed_from_u64(4), app_engine(), Rules::default());
    let (mut minimax, mut varied, mut traps) = (Minimax::new(rules), 0, 0);
    for _ in 0..400 {
        let position = random_position(&mut rng, 4, 11);
        let (mover, equals) = (position.turn().unwrap(), minimax.best_pits(position));
        let after = |pit: Pit| position.sow(pit, rules).unwrap();
        let expected = if minimax.margin(position, mover) > 0 {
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

/// The sowing of a host whose time is up at once, and its margin if that is proven.
#[expect(clippy::unwrap_used, reason = "it runs only in tests")]
fn hurried_choice(
    engine: &mut Engine,
    position: Position,
    rules: Rules,
    seed: u64,
) -> (Pit, Option<i32>) {
    engine.begin(Task::choose(position, rules, Level::Master, seed).unwrap());
    while engine.owes_proof() {
        engine.step(1000);
    }
    let answer = engine.answer().unwrap();
    let margin = answer.margin(answer.best()).filter(|margin| margin.is_exact());
    (answer.best(), margin.map(|margin| margin.stones()))
}

#[test]
fn from_a_books_start_every_sowing_is_proven_however_short_the_time() {
    let (mut rng, mut engine) = (Pcg64::seed_from_u64(6), app_engine());
    for (rules, value) in [(Rules::CLASSIC, 8), (Rules::Mangala, 0)] {
        for game in 0..300 {
            let (master, mut assured) = [(Side::Bottom, value), (Side::Top, -value)][game % 2];
            let mut position = Position::start(6, 4).unwrap();
            // A few games go on past the book.
            let last_stones = if game < 10 { 0 } else { book_edge(6, rules).unwrap() };
            while position.turn().is_some() && position.stones_in_play() > last_stones {
                let mut pit = position.legal_pits(rules).choose(&mut rng).unwrap();
                if position.turn() == Some(master) && position.legal_pits(rules).count() > 1 {
                    let (choice, margin) =
                        hurried_choice(&mut engine, position, rules, game as u64);
                    assert!(margin >= Some(assured), "{rules} {position}");
                    (pit, assured) = (choice, margin.unwrap());
                }
                position = position.sow(pit, rules).unwrap();
            }
            assert!(position.turn().is_some() || position.margin(master) >= assured);
        }
    }
}

#[test]
fn at_the_books_edge_it_needs_no_data_to_prove_a_best_pit() {
    let mut engine = Engine::new(APP_MEMORY);
    let mut edge = reference_values();
    edge.retain(|(position, _)| Some(position.stones_in_play()) <= book_edge(6, Rules::CLASSIC));
    let (position, margins) = edge.into_iter().max_by_key(|(it, _)| it.stones_in_play()).unwrap();
    let margins: Vec<Option<i32>> = margins.split(',').map(|text| text.parse().ok()).collect();
    let (pit, margin) = hurried_choice(&mut engine, position, Rules::CLASSIC, 0);
    assert_eq!([margin, margins[pit.index()]], [*margins.iter().max().unwrap(); 2]);
}

#[test]
fn it_owes_no_proof_where_one_might_take_too_long() {
    let (start, relay) = (Position::start(6, 4).unwrap(), Rules::AVALANCHE);
    let tasks = [
        Task::choose(start, Rules::default(), Level::Master, 0),
        Task::choose(Position::start(6, 2).unwrap(), relay, Level::Master, 0),
        Task::advise(Position::start(6, 2).unwrap(), Rules::default()),
    ];
    let mut without_book = Engine::new(0);
    for task in tasks {
        without_book.begin(task.unwrap());
        assert!(!without_book.owes_proof());
    }
}

#[test]
fn it_varies_within_the_book() {
    let (mut engine, rules) = (app_engine(), Rules::default());
    let start = Position::start(6, 4).unwrap();
    let openings = start.legal_pits(rules).map(|pit| start.sow(pit, rules).unwrap());
    let turns =
        openings.flat_map(|at| at.legal_pits(rules).map(move |pit| at.sow(pit, rules).unwrap()));
    let varied = turns.filter(|&position| {
        let picks = (0..12).map(|seed| hurried_choice(&mut engine, position, rules, seed).0);
        BTreeSet::from_iter(picks).len() > 1
    });
    assert!(varied.count() > 0);
}
