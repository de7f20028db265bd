//! How a game ended, and what to offer next.

use mancala_engine::Level;
use mancala_rules::Side;
use serde::Serialize;

use crate::features::daily::days::Day;
use crate::features::records::recent::Finished;
use crate::features::records::tallies::Tallies;
use crate::game::AidsUsed;
use crate::game::board_view::Ending;
use crate::game::mode::Mode;
use crate::game::players::Opponent;
use crate::game::preset::Preset;
use crate::game::setup::Setup;
use crate::game::table::Table;
use crate::game::tally::Tally;
use crate::now::Now;

/// After this many losses running, an easier opponent is offered.
const LOSING_RUN: usize = 3;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameResult {
    /// The bottom side's.
    margin: i32,
    #[serde(flatten)]
    ending: Ending,
    /// The record that this game counts in.
    tally: Option<Tally>,
    /// For a daily game, the record of its date.
    day: Option<Day>,
    /// It had ended before, and counted then.
    counted_before: bool,
    new_best: bool,
    help: AidsUsed,
    next_step: NextStep,
}

/// What the player most likely wants next. A `setup` is for `new_game`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
enum NextStep {
    Harder {
        level: Level,
        setup: Setup,
    },
    Easier {
        level: Level,
        setup: Setup,
    },
    Again,
    SwapSides,
    /// The last turn of a game by link has yet to be sent.
    Send,
    Rematch,
    TodaysDaily,
}

impl GameResult {
    pub fn new(table: &Table, records: &Tallies, recent: &[Finished], now: Now) -> Self {
        let (mode, game) = (table.mode, table.game());
        // Resetting the records leaves a finished game on the board, but in none of them.
        let tally = records.tally(mode, game.opponent.level()).filter(|_| game.finishes > 0);
        Self {
            margin: game.position().margin(Side::Bottom),
            ending: Ending::of(&game.position()),
            tally,
            day: records.daily.days.get(&game.dealt).copied().filter(|_| mode == Mode::Daily),
            counted_before: game.finishes > 1,
            new_best: game.set_best,
            help: game.help,
            next_step: NextStep::new(table, recent, tally, now),
        }
    }
}

impl NextStep {
    fn new(table: &Table, recent: &[Finished], tally: Option<Tally>, now: Now) -> Self {
        let game = table.game();
        match game.opponent {
            _ if table.mode == Mode::Daily && game.dealt != now.today() => Self::TodaysDaily,
            Opponent::Elsewhere if game.is_under_way() => Self::Send,
            Opponent::Elsewhere => Self::Rematch,
            Opponent::Here if table.mode != Mode::Practice => Self::SwapSides,
            _ => tally
                .and_then(|tally| Self::another_level(table, recent, tally))
                .unwrap_or(Self::Again),
        }
    }

    fn another_level(table: &Table, recent: &[Finished], tally: Tally) -> Option<Self> {
        let (mode, game) = (table.mode, table.game());
        let rung = Level::LADDER.iter().position(|&level| Some(level) == game.opponent.level())?;
        Preset::recorded_in(mode)?;
        let setup =
            |level| Setup { mode, level: Some(level), first: Some(game.first()), custom: None };
        let is_first_win = game.your_margin() > 0 && game.finishes == 1 && tally.wins() == 1;
        let latest = recent.iter().rev().filter(|it| it.mode == mode && !it.again);
        let losses = latest.take_while(|it| it.opponent == game.opponent && it.your_margin() < 0);
        if is_first_win {
            let level = *Level::LADDER.get(rung + 1)?;
            Some(Self::Harder { level, setup: setup(level) })
        } else if game.your_margin() < 0 && losses.count() >= LOSING_RUN {
            let level = Level::LADDER[rung.checked_sub(1)?];
            Some(Self::Easier { level, setup: setup(level) })
        } else {
            None
        }
    }
}
