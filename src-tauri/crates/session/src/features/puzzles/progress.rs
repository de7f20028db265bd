//! A player's way through the puzzles: the one on the board, the rating, and what comes next.
//!
//! Only ids are saved. One that the set lacks is kept, since a later set may have it. An id
//! tells its game, so all games share the lists.

use std::collections::BTreeMap;
use std::mem::{replace, take};

use mancala_puzzles::{Goal, Puzzle, PuzzleGame, Theme};
use mancala_rules::{Line, Pit, Side, format_moves, parse_moves};
use serde::{Deserialize, Serialize};

use super::rating::Rating;
use crate::part::{SavedValue, parts};

/// A puzzle that was missed or hinted comes back after this many others.
const RETRY_AFTER: u32 = 5;

/// The next puzzle is this much easier than the player, who then solves about two in three.
const HEAD_START: u16 = 100;

parts! {
    /// The save's part for the puzzles.
    struct PuzzleProgress {
        current: Current,
        rating: Rating,
        /// Longest waiting first.
        retries: Vec<Retry>,
        /// With no miss and no hint.
        solved: Vec<Solved>,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Current {
    /// The game that was opened last. All else here is its own, and so is the rating beside it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub game: PuzzleGame,
    /// The puzzles are on the screen, and a start returns to them.
    pub open: bool,
    /// The theme that the player has picked.
    pub theme: Option<Theme>,
    pub attempt: Option<PuzzleAttempt>,
    /// How many attempts have reached the end of their line.
    pub finished: u32,
    /// How many of the latest were solved with no miss and no hint.
    pub run: u32,
    /// Only warm-ups have raised the rating, so it is not shown yet.
    #[serde(default, skip_serializing_if = "is_default")]
    warming: bool,
    /// The most that each of Avalanche's puzzles has earned with no hint.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stars: BTreeMap<String, u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    parked: Vec<Parked>,
}

/// Where the player stands in a game that was opened earlier.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Parked {
    current: Current,
    rating: Rating,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Current {
    /// Whether a puzzle beyond the warm-ups has counted toward `rating`.
    pub fn is_rated(&self, rating: Rating) -> bool {
        rating != Rating::default() && !self.warming
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleAttempt {
    pub id: String,
    /// How much of the line has been played.
    pub sown: usize,
    /// The sowings, where they are the player's free choice.
    #[serde(default, skip_serializing_if = "is_default")]
    pits: String,
    /// The player had met the puzzle before.
    pub is_repeat: bool,
    /// The first, if there has been any.
    pub lapse: Option<Lapse>,
    /// The pit to sow is lit.
    pub lit: bool,
    /// What it has done to the rating, once it has counted.
    pub rating_change: Option<i32>,
}

/// What keeps a puzzle from being solved unaided.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Lapse {
    Miss,
    Hint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Retry {
    id: String,
    /// It comes back once this many attempts have been finished.
    due: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solved(String);

impl SavedValue for Current {
    fn damage(&self) -> Option<&'static str> {
        self.parked.iter().find_map(|it| it.rating.damage())
    }
}

impl SavedValue for Retry {}
impl SavedValue for Solved {}

impl PuzzleProgress {
    /// Parks `current` and `rating`, and takes up those of `game`.
    pub fn turn_to(&mut self, game: PuzzleGame) {
        if game == self.current.game {
            return;
        }
        let mut parked = take(&mut self.current.parked);
        let own = parked.iter().position(|it| it.current.game == game).map(|at| parked.remove(at));
        let Parked { current, rating } = own.unwrap_or_default();
        let last = replace(&mut self.current, Current { game, open: false, ..current });
        parked.push(Parked { current: last, rating: replace(&mut self.rating, rating) });
        self.current.parked = parked;
    }

    /// Each game that has been opened, with its rating.
    pub fn standings(&self) -> impl Iterator<Item = (&Current, Rating)> {
        let parked = self.current.parked.iter().map(|it| (&it.current, it.rating));
        parked.chain([(&self.current, self.rating)])
    }

    /// The puzzle on the board, if `set` has it and it can go on from where it was left.
    pub fn on_board<'a>(&self, set: &'a [Puzzle]) -> Option<&'a Puzzle> {
        let attempt = self.current.attempt.as_ref()?;
        let puzzle = set.iter().find(|puzzle| puzzle.id() == attempt.id)?;
        let game = self.played(puzzle);
        let is_sound = game.moves().len() == attempt.sown
            && (self.is_finished(puzzle) || game.end().turn() == Some(Side::Bottom))
            && (puzzle.goal() == Goal::Most || attempt.sown <= puzzle.line().len());
        is_sound.then_some(puzzle)
    }

    /// The same, while a sowing is still to be found.
    pub fn unfinished<'a>(&self, set: &'a [Puzzle]) -> Option<&'a Puzzle> {
        self.on_board(set).filter(|puzzle| !self.is_finished(puzzle))
    }

    /// The game so far of `puzzle`, which is on the board.
    pub fn played(&self, puzzle: &Puzzle) -> Line {
        let own = self.current.attempt.as_ref().filter(|_| puzzle.goal() == Goal::Most);
        let Some(PuzzleAttempt { pits, .. }) = own else { return puzzle.played(self.sown()) };
        let game = parse_moves(pits).ok().and_then(|pits| puzzle.played(0).after(&pits).ok());
        game.unwrap_or_else(|| puzzle.played(0))
    }

    pub fn is_finished(&self, puzzle: &Puzzle) -> bool {
        match puzzle.goal() {
            Goal::Most => self.played(puzzle).end().turn() != Some(Side::Bottom),
            Goal::Win | Goal::Draw | Goal::Stones => self.sown() == puzzle.line().len(),
        }
    }

    /// What the player's store has gained in `puzzle`, which is on the board.
    pub fn stones_won(&self, puzzle: &Puzzle) -> u8 {
        self.played(puzzle).end().store(Side::Bottom) - puzzle.start().store(Side::Bottom)
    }

    /// For a finished turn of Avalanche: one for half of the most, two for three quarters, three
    /// for all of it.
    pub fn stars(&self, puzzle: &Puzzle) -> Option<u8> {
        let quarters = 4 * u32::from(self.stones_won(puzzle)) / u32::from(puzzle.stones().max(1));
        (puzzle.goal() == Goal::Most && self.is_finished(puzzle))
            .then_some(quarters.clamp(1, 4) as u8 - 1)
    }

    pub fn sown(&self) -> usize {
        self.current.attempt.as_ref().map_or(0, |attempt| attempt.sown)
    }

    pub fn theme(&self) -> Option<Theme> {
        self.current.theme
    }

    pub fn pick(&mut self, theme: Option<Theme>) {
        self.current.theme = theme;
    }

    pub fn begin(&mut self, puzzle: &Puzzle) {
        let (id, is_repeat) = (puzzle.id().into(), !self.is_new(puzzle));
        self.current.attempt = Some(PuzzleAttempt { id, is_repeat, ..PuzzleAttempt::default() });
    }

    /// A retry that is due, or else the easiest new puzzle that is hard enough. `set` is
    /// sorted, easiest first.
    pub fn choose<'a>(&self, set: &'a [Puzzle], seed: u64) -> Option<&'a Puzzle> {
        let fits = |puzzle: &&Puzzle| self.theme().is_none_or(|theme| theme == puzzle.theme());
        let eligible: Vec<&Puzzle> = set.iter().filter(fits).collect();
        let retry = |due_by: u32| {
            let mut due = self.retries.iter().filter(|retry| retry.due <= due_by);
            due.find_map(|retry| eligible.iter().find(|puzzle| puzzle.id() == retry.id))
        };
        let least = self.least_difficulty(set);
        let is_new = |puzzle: &&&Puzzle| self.is_new(puzzle);
        let chosen = retry(self.current.finished)
            .or_else(|| eligible.iter().filter(|puzzle| puzzle.rating() >= least).find(is_new))
            .or_else(|| eligible.iter().rfind(is_new))
            .or_else(|| retry(u32::MAX))
            .or_else(|| eligible.get(seed.checked_rem(eligible.len() as u64)? as usize));
        chosen.copied()
    }

    /// Answers the unfinished `puzzle`. The right pit is followed by the defence.
    pub fn answer(&mut self, puzzle: &Puzzle, pit: Pit) -> bool {
        if puzzle.goal() == Goal::Most {
            self.sow_freely(puzzle, pit);
            return true;
        }
        let (line, sown) = (puzzle.line(), self.sown());
        if pit != line[sown] {
            self.note_lapse(puzzle, Lapse::Miss);
            return false;
        }
        let game = puzzle.played(line.len());
        let is_asked = |&index: &usize| game.positions()[index].turn() == Some(Side::Bottom);
        let next = (sown + 1..line.len()).find(is_asked);
        (self.attempt().sown, self.attempt().lit) = (next.unwrap_or(line.len()), false);
        if next.is_none() {
            self.finish(puzzle);
        }
        true
    }

    /// A turn that stores less than the most counts as a miss, and may still earn stars.
    fn sow_freely(&mut self, puzzle: &Puzzle, pit: Pit) {
        let attempt = self.attempt();
        attempt.pits += &format_moves(&[pit]);
        (attempt.sown, attempt.lit) = (attempt.pits.len(), false);
        let Some(stars) = self.stars(puzzle) else { return };
        if self.attempt().lapse.is_none() && stars > 0 {
            let best = self.current.stars.entry(puzzle.id().into()).or_default();
            *best = stars.max(*best);
        }
        if self.stones_won(puzzle) < puzzle.stones() {
            self.note_lapse(puzzle, Lapse::Miss);
        }
        self.finish(puzzle);
    }

    pub fn hint(&mut self, puzzle: &Puzzle) {
        self.note_lapse(puzzle, Lapse::Hint);
        self.attempt().lit = true;
    }

    /// Erases what has been achieved, and leaves the puzzles on the screen if they are.
    pub fn reset(&mut self) {
        let current =
            Current { open: self.current.open, game: self.current.game, ..Current::default() };
        *self = Self { current, ..Self::default() };
    }

    /// In a run each puzzle is harder than the last, as far as the player's own rating.
    fn least_difficulty(&self, set: &[Puzzle]) -> u16 {
        let points = self.rating.points();
        let last = self.on_board(set).filter(|_| self.current.run > 0);
        last.map_or(0, |last| last.rating() + 1).clamp(points.saturating_sub(HEAD_START), points)
    }

    /// Only the first meeting with a puzzle can change the rating.
    fn is_new(&self, puzzle: &Puzzle) -> bool {
        !self.has_solved(puzzle) && self.retries.iter().all(|retry| retry.id != puzzle.id())
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.iter().any(|solved| solved.0 == puzzle.id())
    }

    /// It is settled at once, so that neither a reload nor another puzzle is a way round it.
    fn note_lapse(&mut self, puzzle: &Puzzle, lapse: Lapse) {
        if self.attempt().lapse.is_some() {
            return;
        }
        self.attempt().lapse = Some(lapse);
        self.current.run = 0;
        if lapse == Lapse::Miss && !puzzle.is_warm_up() {
            self.rate(puzzle, false);
        }
        self.retries.retain(|retry| retry.id != puzzle.id());
        let due = self.current.finished.saturating_add(RETRY_AFTER + 1);
        self.retries.push(Retry { id: puzzle.id().into(), due });
    }

    fn finish(&mut self, puzzle: &Puzzle) {
        self.current.finished = self.current.finished.saturating_add(1);
        if self.attempt().lapse.is_none() {
            self.current.run = self.current.run.saturating_add(1);
            self.rate(puzzle, true);
            self.retries.retain(|retry| retry.id != puzzle.id());
            if !self.has_solved(puzzle) {
                self.solved.push(Solved(puzzle.id().into()));
            }
        }
    }

    fn rate(&mut self, puzzle: &Puzzle, is_solved: bool) {
        if self.is_new(puzzle) {
            self.current.warming = puzzle.is_warm_up() && !self.current.is_rated(self.rating);
            let before = i32::from(self.rating.points());
            self.rating = self.rating.after(puzzle.rating(), is_solved);
            self.attempt().rating_change = Some(i32::from(self.rating.points()) - before);
        }
    }

    fn attempt(&mut self) -> &mut PuzzleAttempt {
        self.current.attempt.get_or_insert_default()
    }
}
