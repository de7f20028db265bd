//! The levels below Master.

use std::collections::HashSet;

use mancala_engine::{Engine, Level, Task};
use mancala_rules::{Position, Rules, format_moves};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::support::*;

fn below_master() -> impl Iterator<Item = Level> {
    Level::LADDER.iter().copied().filter(|&level| level < Level::Master)
}

fn self_play(
    engine: &mut Engine,
    start: Position,
    rules: Rules,
    level: Level,
    seed: u64,
) -> String {
    let (mut position, mut moves) = (start, Vec::new());
    while let Some(task) = Task::choose(position, rules, level, seed) {
        let pit = finish(engine, Some(task)).best();
        position = position.sow(pit, rules).expect("the engine's pit is legal");
        moves.push(pit);
    }
    format_moves(&moves)
}

#[test]
fn release_1s_levels_play_their_golden_games() {
    for (level, table, count) in [
        (Level::Easy, include_str!("golden/easy.tsv"), 10),
        (Level::Medium, include_str!("golden/medium.tsv"), 10),
        (Level::Hard, include_str!("golden/hard.tsv"), 5),
    ] {
        let games: Vec<&str> = table.lines().skip(1).collect();
        assert_eq!(games.len(), count);
        for game in games {
            let [rules, start, seed, moves] =
                game.split('\t').collect::<Vec<_>>().try_into().unwrap();
            let (start, rules, seed) =
                (start.parse().unwrap(), rules.parse().unwrap(), seed.parse().unwrap());
            assert_eq!(self_play(&mut Engine::new(0), start, rules, level, seed), moves, "{level}");
        }
    }
}

#[test]
fn a_choice_and_its_nodes_depend_on_no_slice_size_data_or_earlier_search() {
    let (mut rng, mut used) = (Pcg64::seed_from_u64(3), app_engine());
    for (rules, seed) in Rules::all_kalah().zip(0..) {
        // Hard takes thousands of times Easy's nodes in the same code, so it gets three rule sets.
        let levels = below_master().filter(|&level| level != Level::Hard || seed % 5 == 0);
        for (level, (pits, stones)) in levels.flat_map(|it| [(it, (6, 40)), (it, (7, 120))]) {
            let task = Task::choose(random_position(&mut rng, pits, stones), rules, level, seed);
            let (mut fresh, before) = (Engine::new(0), used.nodes());
            let at_once = finish_in_slices(&mut fresh, task.clone(), u32::MAX);
            assert_eq!(finish_in_slices(&mut used, task, 37), at_once, "{level} {rules}");
            assert_eq!(used.nodes() - before, fresh.nodes());
            assert!(fresh.nodes() <= 800_000, "{level} {rules}");
        }
    }
}

#[test]
fn games_differ_with_the_seed() {
    let (mut engine, start) = (Engine::new(0), Position::start(4, 3).unwrap());
    for level in below_master() {
        let games =
            (0..20).map(|seed| self_play(&mut engine, start, Rules::default(), level, seed));
        assert!(games.collect::<HashSet<_>>().len() > 1, "{level}");
    }
}

/// In how many of a hundred games `level` would sow pit `number`.
fn times_chosen(level: Level, position: &str, number: u8) -> usize {
    let (mut engine, position) = (Engine::new(0), position.parse().expect("a position"));
    let tasks = (0..100).map(|seed| Task::choose(position, Rules::default(), level, seed));
    tasks.filter(|task| finish(&mut engine, task.clone()).best().number() == number).count()
}

#[test]
fn a_big_capture_is_taken_more_often_up_the_ladder() {
    // Pit 1 captures nine stones, which the opponent would otherwise sow away.
    let captures = |level| times_chosen(level, "1,0,2,1,3,2:0/2,1,3,2,9,1:0/b", 1);
    let [easy, casual] = [Level::Easy, Level::Casual].map(captures);
    assert!(20 <= easy && easy < casual && casual < 90, "{easy} and {casual}");
    assert_eq!([Level::Steady, Level::Medium].map(captures), [100, 100]);
}

#[test]
fn beginner_takes_an_extra_turn_that_is_easy_to_count() {
    assert_eq!(times_chosen(Level::Beginner, "1,4,2,5,4,1:0/4,4,4,4,4,4:0/b", 6), 100);
    assert_eq!(times_chosen(Level::Beginner, "1,4,2,5,2,4:0/4,4,4,4,4,4:0/b", 5), 100);
    assert_eq!(times_chosen(Level::Beginner, "1,1,4,5,4,4:0/4,4,4,4,4,4:0/b", 3), 0);
}

#[test]
fn beginner_brings_up_its_stragglers_and_is_blind_to_the_reply() {
    assert_eq!(times_chosen(Level::Beginner, "2,0,0,1,3,4:0/4,4,4,4,4,4:0/b", 1), 100);
    // The opponent's pit 1 is about to capture the twelve stones of pit 5.
    let threatened = "2,1,0,0,12,0:0/1,0,0,0,0,3:0/b";
    assert_eq!(times_chosen(Level::Beginner, threatened, 5), 0);
    assert_eq!(times_chosen(Level::Steady, threatened, 5), 100);
}

#[test]
fn the_ladder_is_in_order_and_its_levels_are_written_and_read_by_name() {
    let names: Vec<String> = Level::LADDER.iter().map(Level::to_string).collect();
    assert_eq!(names, ["beginner", "easy", "casual", "steady", "medium", "hard", "master"]);
    assert!(Level::LADDER.is_sorted_by(|weaker, stronger| weaker < stronger));
    for (name, &level) in names.iter().zip(Level::LADDER) {
        assert_eq!(name.to_uppercase().parse(), Ok(level));
    }
    assert!("expert".parse::<Level>().is_err());
}
