//! How a sitting goes on from game to game.

use std::cmp::Ordering;

use crate::game::Game;
use crate::game::players::{Names, Opponent};
use crate::game::sitting::Sitting;
use crate::now::Now;

const LONGEST_BREAK_MINUTES: u32 = 3 * 60;

impl Game {
    /// The score with this game in it, if that is over. Nothing until a game has ended.
    pub fn sitting_so_far(&self) -> Option<Sitting> {
        let mut sitting = self.sitting.unwrap_or_default();
        if self.is_over() {
            let count = match self.your_margin().cmp(&0) {
                Ordering::Greater => &mut sitting.wins[0],
                Ordering::Less => &mut sitting.wins[1],
                Ordering::Equal => &mut sitting.draws,
            };
            *count = count.saturating_add(1);
        }
        let has_begun = (sitting.wins, sitting.draws) != Default::default();
        (self.opponent == Opponent::Here && has_begun).then_some(sitting)
    }

    /// What the next game takes over, if it is played now by people with these `names`.
    pub fn sitting_for_next(&self, names: &Names, now: Now) -> Option<Sitting> {
        let are_the_same = !self.is_over() || self.names.agree_with(names);
        let goes_on = |it: &Sitting| now.minute().abs_diff(it.last_end) <= LONGEST_BREAK_MINUTES;
        self.sitting_so_far().filter(|it| are_the_same && goes_on(it))
    }

    pub fn note_end_in_sitting(&mut self, now: Now) {
        if self.opponent == Opponent::Here && self.is_over() {
            self.sitting.get_or_insert_default().last_end = now.minute();
        }
    }
}
