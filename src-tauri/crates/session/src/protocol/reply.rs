//! What a command gives back.

use mancala_rules::{Event, Sowing};
use serde::Serialize;
use serde_json::value::RawValue;

use super::view::View;
use crate::features::by_link::arrival::Arrival;
use crate::features::share::commands::Opened;
use crate::game::table::BoardChanged;

/// A finished command, waiting for the save so that its view can tell how that went.
#[derive(Debug)]
pub struct Outcome(pub(crate) Done);

#[derive(Debug)]
pub(crate) enum Done {
    Reply(Reply),
    /// The reply is an [`Update`] with these.
    Update {
        changes_board: bool,
        events: Vec<Event>,
        opened: Opened,
    },
}

/// A command's result, to be sent to the UI as JSON.
#[derive(Debug, Serialize)]
pub struct Reply(Box<RawValue>);

impl Reply {
    pub(crate) fn new(body: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(body).expect("every key of a reply is text"))
    }

    /// The reply as JSON text.
    pub fn into_json(self) -> String {
        Box::<str>::from(self.0).into()
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Update {
    /// Grows whenever the board changes.
    pub revision: u32,
    /// The move that led to this view, to be animated.
    pub events: Vec<Event>,
    pub view: View,
    #[serde(flatten)]
    pub opened: Opened,
}

/// What a feature's method may give, where the table of commands has the reply `R`.
pub(crate) trait Gives<R> {
    fn done(self) -> Done;
}

impl<R: Serialize> Gives<R> for R {
    fn done(self) -> Done {
        Done::Reply(Reply::new(&self))
    }
}

impl Gives<Update> for (Opened, Option<BoardChanged>) {
    fn done(self) -> Done {
        Done::Update { changes_board: self.1.is_some(), events: Vec::new(), opened: self.0 }
    }
}

impl Gives<Update> for Option<BoardChanged> {
    fn done(self) -> Done {
        (Opened::Nothing {}, self).done()
    }
}

impl Gives<Update> for () {
    fn done(self) -> Done {
        None::<BoardChanged>.done()
    }
}

impl Gives<Update> for BoardChanged {
    fn done(self) -> Done {
        Some(self).done()
    }
}

impl Gives<Update> for Arrival {
    fn done(self) -> Done {
        (Opened::Arrival(Box::new(self)), Some(BoardChanged)).done()
    }
}

impl Gives<Update> for Sowing {
    fn done(self) -> Done {
        Done::Update { changes_board: true, events: self.events, opened: Opened::Nothing {} }
    }
}
