//! Makes `data/puzzles.txt` and `data/examples.txt`. Every run makes the same files.

mod composer;
mod levels;

use std::collections::HashSet;
use std::error::Error;
use std::{fs, io};

use mancala_puzzles::{Goal, Puzzle, Theme, WARM_UP_BELOW};
use mancala_rules::{Packed, Position, Rules};

use crate::composer::Composer;
use crate::levels::Levels;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data");

const PUZZLES: usize = 1018;
const FEWEST_PER_THEME: usize = 81;
const MOST_PER_THEME: usize = 240;
/// Short lines are the commonest, and would crowd out the rest.
const PER_THEME_AND_LENGTH: usize = 110;
const DRAWS_PER_THEME: usize = 70;

/// One sowing that captures, rated a step apart below [`WARM_UP_BELOW`].
const WARM_UPS: u16 = 8;
const WARM_UP_STEP: u16 = 12;
const LONGEST_WARM_UP: usize = 4;

/// The puzzles kept so far.
#[derive(Default)]
struct Collection {
    warm_ups: Vec<Puzzle>,
    puzzles: Vec<Puzzle>,
    /// The pits of each choice that is asked for, so that no puzzle is a part of another.
    asked: HashSet<Packed>,
}

impl Collection {
    fn is_full(&self) -> bool {
        self.puzzles.len() == PUZZLES && self.warm_ups.len() == WARM_UPS.into()
    }

    fn of_theme(&self, theme: Theme) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(move |it| it.theme() == theme)
    }

    fn has_room_for(&self, puzzle: &Puzzle) -> bool {
        if puzzle.is_greedy() {
            let is_brief = puzzle.line().len() == 1 && puzzle.whole_game().len() <= LONGEST_WARM_UP;
            let is_plain = is_brief && puzzle.theme() == Theme::Capture;
            return is_plain && puzzle.goal() == Goal::Win && self.warm_ups.len() < WARM_UPS.into();
        }
        let kin = || self.of_theme(puzzle.theme());
        let others = Theme::ALL.iter().filter(|&&theme| theme != puzzle.theme());
        let theirs: usize = others.map(|&it| self.of_theme(it).count().max(FEWEST_PER_THEME)).sum();
        let turns = puzzle.turn_count();
        let draws = kin().filter(|it| it.goal() == Goal::Draw).count();
        kin().count() < MOST_PER_THEME.min(PUZZLES - theirs)
            && (puzzle.goal() == Goal::Win || draws < DRAWS_PER_THEME)
            && kin().filter(|it| it.turn_count() == turns).count() < PER_THEME_AND_LENGTH
    }

    /// Notes the puzzle's choices as taken; false if one was already.
    fn claim(&mut self, puzzle: &Puzzle) -> bool {
        let positions = puzzle.asked().into_iter().map(|(position, _)| position);
        let has_choice = |position: &Position| position.legal_pits(Rules::default()).count() > 2;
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
    let (mut levels, mut composer) = (Levels::new()?, Composer::default());
    let mut collection = Collection::default();
    let mut games = 0;
    while !collection.is_full() {
        // One puzzle a game at most.
        let turns = levels.play_game(games)?;
        turns
            .into_iter()
            .filter_map(|start| composer.compose(start))
            .any(|it| collection.offer(it));
        games += 1;
        if games % 1000 == 0 {
            let count = |&theme| format!("{} {theme}", collection.of_theme(theme).count());
            eprintln!("{games} games: {}", Vec::from_iter(Theme::ALL.iter().map(count)).join(", "));
        }
    }
    let examples = Theme::ALL.iter().filter_map(|&theme| collection.take_example(theme));
    write("examples.txt", &Vec::from_iter(examples.map(|it| levels.rate(it))))?;
    write("puzzles.txt", &collection.rated(&mut levels))?;
    println!("from {games} games");
    Ok(())
}

fn write(name: &str, puzzles: &[Puzzle]) -> io::Result<()> {
    let text: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    println!("{name}: {} puzzles in {} bytes", puzzles.len(), text.len());
    fs::write(format!("{DATA}/{name}"), text)
}
