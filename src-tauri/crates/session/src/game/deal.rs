//! How each mode's game begins.

use chrono::NaiveDate;
use mancala_engine::Level;
use mancala_rules::{Position, Rules, Side};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::daily::{daily_position, daily_seed};
use super::{AidsUsed, Custom, Game, GameMoves, Mode, Name, Names};
use crate::by_link::Variant;
use crate::{Failure, Now, json};

const CLASSIC_ROW: [u8; 6] = [4; 6];
const QUICK_ROW: [u8; 4] = [3; 4];

/// The choices behind a new game.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "mode", rename_all = "camelCase")]
pub(crate) enum Setup {
    Classic { level: Level, first: Side },
    Quick { level: Level },
    TwoPlayers,
    Custom { custom: Custom },
}

/// Not derived: a tagged enum goes through a second decoder, which [`json`] is there to avoid.
impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&json::Object::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Setup {
    fn read(choices: &json::Object) -> Result<Self, String> {
        let level = || json::field(choices, "level");
        Ok(match json::field(choices, "mode")? {
            Mode::Classic => {
                Self::Classic { level: level()?, first: json::field(choices, "first")? }
            }
            Mode::Quick => Self::Quick { level: level()? },
            Mode::TwoPlayers => Self::TwoPlayers,
            Mode::Custom => Self::Custom { custom: json::field(choices, "custom")? },
            Mode::Daily | Mode::ByLink | Mode::Practice => {
                return Err("that mode is begun by a command of its own".into());
            }
        })
    }

    pub fn deal(self, now: Now) -> Result<(Mode, Game), Failure> {
        let (seed, today) = (now.seed(), now.today());
        let (mode, line, level) = match self {
            Self::Classic { level, first } => (Mode::Classic, classic(first), Some(level)),
            Self::Quick { level } => (Mode::Quick, quick(), Some(level)),
            Self::TwoPlayers => (Mode::TwoPlayers, classic(Side::Bottom), None),
            Self::Custom { custom } => return Ok((Mode::Custom, custom.deal(seed, today)?)),
        };
        Ok((mode, fresh(line, level, seed, today)))
    }
}

/// The game that a mode opens with for the first time.
pub(crate) fn first_game(mode: Mode, now: Now) -> Game {
    let (line, level) = match mode {
        Mode::Daily => return daily(now.today()),
        Mode::ByLink => {
            return Game::invitation(Variant::Classic, Name::default(), Name::default(), now);
        }
        Mode::Classic | Mode::Practice => (classic(Side::Bottom), Some(Level::Easy)),
        Mode::Quick => (quick(), Some(Level::Easy)),
        Mode::TwoPlayers => (classic(Side::Bottom), None),
        Mode::Custom => {
            let Custom { rules, level, first, .. } = Custom::default();
            (GameMoves::new(classic(first).start(), rules), level)
        }
    };
    fresh(line, level, now.seed(), now.today())
}

/// A new game with the same choices as `game`.
pub(crate) fn again(mode: Mode, game: &Game, now: Now) -> Result<Game, Failure> {
    match mode {
        Mode::Daily if game.picked.is_some() => Ok(picked_daily(game.dealt, now.today())),
        Mode::Daily => Ok(daily(now.today())),
        Mode::ByLink => Err(Failure::BadRequest("a game by link cannot be restarted".into())),
        Mode::Custom if Custom::of(game).is_drawn() => {
            Custom::of(game).deal(now.seed(), now.today())
        }
        _ => {
            let new = from_position(game.line.start(), game.line.rules(), None, now)?;
            Ok(Game { opponent: game.opponent, your_side: game.your_side, ..new })
        }
    }
}

pub(crate) fn daily(date: NaiveDate) -> Game {
    let line = GameMoves::new(daily_position(date), Rules::default());
    fresh(line, Some(Level::Medium), daily_seed(date), date)
}

/// The next date is still in time, since UTC midnight falls in the afternoon for many.
pub(crate) fn picked_daily(date: NaiveDate, today: NaiveDate) -> Game {
    let late = (today - date).num_days() > 1;
    Game { picked: (date != today).then_some(today), late, ..daily(date) }
}

pub(crate) fn from_position(
    start: Position,
    rules: Rules,
    level: Option<Level>,
    now: Now,
) -> Result<Game, Failure> {
    start.turn().ok_or(Failure::GameOver)?;
    Ok(fresh(GameMoves::new(start, rules), level, now.seed(), now.today()))
}

pub(crate) fn classic(first: Side) -> GameMoves {
    main_board(&CLASSIC_ROW, first)
}

pub(crate) fn quick() -> GameMoves {
    main_board(&QUICK_ROW, Side::Bottom)
}

fn main_board(row: &[u8], first: Side) -> GameMoves {
    let start = Position::mirrored(row, first).expect("the main modes' boards are valid");
    GameMoves::new(start, Rules::default())
}

pub(crate) fn fresh(line: GameMoves, level: Option<Level>, seed: u64, dealt: NaiveDate) -> Game {
    Game {
        line,
        opponent: level.into(),
        your_side: Side::Bottom,
        names: Names::default(),
        seed,
        dealt,
        picked: None,
        late: false,
        random_start: false,
        help: AidsUsed::default(),
        finishes: 0,
        set_best: false,
        promise: None,
        link: None,
    }
}
