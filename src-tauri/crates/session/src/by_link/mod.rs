//! Games with a person elsewhere, a turn at a time. Each turn travels as a link to the whole game.
//!
//! Every device holds a game as its own player sees it, from the bottom row. Anyone can open a
//! link, its sender too, so the player is asked which they are and never taken for either.

mod arrival;
mod code;
mod fit;
mod list;
mod merge;
mod seat;
mod sending;
mod variant;
mod view;

use arrival::News;
pub(crate) use arrival::{Arrival, OwnMoves};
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Correspondence {
    /// The same on both devices.
    id: u32,
    /// How many of the moves a link may have carried, either way. Absent before the first link.
    shared: Option<usize>,
    /// The player began the game here, or has said which side is theirs. Until then the receiver
    /// of the link that was opened last is at the bottom, and nobody can move.
    claimed: bool,
    /// Tells it from the other games on this device.
    #[serde(default)]
    number: u32,
    /// What the player calls the friend. No link carries it.
    #[serde(default, skip_serializing_if = "Name::is_empty")]
    label: Name,
    /// Your name was typed here, and no link has carried it yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    name_unsent: bool,
    /// The game up to each turn that was handed over and then taken back, which may yet be answered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    withdrawn: Vec<GameMoves>,
}

/// Who has to act, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum LinkStatus {
    /// The player has yet to say which side is theirs: call `take_seat`.
    Unseated,
    YourTurn,
    /// Your turn is played, and can still be taken back, even if it ends the game.
    ToSend,
    /// Its link was handed over. Whether it arrived, the app cannot know.
    Waiting,
    Over,
}

impl Correspondence {
    /// How many moves Undo leaves alone.
    pub fn settled(&self) -> usize {
        self.shared.unwrap_or(0)
    }
}

impl Game {
    /// A game that you begin, against a friend who has no name yet.
    pub fn invitation(variant: Variant, name: Name, label: Name, now: Now) -> Self {
        let id = id_from(now.seed());
        let link =
            Correspondence { id, claimed: true, label, name_unsent: true, ..Default::default() };
        let names = Names::new(name, Name::default());
        Self::by_link(link, variant.deal(now.seed()), names, now.today())
    }

    /// The same start with the other moving first. Its id follows from this game's, so two friends
    /// who both offer a rematch offer the same one.
    fn rematch(&self, today: NaiveDate) -> Option<Self> {
        let Correspondence { id, label, name_unsent, .. } =
            self.link.clone().filter(|link| link.claimed)?;
        let id = id_from(id.into());
        let link = Correspondence { id, claimed: true, label, name_unsent, ..Default::default() };
        Some(Self::by_link(link, first_moves(&self.line.turned(), 0), self.names.clone(), today))
    }

    /// Absent for any other kind of game.
    pub fn link_status(&self) -> Option<LinkStatus> {
        let link = self.link.as_ref()?;
        Some(match self.position().turn() {
            _ if !link.claimed => LinkStatus::Unseated,
            Some(Side::Bottom) => LinkStatus::YourTurn,
            _ if link.shared != Some(self.line.moves().len()) => LinkStatus::ToSend,
            Some(Side::Top) => LinkStatus::Waiting,
            None => LinkStatus::Over,
        })
    }

    /// The players' names, with the friend's label in place of theirs.
    pub fn shown_names(&self) -> Names {
        let label = self.link.as_ref().map(|link| link.label.clone()).unwrap_or_default();
        Names::new(Name::default(), label).or(&self.names)
    }

    /// Whether a saved game is one that links can carry.
    pub fn is_by_link(&self) -> bool {
        let Some(link) = &self.link else { return false };
        (self.opponent, self.your_side) == (Opponent::Elsewhere, Side::Bottom)
            && (played_by(&self.line, Side::Top)..=self.line.moves().len())
                .contains(&link.settled())
            && variant::number_of(&self.line).is_some()
    }

    fn by_link(link: Correspondence, line: GameMoves, names: Names, today: NaiveDate) -> Self {
        let game = deal::fresh(line, None, 0, today);
        Self { opponent: Opponent::Elsewhere, names, link: Some(link), ..game }
    }
}

fn id_from(seed: u64) -> u32 {
    Random::new(seed).below(u32::MAX as usize) as u32
}

/// How many moves there are up to the last one by `side`.
fn played_by(line: &GameMoves, side: Side) -> usize {
    let boards = &line.positions()[..line.moves().len()];
    boards.iter().rposition(|board| board.turn() == Some(side)).map_or(0, |last| last + 1)
}

fn first_moves(line: &GameMoves, count: usize) -> GameMoves {
    let mut line = line.clone();
    line.truncate(count);
    line
}
