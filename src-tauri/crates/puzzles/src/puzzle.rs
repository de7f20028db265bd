//! One puzzle, and its line in the set's file.

use std::fmt;

use mancala_rules::{Line, Pit, Position, Rules, Side, Sowing, format_moves, parse_moves};
use serde::Serialize;
use thiserror::Error;

use crate::{PuzzleGame, Theme};

const PITS: usize = 6;
const STONES: u8 = 48;

/// An id has one digit for each count.
const RADIX: u32 = 36;

/// What the player must achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "PuzzleGoal"))]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    /// By any margin. In Oware, within the line's turns.
    Win,
    /// Nothing better can be had.
    Draw,
    /// As many stones as the line wins, within its turns.
    Stones,
    /// As many stones as one turn can store. Any turn that does will do.
    Most,
}

impl Goal {
    /// The goal where best play ends with `margin`, or `None` if it loses.
    pub fn of(margin: i32) -> Option<Self> {
        [Self::Win, Self::Draw].into_iter().find(|goal| goal.is_met_by(margin))
    }

    /// Whether a game that ends with `margin` is a win or, for a draw, no loss.
    pub fn is_met_by(self, margin: i32) -> bool {
        margin >= i32::from(self == Self::Win)
    }
}

/// A position for the bottom side to solve, with its line.
///
/// Its moves are legal and, in Kalah and Mangala, end the game. That they are the right ones is for the
/// [`Prover`](crate::Prover) to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: String,
    game: PuzzleGame,
    /// The line, then the ending.
    whole: Line,
    line_length: usize,
    goal: Goal,
    theme: Theme,
    rating: u16,
}

/// A line of a set that is no puzzle, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("line {0} is not a puzzle")]
pub struct BadLine(usize);

/// Reads a set such as [`SET`](crate::SET).
pub fn parse_set(text: &str) -> Result<Vec<Puzzle>, BadLine> {
    text.lines().zip(1..).map(|(line, number)| Puzzle::parse(line).ok_or(BadLine(number))).collect()
}

impl Puzzle {
    /// A puzzle that is yet to be rated, or `None` if it has no theme or the moves do not fit.
    pub fn tagged(game: PuzzleGame, start: Position, line: &[Pit], ending: &[Pit]) -> Option<Self> {
        let untagged = Self::new(&id_of(game, &start)?, line, ending, Theme::Capture, 0)?;
        let theme = Theme::of(&untagged)?;
        (untagged.start() == start).then_some(Self { theme, ..untagged })
    }

    /// The game whose set could have a puzzle with this id.
    pub fn game_of(id: &str) -> Option<PuzzleGame> {
        Some(position_of(id)?.0)
    }

    /// The game that it is of.
    pub fn game(&self) -> PuzzleGame {
        self.game
    }

    /// The first `sowings` of the whole game.
    pub fn played(&self, sowings: usize) -> Line {
        self.whole.first_moves(sowings)
    }

    /// What the line adds to the player's store.
    pub fn stones(&self) -> u8 {
        let after = self.whole.positions()[self.line_length];
        after.store(Side::Bottom) - self.start().store(Side::Bottom)
    }

    /// The same puzzle with this rating.
    pub fn rated(self, rating: u16) -> Self {
        Self { rating, ..self }
    }

    /// The start's counts, so it is the same in any set that has the puzzle.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The bottom side is to move.
    pub fn start(&self) -> Position {
        self.whole.start()
    }

    /// Both sides' sowings, up to the last that the player is asked for.
    pub fn line(&self) -> &[Pit] {
        &self.whole.moves()[..self.line_length]
    }

    /// The line, then best play to the end of the game.
    pub fn whole_game(&self) -> &[Pit] {
        self.whole.moves()
    }

    /// What the player is asked to do.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Its main idea.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Its estimated difficulty, on the scale of a player's rating.
    pub fn rating(&self) -> u16 {
        self.rating
    }

    /// Whether it is one of the first few, which are easier than any rating.
    pub fn is_warm_up(&self) -> bool {
        self.rating < crate::WARM_UP_BELOW
    }

    /// Each position of the line in which the player is to move, with the pit to sow.
    pub fn asked(&self) -> Vec<(Position, Pit)> {
        self.turns().concat().iter().map(|sowing| (sowing.before, sowing.pit)).collect()
    }

    /// How many of the player's turns the line reaches into.
    pub fn turn_count(&self) -> usize {
        self.turns().len()
    }

    /// Whether always sowing a pit that banks the most could solve it. Most of Oware's pits
    /// bank nothing, and tie, so there that counts only for a single sowing.
    pub fn is_greedy(&self) -> bool {
        let is_greedy = |sowing| is_greedy(sowing, self.game.rules());
        (self.game != PuzzleGame::Oware || self.line_length == 1)
            && self.turns().iter().flatten().all(is_greedy)
    }

    /// Every sowing of the whole game.
    pub(crate) fn sowings(&self) -> Vec<Sowing> {
        self.whole.sowings().collect()
    }

    /// The sowings that the player is asked for, by turn.
    pub(crate) fn turns(&self) -> Vec<Vec<Sowing>> {
        let sowings = self.sowings();
        let turns = sowings[..self.line_length].chunk_by(|one, next| one.mover == next.mover);
        turns.step_by(2).map(<[_]>::to_vec).collect()
    }

    fn new(id: &str, line: &[Pit], ending: &[Pit], theme: Theme, rating: u16) -> Option<Self> {
        let ((game, start), moves) = (position_of(id)?, [line, ending].concat());
        let whole = Line::new(start, game.rules()).after(&moves).ok()?;
        let (last_asked, end) = (whole.positions()[line.len().checked_sub(1)?], whole.end());
        let (margin, is_over) = (end.margin(Side::Bottom), end.turn().is_none());
        let goal = match game {
            PuzzleGame::Kalah | PuzzleGame::Mangala => Goal::of(margin).filter(|_| is_over),
            _ if !ending.is_empty() => None,
            PuzzleGame::Oware if is_over => (margin > 0).then_some(Goal::Win),
            PuzzleGame::Oware => Some(Goal::Stones),
            PuzzleGame::Avalanche => (whole.turn_start(line.len() - 1) == 0
                && end.turn() != start.turn())
            .then_some(Goal::Most),
        }?;
        let (id, line_length) = (id.into(), line.len());
        let puzzle = Self { id, game, whole, line_length, goal, theme, rating };
        (last_asked.turn() == Some(Side::Bottom)).then_some(puzzle)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split(' ');
        let (id, label) = (fields.next()?, fields.next()?);
        let (letter, rating) = label.split_at_checked(1)?;
        let mut moves = || parse_moves(fields.next().unwrap_or_default()).ok();
        Self::new(id, &moves()?, &moves()?, Theme::lettered(letter)?, rating.parse().ok()?)
    }
}

/// The puzzle's line in a set: its id, its theme's letter with its rating, its line and its ending.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, ending) = self.whole.moves().split_at(self.line_length);
        let moves = format!("{} {}", format_moves(line), format_moves(ending));
        write!(f, "{} {}{} {}", self.id, self.theme.letter(), self.rating, moves.trim_end())
    }
}

/// No other pit banks more at once, or as much with an extra turn that this one lacks.
fn is_greedy(sowing: &Sowing, rules: Rules) -> bool {
    let appeal = |sowing: &Sowing| (sowing.banked(), sowing.goes_again());
    sowing.before.sowings(rules).all(|other| appeal(&other) <= appeal(sowing))
}

/// The game's prefix, the bottom row, its store and the top row.
fn id_of(game: PuzzleGame, position: &Position) -> Option<String> {
    let store = [position.store(Side::Bottom)];
    let counts = [position.row(Side::Bottom), &store, position.row(Side::Top)].concat();
    let digits = counts.into_iter().map(|count| char::from_digit(count.into(), RADIX));
    game.prefix().chars().map(Some).chain(digits).collect()
}

/// The top store has the rest of the stones, except in Avalanche, where it plays no part.
fn position_of(id: &str) -> Option<(PuzzleGame, Position)> {
    let (prefix, digits) = id.split_at_checked(id.len().checked_sub(2 * PITS + 1)?)?;
    let game = *PuzzleGame::ALL.iter().find(|game| game.prefix() == prefix)?;
    let count = |digit: char| Some(digit.to_digit(RADIX)? as u8);
    let counts: Vec<u8> = digits.chars().map(count).collect::<Option<_>>()?;
    let rest = counts.iter().try_fold(STONES, |left, &count| left.checked_sub(count))?;
    let stores = [counts[PITS], if game == PuzzleGame::Avalanche { 0 } else { rest }];
    let rows = [&counts[..PITS], &counts[PITS + 1..]];
    Some((game, Position::new(rows, stores, Some(Side::Bottom), game.rules()).ok()?))
}
