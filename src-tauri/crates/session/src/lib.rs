//! Everything between the UI and the engine: modes, undo, Daily, records, the coach and the save.
//!
//! A [`Session`] knows no clock, thread or file. Its host serves each command like this:
//!
//! 1. [`Command::parse`] the command, and [`Session::execute`] it.
//! 2. On [`Step::Think`], release the session, run the [`SearchRequest`] on an engine until it is
//!    done or its time is up, and give the result to [`Session::answer`].
//! 3. Write [`Session::unsaved`], if there is any, and report back with [`Session::note_save`].
//!    Before that, keep a copy of any [`Session::older_save`].
//! 4. Send [`Session::finish`] to the UI, so that a move is saved before it is shown.
//!
//! ```
//! use mancala_session::{Command, Now, Session, Step};
//! use serde_json::json;
//!
//! let now = Now::new(1_800_000_000_000, 7);
//! let (mut session, _) = Session::open(None, None, now);
//! let sow = Command::parse("make_move", json!({ "revision": 0, "side": "bottom", "pit": 3 }))?;
//! let Step::Done(outcome) = session.execute(sow, now)? else { unreachable!() };
//! assert!(session.unsaved().is_some());
//! session.note_save(Ok(()));
//! let update = serde_json::to_value(session.finish(outcome, now)?)?;
//! assert_eq!(update["view"]["board"]["position"], "4,4,0,5,5,5:1/4,4,4,4,4,4:0/b");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod failure;
mod features;
mod game;
mod json;
mod notice;
mod now;
mod part;
mod protocol;
mod save;
mod search;
mod session;
mod stamp;
mod state;
mod text;

pub use failure::Failure;
pub use features::daily::boards::{daily_position, daily_target_task};
pub use game::fair::fair_starts;
pub use notice::SaveProblem;
pub use now::Now;
pub use protocol::command::{COMMANDS, Command, list_readings};
pub use protocol::reply::{Outcome, Reply};
pub use save::recovery::SetAside;
pub use session::{SearchRequest, Session, Step};
