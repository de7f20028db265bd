//! What a review's lessons tell a player, held against the referee's rules.

use std::collections::{BTreeMap, HashMap};

use mancala_rules::{Position, Rules, format_moves};
use mancala_tests::App;
use mancala_tests::games::{line, random_game};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::flaws::{Turn, is_true, sowings_to_see};
use super::referee::Ring;
use super::{known, review};

const RULES: [&str; 5] = [
    "skip,standard,single",
    "refill,standard,single",
    "skip,empty,single",
    "skip,standard,relay",
    "refill,none,relay",
];

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn random_line(start: Position, rules: &str, random: &mut Pcg32) -> Value {
    let rules: Rules = rules.parse().unwrap();
    line(&start.to_string(), &format_moves(&random_game(start, rules, random)), rules)
}

/// Indices in the referee's ring.
fn pits(line: &Value) -> Vec<usize> {
    indices(&line["moves"])
}

fn indices(moves: &Value) -> Vec<usize> {
    moves.as_str().unwrap().bytes().map(|digit| usize::from(digit - b'1')).collect()
}

fn try_move(app: &mut App, game: &Value, ply: usize, pit: usize) -> Value {
    let arguments = json!({ "line": game, "ply": ply, "pit": pit + 1 });
    (0..200).map(|_| app.call("try_move", arguments.clone())).find(Value::is_object).unwrap()
}

/// The board before each move, and whether the bottom side makes it.
fn boards<'a>(game: &Value, rules: &'a str) -> Vec<(Ring<'a>, bool)> {
    let start = game["position"].as_str().unwrap();
    let mut next = (Ring::new(start, rules), start.ends_with('b'));
    Vec::from_iter(pits(game).into_iter().map(|pit| {
        let sown = next.0.sow(pit);
        let after = if sown.again { (sown.ring, next.1) } else { (sown.ring.passed(), !next.1) };
        std::mem::replace(&mut next, after)
    }))
}

/// Every game played to its end, with nothing pruned.
#[derive(Default)]
struct Minimax(HashMap<Vec<u8>, i64>);

impl Minimax {
    fn best(&mut self, ring: &Ring) -> i64 {
        let mut rows = ring.clone();
        let [own, other] = [ring.store(), 2 * ring.store() + 1]
            .map(|store| i64::from(std::mem::take(&mut rows.counts[store])));
        if !self.0.contains_key(&rows.counts) {
            let best = rows.choices().map(|pit| self.after(&rows, pit)).max().unwrap();
            self.0.insert(rows.counts.clone(), best);
        }
        own - other + self.0[&rows.counts]
    }

    fn after(&mut self, ring: &Ring, pit: usize) -> i64 {
        let sown = ring.sow(pit);
        match (sown.over, sown.again) {
            (true, _) => sown.ring.margin(true),
            (_, true) => self.best(&sown.ring),
            _ => -self.best(&sown.ring.passed()),
        }
    }
}

/// Tries every pit at each of a game's moments: the ply, the pit and the answer to it.
fn attempts(app: &mut App, game: &Value, rules: &str) -> Vec<(usize, usize, Value)> {
    let (review, boards) = (review(app, game), boards(game, rules));
    let mut attempts = Vec::new();
    for moment in ["bottom", "top"].iter().flat_map(|side| list(&review[side]["moments"])) {
        let ply = number(&moment["ply"]) as usize;
        let ring = &boards[ply].0;
        let answer = try_move(app, game, ply, number(&moment["better"]) as usize - 1);
        assert_eq!((&answer["grade"], &answer["gain"]), (&json!("best"), &moment["cost"]));
        for pit in ring.choices() {
            let attempt = try_move(app, game, ply, pit);
            let context = format!("{game}, ply {ply}, pit {}: {}", pit + 1, attempt["flaw"]);
            let (shown, followed) =
                (pits(&attempt["study"]["line"]), indices(&attempt["followed"]));
            let mut line_after =
                |pit| indices(&try_move(app, game, ply, number(pit) as usize - 1)["followed"]);
            assert!(followed.starts_with(&shown), "{context}");
            let start = attempt["study"]["line"]["position"].as_str().unwrap();
            assert_eq!((&Ring::new(start, rules).counts, shown[0]), (&ring.counts, pit));
            assert_eq!(attempt["exact"], moment["exact"], "{context}");
            assert_eq!(attempt["grade"] == "played", moment["played"] == pit + 1, "{context}");
            if attempt["grade"] == "best" {
                assert!(attempt["flaw"].is_null() && number(&attempt["gain"]) > 0, "{context}");
                let (avoids, played) = (&attempt["avoids"], line_after(&moment["played"]));
                assert!(is_true(avoids, ring, &played, &followed), "{context}: {avoids}");
                assert_eq!(attempt["firstSowings"], Turn::play(ring, &shown).sowings, "{context}");
                assert_eq!(shown.len(), sowings_to_see(avoids, ring, &followed, true), "{context}");
            } else {
                let (flaw, best) = (&attempt["flaw"], line_after(&moment["better"]));
                assert!(is_true(flaw, ring, &followed, &best), "{context}");
                assert_eq!(shown.len(), sowings_to_see(flaw, ring, &followed, false), "{context}");
            }
            attempts.push((ply, pit, attempt));
        }
    }
    attempts
}

/// Starts that are small enough for `Minimax`.
fn small_games(rules: &str, random: &mut Pcg32) -> Vec<Value> {
    let starts = ["2,2,2:0/2,2,2:0/b", "1,0,4,1:3/2,0,1,3:1/t", "0,8,1:0/1,1,1:2/b"];
    let starts = starts.iter().cycle().take(12);
    starts.map(|start| random_line(start.parse().unwrap(), rules, random)).collect()
}

#[test]
fn a_summary_counts_the_best_moves_and_picks_the_costliest_with_the_turning_one_first() {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(3));
    let (mut minimax, mut cheap_turns, mut left_out) = (Minimax::default(), 0, 0);
    for game in (0..4).flat_map(|_| small_games(RULES[0], &mut random)) {
        let (review, boards, played) =
            (review(&mut app, &game), boards(&game, RULES[0]), pits(&game));
        for (side, is_bottom) in [("bottom", true), ("top", false)] {
            let own = (0..played.len()).filter(|&ply| boards[ply].1 == is_bottom);
            let mut costs = Vec::from_iter(own.map(|ply| {
                let ring = &boards[ply].0;
                (minimax.best(ring) - minimax.after(ring, played[ply]), ply)
            }));
            let moves = costs.len();
            costs.retain(|&(cost, _)| cost > 0);
            let report = &review[side];
            assert_eq!(report["proven"], true);
            assert_eq!([&report["moves"], &report["best"]], [moves, moves - costs.len()], "{game}");

            costs.sort_by_key(|&(cost, ply)| (review["turningPoint"] == ply, cost, ply));
            let expected = Vec::from_iter(costs.iter().rev().take(3).copied());
            let moments = list(&report["moments"]).iter();
            let moments = moments.map(|it| (number(&it["cost"]), number(&it["ply"]) as usize));
            assert_eq!(Vec::from_iter(moments), expected, "{game}");
            cheap_turns += usize::from(!expected.iter().rev().is_sorted());
            left_out += costs.len() - expected.len();
        }
    }
    assert!(cheap_turns > 0 && left_out > 0, "{cheap_turns}, {left_out}");
}

#[test]
fn every_pit_gets_its_true_grade_and_a_refutation_is_best_play() {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(4));
    let mut grades = BTreeMap::<String, usize>::new();
    let mut moments = 0;
    for rules in RULES.into_iter().chain(["mangala"]) {
        let mut minimax = Minimax::default();
        for game in small_games(rules, &mut random) {
            let (positions, played) = (boards(&game, rules), pits(&game));
            for (ply, pit, attempt) in attempts(&mut app, &game, rules) {
                let ring = &positions[ply].0;
                let worth = minimax.after(ring, pit);
                let cost = minimax.best(ring) - worth;
                let gain = worth - minimax.after(ring, played[ply]);
                let grade = match (cost, gain) {
                    (0, _) => "best",
                    _ if pit == played[ply] => "played",
                    (_, 1..) => "better",
                    _ => "wrong",
                };
                let told = ["grade", "cost", "gain", "verdict"].map(|key| &attempt[key]);
                let truth = json!([grade, cost, gain, { "margin": worth, "exact": true }]);
                assert_eq!(json!(told), truth, "{game}, ply {ply}, pit {}", pit + 1);

                let mut shown = attempt["study"]["line"].clone();
                shown["moves"] = attempt["followed"].clone();
                for ((ring, _), pit) in boards(&shown, rules).iter().zip(pits(&shown)).skip(1) {
                    assert_eq!(minimax.after(ring, pit), minimax.best(ring), "{shown}");
                }
                *grades.entry(grade.into()).or_default() += 1;
                moments += usize::from(grade == "played");
            }
        }
    }
    assert!(grades.len() == 4 && grades["best"] > moments, "no two were equally good: {grades:?}");
}

#[test]
fn what_a_refutation_says_happens_on_a_full_board_even_when_values_are_estimates() {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(5));
    app.patience = 1;
    let (mut flaws, mut estimates) = (BTreeMap::<String, usize>::new(), 0);
    for rules in RULES {
        // The referee plays a relay turn in every way, which takes too long on a large board.
        let start = if rules.ends_with("relay") { (4, 3) } else { (6, 4) };
        for _ in 0..8 {
            let game = random_line(Position::start(start.0, start.1).unwrap(), rules, &mut random);
            for (_, _, attempt) in attempts(&mut app, &game, rules) {
                estimates += usize::from(attempt["exact"] == false);
                if attempt["grade"] != "best" {
                    let kind = attempt["flaw"]["kind"].as_str().unwrap_or("none");
                    *flaws.entry(kind.into()).or_default() += 1;
                }
            }
        }
    }
    println!("{flaws:?}");
    assert!(estimates > 100 && flaws.len() == 12, "{estimates}, {flaws:?}");
    assert!(flaws["none"] * 10 < flaws.values().sum(), "too few are explained: {flaws:?}");
}

#[test]
fn what_a_lesson_says_happens_in_mangala_and_oware() {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(7));
    app.patience = 1;
    let captures = ["allowsCapture", "missesCapture", "allowsLaterCapture", "missesLaterCapture"];
    for (rules, own) in [("mangala", &["allowsEmptying", "missesEmptying"][..]), ("oware", &[])] {
        let mut flaws = BTreeMap::<String, usize>::new();
        let small = [(4, 3), (3, 3), (3, 2)].repeat(8);
        for (pits, stones) in [(6, 4), (6, 4)].into_iter().chain(small) {
            let game = random_line(Position::start(pits, stones).unwrap(), rules, &mut random);
            let wrong =
                attempts(&mut app, &game, rules).into_iter().filter(|it| it.2["grade"] != "best");
            for (_, _, attempt) in wrong {
                *flaws
                    .entry(attempt["flaw"]["kind"].as_str().unwrap_or("none").into())
                    .or_default() += 1;
            }
        }
        println!("{rules}: {flaws:?}");
        assert!(captures.iter().chain(own).all(|&kind| flaws.contains_key(kind)), "{flaws:?}");
    }
}

/// The mover's final margin if it lies within `window`, or else a bound beyond that. Absent if the
/// `nodes` run out. Nothing is remembered, since in Oware a board's worth depends on the way to it.
fn forced_margin(ring: &Ring, mut window: (i64, i64), nodes: &mut u32) -> Option<i64> {
    for pit in ring.choices() {
        *nodes = nodes.checked_sub(1)?;
        let sown = ring.sow(pit);
        let worth = match sown.over {
            true => sown.ring.margin(true),
            false => -forced_margin(&sown.ring.passed(), (-window.1, -window.0), nodes)?,
        };
        window.0 = window.0.max(worth);
        if window.0 >= window.1 {
            break;
        }
    }
    Some(window.0)
}

#[test]
fn in_oware_only_a_forced_result_is_called_proven() {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(8));
    app.patience = 1;
    let (mut checked, mut estimates) = (0, 0);
    for (pits, stones) in [(2, 2), (2, 3), (3, 1), (3, 2), (3, 2), (4, 2)] {
        let game = random_line(Position::start(pits, stones).unwrap(), "oware", &mut random);
        let review = review(&mut app, &game);
        for ((ring, is_bottom), verdict) in
            boards(&game, "oware").iter().zip(list(&review["verdicts"]))
        {
            let margin = number(&verdict["margin"]) * if *is_bottom { 1 } else { -1 };
            if verdict["exact"] == false {
                estimates += 1;
            } else if let Some(truth) = forced_margin(ring, (margin - 1, margin + 1), &mut 3_000) {
                assert_eq!(truth, margin, "{game}: {:?}", ring.counts);
                checked += 1;
            }
        }
    }
    assert!(checked >= 20 && estimates > 0, "{checked}, {estimates}");
}

#[test]
fn a_grade_that_is_called_probable_is_mostly_true() {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(6));
    let starts = known().into_iter().map(|known| known.position);
    let starts = starts.filter(|start| (22..=28).contains(&start.stones_in_play()));
    let games = Vec::from_iter(starts.take(12).map(|it| random_line(it, RULES[0], &mut random)));
    // All of these come first, as the engine remembers what it has proven.
    app.patience = 1;
    let hasty = Vec::from_iter(games.iter().map(|game| attempts(&mut app, game, RULES[0])));
    app.patience = u32::MAX;

    // For those called best and those not: how many are not, and are, what they were called.
    let mut tally = [[0, 0], [0, 0]];
    for (game, attempts) in games.iter().zip(hasty) {
        app.reopen();
        review(&mut app, game);
        for (ply, pit, guess) in attempts {
            let truth = try_move(&mut app, game, ply, pit);
            assert_eq!(truth["exact"], true);
            assert!(guess["verdict"]["exact"] == false || guess["verdict"] == truth["verdict"]);
            let [called_best, is_best] = [&guess, &truth].map(|it| it["grade"] == "best");
            if guess["exact"] == true {
                assert_eq!(guess["grade"], truth["grade"], "{game}, ply {ply}");
            } else {
                tally[usize::from(!called_best)][usize::from(called_best == is_best)] += 1;
            }
        }
    }
    println!("{tally:?}");
    assert!(tally.iter().all(|&[wrong, right]| right >= 20 && right >= 2 * wrong), "{tally:?}");
}

#[test]
fn a_move_can_be_tried_in_a_game_that_was_not_reviewed_and_nothing_is_saved() {
    let mut app = App::first_launch();
    let (game, saved) = (line("3,3,3,3:0/3,3,3,3:0/b", "1", Rules::default()), app.export());
    let attempt = try_move(&mut app, &game, 0, 2);
    // The four pits end at -4, +6, +2 and -2.
    assert_eq!(
        json!([attempt["grade"], attempt["cost"], attempt["gain"]]),
        json!(["better", 4, 6])
    );
    assert_eq!(app.export(), saved);
}
