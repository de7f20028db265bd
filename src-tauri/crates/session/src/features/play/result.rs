//! How a game ended, and what to offer next.

use mancala_engine::Level;
use mancala_rules::Side;
use serde::Serialize;

use crate::features::daily::days::Day;
use crate::features::records::goal::Goal;
use crate::features::records::medals::{Award, Finale, MedalFor, has_medals};
use crate::features::records::recent::Finished;
use crate::features::records::tallies::Tallies;
use crate::game::AidsUsed;
use crate::game::board_view::Ending;
use crate::game::fair::challenge_number;
use crate::game::haul::{Haul, Medal};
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
    /// All that are held from this opponent, in a game that can win any.
    medals: Option<Vec<Medal>>,
    haul: Haul,
    /// The haul's medals, each with what it was won for.
    won: Vec<MedalFor>,
    /// The one that this end has reached.
    finale: Option<Finale>,
    /// Against the computer, but for Daily, which has its target.
    goal: Option<Goal>,
    next_step: NextStep,
}

/// What the player most likely wants next. A `setup` is for `new_game`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
enum NextStep {
    /// On to the result's goal.
    Goal,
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
        let tally = records
            .tally(mode, game.opponent.level())
            .filter(|_| game.finishes > 0 && challenge_number(mode, game).is_none());
        let is_first_win =
            game.your_margin() > 0 && game.finishes == 1 && tally.is_some_and(|it| it.wins() == 1);
        let opponent = Preset::recorded_in(mode).zip(game.opponent.level());
        let is_reached = |finale: &Finale| match finale {
            Finale::Master => is_first_win && opponent == Some((Preset::Classic, Level::Master)),
            Finale::FairStarts => game.haul.fair_start,
        };
        let goal = Goal::new(records, mode, game, is_first_win);
        let with_medals = opponent.filter(|&(preset, _)| has_medals(preset));
        Self {
            margin: game.position().margin(Side::Bottom),
            ending: Ending::of(&game.position()),
            tally,
            day: records.daily.days.get(&game.dealt).copied().filter(|_| mode == Mode::Daily),
            counted_before: game.finishes > 1,
            new_best: game.set_best,
            help: game.help,
            medals: with_medals.map(|(preset, level)| records.medals_from(preset, level)),
            haul: game.haul.clone(),
            won: (opponent.into_iter().flat_map(|(preset, level)| Award::all_of(preset, level)))
                .filter(|award| game.haul.medals.contains(&award.medal))
                .map(MedalFor::from)
                .collect(),
            finale: records.finale().filter(is_reached),
            next_step: NextStep::new(table, recent, goal.as_ref(), now),
            goal,
        }
    }
}

impl NextStep {
    fn new(table: &Table, recent: &[Finished], goal: Option<&Goal>, now: Now) -> Self {
        let game = table.game();
        let is_success = game.your_margin() > 0 || !game.haul.is_empty();
        let is_in_this_mode =
            goal.and_then(|goal| goal.setup).is_some_and(|it| it.mode == table.mode);
        match game.opponent {
            _ if table.mode == Mode::Daily && game.dealt != now.today() => Self::TodaysDaily,
            Opponent::Elsewhere if game.is_under_way() => Self::Send,
            Opponent::Elsewhere => Self::Rematch,
            Opponent::Here if table.mode != Mode::Practice => Self::SwapSides,
            _ if is_success && is_in_this_mode => Self::Goal,
            _ => Self::easier(table, recent).unwrap_or(Self::Again),
        }
    }

    fn easier(table: &Table, recent: &[Finished]) -> Option<Self> {
        let (mode, game) = (table.mode, table.game());
        Preset::recorded_in(mode).filter(|_| challenge_number(mode, game).is_none())?;
        let rung = Level::LADDER.iter().position(|&level| Some(level) == game.opponent.level())?;
        let level = Level::LADDER[rung.checked_sub(1)?];
        let latest = recent.iter().rev().filter(|it| it.mode == mode && !it.again);
        let losses = latest.take_while(|it| it.opponent == game.opponent && it.your_margin() < 0);
        (game.your_margin() < 0 && losses.count() >= LOSING_RUN)
            .then(|| Self::Easier { level, setup: Setup::against(mode, level, game.first()) })
    }
}
