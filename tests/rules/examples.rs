//! Each written rule of a move, as an example.

use mancala_rules::{Event, MoveError, Pit, Place, Position, Rules, Side};

const DEFAULT: &str = "skip,standard,single";

fn try_sow(rules: &str, position: &str, pit: u8) -> Result<(Position, Vec<Event>), MoveError> {
    let position: Position = position.parse().unwrap();
    let sowing = position.sowing(Pit::new(pit).unwrap(), rules.parse().unwrap())?;
    Ok((sowing.after, sowing.events))
}

fn after(rules: &str, position: &str, pit: u8) -> String {
    try_sow(rules, position, pit).unwrap().0.to_string()
}

fn count(rules: &str, position: &str, pit: u8, wanted: fn(&Event) -> bool) -> usize {
    try_sow(rules, position, pit).unwrap().1.into_iter().filter(wanted).count()
}

#[test]
fn stones_go_along_the_row_into_the_store_and_along_the_far_row() {
    assert_eq!(after(DEFAULT, "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b", 5), "4,4,4,4,0,5:1/5,5,4,4,4,4:0/t");
    assert_eq!(after(DEFAULT, "4,4,4,4,4,4:0/4,4,4,4,4,4:0/t", 5), "5,5,4,4,4,4:0/4,4,4,4,0,5:1/b");
}

#[test]
fn the_far_store_is_passed_over() {
    assert_eq!(after(DEFAULT, "1,0,0,0,0,8:0/1,1,1,1,1,1:0/b", 6), "2,0,0,0,0,0:1/2,2,2,2,2,2:0/t");
}

#[test]
fn a_lap_passes_over_the_emptied_pit_which_refill_sows() {
    let position = "13,1,0,0,0,0:0/1,1,1,1,1,1:0/b";
    assert_eq!(after(DEFAULT, position, 1), "0,3,1,1,1,1:1/2,2,2,2,2,2:0/t");
    assert_eq!(after("refill,standard,single", position, 1), "0,2,1,1,1,1:4/2,2,2,2,2,0:0/t");
}

#[test]
fn the_skip_first_matters_at_13_stones_on_classic_and_9_on_quick_and_on_every_lap() {
    let skips = |position| count(DEFAULT, position, 1, |event| matches!(event, Event::Skip { .. }));
    assert_eq!(skips("12,1,1,1,1,1:0/1,1,1,1,1,1:0/b"), 0);
    assert_eq!(skips("13,1,1,1,1,1:0/1,1,1,1,1,1:0/b"), 1);
    assert_eq!(skips("8,1,1,1:0/1,1,1,1:0/b"), 0);
    assert_eq!(skips("9,1,1,1:0/1,1,1,1:0/b"), 1);
    assert_eq!(skips("17,1,1,1:0/1,1,1,1:0/b"), 2);
}

#[test]
fn the_skip_can_carry_the_last_stone_into_the_store() {
    assert_eq!(
        after(DEFAULT, "1,0,0,0,0,13:0/1,1,1,1,1,1:0/b", 6),
        "2,1,1,1,1,0:2/2,2,2,2,2,2:0/b"
    );
}

#[test]
fn a_capture_banks_both_pits_and_gives_no_extra_turn() {
    assert_eq!(after(DEFAULT, "1,0,0,1:0/1,0,5,0:0/b", 1), "0,0,0,1:6/1,0,0,0:0/t");
}

#[test]
fn an_empty_pit_of_the_opponent_captures_nothing() {
    assert_eq!(after(DEFAULT, "1,1,1,2:0/0,0,0,1:0/b", 4), "1,1,1,0:1/1,0,0,1:0/t");
}

#[test]
fn the_capture_rule_decides_what_a_lone_last_stone_does() {
    let nothing_opposite = "1,0,0,1:0/1,0,0,0:0/b";
    assert_eq!(after(DEFAULT, nothing_opposite, 1), "0,1,0,1:0/1,0,0,0:0/t");
    assert_eq!(
        count(DEFAULT, nothing_opposite, 1, |e| matches!(e, Event::NothingOpposite { .. })),
        1
    );
    assert_eq!(after("skip,empty,single", nothing_opposite, 1), "0,0,0,1:1/1,0,0,0:0/t");
    assert_eq!(after("skip,none,single", "1,0,0,1:0/1,0,5,0:0/b", 1), "0,1,0,1:0/1,0,5,0:0/t");
}

#[test]
fn an_emptied_row_ends_the_game_even_from_the_store() {
    let position = "0,0,0,0,0,1:22/0,0,3,0,0,2:20/b";
    assert_eq!(after(DEFAULT, position, 6), "0,0,0,0,0,0:23/0,0,0,0,0,0:25/-");
    let (end, events) = try_sow(DEFAULT, position, 6).unwrap();
    assert_eq!(
        events[2..],
        [Event::Sweep { side: Side::Top, stones: 5, into: Place::store(Side::Top) }, Event::End]
    );
    assert_eq!((end.margin(Side::Bottom), end.margin(Side::Top)), (-2, 2));
}

#[test]
fn a_capture_that_empties_the_far_row_sweeps_the_movers_own() {
    assert_eq!(after(DEFAULT, "1,0,0,3:0/0,0,5,0:0/b", 1), "0,0,0,0:9/0,0,0,0:0/-");
}

#[test]
fn more_than_half_the_stones_does_not_end_the_game() {
    assert_eq!(after(DEFAULT, "1,0,0,1:20/1,0,0,1:0/b", 4), "1,0,0,0:21/1,0,0,1:0/b");
}

#[test]
fn a_relay_lifts_on_either_side_until_an_empty_pit_or_the_store() {
    assert_eq!(after("refill,none,relay", "1,1,0,0:0/1,0,0,0:0/b", 1), "0,0,1,1:0/1,0,0,0:0/t");
    assert_eq!(after("refill,none,relay", "1,0,0,2:0/1,0,0,0:0/b", 4), "1,0,0,0:1/0,1,1,0:0/t");
    assert_eq!(after("refill,none,relay", "1,2,0,0:0/1,0,0,0:0/b", 1), "0,0,1,1:1/1,0,0,0:0/b");
    assert_eq!(after("skip,standard,relay", "1,1,0,0:0/2,0,0,1:0/b", 1), "0,0,1,0:3/0,0,0,1:0/t");
}

#[test]
fn an_impossible_move_names_its_cause() {
    let pit = |number| Pit::new(number).unwrap();
    assert_eq!(try_sow(DEFAULT, "0,1:0/1,1:0/b", 1), Err(MoveError::EmptyPit(pit(1))));
    assert_eq!(try_sow(DEFAULT, "0,1:0/1,1:0/b", 3), Err(MoveError::NoSuchPit(pit(3))));
    assert_eq!(try_sow(DEFAULT, "0,0:2/0,0:1/-", 1), Err(MoveError::GameOver));
}

#[test]
fn the_default_and_the_named_sets() {
    assert_eq!(Rules::default().to_string(), DEFAULT);
    assert_eq!(Rules::STANDARD_KALAH.to_string(), "refill,standard,single");
    assert_eq!(Rules::AVALANCHE.to_string(), "refill,none,relay");
    assert_eq!(Rules::all_kalah().count(), 12);
}
