//! What must hold for any input to each reader. The fuzz targets and ordinary tests call these.

use mancala_rules::{Position, Rules, format_moves, parse_moves};
use mancala_session::{Command, Now, Session, Step};
use serde_json::{Value, json};

use crate::app::START_MS;
use crate::game_links::seal;

const MODES: [&str; 13] = [
    "classic",
    "quick",
    "twoPlayers",
    "daily",
    "byLink",
    "custom",
    "practice",
    "avalanche",
    "oware",
    "mangala",
    "avalancheTwoPlayers",
    "owareTwoPlayers",
    "mangalaTwoPlayers",
];

/// A position that is accepted reads back from its own notation, and can be sown.
pub fn position(text: &str) {
    for rules in Rules::all() {
        let Ok(position) = Position::parse(text, rules) else { continue };
        let sown = position.legal_pits(rules).map(|pit| position.sow(pit, rules).unwrap());
        for position in sown.chain([position]) {
            assert_eq!(Position::parse(&position.to_string(), rules), Ok(position));
        }
    }
}

/// Moves and rules that are accepted read back, and playing the moves never panics.
pub fn moves(text: &str) {
    if let Ok(rules) = text.parse::<Rules>() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    let Ok(moves) = parse_moves(text) else { return };
    assert_eq!(parse_moves(&format_moves(&moves)).as_ref(), Ok(&moves));
    for rules in Rules::all() {
        if let Err(illegal) = Position::start(6, 4).unwrap().play(&moves, rules) {
            assert!((1..=moves.len()).contains(&illegal.number));
        }
    }
}

/// Each game that a link or a text gives has a text and a link of its own that read back to it.
pub fn link(text: &str) {
    let session = &mut Session::open(None, None, now()).0;
    let linked = call(session, "open_link", json!({ "link": text }));
    let readings = call(session, "list_readings", json!({ "text": text })).unwrap_or_default();
    let games = readings["games"].as_array().into_iter().flatten();
    let offered: Vec<Value> = games.map(|game| game["study"].clone()).collect();
    let has_link = ["byLink", "daily", "puzzle"].iter().any(|key| readings[key].is_string());
    assert!(readings.is_null() || has_link || !offered.is_empty());

    let linked = linked.map(|mut update| update["study"].take()).filter(|study| !study.is_null());
    for study in offered.into_iter().chain(linked) {
        let from_text = call(session, "list_readings", json!({ "text": study["text"] })).unwrap();
        let from_link = call(session, "open_link", json!({ "link": study["query"] })).unwrap();
        assert_eq!(from_text["games"][0]["study"]["line"], study["line"]);
        assert_eq!(from_link["study"]["line"], study["line"]);
    }
}

/// Links to games by link, opened one after another, with a turn played after each. The bytes are
/// their contents, parted by 255, and get a right checksum so that the reader goes past it.
///
/// No link takes a move that a link has carried, each can be opened twice, and what they leave is
/// saved and opened again without loss. Gives how many were opened.
pub fn game_links(bytes: &[u8]) -> usize {
    let session = &mut Session::open(None, None, now()).0;
    let mut opened = 0;
    call(
        session,
        "open_link",
        json!({ "link": format!("#game={}", String::from_utf8_lossy(bytes)) }),
    );
    for contents in bytes.split(|&byte| byte == 255).take(8) {
        let (link, before) = (json!({ "link": seal(contents) }), held_moves(session));
        if call(session, "open_link", link.clone()).is_none() {
            assert_eq!(held_moves(session), before);
            continue;
        }
        opened += 1;
        let after = held_moves(session);
        assert!(before.iter().all(|moves| after.iter().any(|now| now.starts_with(moves))));
        let mut update = call(session, "open_link", link.clone()).unwrap();
        assert_eq!(held_moves(session), after);

        let seat = json!({ "revision": update["revision"], "side": "bottom" });
        update = match update["arrival"]["news"].as_str() {
            Some("unseated") => call(session, "take_seat", seat).unwrap(),
            Some("playsForYou") => call(session, "accept_link", link).unwrap_or(update),
            _ => update,
        };

        while let Some(pit) = update["view"]["board"]["moves"][0]["from"]["pit"].as_u64() {
            let sowing = json!({ "revision": update["revision"], "side": "bottom", "pit": pit });
            update = call(session, "make_move", sowing).unwrap();
        }
        if let Some(answer) = update["view"]["byLink"]["toSend"].as_str() {
            let friend = &mut Session::open(None, None, now()).0;
            let received = call(friend, "open_link", json!({ "link": answer })).unwrap();
            assert_eq!(received["view"]["line"]["moves"], update["view"]["line"]["moves"]);
        }
    }
    assert_reopens(session);
    opened
}

fn held_moves(session: &mut Session) -> Vec<String> {
    let text = call(session, "export_save", Value::Null).unwrap();
    let save: Value = serde_json::from_str(text.as_str().unwrap()).unwrap();
    let games = save["games"].get("byLink").into_iter().chain(save["links"].as_array().unwrap());
    let shared = |game: &Value| game["link"]["shared"].as_u64().unwrap_or(0) as usize;
    games.map(|game| game["line"]["moves"].as_str().unwrap()[..shared(game)].into()).collect()
}

/// Any bytes open, as the save or as its backup, on a game that can be played and on a state that
/// is saved and opened again without loss. Only a newer version's is never written over.
pub fn save(bytes: &[u8]) {
    // A zero byte is never JSON, so it can part a save from its backup.
    let mut files = bytes.splitn(2, |&byte| byte == 0);
    let session = &mut Session::open(files.next(), files.next(), now()).0;
    call(session, "get_records", Value::Null).unwrap();
    for mode in MODES {
        let update = call(session, "open_mode", json!({ "mode": mode })).unwrap();
        let (revision, from) = (&update["revision"], &update["view"]["board"]["moves"][0]["from"]);
        if !from.is_null() {
            let sowing = json!({ "revision": revision, "side": from["side"], "pit": from["pit"] });
            call(session, "make_move", sowing).unwrap();
        }
    }
    if call(session, "get_view", Value::Null).unwrap()["view"]["notices"] == json!(["newerSave"]) {
        assert_eq!(session.unsaved(), None);
    } else {
        assert_reopens(session);
    }
}

fn assert_reopens(session: &mut Session) {
    let written = call(session, "export_save", Value::Null).unwrap();
    let (mut reopened, damaged) = Session::open(written.as_str().map(str::as_bytes), None, now());
    assert!(!damaged.current(), "{written}");
    assert_eq!(call(&mut reopened, "export_save", Value::Null), Some(written));
}

fn now() -> Now {
    Now::new(START_MS, 0)
}

fn call(session: &mut Session, command: &str, arguments: Value) -> Option<Value> {
    let step = session.execute(Command::parse(command, arguments).unwrap(), now()).ok()?;
    let Step::Done(outcome) = step else { panic!("{command} needs no search") };
    Some(serde_json::to_value(session.finish(outcome, now()).unwrap()).unwrap())
}
