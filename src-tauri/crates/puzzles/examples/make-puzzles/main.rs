//! Makes the files in `data/`, for the games that are named or else for all. Every run makes the same files.

mod avalanche;
mod composer;
mod levels;
mod oware;

use std::collections::HashSet;
use std::error::Error;
use std::{env, fs, io};

use mancala_puzzles::{Goal, Puzzle, PuzzleGame, Theme, WARM_UP_BELOW};
use mancala_rules::{Packed, Position};

use crate::composer::Composer;
use crate::levels::Levels;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data");

/// How many puzzles a set has, besides its warm-ups, and of which kinds.
#[derive(Default)]
struct Quota {
    puzzles: usize,
    fewest_per_theme: usize,
    most_per_theme: usize,
    /// Short lines are the commonest, and would crowd out the rest.
    per_theme_and_length: usize,
    /// Those whose goal is not to win.
    lesser_goals_per_theme: usize,
}

impl Quota {
    fn of(game: PuzzleGame) -> Self {
        let [
            puzzles,
            fewest_per_theme,
            most_per_theme,
            per_theme_and_length,
            lesser_goals_per_theme,
        ] = match game {
            PuzzleGame::Kalah => [1018, 81, 240, 110, 70],
            PuzzleGame::Mangala => [232, 20, 60, 25, 15],
            PuzzleGame::Oware | PuzzleGame::Avalanche => [232, 60, 160, 90, 110],
        };
        Self {
            puzzles,
            fewest_per_theme,
            most_per_theme,
            per_theme_and_length,
            lesser_goals_per_theme,
        }
    }
}

/// One sowing that captures, rated a step apart below [`WARM_UP_BELOW`].
const WARM_UPS: u16 = 8;
const WARM_UP_STEP: u16 = 12;
const LONGEST_WARM_UP: usize = 4;

/// The puzzles kept so far.
#[derive(Default)]
struct Collection {
    game: PuzzleGame,
    quota: Quota,
    warm_ups: Vec<Puzzle>,
    puzzles: Vec<Puzzle>,
    /// The pits of each choice that is asked for, so that no puzzle is a part of another.
    asked: HashSet<Packed>,
}

impl Collection {
    fn is_full(&self) -> bool {
        self.puzzles.len() == self.quota.puzzles && self.warm_ups.len() == WARM_UPS.into()
    }

    fn of_theme(&self, theme: Theme) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(move |it| it.theme() == theme)
    }

    fn has_room_for(&self, puzzle: &Puzzle) -> bool {
        if puzzle.is_greedy() {
            let is_brief = puzzle.line().len() == 1 && puzzle.whole_game().len() <= LONGEST_WARM_UP;
            let is_plain = is_brief && puzzle.theme() == Theme::Capture;
            return is_plain
                && puzzle.goal() != Goal::Draw
                && self.warm_ups.len() < WARM_UPS.into();
        }
        let quota = &self.quota;
        let kin = || self.of_theme(puzzle.theme());
        let others = self.game.themes().iter().filter(|&&theme| theme != puzzle.theme());
        let theirs: usize =
            others.map(|&it| self.of_theme(it).count().max(quota.fewest_per_theme)).sum();
        let turns = puzzle.turn_count();
        let lesser = kin().filter(|it| it.goal() != Goal::Win).count();
        kin().count() < quota.most_per_theme.min(quota.puzzles - theirs)
            && (puzzle.goal() == Goal::Win || lesser < quota.lesser_goals_per_theme)
            && kin().filter(|it| it.turn_count() == turns).count() < quota.per_theme_and_length
    }

    /// Notes the puzzle's choices as taken; false if one was already.
    fn claim(&mut self, puzzle: &Puzzle) -> bool {
        let positions = puzzle.asked().into_iter().map(|(position, _)| position);
        let has_choice = |position: &Position| position.legal_pits(self.game.rules()).count() > 2;
        let pits: Vec<_> = positions.filter(has_choice).filter_map(|it| Packed::new(&it)).collect();
        let is_new = !pits.iter().any(|it| self.asked.contains(it));
        self.asked.extend(pits.into_iter().filter(|_| is_new));
        is_new
    }

    fn offer(&mut self, puzzle: Puzzle) -> bool {
        let is_kept = self.has_room_for(&puzzle) && self.claim(&puzzle);
        if is_kept {
            if puzzle.is_greedy() { &mut self.warm_ups } else { &mut self.puzzles }.push(puzzle);
        }
        is_kept
    }

    /// The win of this theme that is quickest to take in and to watch.
    fn take_example(&mut self, theme: Theme) -> Option<Puzzle> {
        let effort = |it: &&Puzzle| {
            (it.turn_count(), 2 * it.whole_game().len() + usize::from(it.start().stones_in_play()))
        };
        let wins = self.of_theme(theme).filter(|it| it.goal() == Goal::Win);
        let example = wins.min_by_key(effort)?.clone();
        self.puzzles.retain(|it| *it != example);
        Some(example)
    }

    fn rated(mut self, levels: &mut Levels) -> Vec<Puzzle> {
        self.warm_ups.sort_by_key(|it| std::cmp::Reverse(it.start().stones_in_play()));
        let warm_ups = self.warm_ups.into_iter().zip(1..);
        let warm_ups = warm_ups.map(|(it, rank)| it.rated(WARM_UP_BELOW - rank * WARM_UP_STEP));
        let mut all: Vec<_> = self.puzzles.into_iter().map(|it| levels.rate(it)).collect();
        all.extend(warm_ups);
        all.sort_by_key(Puzzle::rating);
        all
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let named = Vec::from_iter(env::args().skip(1));
    let is_named = |game: &&PuzzleGame| named.is_empty() || named.contains(&game.to_string());
    for &game in PuzzleGame::ALL.iter().filter(is_named) {
        if game == PuzzleGame::Avalanche {
            write("avalanche.txt", &avalanche::make_set())?;
            continue;
        }
        let mut levels = Levels::new()?;
        let mut collection = collect(game, &mut levels)?;
        let mut name = format!("{game}.txt");
        if game == PuzzleGame::Kalah {
            let examples = game.themes().iter().filter_map(|&theme| collection.take_example(theme));
            write("examples.txt", &Vec::from_iter(examples.map(|it| levels.rate(it))))?;
            name = "puzzles.txt".into();
        }
        write(&name, &collection.rated(&mut levels))?;
    }
    Ok(())
}

/// Takes at most one puzzle from each game that the levels play.
fn collect(game: PuzzleGame, levels: &mut Levels) -> Result<Collection, Box<dyn Error>> {
    let mut composer = Composer::new(game);
    let mut collection = Collection { game, quota: Quota::of(game), ..Collection::default() };
    let mut games = 0;
    while !collection.is_full() {
        let mut turns = levels.play_game(game.rules(), games)?;
        // Oware's wins lie at a game's end, and its other puzzles would always be found first.
        if game == PuzzleGame::Oware && games % 2 == 1 {
            turns.reverse();
        }
        let compose = |start| match game {
            PuzzleGame::Oware => oware::compose(start),
            _ => composer.compose(start),
        };
        turns.into_iter().filter_map(compose).any(|it| collection.offer(it));
        games += 1;
        if games % 500 == 0 || collection.is_full() {
            let count = |&theme| format!("{} {theme}", collection.of_theme(theme).count());
            let counts = Vec::from_iter(game.themes().iter().map(count)).join(", ");
            eprintln!("{games} games of {game}: {} warm-ups, {counts}", collection.warm_ups.len());
        }
    }
    Ok(collection)
}

fn write(name: &str, puzzles: &[Puzzle]) -> io::Result<()> {
    let text: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    println!("{name}: {} puzzles in {} bytes", puzzles.len(), text.len());
    fs::write(format!("{DATA}/{name}"), text)
}
