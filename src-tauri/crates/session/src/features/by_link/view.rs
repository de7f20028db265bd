//! The games by link, as the UI lists them.

use chrono::NaiveDate;
use mancala_rules::Side;
use serde::Serialize;

use super::list::LinkGames;
use crate::game::Game;
use crate::game::facts::LinkStatus;
use crate::game::players::Name;
use crate::game::preset::Preset;
use crate::game::table::Table;
use crate::stamp::Stamp;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ByLinkView {
    /// The one that was on the board last comes first.
    games: Vec<LinkGame>,
    /// The game on the board, if it is one of them.
    on_board: Option<LinkGame>,
    /// Its link from the `#` on, if the last word in it is yours. Call `mark_sent` before
    /// it is shared.
    to_send: Option<String>,
    /// That link may have left already. To take its turn back, call `mark_unsent` first.
    handed_over: bool,
    /// The name that you typed last.
    name: Name,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct LinkGame {
    /// Names it to `open_link_game` and `remove_link_game`.
    stamp: Stamp,
    /// No other game in the list has it.
    number: u32,
    /// The day on which this device first held it.
    begun: NaiveDate,
    /// As the friend gave it.
    friend: Name,
    /// What the player calls the friend.
    label: Name,
    /// The bottom player has neither a move nor a name that the other knows.
    is_invitation: bool,
    /// Whether `name_yourself` would be taken.
    may_name_yourself: bool,
    /// Whether `take_seat` would take the top one: a link has come or gone.
    may_change_seat: bool,
    variant: Preset,
    status: LinkStatus,
    /// Your store, then the friend's.
    score: [u8; 2],
}

impl ByLinkView {
    pub fn new(table: &Table, held: &LinkGames) -> Self {
        Self {
            games: held.all(table).filter_map(LinkGame::new).collect(),
            on_board: LinkGame::new(table.game()),
            to_send: table.game().link_to_send().and_then(|link| link.fragment()),
            handed_over: table.game().is_handed_over(),
            name: held.nickname.clone(),
        }
    }
}

impl LinkGame {
    fn new(game: &Game) -> Option<Self> {
        let link = game.link()?;
        Some(Self {
            number: link.number,
            begun: game.dealt,
            label: link.label.clone(),
            is_invitation: game.may_name_yourself() && game.line.played_by(Side::Bottom) == 0,
            may_name_yourself: game.may_name_yourself(),
            may_change_seat: link.shared.is_some(),
            status: game.link_status()?,
            stamp: Stamp::of(game),
            friend: game.names.of(Side::Top).clone(),
            variant: Preset::of(&game.line)?,
            score: [Side::Bottom, Side::Top].map(|side| game.position().store(side)),
        })
    }
}
