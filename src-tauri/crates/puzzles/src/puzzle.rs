//! One puzzle, and its line in the set's file.

use std::fmt;

use mancala_rules::{Pit, Position, Rules, Side, Sowing, format_moves, parse_moves};
use serde::Serialize;
use thiserror::Error;

use crate::Theme;

const PITS: usize = 6;
const STONES: u8 = 48;

/// An id has one digit for each count.
const RADIX: u32 = 36;

/// The result that the player must keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "PuzzleGoal"))]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    /// By any margin.
    Win,
    /// Nothing better can be had.
    Draw,
}

impl Goal {
    /// The goal where best play ends with `margin`, or `None` if it loses.
    pub fn of(margin: i32) -> Option<Self> {
        [Self::Win, Self::Draw].into_iter().find(|goal| goal.is_met_by(margin))
    }

    /// Whether a game that ends with `margin` reaches the goal.
    pub fn is_met_by(self, margin: i32) -> bool {
        margin >= i32::from(self == Self::Win)
    }
}

/// A position for the bottom side to solve under the usual rules, with the rest of its game.
///
/// Its moves are legal and end the game. That they are the right ones is for the
/// [`Prover`](crate::Prover) to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: String,
    start: Position,
    /// The line, then the ending.
    moves: Vec<Pit>,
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
    pub fn tagged(start: Position, line: &[Pit], ending: &[Pit]) -> Option<Self> {
        let untagged = Self::new(&id_of(&start)?, line, ending, Theme::Capture, 0)?;
        let theme = Theme::of(&untagged)?;
        (untagged.start == start).then_some(Self { theme, ..untagged })
    }

    /// Whether some set could have a puzzle with this id.
    pub fn is_id(text: &str) -> bool {
        position_of(text).is_some()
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
        self.start
    }

    /// Both sides' sowings, up to the last that the player is asked for.
    pub fn line(&self) -> &[Pit] {
        &self.moves[..self.line_length]
    }

    /// The line, then best play to the end of the game.
    pub fn whole_game(&self) -> &[Pit] {
        &self.moves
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

    /// Whether always sowing a pit that banks the most could solve it.
    pub fn is_greedy(&self) -> bool {
        self.turns().iter().flatten().all(is_greedy)
    }

    /// Every sowing of the whole game.
    pub(crate) fn sowings(&self) -> Vec<Sowing> {
        let sow = |position: &mut Position, &pit| {
            position.sowing(pit, Rules::default()).ok().inspect(|sowing| *position = sowing.after)
        };
        self.moves.iter().scan(self.start, sow).collect()
    }

    /// The sowings that the player is asked for, by turn.
    pub(crate) fn turns(&self) -> Vec<Vec<Sowing>> {
        let sowings = self.sowings();
        let turns = sowings[..self.line_length].chunk_by(|one, next| one.mover == next.mover);
        turns.step_by(2).map(<[_]>::to_vec).collect()
    }

    fn new(id: &str, line: &[Pit], ending: &[Pit], theme: Theme, rating: u16) -> Option<Self> {
        let (start, moves) = (position_of(id)?, [line, ending].concat());
        let last_asked = start.play(line.split_last()?.1, Rules::default()).ok()?;
        let end = start.play(&moves, Rules::default()).ok()?;
        let goal = Goal::of(end.margin(Side::Bottom))?;
        let fits = last_asked.turn() == Some(Side::Bottom) && end.turn().is_none();
        let (id, line_length) = (id.into(), line.len());
        fits.then_some(Self { id, start, moves, line_length, goal, theme, rating })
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
        let (line, ending) = self.moves.split_at(self.line_length);
        let moves = format!("{} {}", format_moves(line), format_moves(ending));
        write!(f, "{} {}{} {}", self.id, self.theme.letter(), self.rating, moves.trim_end())
    }
}

/// No other pit banks more at once, or as much with an extra turn that this one lacks.
fn is_greedy(sowing: &Sowing) -> bool {
    let appeal = |sowing: &Sowing| (sowing.banked(), sowing.goes_again());
    sowing.before.sowings(Rules::default()).all(|other| appeal(&other) <= appeal(sowing))
}

/// The bottom row, its store and the top row. The top store has the rest of the stones.
fn id_of(position: &Position) -> Option<String> {
    let store = [position.store(Side::Bottom)];
    let counts = [position.row(Side::Bottom), &store, position.row(Side::Top)].concat();
    counts.into_iter().map(|count| char::from_digit(count.into(), RADIX)).collect()
}

fn position_of(id: &str) -> Option<Position> {
    let count = |digit: char| Some(digit.to_digit(RADIX)? as u8);
    let counts: Vec<u8> = id.chars().map(count).collect::<Option<_>>()?;
    let rest = counts.iter().try_fold(STONES, |left, &count| left.checked_sub(count))?;
    let (bottom, others) = counts.split_at_checked(PITS)?;
    let (&store, top) = others.split_first()?;
    Position::new([bottom, top], [store, rest], Some(Side::Bottom), Rules::default()).ok()
}
