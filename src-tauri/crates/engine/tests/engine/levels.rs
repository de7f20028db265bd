//! Easy, Medium and Hard.

use std::collections::HashSet;

use mancala_engine::{Engine, Level, Task};
use mancala_rules::{Position, Rules, format_moves};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::support::*;

const CASUAL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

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
fn medium_plays_its_golden_games() {
    let games: Vec<&str> = include_str!("medium.tsv").lines().skip(1).collect();
    assert_eq!(games.len(), 10);
    for game in games {
        let [rules, start, seed, moves] = game.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let (start, rules, seed) =
            (start.parse().unwrap(), rules.parse().unwrap(), seed.parse().unwrap());
        assert_eq!(self_play(&mut Engine::new(0), start, rules, Level::Medium, seed), moves);
    }
}

#[test]
fn a_choice_and_its_nodes_depend_on_no_slice_size_data_or_earlier_search() {
    let (mut rng, mut used) = (Pcg64::seed_from_u64(3), app_engine());
    for (rules, seed) in Rules::all().zip(0..) {
        for (level, (pits, stones)) in
            CASUAL.into_iter().flat_map(|it| [(it, (6, 40)), (it, (7, 120))])
        {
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
    for level in CASUAL {
        let games =
            (0..20).map(|seed| self_play(&mut engine, start, Rules::default(), level, seed));
        assert!(games.collect::<HashSet<_>>().len() > 1, "{level}");
    }
}

#[test]
fn easy_often_misses_a_capture_that_the_others_never_do() {
    // Pit 1 captures nine stones, which the opponent would otherwise sow away.
    let position: Position = "1,0,2,1,3,2:0/2,1,3,2,9,1:0/b".parse().unwrap();
    let mut engine = Engine::new(0);
    let mut captures = |level, seeds| {
        let choices = (0..seeds).map(|seed| Task::choose(position, Rules::default(), level, seed));
        choices.filter(|task| finish(&mut engine, task.clone()).best().number() == 1).count()
    };
    assert!((20..=70).contains(&captures(Level::Easy, 100)));
    assert_eq!((captures(Level::Medium, 100), captures(Level::Hard, 5)), (100, 5));
}

#[test]
fn levels_are_written_and_read_by_name() {
    assert_eq!(Level::ALL.map(|level| level.to_string()), ["easy", "medium", "hard", "master"]);
    assert_eq!(" Master ".parse(), Ok(Level::Master));
    assert!("expert".parse::<Level>().is_err());
}
