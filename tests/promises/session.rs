use std::error::Error;
use std::fmt::{Debug, Display};

use chrono::NaiveDate;
use mancala_engine::{Answer, Task};
use mancala_rules::{MoveError, NotationError, Position, SetupError};
use mancala_session::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

types! {
    Failure: Clone, Debug, PartialEq, Eq, Error, Display, Serialize, From<MoveError>,
        From<NotationError>, From<SetupError>;
    Intent: Clone, Debug;
    Notice: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned,
        From<SaveProblem>;
    SaveProblem: Clone, Copy, Debug, PartialEq, Eq;
    Now: Clone, Copy, Debug;
    Question: Clone, Debug;
    Outcome: Debug;
    Reply: Debug, Serialize;
    SetAside: Clone, Copy, Debug, Default, PartialEq, Eq;
    Session: Debug;
    Step: Debug;
}

functions! {
    daily_position: fn(date: NaiveDate) -> Position;
    Intent::parse: fn(command: &str, arguments: Value) -> Result<Intent, Failure>;
    Now::new: fn(unix_ms: i64, entropy: u64) -> Now;
    Question::task: fn(this: &Question) -> Task;
    Question::time_limit_ms: fn(this: &Question) -> Option<u32>;
    SetAside::current: fn(this: SetAside) -> bool;
    SetAside::backup: fn(this: SetAside) -> bool;
    Session::open: fn(current: Option<&[u8]>, backup: Option<&[u8]>, now: Now)
        -> (Session, SetAside);
    Session::reload: fn(this: &mut Session, current: Option<&[u8]>, backup: Option<&[u8]>, now: Now)
        -> SetAside;
    Session::apply: fn(this: &mut Session, intent: Intent, now: Now) -> Result<Step, Failure>;
    Session::answer: fn(this: &mut Session, question: Question, answer: &Answer)
        -> Result<Outcome, Failure>;
    Session::unsaved: fn(this: &mut Session) -> Option<String>;
    Session::note_save: fn(this: &mut Session, result: Result<(), SaveProblem>);
    Session::notify: fn(this: &mut Session, notice: Notice);
    Session::reply: fn(this: &Session, outcome: Outcome, now: Now) -> Reply;
}

const _: &[&str] = COMMANDS;

variants! {
    Failure:
    BadRequest(String),
    StaleRevision,
    EmptyPit(u8),
    ForeignPit,
    NoSuchPit(i64),
    OutOfTurn,
    GameOver,
    NothingToUndo,
    HintLocked,
    BadText(String),
    BadLink(String),
    BadFile(String),
    Stopped,
    Host(String),
}
numbered! {
    Notice: NewerSave, SaveLost, BackupUsed, PartRestored, PartLost,
    StorageFull, StorageRefused, SaveFailed, StorageNotDurable
}
numbered!(SaveProblem: Full, Refused, Other);
variants! {
    Step:
    Done(Outcome),
    Think(Question),
}
closed!(Step: Done, Think);

/// Release 1 is still installed on some devices, and would give away an unfinished game.
#[test]
fn a_game_by_link_never_opens_as_an_analysis() {
    let now = Now::new(0, 0);
    for address in ["https://example.org/", "mancala://open"] {
        let link = format!("{address}#game=aeaaaaaaaadqcacbaa3h557bmy");
        for (command, key) in [("open_link", "link")] {
            let (mut session, _) = Session::open(None, None, now);
            let intent = Intent::parse(command, serde_json::json!({ key: link })).unwrap();
            match session.apply(intent, now) {
                Ok(Step::Done(outcome)) => {
                    let reply = serde_json::to_value(session.reply(outcome, now)).unwrap();
                    assert_eq!(reply.get("study"), Some(&Value::Null));
                }
                other => assert!(matches!(other, Err(Failure::BadLink(_) | Failure::BadText(_)))),
            }
        }
    }
}
