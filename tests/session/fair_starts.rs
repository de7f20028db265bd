//! Fair starts. `mancala-cli fair-starts --prove` shows that they are drawn.

use std::collections::HashSet;

use mancala_rules::{Position, Rules, Side};
use mancala_session::fair_starts;
use mancala_tests::App;
use mancala_tests::games::custom;
use serde_json::{Value, json};

fn fair(rules: Rules, pits: u8, stones: u8) -> Value {
    let mut setup = custom(rules, pits, stones, Some("easy"));
    setup["custom"]["fairStart"] = true.into();
    setup["custom"]["headStart"] = json!([0, 0]);
    setup
}

/// Each row and then its store, those of `first` first.
fn counts(start: &Position, first: Side) -> Vec<u8> {
    [first, !first].map(|side| [start.row(side), &[start.store(side)]].concat()).concat()
}

#[test]
fn there_are_at_least_16_each_with_one_or_two_stones_moved() {
    let starts: HashSet<Position> = fair_starts().collect();
    assert!(starts.len() >= 16 && starts.len() == fair_starts().count());
    let classic = counts(&Position::start(6, 4).unwrap(), Side::Bottom);
    for start in starts {
        let counts = counts(&start, Side::Bottom);
        let moved: u8 =
            counts.iter().zip(&classic).map(|(now, was)| was.saturating_sub(*now)).sum();
        assert_eq!(
            (counts.len(), counts.iter().sum(), start.turn()),
            (14, 48_u8, Some(Side::Bottom))
        );
        assert!((1..=2).contains(&moved), "{start}");
    }
}

#[test]
fn custom_deals_one_to_whoever_moves_first_and_restart_draws_another() {
    for first in [Side::Bottom, Side::Top] {
        let (mut app, mut setup) = (App::first_launch(), fair(Rules::default(), 6, 4));
        setup["custom"]["first"] = json!(first);
        app.new_game(setup.clone());
        let mut dealt = HashSet::new();
        for _ in 0..30 {
            let start = app.position();
            assert!(fair_starts().any(|fair| counts(&fair, Side::Bottom) == counts(&start, first)));
            assert_eq!((start.turn(), &app.view()["custom"]), (Some(first), &setup["custom"]));
            dealt.insert(start);
            app.reopen();
            app.press("restart");
        }
        assert!(dealt.len() > 8, "{}", dealt.len());
    }
}

#[test]
fn no_other_board_or_rules_have_one() {
    let mut scattered = fair(Rules::default(), 6, 4);
    scattered["custom"]["randomStart"] = true.into();
    let usual = Rules::default();
    for setup in
        [fair(Rules::STANDARD_KALAH, 6, 4), fair(usual, 5, 4), fair(usual, 6, 3), scattered]
    {
        let failure = App::first_launch().refusal("new_game", json!({ "setup": setup }));
        assert_eq!(failure["code"], "badRequest");
    }
}
