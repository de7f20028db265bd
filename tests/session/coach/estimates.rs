//! A review on a device too slow for proofs, held against the proven review of the same games.

use mancala_rules::{Position, Rules, format_moves};
use mancala_tests::App;
use mancala_tests::games::{line, random_game};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::{known, review};

fn mistake_at<'a>(review: &'a Value, ply: &Value) -> Option<&'a Value> {
    review["mistakes"].as_array().unwrap().iter().find(|mistake| mistake["ply"] == *ply)
}

fn cost(mistake: &Value) -> i64 {
    mistake["cost"].as_i64().unwrap()
}

/// The proven margin after `pit`, were it sown at `ply` of `game`.
fn worth(app: &mut App, game: &Value, ply: &Value, pit: &Value) -> i64 {
    let mut line = game.clone();
    line["moves"] = game["moves"].as_str().unwrap()[..ply.as_u64().unwrap() as usize].into();
    let analysis = app.call("analyse", json!({ "line": line, "deep": true }));
    let entry = analysis["pits"].as_array().unwrap().iter().find(|it| it["pit"] == *pit).unwrap();
    entry["verdict"]["margin"].as_i64().unwrap()
}

#[test]
fn what_a_hasty_review_calls_proven_is_so_and_what_it_calls_probable_mostly_is() {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(2));
    let rules = Rules::default();
    let starts = known().into_iter().map(|known| known.position);
    let starts = starts.filter(|start| (22..=28).contains(&start.stones_in_play()));
    let games = Vec::from_iter(starts.map(|start| {
        line(&start.to_string(), &format_moves(&random_game(start, rules, &mut random)), rules)
    }));
    // All of these come first, as the engine remembers what it has proven.
    app.patience = 1;
    let hasty = Vec::from_iter(games.iter().map(|game| review(&mut app, game)));
    app.patience = u32::MAX;

    let (mut guesses, mut truly_better, mut near_cost) = (0, 0, 0);
    let (mut guessed_turns, mut true_turns) = (0, 0);
    for (game, hasty) in games.iter().zip(&hasty) {
        app.reopen();
        let truth = review(&mut app, game);
        assert_eq!(truth["proven"], true, "{game}");
        let mistakes = hasty["mistakes"].as_array().unwrap();
        if hasty["proven"] == true {
            assert_eq!(mistakes.len(), truth["mistakes"].as_array().unwrap().len(), "{game}");
        }
        for mistake in mistakes {
            let ply = &mistake["ply"];
            let true_cost = mistake_at(&truth, ply).map_or(0, cost);
            let [better, played] =
                ["better", "played"].map(|pit| worth(&mut app, game, ply, &mistake[pit]));
            let turned = hasty["turningPoint"] == *ply;
            let [before, after] = [played + true_cost, played].map(i64::signum);
            if mistake["exact"] == true {
                assert_eq!([true_cost, better - played], [cost(mistake); 2], "{game} {mistake}");
                assert!(!turned || before != after, "{game} {mistake}");
            } else {
                guesses += 1;
                truly_better += usize::from(better > played);
                near_cost += usize::from((cost(mistake) - true_cost).abs() <= 4);
                guessed_turns += usize::from(turned);
                true_turns += usize::from(turned && before != after);
            }
        }
    }
    let tally = format!(
        "of {guesses}: {truly_better} better, {near_cost} near; {true_turns} of {guessed_turns} turns"
    );
    assert!(guesses >= 50 && guessed_turns >= 5, "{tally}");
    assert!(truly_better * 10 >= guesses * 9 && near_cost * 4 >= guesses * 3, "{tally}");
    assert!(true_turns * 3 >= guessed_turns * 2, "{tally}");
}

#[test]
fn no_mistake_found_is_not_called_no_mistake_made() {
    let mut app = App::first_launch();
    let (start, rules) = (Position::start(7, 6).unwrap().to_string(), Rules::default());
    app.patience = 1;
    let unproven = review(&mut app, &line(&start, "2", rules));
    assert_eq!((&unproven["mistakes"], &unproven["proven"]), (&json!([]), &json!(false)));

    app.patience = u32::MAX;
    let proven = review(&mut app, &line("3,3,3,3:0/3,3,3,3:0/b", "2", rules));
    assert_eq!((&proven["mistakes"], &proven["proven"]), (&json!([]), &json!(true)));
}

#[test]
fn no_move_is_said_to_turn_a_game_that_turned_back_afterwards() {
    // A lead is thrown away, won back, and then lost with no one mistake to blame.
    let moves = "6651644362366456633243556653644156613243546125665264415561166355624361556654";
    let mut app = App::first_launch();
    app.patience = 1;
    let start = Position::start(6, 4).unwrap().to_string();
    let review = review(&mut app, &line(&start, moves, Rules::Oware));
    assert_eq!(review["turningPoint"], Value::Null);
    assert!(!review["bottom"]["moments"].as_array().unwrap().is_empty());
}
