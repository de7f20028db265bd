//! An answer called exact is exact.

use std::thread;

use mancala_engine::{Engine, Progress, Task, Threads};
use mancala_rules::{Position, Rules};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::*;

#[test]
fn every_reference_margin_is_reproduced() {
    let (mut engine, values) = (app_engine(), reference_values());
    assert_eq!(values.len(), 280);
    for (position, expected) in values {
        let task =
            Task::analyse(position, Rules::default()).map(|it| it.without_book().proof_only());
        assert_eq!(margins(&finish(&mut engine, task), 6), expected, "{position}");
    }
}

struct Three;

impl Threads for Three {
    fn count(&self) -> usize {
        3
    }

    fn run(&self, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| (0..self.count()).for_each(|_| _ = scope.spawn(work)));
    }
}

#[test]
fn threads_change_no_margin() {
    let mut engine = app_engine();
    let large = |(position, _): &(Position, _)| (29..=33).contains(&position.stones_in_play());
    for (position, expected) in reference_values().into_iter().filter(large) {
        engine.begin(Task::analyse(position, Rules::default()).unwrap().proof_only());
        while engine.step_on(&Three, 100_000) == Progress::Pending {}
        assert_eq!(margins(&engine.answer().unwrap(), 6), expected, "{position}");
    }
}

#[test]
fn the_least_memory_and_no_data_change_no_margin() {
    let mut engine = Engine::new(0);
    let middling = |(position, _): &(Position, _)| (22..=25).contains(&position.stones_in_play());
    for (position, expected) in reference_values().into_iter().filter(middling) {
        let answer = finish(&mut engine, Task::analyse(position, Rules::default()));
        assert_eq!(margins(&answer, 6), expected, "{position}");
    }
}

#[test]
fn the_starts_of_classic_and_quick_have_their_known_margins() {
    for (pits, stones, expected) in [(6, 4, "-12,-10,8,0,-8,4"), (4, 3, "-4,6,2,-2")] {
        let task = Task::analyse(Position::start(pits, stones).unwrap(), Rules::default());
        assert_eq!(margins(&finish(&mut app_engine(), task), pits), expected);
    }
}

/// From "Solving Kalah" by Irving, Donkers and Uiterwijk. 6 by 4 takes too long for a test.
#[test]
fn the_published_boards_have_their_margins() {
    let published: [(u8, &[i32]); 3] =
        [(4, &[2, 6, 8, 2, 2, 0]), (5, &[0, 0, 8, 12]), (6, &[2, 10, 2])];
    let (mut engine, rules) = (app_engine(), "refill,empty,single".parse().unwrap());
    for (pits, margins) in published {
        for (stones, &expected) in (1..).zip(margins) {
            let answer =
                finish(&mut engine, Task::advise(Position::start(pits, stones).unwrap(), rules));
            let margin = answer.margin(answer.best()).unwrap();
            assert_eq!(
                (margin.stones(), margin.is_exact()),
                (expected, true),
                "{pits} by {stones}"
            );
        }
    }
}

#[test]
fn margins_and_lines_equal_a_plain_minimax_under_every_rule_set_and_size() {
    let (mut rng, mut engine) = (Pcg64::seed_from_u64(1), app_engine());
    for rules in Rules::all_kalah().chain([Rules::Mangala]) {
        // The small boards hold enough stones to go round more than once.
        for (pits, most) in [(1, 100), (2, 30), (3, 16), (4, 12), (5, 10), (6, 9), (7, 8)] {
            let mut minimax = Minimax::new(rules);
            for _ in 0..6 {
                let stones = rng.random_range(2..=most);
                let position = random_position(&mut rng, pits, stones);
                let slice = rng.random_range(1..500);
                let answer = finish_in_slices(&mut engine, Task::analyse(position, rules), slice);
                for pit in position.legal_pits(rules) {
                    let margin = answer.margin(pit).unwrap();
                    let expected = (minimax.after(position, pit), true);
                    assert_eq!(
                        (margin.stones(), margin.is_exact()),
                        expected,
                        "{rules} {position}"
                    );
                }
                answer.best_line().iter().fold(position, |at, pit| {
                    assert!(minimax.best_pits(at).contains(pit), "{rules} {position} {answer:?}");
                    at.sow(*pit, rules).unwrap()
                });
            }
        }
    }
}

#[test]
fn mangalas_reference_positions_have_their_margins() {
    let table = include_str!("../../../../../tests/vectors/mangala-values.tsv");
    let (mut engine, mut solved) = (app_engine(), 0);
    for row in table.lines().skip(1) {
        let [_, position, expected] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let task = Task::analyse(position.parse().unwrap(), Rules::Mangala).map(Task::proof_only);
        assert_eq!(margins(&finish(&mut engine, task), 6), expected, "{position}");
        solved += 1;
    }
    assert!(solved > 100);
}
