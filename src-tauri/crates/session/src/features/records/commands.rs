//! The commands that show and erase what a player has achieved.

use super::book::RecordBook;
use super::recent::Finished;
use super::tallies::Tallies;
use crate::failure::Failure;
use crate::features::daily::archive::Archive;
use crate::features::puzzles::progress::PuzzleProgress;
use crate::game::table::Table;
use crate::part::cached::Cached;
use crate::stamp::Stamp;

pub(crate) struct Records<'a> {
    pub tallies: &'a mut Cached<Tallies>,
    pub recent: &'a mut Vec<Finished>,
    pub puzzles: &'a mut PuzzleProgress,
    pub table: &'a mut Table,
    pub archive: &'a mut Archive,
}

/// Stands for what resetting the records would erase.
pub(crate) fn records_stamp(
    tallies: &Cached<Tallies>,
    recent: &[Finished],
    puzzles: &PuzzleProgress,
) -> Stamp {
    Stamp::of(&(tallies, recent, puzzles.rating, puzzles.solved.len()))
}

impl Records<'_> {
    pub fn get_records(&self) -> Result<RecordBook, Failure> {
        let stamp = records_stamp(self.tallies, self.recent, self.puzzles);
        let daily = &self.tallies.daily;
        let stars = daily.days.keys().map(|&date| u32::from(self.archive.stars(daily, date)));
        Ok(RecordBook::new(self.tallies, self.recent, stars.sum(), stamp))
    }

    /// Afterwards no game has counted, so one that is undone and ends again counts in full.
    pub fn reset_records(&mut self, replacing: Option<Stamp>) -> Result<(), Failure> {
        Stamp::check(replacing, || records_stamp(self.tallies, self.recent, self.puzzles))?;
        (*self.tallies, *self.recent) = Default::default();
        self.puzzles.reset();
        let shelved = self.archive.shelf.iter_mut().map(|it| &mut it.0);
        for game in self.table.games.values_mut().chain(shelved) {
            (game.finishes, game.set_best, game.haul) = Default::default();
        }
        Ok(())
    }
}
