//! Daily as it stands today, and each date of its archive.

use chrono::NaiveDate;
use serde::Serialize;

use crate::Now;
use crate::game::{Mode, daily_number};
use crate::records::Day;
use crate::state::State;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct DailyView {
    today: NaiveDate,
    /// Today's record.
    day: Option<Day>,
    streak: usize,
    /// Yesterday, if playing its board today would keep a streak.
    streak_saver: Option<NaiveDate>,
    ms_until_next: u32,
    /// The date whose game is on the board.
    board: Option<DailyDate>,
    /// Whether the player picked that date today, or it is today's.
    board_is_current: bool,
    /// Midnight has passed, so that `restart` would deal another date's board: today's.
    restart_changes_date: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DailyDate {
    date: NaiveDate,
    /// Absent before number 1, a date that only a wrong clock gives.
    number: Option<i32>,
    /// Absent until `find_target` has been asked for it.
    target: Option<i8>,
    /// The third waits for the target.
    stars: u8,
    day: Option<Day>,
    under_way: bool,
    /// Whether `watch_target` would show its line.
    can_watch: bool,
    /// Its link, from the `?` on.
    query: String,
}

impl DailyView {
    pub fn new(state: &State, now: Now) -> Self {
        let (today, records, game) = (now.today(), &state.records.daily, state.game());
        let is_daily = state.mode == Mode::Daily;
        Self {
            today,
            day: records.days.get(&today).copied(),
            streak: records.streak(today),
            streak_saver: records.streak_saver(today),
            ms_until_next: now.ms_until_tomorrow(),
            board: is_daily.then(|| DailyDate::new(state, game.dealt, today)),
            board_is_current: is_daily && game.is_for(today),
            restart_changes_date: is_daily && game.picked.is_none() && game.dealt != today,
        }
    }
}

impl DailyDate {
    pub fn new(state: &State, date: NaiveDate, today: NaiveDate) -> Self {
        Self {
            date,
            number: Some(daily_number(date)).filter(|&number| number > 0),
            target: state.target(date),
            stars: state.stars(date),
            day: state.records.daily.days.get(&date).copied(),
            under_way: state.unfinished_daily(date).is_some(),
            can_watch: state.may_watch_target(date, today),
            query: format!("?daily={date}"),
        }
    }
}
