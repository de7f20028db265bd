//! How often a lesson cannot say why a move was wrong, over games that Easy lost to Medium. Time is
//! counted in nodes, so every run gives the same figures. The argument is the number of games.

use std::collections::BTreeMap;

use mancala_engine::{Engine, Level, Progress, SLICE_NODES, Task};
use mancala_rules::{Position, Rules, Side, format_moves};
use mancala_tests::App;
use mancala_tests::games::line;
use serde_json::{Value, json};

const GAMES: usize = 300;
/// For each search that has a time limit: about 20 ms, far less than the app gives it.
const SLICES: u32 = 20;
const LATER_FLAWS: [&str; 4] =
    ["allowsLaterCapture", "missesLaterCapture", "runsOut", "losesSweep"];

fn main() {
    let games = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(GAMES);
    let mut app = App::first_launch();
    app.patience = SLICES;
    let [mut played, mut others, mut best] = [(); 3].map(|()| Tally::default());
    for game in (0..).filter_map(lost_game).take(games) {
        let is_complete = |review: &Value| review["complete"] == true;
        let review = ask_until(&mut app, "review", json!({ "line": game }), is_complete);
        let boards = app.call("study", json!({ "line": game }))["boards"].take();
        for moment in list(&review["bottom"]["moments"]) {
            let board = &boards[moment["ply"].as_u64().unwrap_or_default() as usize];
            for pit in list(&board["moves"]).map(|preview| &preview["from"]["pit"]) {
                let tried = json!({ "line": game, "ply": moment["ply"], "pit": pit });
                let attempt = ask_until(&mut app, "try_move", tried, Value::is_object);
                match attempt["grade"].as_str() {
                    Some("best") => best.add(&attempt["avoids"], &attempt),
                    Some("played") => played.add(&attempt["flaw"], &attempt),
                    _ => others.add(&attempt["flaw"], &attempt),
                }
            }
        }
    }
    played.report(&format!("The move of the game, in {games} games"));
    others.report("Any other wrong pit");
    best.report("A best pit");
}

#[derive(Default)]
struct Tally {
    reasons: BTreeMap<String, usize>,
    /// How many it takes to show each reason that comes later.
    sowings: Vec<usize>,
}

impl Tally {
    fn add(&mut self, flaw: &Value, attempt: &Value) {
        let kind = flaw["kind"].as_str().unwrap_or("none");
        *self.reasons.entry(kind.into()).or_default() += 1;
        if LATER_FLAWS.contains(&kind) {
            self.sowings.push(list(&attempt["study"]["events"]).count());
        }
    }

    fn report(mut self, title: &str) {
        let (all, none) = (self.reasons.values().sum::<usize>(), self.reasons.get("none"));
        let (none, later) = (none.copied().unwrap_or(0), self.sowings.len());
        self.sowings.sort_unstable();
        println!("{title}: {all} answers, {:?}", self.reasons);
        println!("  no reason within the turn and its reply: {}", none + later);
        println!("  no reason once both lines are played out: {none}");
        let median = self.sowings.get(later / 2).unwrap_or(&0);
        println!("  sowings shown for a later reason: median {median}");
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn ask_until(app: &mut App, command: &str, arguments: Value, is_done: fn(&Value) -> bool) -> Value {
    loop {
        let reply = app.call(command, arguments.clone());
        if is_done(&reply) {
            return reply;
        }
    }
}

/// Easy moves first. `None` unless it loses.
fn lost_game(seed: u64) -> Option<Value> {
    let (start, rules) = (Position::start(6, 4).ok()?, Rules::default());
    let (mut engine, mut position, mut moves) = (Engine::new(0), start, Vec::new());
    while let Some(side) = position.turn() {
        let level = if side == Side::Bottom { Level::Easy } else { Level::Medium };
        engine.begin(Task::choose(position, rules, level, seed)?);
        while engine.step(SLICE_NODES) == Progress::Pending {}
        let pit = engine.answer()?.best();
        position = position.sow(pit, rules).ok()?;
        moves.push(pit);
    }
    (position.margin(Side::Bottom) < 0)
        .then(|| line(&start.to_string(), &format_moves(&moves), rules))
}
