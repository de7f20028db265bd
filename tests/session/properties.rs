use mancala_rules::{Rules, Side};
use mancala_tests::App;
use mancala_tests::games::{custom, random_pit};
use mancala_tests::model::{self, Coverage};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_pcg::Pcg32;

/// A game under any rules on any board, stopped on the person's turn or at its end.
fn any_game() -> impl Strategy<Value = (Rules, u8, u8, u64, usize)> {
    let rules = proptest::sample::select(Rules::all_kalah().collect::<Vec<_>>());
    (rules, 3..=7_u8, 1..=8_u8, any::<u64>(), 1..30_usize)
}

fn play((rules, pits, stones, seed, sowings): (Rules, u8, u8, u64, usize)) -> App {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(seed));
    app.entropy = seed / 2;
    app.new_game(custom(rules, pits, stones, Some("easy")));
    for _ in 0..sowings {
        let Some(pit) = random_pit(&app.position(), &mut random) else { break };
        app.sow(pit.number());
        app.await_reply();
    }
    app
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_then_the_same_moves_gives_the_same_game(game in any_game(), undos in 1..6) {
        let mut app = play(game);
        let (moves, board) = (app.moves(), app.view()["board"].clone());
        for _ in 0..undos {
            app.try_press("undo").ok();
        }
        prop_assert!(app.moves().len() < moves.len());
        while let Some(pit) = moves.as_bytes().get(app.moves().len()) {
            prop_assert_eq!(app.position().turn(), Some(Side::Bottom));
            app.sow(pit - b'0');
            app.await_reply();
        }
        prop_assert_eq!((app.moves(), &app.view()["board"]), (moves, &board));
    }

    #[test]
    fn save_then_load_changes_nothing(game in any_game()) {
        let mut app = play(game);
        let before = (app.export(), app.view().clone());
        app.reopen();
        prop_assert_eq!((app.export(), app.view().clone()), before);
    }
}

#[test]
fn the_session_agrees_with_a_plain_model() {
    let mut met = Coverage::default();
    (0..3).for_each(|seed| model::run(seed, 2_000, &mut met));
    let counts = [met.endings, met.undone_endings, met.late_answers, met.refused_moves];
    assert!(counts.iter().all(|&count| count >= 5) && met.reopenings >= 5, "{met:?}");
}
