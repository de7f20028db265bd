//! What a command gives back.

use std::marker::PhantomData;

use mancala_rules::Event;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::view::{Replay, View};
use crate::by_link::Arrival;
use crate::{Refusal, SearchRequest, Step};

/// A finished command, waiting for the save so that its view can tell how that went.
#[derive(Debug)]
pub struct Outcome(pub(crate) Pending);

#[derive(Debug)]
pub(crate) enum Pending {
    Update(Change),
    Ready(Reply),
}

/// What an [`Update`] holds besides the view.
#[derive(Debug, Default)]
pub(crate) struct Change {
    pub arrival: Option<Box<Arrival>>,
    pub events: Vec<Event>,
    pub study: Option<Replay>,
    pub puzzle: Option<String>,
}

impl Outcome {
    pub(crate) fn update(events: Vec<Event>) -> Self {
        Self(Pending::Update(Change { events, ..Change::default() }))
    }

    pub(crate) fn ready(body: &impl Serialize) -> Self {
        Self(Pending::Ready(Reply::new(body)))
    }
}

/// What the session's method for a command gives, where the table of commands promises a `T`.
pub(crate) type Response<T> = Result<Served<T>, Refusal>;

/// A [`Step`] towards a reply of type `T`.
pub(crate) struct Served<T>(Step, PhantomData<T>);

impl<T: Serialize> Served<T> {
    pub fn ready(body: T) -> Response<T> {
        Ok(Self(Step::Done(Outcome::ready(&body)), PhantomData))
    }

    pub fn after(search: SearchRequest) -> Response<T> {
        Ok(Self(Step::Think(search), PhantomData))
    }

    pub fn into_step(self) -> Step {
        self.0
    }
}

impl Served<Update> {
    pub fn view() -> Response<Update> {
        Self::view_after(Change::default())
    }

    pub fn view_after(change: Change) -> Response<Update> {
        Ok(Self(Step::Done(Outcome(Pending::Update(change))), PhantomData))
    }
}

/// A command's result, to be sent to the UI as JSON.
#[derive(Debug, Serialize)]
pub struct Reply(Box<RawValue>);

impl Reply {
    pub(crate) fn new(body: &impl Serialize) -> Self {
        Self(to_raw_value(body).expect("every key of a reply is text"))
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
    /// The game by link that the command has put on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub arrival: Option<Box<Arrival>>,
    pub view: View,
    /// What a link asked to open on the analysis board.
    pub study: Option<Replay>,
    /// The id of the puzzle that a link asked for: give it to `open_puzzle`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub puzzle: Option<String>,
}
