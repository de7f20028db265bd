mod estimates;
mod flaws;
mod hints;
mod lessons;
mod referee;

use mancala_rules::{Position, Rules, Side, format_moves};
use mancala_session::Failure;
use mancala_tests::App;
use mancala_tests::games::{line, random_game};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::rows;

struct Known {
    position: Position,
    /// For the side to move, after each pit.
    margins: Vec<Option<i64>>,
    best: i64,
}

impl Known {
    fn after(&self, pit: &Value) -> i64 {
        self.margins[pit.as_u64().unwrap() as usize - 1].unwrap()
    }
}

/// The reference positions within which the coach promises exact answers.
fn known() -> Vec<Known> {
    let rows = rows(include_str!("../../vectors/values.tsv")).into_iter();
    let provable = rows.filter(|[stones, _, _]| stones.parse::<u8>().unwrap() <= 32);
    Vec::from_iter(provable.map(|[_, position, margins]| {
        let margins: Vec<_> = margins.split(',').map(|margin| margin.parse().ok()).collect();
        let best = margins.iter().max().unwrap().unwrap();
        Known { position: position.parse().unwrap(), margins, best }
    }))
}

fn exactly(margin: i64) -> Value {
    json!({ "margin": margin, "exact": true })
}

fn review(app: &mut App, line: &Value) -> Value {
    loop {
        let review = app.call("review", json!({ "line": line }));
        if review["complete"] == true {
            return review;
        }
    }
}

#[test]
fn a_hint_is_a_best_pit_with_its_proven_margin() {
    let mut app = App::first_launch();
    for known in known() {
        app.practise(&known.position.to_string(), Rules::default(), None);
        let hint = app.press("hint");
        assert_eq!(known.after(&hint["pit"]), known.best, "{}", known.position);
        assert_eq!(hint["verdict"], exactly(known.best), "{}", known.position);
    }
}

#[test]
fn the_analysis_board_has_every_pits_margin() {
    let mut app = App::first_launch();
    for known in known().iter().step_by(3) {
        let line = line(&known.position.to_string(), "", Rules::default());
        let analysis = app.call("analyse", json!({ "line": line, "deep": true }));
        let pits = (1..).zip(&known.margins);
        let pits = pits.filter_map(|(pit, margin)| {
            Some(json!({ "pit": pit, "verdict": exactly((*margin)?) }))
        });
        assert_eq!(analysis["pits"], Value::from_iter(pits), "{}", known.position);
    }
}

#[test]
fn a_review_gives_each_mistake_its_cost_and_they_add_up_to_the_result() {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(1));
    for known in known().iter().step_by(5) {
        let game = random_game(known.position, Rules::default(), &mut random);
        let line = line(&known.position.to_string(), &format_moves(&game), Rules::default());
        let review = review(&mut app, &line);
        let for_bottom = |side: &Value| if side == "bottom" { 1 } else { -1 };
        let start = known.best * for_bottom(&json!(known.position.turn()));
        assert_eq!(review["verdicts"][0], exactly(start), "{line}");

        let mistakes = review["mistakes"].as_array().unwrap();
        let first = mistakes.iter().find(|mistake| mistake["ply"] == 0);
        let cost = known.best - known.after(&game[0].number().into());
        assert_eq!(first.map_or(0, |mistake| mistake["cost"].as_i64().unwrap()), cost, "{line}");
        assert!(first.is_none_or(|mistake| known.after(&mistake["better"]) == known.best));

        let costs = mistakes.iter().map(|m| m["cost"].as_i64().unwrap() * for_bottom(&m["side"]));
        let end =
            i64::from(known.position.play(&game, Rules::default()).unwrap().margin(Side::Bottom));
        assert_eq!(start - costs.sum::<i64>(), end, "{line}");
        assert!(start.signum() == end.signum() || !review["turningPoint"].is_null(), "{line}");
    }
}

#[test]
fn a_review_fills_in_from_the_end_and_can_be_left() {
    let mut app = App::first_launch();
    app.open_mode("quick");
    app.play_out();
    let (line, saved) = (app.view()["line"].clone(), app.export());
    for valued in 1..=3 {
        let review = app.call("review", json!({ "line": line }));
        let verdicts = review["verdicts"].as_array().unwrap();
        assert_eq!(verdicts.iter().rposition(Value::is_null), Some(verdicts.len() - 2 - valued));
    }
    assert_eq!(app.export(), saved);
}

#[test]
fn a_search_cut_short_calls_exact_only_what_is_true() {
    let mut app = App::first_launch();
    app.patience = 1;
    let mut estimates = 0;
    for [_, position, margins] in rows(include_str!("../../vectors/values.tsv")) {
        app.practise(position, Rules::default(), None);
        let verdict = app.press("hint")["verdict"].take();
        let best = margins.split(',').filter_map(|margin| margin.parse().ok()).max().unwrap();
        assert!(verdict["exact"] == false || verdict == exactly(best), "{position}: {verdict}");
        estimates += usize::from(verdict["exact"] == false);
    }
    assert!(estimates > 0);
}

#[test]
fn a_hint_never_blocks_play_and_a_late_one_is_dropped() {
    let mut app = App::first_launch();
    app.patience = 1;
    let request = app.ask("hint");
    app.sow(3);
    assert_eq!(app.answer(request), Err(Failure::StaleRevision));
    assert_eq!(app.document()["games"]["classic"]["help"]["hint"], false);
}
