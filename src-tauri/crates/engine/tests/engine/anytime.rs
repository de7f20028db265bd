//! A host can stop the engine between any two steps.

use mancala_engine::{
    APP_MEMORY, DataError, Engine, Level, Progress, SLICE_NODES, Task, shipped_data,
};
use mancala_rules::{Position, Rules};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::support::*;

#[test]
fn a_margin_is_right_from_the_moment_that_it_is_called_exact() {
    let (mut estimates, mut proofs) = (0, 0);
    let large = |(position, _): &(Position, _)| (26..=28).contains(&position.stones_in_play());
    let mut engine = app_engine();
    for (index, (position, expected)) in reference_values().into_iter().filter(large).enumerate() {
        let truth: Vec<Option<i32>> = expected.split(',').map(|text| text.parse().ok()).collect();
        let is_advice = index % 2 == 0;
        let ask = if is_advice { Task::advise } else { Task::analyse };
        engine.begin(ask(position, Rules::default()).unwrap());
        while engine.step(1000) == Progress::Pending {
            let answer = engine.answer().unwrap();
            for pit in position
                .legal_pits(Rules::default())
                .filter(|&pit| !is_advice || pit == answer.best())
            {
                let margin = answer.margin(pit).unwrap();
                if margin.is_exact() {
                    assert_eq!(Some(margin.stones()), truth[pit.index()], "{position}");
                    assert!(!is_advice || truth.iter().max() == Some(&truth[pit.index()]));
                    proofs += 1;
                } else {
                    estimates += 1;
                }
            }
        }
    }
    assert!(estimates > 50 && proofs > 50, "{estimates} estimates and {proofs} proofs");
}

#[test]
fn the_sowings_called_proven_are_best_play() {
    let (mut rng, rules) = (Pcg64::seed_from_u64(5), Rules::default());
    let (mut minimax, mut partly_proven) = (Minimax::new(rules), 0);
    for _ in 0..20 {
        let (position, mut engine) = (random_position(&mut rng, 4, 14), Engine::new(0));
        engine.begin(Task::advise(position, rules).unwrap());
        loop {
            let is_done = engine.step(20) == Progress::Done;
            let answer = engine.answer().unwrap();
            let (proven, guessed) = answer.best_line().split_at(answer.proven_sowings());
            proven.iter().fold(position, |at, pit| {
                assert!(minimax.best_pits(at).contains(pit), "{position} {answer:?}");
                at.sow(*pit, rules).unwrap()
            });
            partly_proven += usize::from(!proven.is_empty() && !guessed.is_empty());
            if is_done {
                assert_eq!(guessed, [], "{position}");
                break;
            }
        }
    }
    assert!(partly_proven > 0);
}

#[test]
fn the_largest_boards_get_a_whole_answer_from_short_steps() {
    let (mut rng, mut engine) = (Pcg64::seed_from_u64(2), app_engine());
    for rules in Rules::all_kalah() {
        let position = random_position(&mut rng, 7, 120);
        engine.begin(Task::analyse(position, rules).unwrap());
        for _ in 0..20 {
            let before = engine.nodes();
            assert_eq!(engine.step(SLICE_NODES), Progress::Pending);
            assert!(engine.nodes() - before < 3 * u64::from(SLICE_NODES));

            let answer = engine.answer().unwrap();
            let margin = |pit| answer.margin(pit).unwrap().stones();
            assert_eq!(position.legal_pits(rules).map(margin).max(), Some(margin(answer.best())));
            let mut turns = vec![position.turn()];
            answer.best_line().iter().fold(position, |at, &pit| {
                let after = at.sow(pit, rules).unwrap();
                turns.push(after.turn());
                after
            });
            turns.dedup();
            assert!(turns.len() == 3 || turns.ends_with(&[None]), "{rules} {position} {answer:?}");
        }
    }
}

#[test]
fn a_dropped_task_leaves_no_trace_in_the_next() {
    let (mut engine, values) = (app_engine(), reference_values());
    let start = Position::start(6, 4).unwrap();
    for (steps, (position, expected)) in values.into_iter().step_by(10).take(20).enumerate() {
        engine.begin(Task::analyse(start, Rules::default()).unwrap().without_book());
        for _ in 0..=steps {
            assert_eq!(engine.step(SLICE_NODES), Progress::Pending);
        }
        let answer = finish(&mut engine, Task::analyse(position, Rules::default()));
        assert_eq!(margins(&answer, 6), expected, "{position}");
    }
}

#[test]
fn a_finished_game_has_no_task_and_an_idle_engine_no_answer() {
    let (over, rules) = ("0,0:3/0,0:5/-".parse().unwrap(), Rules::default());
    assert!(Task::choose(over, rules, Level::Easy, 0).is_none());
    assert!(Task::advise(over, rules).is_none() && Task::analyse(over, rules).is_none());
    let mut engine = Engine::new(0);
    assert_eq!((engine.step(SLICE_NODES), engine.answer()), (Progress::Done, None));
}

#[test]
fn the_data_keeps_to_its_budget() {
    let sizes = [Rules::CLASSIC, Rules::Mangala, Rules::Oware].map(|it| shipped_data(it).len());
    assert!(sizes.iter().sum::<usize>() <= 1_680_000, "{sizes:?}");
}

#[test]
fn one_games_data_leaves_the_others_alone() {
    let (mut engine, start) = (Engine::new(APP_MEMORY), Position::start(6, 4).unwrap());
    let mut has_book = |loaded, rules| {
        engine.load_data(shipped_data(loaded)).unwrap();
        engine.begin(Task::choose(start, rules, Level::Master, 0).unwrap());
        engine.owes_proof()
    };
    assert!(!has_book(Rules::Mangala, Rules::CLASSIC));
    assert!(has_book(Rules::AVALANCHE, Rules::CLASSIC));
    assert!(has_book(Rules::Oware, Rules::Mangala));
    assert!(!has_book(Rules::Oware, Rules::STANDARD_KALAH));
}

#[test]
fn bad_data_is_refused_and_the_good_is_kept() {
    let data = shipped_data(Rules::CLASSIC);
    let mut flipped = data.to_vec();
    flipped[data.len() - 2] ^= 2;
    let mut engine = app_engine();
    assert_eq!(engine.load_data(b""), Err(DataError::Foreign));
    assert_eq!(engine.load_data(b"<!doctype html>"), Err(DataError::Foreign));
    assert_eq!(engine.load_data(&data[..10]), Err(DataError::Damaged));
    assert_eq!(engine.load_data(&data[..data.len() - 10]), Err(DataError::Damaged));
    assert_eq!(engine.load_data(&flipped), Err(DataError::Damaged));

    engine.begin(Task::advise(Position::start(6, 4).unwrap(), Rules::default()).unwrap());
    engine.step(50_000);
    let answer = engine.answer().unwrap();
    assert!(answer.margin(answer.best()).unwrap().is_exact(), "the book knows the start");
}

#[test]
fn advice_that_is_begun_again_goes_on_from_where_it_stopped() {
    let large = |(position, _): &(Position, _)| position.stones_in_play() == 28;
    let (position, _) = reference_values().into_iter().find(large).unwrap();
    let task = || Task::advise(position, Rules::default());
    let (mut unbroken, mut resumed) = (app_engine(), app_engine());
    let answer = finish(&mut unbroken, task());
    let slices = unbroken.nodes() / u64::from(SLICE_NODES);
    assert!(slices > 10);
    for _ in 0..slices / 2 {
        resumed.begin(task().unwrap());
        resumed.step(SLICE_NODES);
    }
    assert_eq!((finish(&mut resumed, task()), resumed.nodes()), (answer, unbroken.nodes()));
}

#[test]
fn advice_starts_afresh_once_the_data_has_arrived() {
    let task = || Task::advise(Position::start(7, 8).unwrap(), Rules::default()).unwrap();
    let (mut early, mut late) = (app_engine(), Engine::new(APP_MEMORY));
    late.begin(task());
    late.load_data(shipped_data(Rules::CLASSIC)).unwrap();
    for engine in [&mut early, &mut late] {
        engine.begin(task());
        engine.step(SLICE_NODES);
    }
    assert_eq!(late.answer(), early.answer());
}
