//! Daily as it stands today, and each date of its archive.

use chrono::NaiveDate;
use serde::Serialize;

use super::archive::Archive;
use super::boards::daily_number;
use super::days::{DailyRecords, Day};
use crate::game::mode::Mode;
use crate::game::table::Table;
use crate::now::Now;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DailyView {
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
    pub(super) can_watch: bool,
    /// Its link, from the `?` on.
    query: String,
}

impl DailyView {
    pub fn new(table: &Table, archive: &Archive, records: &DailyRecords, now: Now) -> Self {
        let (today, game, is_on_board) = (now.today(), table.game(), table.mode == Mode::Daily);
        Self {
            today,
            day: records.days.get(&today).copied(),
            streak: records.streak(today),
            streak_saver: records.streak_saver(today),
            ms_until_next: now.ms_until_tomorrow(),
            board: is_on_board.then(|| DailyDate::new(table, archive, records, game.dealt, today)),
            board_is_current: is_on_board && game.is_for(today),
            restart_changes_date: is_on_board
                && game.facts.picked().is_none()
                && game.dealt != today,
        }
    }
}

impl DailyDate {
    pub fn new(
        table: &Table,
        archive: &Archive,
        records: &DailyRecords,
        date: NaiveDate,
        today: NaiveDate,
    ) -> Self {
        let stars = archive.stars(records, date);
        Self {
            date,
            number: Some(daily_number(date)).filter(|&number| number > 0),
            target: archive.target(date),
            stars,
            day: records.days.get(&date).copied(),
            under_way: archive.unfinished(table, date).is_some(),
            // The target's line would give today's third star away.
            can_watch: date < today || stars == 3,
            query: format!("?daily={date}"),
        }
    }
}
