use std::mem::take;

use mancala_rules::{Event, Packed, Pit, Place, Position, Rules, Side, Sower, Sowing, Then, Trail};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// A position on any board, a legal pit in it and any rule set.
fn any_move() -> impl Strategy<Value = (Position, Pit, Rules)> {
    let stones = prop_oneof![3 => Just(0_u8), 8 => 1..6_u8, 1 => 6..60_u8];
    let counts =
        (1..=7_usize).prop_flat_map(move |pits| prop::collection::vec(stones.clone(), 2 * pits));
    // As many are of each other game as are of Kalah.
    let rules = prop_oneof![
        select(Vec::from_iter(Rules::all_kalah())),
        Just(Rules::Mangala),
        Just(Rules::Oware)
    ];
    let drawn = (counts, 0..12_u8, any::<bool>(), any::<Index>(), rules);
    drawn.prop_filter_map("no position", |(counts, store, top, choice, rules)| {
        let (bottom_row, top_row) = counts.split_at(counts.len() / 2);
        let turn = if top { Side::Top } else { Side::Bottom };
        let position = Position::new([bottom_row, top_row], [store, 1], Some(turn), rules).ok()?;
        Some((position, *choice.get(&Vec::from_iter(position.legal_pits(rules))), rules))
    })
}

/// Each row with its store at the end.
fn counts(position: &Position) -> [Vec<u8>; 2] {
    [Side::Bottom, Side::Top].map(|side| [position.row(side), &[position.store(side)]].concat())
}

fn at(counts: &mut [Vec<u8>; 2], place: Place) -> &mut u8 {
    let row = &mut counts[place.side() as usize];
    let index = place.pit().map_or(row.len() - 1, Pit::index);
    &mut row[index]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6000,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn stones_are_conserved((position, pit, rules) in any_move()) {
        let total = |position| counts(position).concat().iter().sum::<u8>();
        let after = position.sow(pit, rules).unwrap();
        prop_assert_eq!(total(&after), total(&position));
    }

    #[test]
    fn events_replay_to_the_new_position((position, pit, rules) in any_move()) {
        let Sowing { after, events, .. } = position.sowing(pit, rules).unwrap();
        let (mut board, mut hand, mut turn) = (counts(&position), 0, position.turn().map(|side| !side));
        for event in events {
            match event {
                Event::Lift { from, stones } => {
                    prop_assert_eq!((hand, take(at(&mut board, from))), (0, stones));
                    hand = stones;
                }
                Event::Drop { into } => {
                    hand -= 1;
                    *at(&mut board, into) += 1;
                }
                Event::Capture { pits, stones, into } => {
                    prop_assert_eq!(pits.iter().map(|&pit| take(at(&mut board, pit))).sum::<u8>(), stones);
                    *at(&mut board, into) += stones;
                }
                Event::Sweep { side, stones, into } => {
                    let (_, row) = board[side as usize].split_last_mut().unwrap();
                    prop_assert_eq!(row.iter_mut().map(take).sum::<u8>(), stones);
                    *at(&mut board, into) += stones;
                }
                Event::ExtraTurn { side } => turn = Some(side),
                Event::End => turn = None,
                _ => {}
            }
        }
        prop_assert_eq!((board, hand, turn), (counts(&after), 0, after.turn()));
    }

    #[test]
    fn the_fast_sowing_equals_the_plain_one((position, pit, rules) in any_move()) {
        let mover = position.turn().unwrap();
        let plain = position.sow(pit, rules).unwrap();
        let (sower, board) = (Sower::new(position.pits(), rules), Packed::new(&position).unwrap());
        let fast = sower.sow_after(&Trail::of(&[board]), board, position.margin(mover), pit.index());
        prop_assert!(sower.allowed(board).sowable().eq(position.legal_pits(rules).map(Pit::index)));
        let then = match plain.turn() {
            None => Then::Over,
            Some(side) if side == mover => Then::Again,
            Some(_) => Then::Pass,
        };
        prop_assert_eq!(fast.board, Packed::new(&plain).unwrap_or_default());
        prop_assert_eq!((fast.gain, fast.then), (plain.margin(mover) - position.margin(mover), then));
    }

    #[test]
    fn notation_reads_back((position, pit, rules) in any_move()) {
        let after = position.sow(pit, rules).unwrap();
        prop_assert_eq!(Position::parse(&after.to_string(), rules), Ok(after));
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        prop_assert_eq!(serde_json::from_value::<Rules>(serde_json::json!(rules)).unwrap(), rules);
    }
}
