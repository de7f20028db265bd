//! The replies that release 1 gave, which programs rely on: keys may be added, but none changed.
//!
//! This file uses only release 1's items. The fixture was recorded by running it at that commit
//! with `RECORD_REPLIES=1`, which fills in the reply of each line.

use std::collections::BTreeSet;
use std::{env, fs};

use mancala_engine::{APP_MEMORY, Engine, Progress, SLICE_NODES};
use mancala_session::{COMMANDS, Failure, Intent, Now, Session, Step};
use serde_json::{Value, json};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replies-v1.jsonl");
const COMMANDS_OF_RELEASE_1: usize = 21;
const NOW_MS: i64 = 1_800_014_400_000;

/// A host as release 1 described it.
fn serve(session: &mut Session, call: &Value, now: Now) -> Result<Value, Failure> {
    let intent = Intent::parse(call["command"].as_str().unwrap(), call["arguments"].clone())?;
    let outcome = match session.apply(intent, now)? {
        Step::Done(outcome) => outcome,
        Step::Think(question) => {
            let mut engine = Engine::new(APP_MEMORY);
            engine.begin(question.task());
            while engine.step(SLICE_NODES) == Progress::Pending {}
            session.answer(question, &engine.answer().unwrap())?
        }
    };
    if session.unsaved().is_some() {
        session.note_save(Ok(()));
    }
    Ok(match json!(session.reply(outcome, now)) {
        // An export is a document of today's version, which holds all that release 1's did.
        Value::String(export) => {
            let mut document: Value = serde_json::from_str(&export).unwrap();
            document.as_object_mut().unwrap().remove("version");
            document
        }
        reply => reply,
    })
}

/// Where `now` first differs from `recorded` by more than an added key.
fn first_change(recorded: &Value, now: Option<&Value>, path: &str) -> Option<String> {
    match (recorded, now) {
        (Value::Object(old), Some(Value::Object(new))) => old
            .iter()
            .find_map(|(key, old)| first_change(old, new.get(key), &format!("{path}/{key}"))),
        (Value::Array(old), Some(Value::Array(new))) if old.len() == new.len() => (0..old.len())
            .find_map(|at| first_change(&old[at], new.get(at), &format!("{path}/{at}"))),
        _ => (Some(recorded) != now).then(|| format!("{path} was {recorded}, and is {now:?}")),
    }
}

#[test]
fn every_command_replies_as_it_did() {
    let text = fs::read_to_string(FIXTURE).unwrap();
    let calls = Vec::from_iter(text.lines().map(|line| line.parse::<Value>().unwrap()));
    let (mut session, _) = Session::open(None, None, Now::new(NOW_MS, 0));
    let replies = Vec::from_iter(calls.iter().zip(1..).map(|(call, number)| {
        let mut replied = json!({ "command": call["command"], "arguments": call["arguments"] });
        match serve(&mut session, call, Now::new(NOW_MS, number)) {
            Ok(reply) => replied["reply"] = reply,
            Err(failure) => replied["refused"] = json!(failure),
        }
        replied
    }));
    if env::var_os("RECORD_REPLIES").is_some() {
        let lines = String::from_iter(replies.iter().map(|reply| format!("{reply}\n")));
        return fs::write(FIXTURE, lines).unwrap();
    }

    let changes = calls.iter().zip(&replies).zip(1..).filter_map(|((call, reply), number)| {
        first_change(call, Some(reply), &format!("line {number}, {}: ", call["command"]))
    });
    assert_eq!(Vec::from_iter(changes), [""; 0]);
    let answered = calls.iter().filter(|call| call.get("reply").is_some());
    let covered = BTreeSet::from_iter(answered.map(|call| call["command"].as_str().unwrap()));
    assert_eq!(covered.len(), COMMANDS_OF_RELEASE_1);
    assert!(covered.iter().all(|command| COMMANDS.contains(command)));
}

#[test]
fn only_an_added_key_passes_for_no_change() {
    let recorded = json!({ "pits": [{ "stones": 4 }], "turn": null });
    let is_changed = |now| first_change(&recorded, Some(&now), "").is_some();
    assert!(!is_changed(json!({ "pits": [{ "stones": 4, "new": 1 }], "turn": null, "new": 1 })));
    assert!(is_changed(json!({ "pits": [{ "stones": 5 }], "turn": null })));
    assert!(is_changed(json!({ "pits": [{ "stones": 4 }, { "stones": 4 }], "turn": null })));
    assert!(is_changed(json!({ "pits": [{ "stones": 4 }] })));
}
