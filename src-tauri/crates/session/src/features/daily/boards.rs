//! The daily board. Nothing here may ever change its result: golden tests hold it still.

use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use mancala_engine::{Level, Task};
use mancala_rules::{Line, Packed, Position, Rules, Side, Sower, Then};

use crate::game::Game;
use crate::game::facts::Facts;
use crate::game::random::Random;

type Row = [u8; 6];

const STONES_A_ROW: u8 = 24;
const MOST_IN_A_PIT: u8 = 7;
const CLASSIC: Row = [4; 6];
const SHUFFLE_SEED: u64 = u64::from_be_bytes(*b"mancala!");

/// A first turn that banks more makes the board lopsided, and one that banks less makes it dull.
const FIRST_TURN_BANKS: std::ops::RangeInclusive<i32> = 2..=4;

/// The date of number 1.
pub(crate) const FIRST_DATE: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap();

static CYCLE: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let sower = Sower::new(6, Rules::default());
    let mut boards: Vec<Position> = rows()
        .filter(|row| *row != CLASSIC)
        .filter_map(|row| Position::mirrored(&row, Side::Bottom).ok())
        .filter(|position| {
            Packed::new(position)
                .is_some_and(|board| FIRST_TURN_BANKS.contains(&best_turn(&sower, board, 0)))
        })
        .collect();
    Random::new(SHUFFLE_SEED).shuffle(&mut boards);
    boards
});

/// The daily board of a UTC date.
pub fn daily_position(date: NaiveDate) -> Position {
    CYCLE[date.num_days_from_ce().rem_euclid(CYCLE.len() as i32) as usize]
}

pub(crate) fn daily_number(date: NaiveDate) -> i32 {
    date.num_days_from_ce() - FIRST_DATE.num_days_from_ce() + 1
}

/// The seed of Medium's replies on a date.
fn daily_seed(date: NaiveDate) -> u64 {
    date.num_days_from_ce().unsigned_abs().into()
}

/// A new game of `date`, begun `today`. The next date is still in time for a streak, since UTC
/// midnight falls in the afternoon for many.
pub(crate) fn deal_daily(date: NaiveDate, today: NaiveDate) -> Game {
    let line = Line::new(daily_position(date), Rules::default());
    let facts = Facts::of_daily((date != today).then_some(today), (today - date).num_days() > 1);
    Game { facts, ..Game::dealt(line, Some(Level::Medium), daily_seed(date), date) }
}

/// Whether `game` is the one that its date deals. Results are compared between players.
pub(crate) fn is_daily(game: &Game) -> bool {
    let dealt = deal_daily(game.dealt, game.dealt);
    dealt.line.leads_to(&game.line)
        && (game.opponent, game.your_side, game.seed)
            == (dealt.opponent, dealt.your_side, dealt.seed)
        && game.link().is_none()
}

/// The search for a UTC date's target and its line: see [`Task::target`].
pub fn daily_target_task(date: NaiveDate) -> Task {
    Task::target(daily_position(date), Rules::default(), daily_seed(date))
        .expect("a daily board is not over")
}

/// Every row of 24 stones with 1 to 7 a pit, in ascending order.
fn rows() -> impl Iterator<Item = Row> {
    let base = u32::from(MOST_IN_A_PIT);
    (0..base.pow(5)).filter_map(move |digits| {
        let mut row = Row::default();
        for (stones, place) in row.iter_mut().zip((0..5).rev()) {
            *stones = (digits / base.pow(place) % base) as u8 + 1;
        }
        row[5] = STONES_A_ROW.checked_sub(row.iter().sum())?;
        (1..=MOST_IN_A_PIT).contains(&row[5]).then_some(row)
    })
}

/// The most that one turn can bank, counted no further than is needed to rule a board out.
fn best_turn(sower: &Sower, board: Packed, banked: i32) -> i32 {
    if banked > *FIRST_TURN_BANKS.end() {
        return banked;
    }
    let sowings = (0..sower.pits()).filter(|&pit| board.stones(pit) > 0);
    let totals = sowings.map(|pit| sower.sow(board, pit)).map(|sown| match sown.then {
        Then::Again => best_turn(sower, sown.board, banked + sown.gain),
        Then::Pass | Then::Over => banked + sown.gain,
    });
    totals.max().unwrap_or(banked)
}

#[test]
fn the_cycle_has_2861_boards() {
    assert_eq!(CYCLE.len(), 2861);
}
