//! Daily's commands.

use chrono::NaiveDate;

use super::archive::{Archive, Target};
use super::boards::{FIRST_DATE, daily_target_task, deal_daily};
use super::days::DailyRecords;
use super::view::DailyDate;
use crate::failure::Failure;
use crate::game::mode::Mode;
use crate::game::replay::Replay;
use crate::game::table::{BoardChanged, Table};
use crate::search::{Halt, Oracle, Search};
use crate::stamp::Stamp;

pub(crate) struct Daily<'a> {
    pub table: &'a mut Table,
    pub archive: &'a mut Archive,
    pub records: &'a DailyRecords,
    pub oracle: Oracle<'a>,
    pub today: NaiveDate,
}

impl Daily<'_> {
    pub fn new_daily(&mut self, replacing: Option<Stamp>) -> Result<BoardChanged, Failure> {
        if let Some(last) = self.archive.unfinished(self.table, self.today) {
            Stamp::check(replacing, || last.stamp(Mode::Daily))?;
        }
        Ok(self.archive.put(self.table, deal_daily(self.today, self.today)))
    }

    pub fn open_daily(&mut self, date: NaiveDate) -> Result<BoardChanged, Failure> {
        // A game from before the clock was set back can still be finished.
        if self.archive.unfinished(self.table, date).is_none() {
            self.check_playable(date)?;
        }
        Ok(self.archive.put(self.table, self.archive.game_of(self.table, date, self.today)))
    }

    /// Unlike [`open_daily`](Self::open_daily), it leaves today's result in sight.
    pub fn follow_link(&mut self, date: Option<NaiveDate>) -> Result<BoardChanged, Failure> {
        let last = self.table.games.get(&Mode::Daily).map(|game| game.dealt);
        match date.filter(|&date| date != self.today || last != Some(date)) {
            Some(date) => self.open_daily(date),
            None => {
                Ok(self.archive.put(self.table, self.archive.game_to_open(self.table, self.today)))
            }
        }
    }

    pub fn list_dailies(&self, date: NaiveDate) -> Result<Vec<DailyDate>, Failure> {
        let month = (1..=31).filter_map(|day| chrono::Datelike::with_day(&date, day));
        Ok(month.filter_map(|date| self.view_of(date).ok()).collect())
    }

    pub fn find_target(&mut self, date: NaiveDate) -> Result<DailyDate, Halt> {
        self.view_of(date)?;
        if self.archive.target(date).is_none() {
            let answer = self.oracle.ask(target_search(date))?;
            self.archive.targets.insert(date, Target::of(answer).ok_or(Failure::Stopped)?);
        }
        Ok(self.view_of(date)?)
    }

    pub fn watch_target(&self, date: NaiveDate) -> Result<Replay, Halt> {
        if !self.view_of(date)?.can_watch {
            return Err(Failure::TargetHidden.into());
        }
        let answer = self.oracle.ask(target_search(date))?;
        Ok(Replay::of(deal_daily(date, date).line.after(answer.best_line())?))
    }

    /// Of a date that can be played, or that was before the clock changed.
    fn view_of(&self, date: NaiveDate) -> Result<DailyDate, Failure> {
        let is_begun = self.archive.unfinished(self.table, date).is_some();
        if !is_begun && !self.records.days.contains_key(&date) {
            self.check_playable(date)?;
        }
        Ok(DailyDate::new(self.table, self.archive, self.records, date, self.today))
    }

    /// Today's board can be played whatever the clock says.
    fn check_playable(&self, date: NaiveDate) -> Result<(), Failure> {
        if date > self.today {
            return Err(Failure::DailyToCome);
        }
        if date < FIRST_DATE.min(self.today) { Err(Failure::DailyBeforeFirst) } else { Ok(()) }
    }
}

fn target_search(date: NaiveDate) -> Search {
    Search { task: daily_target_task(date), time_limit_ms: None, needs_book: false }
}
