//! The shipped set: its size and spread, a sample of its proofs, and a check that can fail.
#![expect(clippy::unwrap_used, reason = "these helpers run only in tests")]

use std::collections::{HashMap, HashSet};

use mancala_puzzles::{Defect, EXAMPLES, Goal, Prover, Puzzle, PuzzleGame, SET, parse_set};
use mancala_rules::{Packed, Position, Rules, Side, Sower, Then};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

fn set() -> Vec<Puzzle> {
    parse_set(SET).unwrap()
}

#[test]
fn the_set_is_large_small_and_spread_over_its_themes() {
    let (set, examples) = (set(), parse_set(EXAMPLES).unwrap());
    assert!(set.len() >= 1000 && SET.len() + EXAMPLES.len() <= 40_000);
    assert!(set.is_sorted_by_key(Puzzle::rating));
    let ids: HashSet<_> = set.iter().chain(&examples).map(Puzzle::id).collect();
    assert_eq!(ids.len(), set.len() + examples.len());
    assert_eq!(Vec::from_iter(examples.iter().map(Puzzle::theme)), PuzzleGame::Kalah.themes());
    for &theme in PuzzleGame::Kalah.themes() {
        assert!(set.iter().filter(|it| it.theme() == theme).count() >= 60, "{theme}");
    }
    let lengths: HashSet<_> = set.iter().map(Puzzle::turn_count).collect();
    assert_eq!(lengths, HashSet::from([1, 2, 3, 4]));
    assert!(!set[8..].iter().any(Puzzle::is_greedy));
    assert!(set.iter().map(Puzzle::to_string).eq(SET.lines()));
}

#[test]
fn a_seeded_sample_and_every_example_are_proven() {
    let (set, examples, mut prover) = (set(), parse_set(EXAMPLES).unwrap(), Prover::new());
    let mut rng = Pcg64::seed_from_u64(14);
    for puzzle in (0..120).filter_map(|_| set.choose(&mut rng)).chain(&examples) {
        assert_eq!(prover.prove(puzzle), Ok(()), "{puzzle}");
    }
}

/// The bottom side's final margin by plain minimax, which shares nothing with the engine.
fn minimax(position: Position, known: &mut HashMap<Position, i32>) -> i32 {
    let Some(side) = position.turn() else { return position.margin(Side::Bottom) };
    if let Some(&margin) = known.get(&position) {
        return margin;
    }
    let after = |pit| minimax(position.sow(pit, Rules::default()).unwrap(), known);
    let margins = position.legal_pits(Rules::default()).map(after);
    let margin = if side == Side::Bottom { margins.max() } else { margins.min() }.unwrap();
    known.insert(position, margin);
    margin
}

#[test]
fn plain_minimax_agrees_on_the_smallest() {
    let small = set().into_iter().filter(|it| it.start().stones_in_play() <= 9);
    let mut checked = 0;
    for puzzle in small {
        let known = &mut HashMap::new();
        for (position, answer) in puzzle.asked() {
            assert_eq!(Goal::of(minimax(position, known)), Some(puzzle.goal()), "{puzzle}");
            let after = |pit| position.sow(pit, Rules::default()).unwrap();
            let keeps = |&pit: &_| puzzle.goal().is_met_by(minimax(after(pit), known));
            assert_eq!(
                Vec::from_iter(position.legal_pits(Rules::default()).filter(keeps)),
                [answer],
                "{puzzle}"
            );
        }
        checked += 1;
    }
    assert!(checked >= 20, "{checked}");
}

#[test]
fn the_check_fails_on_each_kind_of_wrong_puzzle() {
    let mut prover = Prover::new();
    let mut check = |line: &str| prover.prove(&parse_set(line).unwrap()[0]);
    assert_eq!(check("010111j500100 c1062 65 4"), Ok(()));
    assert_eq!(check("130002i000100 d1062 241"), Ok(()));
    for (line, defect) in [
        ("130002i000100 d1062 6 1241", Defect::WrongAnswer(1)),
        ("130002n000100 d1062 241", Defect::NotUnique(1)),
        ("111000i030212 p1264 35264", Defect::NotBestPlay(2)),
        ("130002i000100 d1062 2 41", Defect::StopsEarly(3)),
        ("010111j500100 s1062 65 4", Defect::WrongTheme),
        (&set()[0].clone().rated(900).to_string(), Defect::Greedy),
    ] {
        assert_eq!(check(line), Err(defect), "{line}");
    }
}

#[test]
fn a_line_that_is_no_puzzle_is_named() {
    for bad in [
        "<!doctype html>",
        "010111j500100 c1062 15 4",
        "010111j500100 c1062 65",
        "010111j500100 q1062 65 4",
        "010111j50010 c1062 65 4",
        "zzzzzzzzzzzzz c1062 65 4",
        "130002i000100 d1062 24 1",
    ] {
        let error = parse_set(&format!("130002i000100 d1062 241\r\n{bad}\n")).unwrap_err();
        assert_eq!(error.to_string(), "line 2 is not a puzzle", "{bad}");
    }
}

#[test]
fn each_other_game_has_200_with_a_seeded_sample_proven() {
    let (mut prover, mut rng) = (Prover::new(), Pcg64::seed_from_u64(24));
    for &game in &PuzzleGame::ALL[1..] {
        let set = parse_set(game.set()).unwrap();
        let ids: HashSet<_> = set.iter().filter(|it| it.game() == game).map(Puzzle::id).collect();
        assert!(ids.len() == set.len() && set.len() >= 200, "{game}");
        assert!(
            set.is_sorted_by_key(Puzzle::rating) && set[7].is_warm_up() && !set[8].is_warm_up()
        );
        assert!(game.themes().iter().all(|&theme| set.iter().any(|it| it.theme() == theme)));
        for puzzle in (0..30).filter_map(|_| set.choose(&mut rng)) {
            assert_eq!(prover.prove(puzzle), Ok(()), "{puzzle}");
        }
    }
}

/// The most that the mover can store in this turn, by the engine's sower and not the prover's.
fn most_stored(sower: &Sower, board: Packed) -> i32 {
    let stored = |index| {
        let sown = sower.sow(board, index);
        match sown.then {
            Then::Again => sown.gain + most_stored(sower, sown.board),
            // That gain nets both sweeps, and no puzzle's best turn ends the game.
            Then::Over => 0,
            _ => sown.gain,
        }
    };
    board.sowable().map(stored).max().unwrap()
}

#[test]
fn the_fast_sower_agrees_on_each_of_avalanches_maxima() {
    let sower = Sower::new(6, Rules::AVALANCHE);
    for puzzle in parse_set(PuzzleGame::Avalanche.set()).unwrap() {
        let most = most_stored(&sower, Packed::new(&puzzle.start()).unwrap());
        assert_eq!(most, puzzle.stones().into(), "{puzzle}");
    }
}

/// Whether the bottom side can force `is_reached` within `turns` sowings, with nothing pruned.
fn can_force(position: Position, turns: usize, is_reached: &dyn Fn(Position) -> bool) -> bool {
    let Some(side) = position.turn().filter(|_| turns > 0) else { return is_reached(position) };
    let left = turns - usize::from(side == Side::Bottom);
    let mut results =
        position.sowings(Rules::Oware).map(|it| can_force(it.after, left, is_reached));
    if side == Side::Bottom { results.any(|it| it) } else { results.all(|it| it) }
}

#[test]
fn a_plain_search_finds_one_pit_that_forces_each_goal_in_oware() {
    let (set, mut wins) = (parse_set(PuzzleGame::Oware.set()).unwrap(), 0);
    for puzzle in set.iter().step_by(3) {
        let store = puzzle.start().store(Side::Bottom) + puzzle.stones();
        let is_reached = |end: Position| match puzzle.goal() {
            Goal::Win => end.turn().is_none() && end.margin(Side::Bottom) > 0,
            _ => end.store(Side::Bottom) >= store,
        };
        for (left, (position, answer)) in puzzle.asked().into_iter().rev().enumerate() {
            let forcing =
                position.sowings(Rules::Oware).filter(|it| can_force(it.after, left, &is_reached));
            assert_eq!(Vec::from_iter(forcing.map(|it| it.pit)), [answer], "{puzzle}");
        }
        wins += usize::from(puzzle.goal() == Goal::Win);
    }
    assert!(wins >= 5, "{wins}");
}

#[test]
fn the_check_fails_on_a_lesser_line_of_oware_or_avalanche() {
    let mut prover = Prover::new();
    for game in [PuzzleGame::Oware, PuzzleGame::Avalanche] {
        let mut refused = 0;
        for puzzle in &parse_set(game.set()).unwrap()[..8] {
            let others =
                puzzle.start().legal_pits(game.rules()).filter(|&it| it != puzzle.line()[0]);
            let texts = others.map(|pit| format!("{} x400 {pit}", puzzle.id()));
            for lesser in texts.filter_map(|text| parse_set(&text).ok()?.pop()) {
                let defect = prover.prove(&lesser).unwrap_err();
                refused +=
                    usize::from(matches!(defect, Defect::WrongAnswer(1) | Defect::NotUnique(1)));
            }
        }
        assert!(refused >= 8, "{game}: {refused}");
    }
}
