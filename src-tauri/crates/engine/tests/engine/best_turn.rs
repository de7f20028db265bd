//! Whole turns, which under relay sowing can have dozens of sowings.

use mancala_engine::{Answer, Progress, SLICE_NODES, Task};
use mancala_rules::{Position, Rules, Side};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::support::{Minimax, app_engine, finish_in_slices, random_position};

/// The position after the answer's first turn, which must be whole, and its number of sowings.
#[expect(clippy::unwrap_used, reason = "this helper runs only in tests")]
fn play_turn(start: Position, rules: Rules, answer: &Answer) -> (Position, usize) {
    let (mut position, mut sowings) = (start, 0);
    while position.turn() == start.turn() {
        position = position.sow(answer.best_line()[sowings], rules).unwrap();
        sowings += 1;
    }
    (position, sowings)
}

#[test]
fn the_best_turn_keeps_the_value_under_every_rule_set() {
    let (mut engine, mut rng) = (app_engine(), Pcg32::seed_from_u64(14));
    for rules in Rules::all_kalah() {
        let mut minimax = Minimax::new(rules);
        for pits in (1..=7).cycle().take(28) {
            let start = random_position(&mut rng, pits, if pits < 5 { 11 } else { 8 });
            let answer = finish_in_slices(&mut engine, Task::best_turn(start, rules), 97);
            let (end, sowings) = play_turn(start, rules, &answer);
            let (mover, margin) = (start.turn().unwrap(), answer.margin(answer.best()).unwrap());
            let best = minimax.margin(start, mover);
            assert_eq!((margin.stones(), minimax.margin(end, mover)), (best, best), "{start}");
            assert!(margin.is_exact() && answer.proven_sowings() >= sowings, "{start}");
        }
    }
}

#[test]
fn avalanches_first_turn_banks_40_stones_within_one_slice_and_is_then_proven() {
    let (mut engine, rules) = (app_engine(), Rules::AVALANCHE);
    let start = Position::start(6, 4).unwrap();
    engine.begin(Task::best_turn(start, rules).unwrap());
    loop {
        let is_done = engine.step(SLICE_NODES) == Progress::Done;
        let (end, _) = play_turn(start, rules, &engine.answer().unwrap());
        let banked = end.store(Side::Bottom);
        assert!(banked >= 40, "{banked} at {}", engine.nodes());
        if is_done {
            break assert_eq!(banked, 43);
        }
        assert!(engine.nodes() < 10_000_000, "it is not proven yet");
    }
}

#[test]
fn a_board_with_too_many_turns_to_list_has_a_whole_one_at_any_time() {
    let (mut engine, rules) = (app_engine(), Rules::AVALANCHE);
    let start = Position::start(7, 8).unwrap();
    engine.begin(Task::best_turn(start, rules).unwrap());
    let banked = [0, 1, 500_000].map(|nodes| {
        engine.step(nodes);
        let answer = engine.answer().unwrap();
        assert!(!answer.margin(answer.best()).unwrap().is_exact());
        play_turn(start, rules, &answer).0.store(Side::Bottom)
    });
    assert!(banked[2] > start.stones_in_play() / 2, "{banked:?}");
}
