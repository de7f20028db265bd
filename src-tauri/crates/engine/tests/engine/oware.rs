//! Oware, whose values depend on the game so far.
#![expect(clippy::unwrap_used, reason = "these helpers run only in tests")]

use mancala_engine::{Answer, Engine, Level, Progress, Task};
use mancala_rules::{Line, Pit, Position, Rules, Side};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::*;

fn within(engine: &mut Engine, task: Option<Task>, line: &Line, slices: u32) -> Answer {
    engine.begin(task.unwrap().following(line));
    (0..slices).find(|_| engine.step(1000) == Progress::Done);
    engine.answer().unwrap()
}

/// Whether `side` can make sure of `margin` after `line`, by the plain rules alone. `None` if that
/// takes more than `nodes`.
fn reaches(line: &mut Line, side: Side, margin: i32, nodes: &mut u32) -> Option<bool> {
    let Some(mover) = line.end().turn() else { return Some(line.end().margin(side) >= margin) };
    for pit in line.legal_pits() {
        *nodes = nodes.checked_sub(1)?;
        line.sow(pit).unwrap();
        let is_reached = reaches(line, side, margin, nodes);
        line.truncate(line.moves().len() - 1);
        if is_reached? == (mover == side) {
            return is_reached;
        }
    }
    Some(mover != side)
}

fn is_worth(line: &Line, pit: Pit, margin: i32) -> Option<bool> {
    let (mover, mut line) = (line.end().turn()?, line.clone().after(&[pit]).unwrap());
    let mut reaches = |margin| reaches(&mut line, mover, margin, &mut 3000);
    Some(reaches(margin)? && !reaches(margin + 1)?)
}

#[test]
fn what_is_called_proven_is_what_the_plain_rules_give_after_the_same_moves() {
    let (mut rng, mut engine) = (Pcg64::seed_from_u64(1), app_engine());
    let (mut checked, mut changed_by_history) = (0, 0);
    for _ in 0..500 {
        let (pits, stones) = (rng.random_range(2..=4), rng.random_range(2..=5));
        let mut line = Line::new(random_position(&mut rng, pits, stones), Rules::Oware);
        for _ in 0..rng.random_range(0..12) {
            let going_on = line.next_sowings().filter(|it| it.after.turn().is_some());
            let Some(sowing) = going_on.choose(&mut rng) else { break };
            line.sow(sowing.pit).unwrap();
        }
        let afresh = Line::new(line.end(), Rules::Oware);
        // One engine for both, so that what its table keeps is put to the test too.
        let [without, analysis] = [&afresh, &line]
            .map(|it| within(&mut engine, Task::analyse(it.end(), Rules::Oware), it, 20));
        let advice = within(&mut engine, Task::advise(line.end(), Rules::Oware), &line, 20);
        for (answer, pit) in
            line.legal_pits().map(|pit| (&analysis, pit)).chain([(&advice, advice.best())])
        {
            let margin = answer.margin(pit).unwrap();
            if let Some(is_right) =
                margin.is_exact().then(|| is_worth(&line, pit, margin.stones())).flatten()
            {
                assert!(is_right, "{line:?} {pit}");
                checked += 1;
                changed_by_history +=
                    u32::from(without.margin(pit).is_some_and(|it| it.is_exact() && it != margin));
            }
        }
    }
    assert!(checked > 500 && changed_by_history > 0, "{checked}, {changed_by_history}");
}

#[test]
fn the_start_is_only_estimated() {
    let start = Line::new(Position::start(6, 4).unwrap(), Rules::Oware);
    let answer = within(&mut app_engine(), Task::analyse(start.end(), Rules::Oware), &start, 200);
    assert!(start.legal_pits().all(|pit| !answer.margin(pit).unwrap().is_exact()));
    assert_eq!((answer.best_line().len(), answer.proven_sowings()), (2, 0));
}

#[test]
fn each_level_plays_the_other_games_by_its_seed_alone() {
    let mut used = app_engine();
    for rules in [Rules::Mangala, Rules::Oware] {
        for &level in Level::LADDER.iter().filter(|&&level| level < Level::Master) {
            let mut line = Line::new(Position::start(6, 4).unwrap(), rules);
            while let Some(task) = Task::choose(line.end(), rules, level, 7) {
                let task = Some(task.following(&line));
                within(&mut used, Task::advise(line.end(), rules), &line, 1);
                let pit = finish_in_slices(&mut used, task.clone(), 77).best();
                assert_eq!(finish(&mut Engine::new(0), task).best(), pit, "{rules} {level}");
                line.sow(pit).unwrap();
            }
        }
    }
}
