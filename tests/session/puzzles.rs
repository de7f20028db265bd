//! Puzzles: answering, the rating, what comes next, the save and links.

use mancala_puzzles::{Puzzle, PuzzleGame, SET, parse_set};
use mancala_rules::Rules;
use mancala_tests::App;
use serde_json::{Value, json};

fn puzzle(view: &Value) -> Puzzle {
    let game: PuzzleGame = serde_json::from_value(view["game"].clone()).unwrap();
    let line = game.set().lines().find(|line| line.starts_with(view["id"].as_str().unwrap()));
    parse_set(line.unwrap()).unwrap().remove(0)
}

/// A puzzle of several turns, whose defence sows more than once running.
fn long_puzzle() -> Puzzle {
    let is_long = |it: &Puzzle| it.line().len() >= it.asked().len() + it.turn_count();
    parse_set(SET).unwrap().into_iter().find(is_long).unwrap()
}

/// Easiest first. Eight are warm-ups.
fn nth_puzzle(index: usize) -> Puzzle {
    parse_set(SET).unwrap().swap_remove(index)
}

fn open_first_rated(app: &mut App) -> Value {
    app.call("open_puzzle", json!({ "id": nth_puzzle(8).id() }))
}

fn open(app: &mut App) -> Value {
    app.call("open_puzzle", Value::Null)
}

fn next(app: &mut App) -> Value {
    app.call("next_puzzle", Value::Null)
}

fn place(view: &Value) -> Value {
    json!({ "id": view["id"], "sown": view["sown"] })
}

fn with_pit(view: &Value, pit: impl Into<Value>) -> Value {
    json!({ "id": view["id"], "sown": view["sown"], "pit": pit.into() })
}

fn right_pit(view: &Value) -> u8 {
    puzzle(view).line()[view["sown"].as_u64().unwrap() as usize].number()
}

fn sow_right(app: &mut App, view: &Value) -> Value {
    let answer = app.call("sow_puzzle", with_pit(view, right_pit(view)));
    assert_eq!(answer["right"], true);
    let boards = answer["played"]["boards"].as_array().unwrap();
    assert_eq!(boards.last().unwrap()["position"], answer["puzzle"]["board"]["position"]);
    answer["puzzle"].clone()
}

fn miss(app: &mut App, view: &Value) -> Value {
    let mut pits = view["board"]["moves"].as_array().unwrap().iter().map(|it| &it["from"]["pit"]);
    let wrong = pits.find(|&pit| *pit != right_pit(view)).unwrap();
    let answer = app.call("sow_puzzle", with_pit(view, wrong.clone()));
    assert_eq!((&answer["right"], &answer["puzzle"]["board"]), (&json!(false), &view["board"]));
    answer["puzzle"].clone()
}

fn solve(app: &mut App, view: &Value) -> Value {
    let mut view = view.clone();
    while view["solution"].is_null() {
        view = sow_right(app, &view);
    }
    view
}

fn solve_next(app: &mut App) -> Value {
    let view = next(app);
    solve(app, &view)
}

fn rating(view: &Value) -> i64 {
    view["player"]["rating"].as_i64().unwrap()
}

#[test]
fn ten_in_a_row_rise_in_difficulty_and_each_ends_as_its_goal_says() {
    let mut app = App::first_launch();
    let game = app.view()["line"].clone();
    let solved: Vec<Value> = (0..10).map(|_| solve_next(&mut app)).collect();
    assert!(puzzle(&solved[0]).is_greedy() && !puzzle(&solved[3]).is_greedy());
    for pair in solved.windows(2) {
        assert!(pair[0]["difficulty"].as_u64() < pair[1]["difficulty"].as_u64());
        assert_eq!(rating(&pair[1]) - rating(&pair[0]), pair[1]["ratingChange"]);
    }
    for view in &solved {
        let end = view["solution"]["boards"].as_array().unwrap().last().unwrap();
        let winner = if view["goal"] == "win" { json!("bottom") } else { Value::Null };
        assert_eq!((&end["turn"], &end["ending"]["winner"]), (&Value::Null, &winner));
    }
    app.call("close_puzzles", Value::Null);
    let rating = rating(&solved[9]);
    let summary = json!({ "open": false, "rating": rating, "isRated": true, "ratings": { "kalah": rating }, "stars": 0, "solved": 10, "run": 10, "theme": null });
    assert_eq!((&app.view()["puzzles"], &app.view()["line"]), (&summary, &game));
}

/// Computed apart from the library, by Glickman's formulas, for 500 ± 200 against 404 and 500, each ± 80.
#[test]
fn the_rating_is_glicko_2() {
    let (mut winner, mut loser) = (App::first_launch(), App::first_launch());
    let first = open(&mut loser);
    assert_eq!((rating(&first), &first["difficulty"]), (500, &json!(404)));
    assert_eq!(rating(&solve_next(&mut winner)), 564);
    let rated = open_first_rated(&mut loser);
    assert_eq!((rating(&miss(&mut loser, &rated)), &rated["difficulty"]), (415, &json!(500)));
}

#[test]
fn a_warm_up_neither_shows_a_rating_nor_lowers_one() {
    let mut app = App::first_launch();
    let first = open(&mut app);
    let missed = miss(&mut app, &first);
    assert_eq!((rating(&missed), &missed["isWarmUp"]), (500, &json!(true)));
    solve(&mut app, &missed);
    assert_eq!(solve_next(&mut app)["isWarmUp"], true);
    app.reopen();
    assert_eq!(app.view()["puzzles"]["isRated"], false);

    let rated = open_first_rated(&mut app);
    let before = rating(&miss(&mut app, &rated));
    let easy = app.call("open_puzzle", json!({ "id": nth_puzzle(2).id() }));
    assert_eq!(rating(&miss(&mut app, &easy)), before);
    let another = app.call("open_puzzle", json!({ "id": nth_puzzle(3).id() }));
    assert_eq!(solve(&mut app, &another)["player"]["isRated"], true);
}

#[test]
fn a_miss_costs_once_and_neither_a_reload_nor_another_puzzle_undoes_it() {
    let mut app = App::first_launch();
    let view = open_first_rated(&mut app);
    let missed = miss(&mut app, &view);
    app.reopen();
    assert_eq!(app.view()["puzzles"]["open"], true);
    assert_eq!(open(&mut app), missed);
    assert_eq!(miss(&mut app, &missed), missed);

    app.call("next_puzzle", json!({ "theme": "lap" }));
    let again = app.call("open_puzzle", json!({ "id": view["id"] }));
    let solved = solve(&mut app, &again);
    assert_eq!((rating(&solved), &solved["isRepeat"]), (rating(&missed), &json!(true)));
}

#[test]
fn a_missed_puzzle_comes_back_after_five_others_until_it_is_solved() {
    let mut app = App::first_launch();
    let mut view = open(&mut app);
    let id = view["id"].clone();
    for _ in 0..2 {
        miss(&mut app, &view);
        assert_eq!(solve(&mut app, &view)["lapse"], "miss");
        assert!((0..5).all(|_| solve_next(&mut app)["id"] != id));
        view = next(&mut app);
        assert_eq!(view["id"], id);
    }
    let solved = solve(&mut app, &view);
    assert_eq!((rating(&solved), &solved["player"]["solved"]), (rating(&view), &json!(11)));
    assert!((0..7).all(|_| solve_next(&mut app)["id"] != id));
}

#[test]
fn a_hint_lights_one_pit_and_the_puzzle_then_does_not_count() {
    let mut app = App::first_launch();
    let view = app.call("open_puzzle", json!({ "id": long_puzzle().id() }));
    assert!(view["hint"].is_null() && view["solution"].is_null());
    let hinted = app.call("hint_puzzle", place(&view));
    assert_eq!(hinted["hint"], json!({ "side": "bottom", "pit": right_pit(&view) }));
    app.reopen();
    assert_eq!(open(&mut app), hinted);
    miss(&mut app, &hinted);
    let later = sow_right(&mut app, &hinted);
    assert!(later["hint"].is_null());
    let solved = solve(&mut app, &later);
    assert_eq!((&solved["lapse"], &solved["ratingChange"]), (&json!("hint"), &Value::Null));
    assert_eq!(solved["player"], view["player"]);
}

#[test]
fn a_puzzle_in_progress_survives_a_reload_leaving_and_an_export() {
    let mut app = App::first_launch();
    solve_next(&mut app);
    let start = app.call("open_puzzle", json!({ "id": long_puzzle().id() }));
    let view = sow_right(&mut app, &start);
    app.reopen();
    assert_eq!(open(&mut app), view);
    app.call("close_puzzles", Value::Null);
    assert_eq!((open(&mut app), next(&mut app)), (view.clone(), view.clone()));

    let mut other = App::first_launch();
    let export = json!({ "text": app.export() });
    assert_eq!(other.call("inspect_import", export.clone())["incoming"]["puzzlesSolved"], 1);
    other.call("import_save", export);
    assert_eq!(open(&mut other), view);

    let solved = solve(&mut app, &view);
    app.reopen();
    assert_eq!(open(&mut app), solved);
    app.call("close_puzzles", Value::Null);
    assert_ne!(open(&mut app)["id"], solved["id"]);

    app.call("reset_records", Value::Null);
    assert_eq!(open(&mut app), open(&mut App::first_launch()));
}

#[test]
fn a_second_tap_or_a_pit_that_cannot_be_sown_is_no_miss() {
    let mut app = App::first_launch();
    let start = app.call("open_puzzle", json!({ "id": long_puzzle().id() }));
    let view = sow_right(&mut app, &start);
    let before = app.export();
    let pits = view["board"]["bottom"]["pits"].as_array().unwrap();
    let empty = pits.iter().position(|stones| stones == 0).unwrap() + 1;
    for (arguments, code) in [
        (with_pit(&start, right_pit(&start)), "staleRevision"),
        (with_pit(&view, empty), "emptyPit"),
        (with_pit(&view, 7), "noSuchPit"),
        (with_pit(&view, -1), "noSuchPit"),
    ] {
        assert_eq!(app.refusal("sow_puzzle", arguments)["code"], code);
    }
    assert_eq!(app.export(), before);
}

#[test]
fn a_picked_theme_is_kept_and_can_be_played_to_its_end_and_beyond() {
    let mut app = App::first_launch();
    let themes = app.call("list_puzzle_themes", Value::Null);
    let setup = themes.as_array().unwrap().iter().position(|it| it["theme"] == "setup").unwrap();
    let count = &themes[setup]["puzzles"];
    for met in 0..=count.as_u64().unwrap() {
        let view = app.call("next_puzzle", json!({ "theme": "setup" }));
        assert_eq!((&view["theme"], &view["isRepeat"]), (&json!("setup"), &json!(*count == met)));
        solve(&mut app, &view);
    }
    assert_eq!(app.call("list_puzzle_themes", Value::Null)[setup]["solved"], *count);
    app.call("close_puzzles", Value::Null);
    app.reopen();
    assert_eq!(open(&mut app)["theme"], "setup");
}

#[test]
fn a_save_from_a_larger_set_loses_nothing_and_damage_costs_only_its_part() {
    let mut app = App::first_launch();
    let rated = rating(&solve_next(&mut app));
    app.edit_save(|save| {
        save["puzzles"]["solved"].as_array_mut().unwrap().push("444444044444c".into());
        save["puzzles"]["retries"] = json!([{ "id": "333333033333c", "due": 0 }]);
        save["puzzles"]["current"]["attempt"]["id"] = "222222022222c".into();
    });
    let view = open(&mut app);
    solve(&mut app, &view);
    assert_eq!((rating(&view), &app.view()["notices"]), (rated, &json!([])));
    assert!(app.export().contains("444444044444c") && app.export().contains("333333033333c"));

    app.backup = None;
    app.edit_save(|save| {
        save["puzzles"]["rating"]["volatility"] = 0.into();
        save["puzzles"]["current"]["attempt"]["sown"] = 99.into();
    });
    let view = open(&mut app);
    assert_eq!((rating(&view), &view["player"]["solved"]), (500, &json!(3)));
    assert_eq!(view["sown"], 0);
}

#[test]
fn a_link_opens_its_puzzle_however_it_is_passed_on() {
    let mut app = App::first_launch();
    let id = long_puzzle().id().to_string();
    let view = app.call("open_puzzle", json!({ "id": id }));
    // Release 1 acts only on the keys daily, position, moves and rules.
    assert_eq!(view["query"], format!("?puzzle={id}"));
    let link = format!("https://example.org/m/?puzzle={id}");
    let app_link = format!("mancala://open?puzzle={id}");
    for link in
        [&link, &app_link, &link.to_uppercase(), &format!("{link})."), &format!("{link}&a=1")]
    {
        assert_eq!(app.call("open_link", json!({ "link": link }))["puzzle"], *id, "{link}");
    }
    let (head, tail) = link.split_at(link.len() - 5);
    for text in [format!("Can you find the only way to win?\n{link}"), format!("{head}\r\n{tail}")]
    {
        let readings = app.call("list_readings", json!({ "text": text }));
        assert_eq!((&readings["puzzle"], &readings["games"]), (&json!(link), &json!([])), "{text}");
    }
    assert_eq!(app.refusal("open_link", json!({ "link": head }))["code"], "linkUnknownPuzzle");
    let unknown = app.refusal("open_puzzle", json!({ "id": "4444440444444" }));
    assert_eq!((&unknown["code"], open(&mut app)), (&json!("linkUnknownPuzzle"), view));
}

/// The sentences in en.ftl that tell the examples were written for these games.
#[test]
fn the_worked_examples_are_those_that_the_app_describes() {
    let themes = App::first_launch().call("list_puzzle_themes", Value::Null);
    let told = themes.as_array().unwrap().iter().map(|it| {
        let line = &it["example"]["line"];
        assert_eq!(line["rules"], json!(Rules::default()));
        let [theme, position, moves] =
            [&it["theme"], &line["position"], &line["moves"]].map(|it| it.as_str().unwrap());
        format!("{theme} {position} {moves}")
    });
    assert_eq!(
        Vec::from_iter(told),
        [
            "capture 0,1,0,1,1,1:19/5,0,0,1,0,0:19/b 654",
            "chain 0,0,0,3,2,3:18/0,0,0,0,0,1:21/b 5456",
            "defence 1,2,0,2,0,2:18/0,1,0,0,0,0:22/b 422",
            "setup 1,1,1,0,1,4:11/0,1,0,9,1,0:18/b 3225",
            "lap 0,2,0,0,12,1:15/0,1,0,1,0,0:16/b 65652464136556",
            "sweep 0,0,0,1,4,2:18/0,0,0,0,0,1:22/b 46",
        ]
    );
    assert_eq!(themes[2]["threatened"], json!([{ "side": "bottom", "pit": 4 }]));
}

fn open_game(app: &mut App, game: &str) -> Value {
    app.call("open_puzzle", json!({ "game": game }))
}

#[test]
fn each_game_keeps_its_own_puzzle_and_rating_through_a_restart_and_a_link() {
    let mut app = App::first_launch();
    let games = ["kalah", "mangala", "oware", "avalanche"];
    let left = games.map(|game| {
        let first = open_game(&mut app, game);
        assert_eq!((&first["game"], rating(&first)), (&json!(game), 500));
        solve(&mut app, &first);
        (0..5).for_each(|_| assert_eq!(solve_next(&mut app)["game"], game));
        let view = next(&mut app);
        app.call("hint_puzzle", place(&view))
    });
    app.reopen();
    assert_eq!(open(&mut app)["game"], "avalanche");
    let summary = app.view()["puzzles"].clone();
    let ratings = json!({ "kalah": rating(&left[0]), "mangala": rating(&left[1]), "oware": rating(&left[2]) });
    assert_eq!(
        json!([summary["ratings"], summary["stars"], summary["solved"]]),
        json!([ratings, 18, 24])
    );
    for view in &left {
        let id = app.call("open_link", json!({ "link": view["query"] }))["puzzle"].take();
        let again = app.call("open_puzzle", json!({ "id": id }));
        assert_eq!((&again["board"], &again["hint"]), (&view["board"], &view["hint"]));
        assert_eq!(rating(&again), rating(view));
    }
    app.call("reset_records", json!({}));
    assert_eq!(
        json!([app.view()["puzzles"]["ratings"], app.view()["puzzles"]["stars"]]),
        json!([{}, 0])
    );
}

#[test]
fn an_oware_puzzle_wins_the_stones_that_it_promises_in_its_turns() {
    let mut app = App::first_launch();
    for puzzle in parse_set(PuzzleGame::Oware.set()).unwrap().iter().step_by(12) {
        let view = app.call("open_puzzle", json!({ "id": puzzle.id() }));
        let solved = solve(&mut app, &view);
        let store = |view: &Value| view["board"]["bottom"]["store"].as_u64().unwrap();
        assert_eq!(store(&solved) - store(&view), view["stones"], "{puzzle}");
        assert_eq!(solved["sown"].as_u64().unwrap().div_ceil(2), view["turns"], "{puzzle}");
        assert_eq!(solved["board"]["ending"]["winner"] == "bottom", view["goal"] == "win");
    }
}

#[test]
fn any_turn_of_avalanche_is_played_out_and_earns_stars_by_how_near_it_comes() {
    let (mut app, mut seen, mut total) = (App::first_launch(), [0; 4], 0);
    for puzzle in parse_set(PuzzleGame::Avalanche.set()).unwrap().iter().step_by(3) {
        let mut view = app.call("open_puzzle", json!({ "id": puzzle.id() }));
        while view["solution"].is_null() {
            assert!(view["stars"].is_null());
            let moves = view["board"]["moves"].as_array().unwrap();
            let greedy = moves.iter().rfind(|it| it["extraTurn"] == true).unwrap_or(&moves[0]);
            let sowing = with_pit(&view, greedy["from"]["pit"].clone());
            view = app.call("sow_puzzle", sowing)["puzzle"].take();
        }
        let share = view["board"]["bottom"]["store"].as_f64().unwrap() / f64::from(puzzle.stones());
        let stars = [0.5, 0.75, 1.0].iter().filter(|&&least| share >= least).count();
        (seen[stars], total) = (seen[stars] + 1, total + stars);
        assert_eq!(json!([view["stars"], view["player"]["stars"]]), json!([stars, total]));
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn hints_lead_to_the_most_in_avalanche_and_earn_no_stars() {
    let mut app = App::first_launch();
    let hardest = parse_set(PuzzleGame::Avalanche.set()).unwrap().pop().unwrap();
    let mut view = app.call("open_puzzle", json!({ "id": hardest.id() }));
    while view["solution"].is_null() {
        let pit = app.call("hint_puzzle", place(&view))["hint"]["pit"].take();
        view = app.call("sow_puzzle", with_pit(&view, pit))["puzzle"].take();
        app.reopen();
        assert_eq!(open(&mut app), view);
    }
    assert_eq!(json!([view["won"], view["player"]["stars"]]), json!([hardest.stones(), 0]));
}
