//! Everything that is saved, and the changes that play makes to it.

use chrono::NaiveDate;
use mancala_engine::Level;
use mancala_rules::{Event, Pit, Position, Side};

use crate::analysis::AnalysisBoards;
use crate::archive::{Shelved, Target};
use crate::by_link::OtherLinkGame;
use crate::game::{Finished, Game, Mode, Name, Opponent, deal};
use crate::import::LastImport;
use crate::preferences::Preferences;
use crate::protocol::stamp::Stamp;
use crate::puzzles::PuzzleProgress;
use crate::records::Records;
use crate::save::Cached;
use crate::save::parts::parts;
use crate::sorted_map::SortedMap;
use crate::{Failure, Now};

parts! {
    /// The parts of the save.
    struct State {
        /// Its game is on the board, and [`Self::with_a_game`] sees that it has one.
        mode: Mode,
        games: SortedMap<Mode, Game>,
        shelf: Vec<Shelved>,
        preferences: Preferences,
        analysis: AnalysisBoards,
        puzzles: PuzzleProgress,
        /// The games by link besides that mode's own, the one that was on the board last first.
        links: Vec<OtherLinkGame>,
        /// The name that the player last typed for a game by link.
        #[serde(skip_serializing_if = "Name::is_empty")]
        nickname: Name,
        /// Nearly all of an old save, and most moves leave it as it was.
        records: Cached<Records>,
        /// Each takes a search to find, and the calendar needs a month of them.
        targets: Cached<SortedMap<NaiveDate, Target>>,
        /// Oldest first.
        recent: Vec<Finished>,
        #[serde(skip_serializing_if = "Cached::is_absent")]
        imported: Cached<Option<LastImport>>,
    }
}

impl State {
    /// Deals a game for the board if there is none: at a first launch, or after damage.
    pub fn with_a_game(mut self, now: Now) -> Self {
        if !self.games.contains_key(&self.mode) {
            self.put(self.mode, self.game_to_open(self.mode, now));
        }
        self
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.games[&self.mode]
    }

    pub fn game_mut(&mut self) -> &mut Game {
        self.games.get_mut(&self.mode).expect("the mode on the board has a game")
    }

    /// Puts `game` on the board in place of its mode's last one. Two people who have not begun
    /// get the names that were typed last.
    pub fn put(&mut self, mode: Mode, mut game: Game) {
        if game.opponent == Opponent::Here && game.line.moves().is_empty() {
            game.names = self.preferences.names.clone();
        }
        if mode == Mode::Daily {
            self.shelve_daily_for(game.dealt);
        }
        self.games.insert(mode, game);
        self.mode = mode;
    }

    /// The game that opening `mode` shows: its own, unless that is another date's daily board
    /// with nothing left to finish.
    pub fn game_to_open(&self, mode: Mode, now: Now) -> Game {
        let today = now.today();
        let is_current =
            |game: &&Game| mode != Mode::Daily || game.dealt == today || game.is_under_way();
        match self.games.get(&mode).filter(is_current) {
            Some(game) => game.clone(),
            None if mode == Mode::Daily => self.daily_to_play(today, today),
            None => deal::first_game(mode, now),
        }
    }

    /// A name that is typed reaches the game on the board, unless that is over.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        let before = std::mem::replace(&mut self.preferences, preferences).names;
        let after = self.preferences.names.clone();
        let game = self.game_mut();
        if game.opponent == Opponent::Here && !game.is_over() {
            game.names.follow(&before, &after);
        }
    }

    /// Afterwards no game has counted, so one that is undone and ends again counts in full.
    pub fn reset_records(&mut self) {
        (self.records, self.recent) = Default::default();
        self.puzzles.reset();
        let own = self.games.iter_mut().map(|(_, game)| game);
        for game in own.chain(self.shelf.iter_mut().map(|it| &mut it.0)) {
            (game.finishes, game.set_best) = (0, false);
        }
    }

    /// All but those by link, which no import replaces.
    pub fn games_under_way(&self) -> impl Iterator<Item = (Mode, &Game)> {
        let shelved = self.shelf.iter().map(|shelved| (Mode::Daily, &shelved.0));
        let games = self.games.iter().map(|(&mode, game)| (mode, game)).chain(shelved);
        games.filter(|&(mode, game)| mode != Mode::ByLink && game.is_under_way())
    }

    /// Stands for what resetting the records would erase.
    pub fn records_stamp(&self) -> Stamp {
        Stamp::of(&(&self.records, &self.recent, self.puzzles.rating, self.puzzles.solved.len()))
    }

    /// Stands for what an import would replace.
    pub fn stamp(&self) -> Stamp {
        let games = self.games_under_way().map(|(mode, game)| game.stamp(mode));
        Stamp::of(&(Vec::from_iter(games), self.records_stamp()))
    }

    /// The side to move, if it is played by a person at this device.
    pub fn person_to_move(&self) -> Result<Side, Failure> {
        let side = self.game().position().turn().ok_or(Failure::GameOver)?;
        if self.game().is_played_here(side) { Ok(side) } else { Err(Failure::OutOfTurn) }
    }

    /// Daily keeps hints and the analysis board away until the date's first finish, and a game by
    /// link until it is over for both.
    pub fn coach_is_locked(&self) -> bool {
        if self.mode == Mode::ByLink {
            return self.game().is_under_way();
        }
        self.mode == Mode::Daily && !self.records.daily.days.contains_key(&self.game().dealt)
    }

    /// Thinking on the player's time costs battery, so it is kept for games that will use it.
    pub fn may_ponder(&self) -> bool {
        let game = self.game();
        let is_of_use = game.help.hint || game.opponent.level() == Some(Level::Master);
        is_of_use && self.person_to_move().is_ok() && !self.coach_is_locked()
    }

    /// Sows for whoever is to move. An end reaches the records in the same change, so no save
    /// can hold one without the other.
    pub fn sow(&mut self, pit: Pit) -> Result<Vec<Event>, Failure> {
        let game = self.game_mut();
        let events = game.line.sow(pit)?.events;
        // A game by link ends when its last turn is sent.
        if game.is_over() && game.link.is_none() {
            game.finishes = game.finishes.saturating_add(1);
            self.game_mut().set_best = self.records.add(self.mode, &self.games[&self.mode]);
            self.keep_for_review();
        }
        Ok(events)
    }

    /// To be shown the best move of a game under way is a hint, on whichever screen. Returns
    /// whether that is news.
    pub fn note_advice(&mut self, position: &Position) -> bool {
        let games = self.games.iter_mut().map(|(_, game)| game).filter(|game| !game.help.hint);
        let is_it = |game: &&mut Game| {
            game.opponent.level().is_some() && game.is_under_way() && game.position() == *position
        };
        games.filter(is_it).map(|game| game.help.hint = true).count() > 0
    }

    /// How many moves an undo would keep, if one is allowed now.
    pub fn undo_point(&self) -> Option<usize> {
        self.game().undo_point().filter(|_| self.mode.offers_undo(self.game().opponent))
    }

    pub fn undo(&mut self) -> Result<(), Failure> {
        let moves = self.undo_point().ok_or(Failure::NothingToUndo)?;
        let game = self.game_mut();
        game.line.truncate(moves);
        game.help.undo = true;
        Ok(())
    }

    pub fn keep_for_review(&mut self) {
        let end = Finished::new(self.mode, self.game().clone());
        let is_the_same = |kept: &Finished| (kept.mode, &kept.line) == (end.mode, &end.line);
        if end.again && self.recent.iter().any(is_the_same) {
            return;
        }
        self.recent.push(end);
        self.recent.drain(..self.recent.len().saturating_sub(Finished::MOST_KEPT));
    }
}
