//! The next thing to win, after a game against the computer.

use mancala_engine::Level;
use mancala_rules::Side;
use serde::Serialize;

use super::medals::{Award, Feat, has_medals};
use super::tallies::Tallies;
use crate::game::Game;
use crate::game::fair::challenge_number;
use crate::game::mode::Mode;
use crate::game::preset::Preset;
use crate::game::setup::Setup;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Goal {
    aim: Aim,
    /// For `new_game`. Absent if playing again will do.
    pub setup: Option<Setup>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Aim {
    Medal {
        award: Award,
        feat: Feat,
    },
    /// In a preset that has no medals.
    FirstWin {
        level: Level,
    },
    FairStart {
        number: u8,
    },
    /// All else has been won.
    Daily,
}

type Found = Option<(Aim, Setup)>;

impl Goal {
    /// `is_first_win` says that `game` has just beaten its opponent for the first time.
    pub fn new(tallies: &Tallies, mode: Mode, game: &Game, is_first_win: bool) -> Option<Self> {
        let level = game.opponent.level().filter(|_| mode != Mode::Daily)?;
        let (challenge, first) = (challenge_number(mode, game), game.first());
        // Nobody is made to move second against a new opponent.
        let first_against = |it| if it == level { first } else { Side::Bottom };
        let on_this_ladder = Preset::recorded_in(mode).and_then(|preset| {
            let mut above = Level::LADDER.iter().skip_while(|&&it| it != level).skip(1);
            let unbeaten = above.find(|&&it| is_first_win && !tallies.has_beaten(preset, it));
            let is_finale = is_first_win && (preset, level) == (Preset::Classic, Level::Master);
            let last_challenge = challenge.or(is_finale.then_some(1));
            let from = unbeaten.copied().unwrap_or(level);
            (last_challenge.and_then(|number| fair_start(tallies, number)))
                .or_else(|| on_ladder(tallies, preset, from, first_against))
        });
        let found =
            on_this_ladder.or_else(|| on_classic(tallies)).or_else(|| fair_start(tallies, 1));
        let Some((aim, setup)) = found else { return Some(Self { aim: Aim::Daily, setup: None }) };
        let is_this_game = (setup.mode, setup.level, setup.first, setup.fair_start)
            == (mode, Some(level), Some(first), challenge);
        Some(Self { aim, setup: (!is_this_game).then_some(setup) })
    }
}

/// The first thing left at `from` or above it, or else the nearest below.
fn on_ladder(
    tallies: &Tallies,
    preset: Preset,
    from: Level,
    first: impl Fn(Level) -> Side,
) -> Found {
    let (below, upward) = Level::LADDER.split_at(Level::LADDER.iter().position(|&it| it == from)?);
    let mode = preset.row().against_computer?;
    upward.iter().chain(below.iter().rev()).find_map(|&level| {
        match Award::all_of(preset, level).find(|&award| !tallies.holds(award)) {
            Some(award) => Some((
                Aim::Medal { award, feat: award.feat() },
                tallies.setup_for(award, first(level))?,
            )),
            None => (!has_medals(preset) && !tallies.has_beaten(preset, level))
                .then(|| (Aim::FirstWin { level }, Setup::against(mode, level, first(level)))),
        }
    })
}

/// From just above the strongest opponent that has been beaten there.
fn on_classic(tallies: &Tallies) -> Found {
    let unbeaten =
        Level::LADDER.iter().rev().take_while(|&&it| !tallies.has_beaten(Preset::Classic, it));
    on_ladder(tallies, Preset::Classic, *unbeaten.last().unwrap_or(&Level::Master), |_| {
        Side::Bottom
    })
}

fn fair_start(tallies: &Tallies, from: u8) -> Found {
    let number = tallies.fair_start_to_hold(from)?;
    Some((Aim::FairStart { number }, Setup::challenge(number)))
}
