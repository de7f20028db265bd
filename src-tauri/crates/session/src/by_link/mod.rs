//! Games with a person elsewhere, a turn at a time. Each turn travels as a link to the whole game.
//!
//! Every device holds a game as its own player sees it, from the bottom row.

mod arrival;
mod code;
mod list;
mod merge;
mod variant;
mod view;

pub(crate) use arrival::{Arrival, News};
use chrono::NaiveDate;
pub(crate) use code::GameLink;
pub(crate) use list::OtherLinkGame;
use mancala_rules::Side;
use serde::{Deserialize, Serialize};
pub(crate) use variant::Variant;
pub(crate) use view::ByLinkView;

use crate::Now;
use crate::game::{Game, GameMoves, Name, Names, Opponent, Random, deal};

/// What a game by link knows besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Correspondence {
    /// The same on both devices.
    id: u32,
    /// How many of the moves a link has carried, either way. Absent before the first link.
    shared: Option<usize>,
    /// It was begun or sent from here. Until then the seat is a guess: anyone can open a link,
    /// its sender too.
    claimed: bool,
}

/// Who has to act, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum LinkStatus {
    YourTurn,
    /// Your turn is played, and can still be taken back, even if it ends the game.
    ToSend,
    Waiting,
    Over,
}

impl Correspondence {
    /// How many moves can no longer be taken back.
    pub fn settled(self) -> usize {
        self.shared.unwrap_or(0)
    }
}

impl Game {
    /// A game that you begin, against a friend who has no name yet.
    pub fn invitation(variant: Variant, name: Name, now: Now) -> Self {
        let names = Names::new(name, Name::default());
        Self::begun_here(id_from(now.seed()), variant.deal(now.seed()), names, now.today())
    }

    /// The same start with the other moving first. Its id follows from this game's, so two friends
    /// who both offer a rematch offer the same one.
    pub fn rematch(&self, today: NaiveDate) -> Option<Self> {
        let link = self.link.filter(|_| self.link_status() == Some(LinkStatus::Over))?;
        let mut line = self.line.turned();
        line.truncate(0);
        Some(Self::begun_here(rematch_id(link.id), line, self.names.clone(), today))
    }

    /// Absent for any other kind of game.
    pub fn link_status(&self) -> Option<LinkStatus> {
        let is_shared = self.link?.shared == Some(self.line.moves().len());
        Some(match self.position().turn() {
            Some(Side::Bottom) => LinkStatus::YourTurn,
            _ if !is_shared => LinkStatus::ToSend,
            Some(Side::Top) => LinkStatus::Waiting,
            None => LinkStatus::Over,
        })
    }

    /// The link that hands the game to the friend, if the last word in it is yours.
    pub fn link_to_send(&self) -> Option<GameLink> {
        GameLink::new(self.link?.id, self.line.clone(), self.names.clone())
    }

    /// Whether a saved game is one that links can carry.
    pub fn is_by_link(&self) -> bool {
        let Some(link) = self.link else { return false };
        let unsent = self.line.positions()[..self.line.moves().len()].get(link.settled()..);
        (self.opponent, self.your_side) == (Opponent::Elsewhere, Side::Bottom)
            && unsent.is_some_and(|boards| boards.iter().all(|it| it.turn() == Some(Side::Bottom)))
            && variant::number_of(&self.line).is_some()
    }

    fn begun_here(id: u32, line: GameMoves, names: Names, today: NaiveDate) -> Self {
        Self::by_link(Correspondence { id, shared: None, claimed: true }, line, names, today)
    }

    fn by_link(link: Correspondence, line: GameMoves, names: Names, today: NaiveDate) -> Self {
        let game = deal::fresh(line, None, 0, today);
        Self { opponent: Opponent::Elsewhere, names, link: Some(link), ..game }
    }
}

fn id_from(seed: u64) -> u32 {
    Random::new(seed).below(u32::MAX as usize) as u32
}

fn rematch_id(id: u32) -> u32 {
    id_from(id.into())
}
