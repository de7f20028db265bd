//! What each mode allows, and what it opens with.

use crate::features::daily::archive::Archive;
use crate::features::daily::boards::is_daily;
use crate::features::daily::days::DailyRecords;
use crate::game::Game;
use crate::game::mode::Mode;
use crate::game::players::{Name, Names, Opponent};
use crate::game::preset::Preset;
use crate::game::setup::Setup;
use crate::game::table::{BoardChanged, Table};
use crate::now::Now;
use crate::part::Key;

impl Key<Game> for Mode {
    /// How a mode deals may change between versions, so a saved game keeps whatever board it has.
    fn damage(&self, game: &Game) -> Option<&'static str> {
        let belongs = match self {
            Self::ByLink => game.is_by_link(),
            _ if game.link().is_some() => false,
            Self::Classic | Self::Quick | Self::Avalanche | Self::Oware | Self::Mangala => {
                game.opponent.level().is_some()
            }
            Self::TwoPlayers
            | Self::AvalancheTwoPlayers
            | Self::OwareTwoPlayers
            | Self::MangalaTwoPlayers => game.opponent == Opponent::Here,
            Self::Custom | Self::Practice => game.opponent != Opponent::Elsewhere,
            Self::Daily => is_daily(game),
        };
        (!belongs).then_some("this mode has no such game")
    }
}

/// Two people who want to take turns back choose Custom.
pub(crate) fn offers_undo(table: &Table) -> bool {
    table.game().opponent != Opponent::Here || table.mode == Mode::Custom
}

/// How many moves an undo would keep, if one is allowed now.
pub(crate) fn undo_point(table: &Table) -> Option<usize> {
    table.game().undo_point().filter(|_| offers_undo(table))
}

/// Daily keeps hints and the analysis board away until the date's first finish, and a game by link
/// until it is over for both.
pub(crate) fn locks_coach(table: &Table, daily: &DailyRecords) -> bool {
    let game = table.game();
    table.mode == Mode::ByLink && game.is_under_way()
        || table.mode == Mode::Daily && !daily.days.contains_key(&game.dealt)
}

/// Puts `game` on the board. Two people who have not begun get the `names` that were typed last.
pub(crate) fn put_game(
    table: &mut Table,
    archive: &mut Archive,
    names: &Names,
    mode: Mode,
    mut game: Game,
) -> BoardChanged {
    if game.opponent == Opponent::Here && game.line.moves().is_empty() {
        game.names = names.clone();
    }
    if mode == Mode::Daily { archive.put(table, game) } else { table.put(mode, game) }
}

/// The game that opening `mode` shows: its own, or else its first.
pub(crate) fn game_to_open(table: &Table, archive: &Archive, mode: Mode, now: Now) -> Game {
    match (mode, table.games.get(&mode)) {
        (Mode::Daily, _) => archive.game_to_open(table, now.today()),
        (_, Some(game)) => game.clone(),
        (Mode::ByLink, None) => {
            Game::invitation(Preset::Classic, Name::default(), Name::default(), now)
        }
        (Mode::Practice, None) => Setup::first_game(Mode::Classic, now),
        (_, None) => Setup::first_game(mode, now),
    }
}
