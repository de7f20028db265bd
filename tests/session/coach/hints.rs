//! Whatever a hint says is so.

use std::collections::{BTreeMap, BTreeSet};

use mancala_rules::{Position, Rules, Side};
use mancala_tests::App;
use mancala_tests::games::{line, random_game};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::referee::Ring;
use super::{exactly, known};

const POSITIONS_PER_RULE_SET: usize = 250;
const KINDS: [&str; 9] = [
    "captures",
    "extraTurnThenCapture",
    "extraTurn",
    "endsGame",
    "onlyMove",
    "escapes",
    "banks",
    "quiet",
    "threat",
];

fn number(value: &Value) -> u8 {
    value.as_u64().unwrap() as u8
}

fn index(pit: &Value) -> usize {
    usize::from(number(pit)) - 1
}

/// Any moment of a random game.
fn random_position(pits: u8, rules: Rules, random: &mut Pcg32) -> Position {
    let row = Vec::from_iter((0..pits).map(|_| random.random_range(1..=6)));
    let start = Position::mirrored(&row, Side::Bottom).unwrap();
    let game = random_game(start, rules, random);
    start.play(&game[..random.random_range(0..game.len())], rules).unwrap()
}

/// Sows `hint` and the hints after it until the turn is over, and gives what that captured.
/// `between` runs before each further hint.
fn follow(app: &mut App, mut hint: Value, mut between: impl FnMut(&mut App)) -> Option<u8> {
    let mover = app.position().turn();
    loop {
        app.sow(number(&hint["pit"]));
        if app.position().turn() != mover {
            let mut events = app.update["events"].as_array().unwrap().iter();
            return events.find(|it| it["kind"] == "capture").map(|it| number(&it["stones"]));
        }
        between(app);
        hint = app.press("hint");
    }
}

/// Whether the hint's claims about its own sowing hold.
fn is_true(hint: &Value, before: &Ring) -> bool {
    let (reason, pit, store) = (&hint["reason"], index(&hint["pit"]), before.store());
    let sown = before.sow(pit);
    let banked = sown.ring.counts[store] - before.counts[store];
    let is_plain = !sown.again && !sown.over && sown.captured.is_none();
    let reason_holds = match reason["kind"].as_str().unwrap() {
        "captures" => sown.captured == Some(number(&reason["stones"])) && !before.is_oware(),
        "capturesEven" => {
            let stones = number(&reason["stones"]);
            before.rules == "mangala"
                && sown.captured == Some(stones)
                && stones.is_multiple_of(2)
                && usize::from(before.counts[pit]) + pit > store + 1
        }
        "capturesTwosAndThrees" => {
            before.is_oware() && sown.captured == Some(number(&reason["stones"]))
        }
        "emptiesRow" => {
            before.rules == "mangala" && sown.ring.rows() == [0, number(&reason["stones"])]
        }
        "feeds" => before.rows()[1] == 0 && sown.ring.rows()[1] > 0,
        "extraTurn" | "extraTurnThenCapture" => sown.again,
        "endsGame" => sown.over,
        "onlyMove" => before.choices().count() == 1,
        "escapes" => {
            let watched = before.watching(index(&reason["pit"]));
            before.counts[index(&reason["pit"])] == number(&reason["stones"])
                && watched.passed().captures_watched_this_turn()
                && !watched.sow(pit).ring.watching_own_row().passed().captures_watched_this_turn()
        }
        "banks" => is_plain && banked == number(&reason["stones"]),
        "quiet" => is_plain && banked == 0,
        kind => panic!("nothing checks {kind}"),
    };
    let threat_holds = hint["threatens"].is_null() || {
        let target = store + 1 + index(&hint["threatens"]);
        before.counts[target] > 0
            && before.watching(target).sow(pit).ring.captures_watched_at_once()
    };
    reason_holds && threat_holds
}

#[test]
fn every_kind_of_reason_is_true_under_every_rule_set() {
    let mut random = Pcg32::seed_from_u64(10);
    let mut seen: [BTreeMap<String, usize>; 2] = Default::default();
    for rules in Rules::all_kalah() {
        let (mut app, rules_text) = (App::first_launch(), rules.to_string());
        let seen = &mut seen[usize::from(rules.is_relay())];
        for case in 0..POSITIONS_PER_RULE_SET {
            // The engine's tables are for one size of board, so each size has a run of cases.
            let pits = [3, 4, 5, 6, 6, 7][case * 6 / POSITIONS_PER_RULE_SET];
            let position = random_position(pits, rules, &mut random).to_string();
            app.practise(&position, rules, None);
            app.patience = random.random_range(0..3);
            let hint = app.press("hint");
            let context = format!("{position} {rules}: {hint}");
            assert!(is_true(&hint, &Ring::new(&position, &rules_text)), "{context}");

            let kind = hint["reason"]["kind"].as_str().unwrap();
            *seen.entry(kind.into()).or_default() += 1;
            *seen.entry("threat".into()).or_default() += usize::from(!hint["threatens"].is_null());
            if kind == "extraTurnThenCapture" {
                let promised = number(&hint["reason"]["stones"]);
                let captured = follow(&mut app, hint, |app| {
                    app.patience = random.random_range(0..6);
                    if random.random_ratio(1, 4) {
                        app.reopen();
                    }
                });
                assert_eq!(captured, Some(promised), "{context}");
            }
        }
    }
    for (sowing, seen) in ["single", "relay"].into_iter().zip(seen) {
        let rare = Vec::from_iter(KINDS.into_iter().filter(|&kind| seen.get(kind) < Some(&5)));
        assert!(rare.is_empty(), "{sowing} sowing hardly gave {rare:?}: {seen:?}");
    }
}

#[test]
fn every_reason_is_true_in_mangala_and_oware_whatever_the_game_so_far() {
    let mut random = Pcg32::seed_from_u64(11);
    let shared = ["onlyMove", "escapes", "quiet", "threat"];
    for (rules, own) in [
        (Rules::Mangala, &["captures", "capturesEven", "emptiesRow", "extraTurn", "banks"][..]),
        (Rules::Oware, &["capturesTwosAndThrees", "feeds", "endsGame"]),
    ] {
        let (mut app, text, mut seen) = (App::first_launch(), rules.to_string(), BTreeSet::new());
        let mut repeats = 0;
        for game in 0..12 {
            let start = Position::start(if game < 9 { 3 } else { 6 }, 2 + game % 3).unwrap();
            app.practise(&start.to_string(), rules, None);
            let mut ring = Ring::new(&start.to_string(), &text);
            for pit in random_game(start, rules, &mut random) {
                app.patience = random.random_range(0..2);
                let hint = app.press("hint");
                assert!(is_true(&hint, &ring), "{}: {hint}", app.view()["line"]);
                let is_repeat = ring.is_oware()
                    && hint["reason"]["kind"] == "endsGame"
                    && !Ring::new(&app.position().to_string(), &text).sow(index(&hint["pit"])).over;
                repeats += usize::from(is_repeat);
                seen.insert(hint["reason"]["kind"].as_str().unwrap().to_owned());
                seen.extend(hint["threatens"].is_number().then(|| "threat".into()));
                app.sow(pit.number());
                let sown = ring.sow(pit.index());
                assert_eq!(sown.over, app.position().turn().is_none());
                ring = if sown.again { sown.ring } else { sown.ring.passed() };
            }
        }
        assert!(own.iter().chain(&shared).all(|&kind| seen.contains(kind)), "{rules}: {seen:?}");
        assert!(rules != Rules::Oware || repeats > 0);
    }
}

#[test]
fn stones_that_a_chain_of_extra_turns_captures_are_not_called_saved() {
    let mut app = App::first_launch();
    for position in ["5,0,4,7,0,3:12/3,4,0,0,0,0:10/b", "3,1,1,2,0,5:15/3,1,0,2,2,0:13/b"] {
        app.practise(position, Rules::default(), None);
        let reason = json!({ "kind": "banks", "stones": 1 });
        let right = json!({ "pit": 6, "reason": reason, "threatens": 1, "verdict": exactly(-2) });
        assert_eq!(app.press("hint"), right, "{position}");
    }
}

#[test]
fn a_promised_capture_comes_although_other_pits_are_as_good() {
    let mut app = App::first_launch();
    let positions = ["6,1,3,8,0,0:8/0,2,8,0,1,8:3/b", "0,1,1,10,0,1:11/0,0,3,1,0,0:20/b"];
    let mut kept = Vec::new();
    for (position, margin) in positions.into_iter().zip([8, -10]) {
        // Which of the equal pits comes first depends on how long the engine has had.
        for patience in [0, 1, 2, 4, u32::MAX, u32::MAX] {
            app.practise(position, Rules::default(), Some("easy"));
            app.patience = patience;
            let hint = app.press("hint");
            assert!(is_true(&hint, &Ring::new(position, "skip,standard,single")), "{hint}");
            assert!(patience < u32::MAX || hint["verdict"] == exactly(margin), "{hint}");
            if hint["reason"]["kind"] == "extraTurnThenCapture" {
                let promised = number(&hint["reason"]["stones"]);
                app.patience = u32::MAX;
                assert_eq!(follow(&mut app, hint, App::reopen), Some(promised), "{position}");
                kept.push(promised);
            }
        }
    }
    assert!(kept.contains(&10), "{kept:?}");
}

#[test]
fn a_promise_binds_only_its_own_line_and_outlasts_an_undo() {
    let mut app = App::first_launch();
    app.practise("1,0,2,1:0/1,0,5,0:0/b", Rules::default(), Some("easy"));
    let hint = app.press("hint");
    assert_eq!(hint["reason"]["kind"], "extraTurnThenCapture");
    app.sow(3);
    app.ask("hint");
    app.press("undo");
    assert_eq!(app.press("hint"), hint);
    app.press("restart");
    assert_eq!(app.document()["games"]["practice"].get("promise"), None);
}

#[test]
fn a_promise_from_a_search_cut_short_keeps_its_proven_margin() {
    let mut app = App::first_launch();
    let mut promised = Vec::new();
    for (known, patience) in known().iter().zip([1, 2, 4, 8].into_iter().cycle()) {
        app.practise(&known.position.to_string(), Rules::default(), None);
        app.patience = patience;
        let hint = app.press("hint");
        if hint["reason"]["kind"] == "extraTurnThenCapture" && hint["verdict"]["exact"] == true {
            follow(&mut app, hint, |_| {});
            promised.push((known.best, app.position()));
        }
    }
    app.patience = u32::MAX;
    promised.retain(|(_, after)| after.turn().is_some());
    assert!(promised.len() >= 10, "{}", promised.len());
    for (margin, after) in promised {
        let line = line(&after.to_string(), "", Rules::default());
        let analysis = app.call("analyse", json!({ "line": line, "deep": true }));
        assert_eq!(analysis["verdict"], exactly(-margin), "{after}");
    }
}
