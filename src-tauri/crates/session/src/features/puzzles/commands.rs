//! The commands that deal and play puzzles.

use mancala_puzzles::{Puzzle, PuzzleGame, Theme};

use super::progress::PuzzleProgress;
use super::view::{PuzzleAnswer, PuzzleView, ThemeView};
use crate::failure::{Failure, pit_numbered};
use crate::game::replay::Replay;
use crate::now::Now;

/// Those that have been read, each easiest first.
pub(crate) type PuzzleSets = Vec<(PuzzleGame, Vec<Puzzle>)>;

pub(crate) struct Puzzles<'a> {
    pub progress: &'a mut PuzzleProgress,
    pub sets: &'a PuzzleSets,
    pub now: Now,
}

impl<'a> Puzzles<'a> {
    pub fn open_puzzle(
        &mut self,
        id: Option<String>,
        game: Option<PuzzleGame>,
    ) -> Result<PuzzleView, Failure> {
        let game =
            id.as_deref().and_then(Puzzle::game_of).or(game).unwrap_or(self.progress.current.game);
        let set = self.set_of(game)?;
        let find = |id| set.iter().find(|it| it.id() == id).ok_or(Failure::LinkUnknownPuzzle);
        let linked = id.as_deref().map(find).transpose()?;
        self.progress.turn_to(game);
        // A result stays through a reload, but is not what the player comes back for.
        let kept = if self.progress.current.open && linked.is_none() {
            self.progress.on_board(set)
        } else {
            self.progress.unfinished(set).filter(|&kept| linked.is_none_or(|linked| linked == kept))
        };
        self.show(kept, linked)
    }

    pub fn next_puzzle(&mut self, theme: Option<Theme>) -> Result<PuzzleView, Failure> {
        let set = self.set()?;
        let theme = theme.filter(|theme| self.progress.current.game.themes().contains(theme));
        self.progress.pick(theme);
        let fits = |puzzle: &&Puzzle| theme.is_none_or(|theme| theme == puzzle.theme());
        self.show(self.progress.unfinished(set).filter(fits), None)
    }

    pub fn sow_puzzle(
        &mut self,
        id: String,
        sown: usize,
        pit: i64,
    ) -> Result<PuzzleAnswer, Failure> {
        let (puzzle, pit) = (self.as_seen(&id, sown)?, pit_numbered(pit)?);
        let mut tried = self.progress.played(puzzle);
        tried.sow(pit)?;
        let right = self.progress.answer(puzzle, pit);
        let played = Replay::of(if right { self.progress.played(puzzle) } else { tried });
        Ok(PuzzleAnswer { right, played, puzzle: PuzzleView::new(self.progress, puzzle) })
    }

    pub fn hint_puzzle(&mut self, id: String, sown: usize) -> Result<PuzzleView, Failure> {
        let puzzle = self.as_seen(&id, sown)?;
        self.progress.hint(puzzle);
        Ok(PuzzleView::new(self.progress, puzzle))
    }

    pub fn close_puzzles(&mut self) -> Result<(), Failure> {
        self.progress.current.open = false;
        Ok(())
    }

    pub fn list_puzzle_themes(&self) -> Result<Vec<ThemeView>, Failure> {
        Ok(ThemeView::all(self.progress, self.set()?))
    }

    /// Goes on with `kept`, or else begins `linked`, or else the puzzle that is due.
    fn show(
        &mut self,
        kept: Option<&Puzzle>,
        linked: Option<&Puzzle>,
    ) -> Result<PuzzleView, Failure> {
        let set = self.set()?;
        let puzzle = kept.or(linked).or_else(|| self.progress.choose(set, self.now.seed()));
        let puzzle = puzzle.ok_or(Failure::LinkUnknownPuzzle)?;
        if kept.is_none() {
            self.progress.begin(puzzle);
        }
        self.progress.current.open = true;
        Ok(PuzzleView::new(self.progress, puzzle))
    }

    /// The unfinished puzzle, unless a second tap or another tab has moved it on.
    fn as_seen(&self, id: &str, sown: usize) -> Result<&'a Puzzle, Failure> {
        let is_as_seen = |puzzle: &&Puzzle| puzzle.id() == id && self.progress.sown() == sown;
        self.progress.unfinished(self.set()?).filter(is_as_seen).ok_or(Failure::StaleRevision)
    }

    fn set(&self) -> Result<&'a [Puzzle], Failure> {
        self.set_of(self.progress.current.game)
    }

    fn set_of(&self, game: PuzzleGame) -> Result<&'a [Puzzle], Failure> {
        let set = self.sets.iter().find(|(own, _)| *own == game);
        set.map(|(_, set)| set.as_slice()).ok_or(Failure::PuzzlesMissing { game })
    }
}
