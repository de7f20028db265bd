//! Timings of fixed work, and the nodes that it took.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use mancala_engine::{APP_MEMORY, Level, Task};
use mancala_rules::{Line, Position, Rules};

use crate::args::CLASSIC;
use crate::perft;
use crate::searcher::Searcher;
use crate::status::Status;

const GAMES: u64 = 10;
const PERFT_DEPTH: u8 = 11;

/// The solver is timed on each game's first position with at most this many stones in play.
const GRADES: [u8; 3] = [16, 24, 32];

const HEADER: &str = "work                      runs  median ms     p99 ms         nodes";

pub fn run(rules: Rules, out: &mut impl Write) -> io::Result<()> {
    let start: Position = CLASSIC.parse().map_err(io::Error::other)?;
    let mut searcher = Searcher::new(APP_MEMORY)?;
    let games: Vec<_> = (0..GAMES).map(|seed| game(start, rules, seed, &mut searcher)).collect();
    writeln!(out, "{HEADER}")?;

    let mut total = measure(out, &format!("perft {PERFT_DEPTH}"), [start], |position| {
        perft::count(&position, rules, PERFT_DEPTH)
    })?;
    let mut nodes_for = |task: Option<Task>| {
        let before = searcher.nodes();
        task.and_then(|task| searcher.finish(task));
        searcher.nodes() - before
    };
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        total += measure(out, &format!("{level} sowing"), games.concat(), |position| {
            nodes_for(Task::choose(position, rules, level, 0))
        })?;
    }
    // Oware has no solver.
    for grade in GRADES.into_iter().filter(|_| rules != Rules::Oware) {
        let is_in_grade = |position: &&Position| position.stones_in_play() <= grade;
        let positions = games.iter().filter_map(|game| game.iter().find(is_in_grade));
        total += measure(out, &format!("solve each, {grade} stones"), positions.copied(), |at| {
            nodes_for(Task::analyse(at, rules).map(|task| task.without_book().proof_only()))
        })?;
    }
    writeln!(out, "nodes {total}")
}

/// The positions of a game of Medium against itself, which no later version plays differently.
fn game(start: Position, rules: Rules, seed: u64, searcher: &mut Searcher) -> Vec<Position> {
    let mut line = Line::new(start, rules);
    while searcher.choose(&line, Level::Medium, seed).is_some_and(|pit| line.sow(pit).is_ok()) {}
    line.positions()[..line.moves().len()].to_vec()
}

/// Prints a row for `work`, which returns the nodes that it took; returns their sum.
fn measure(
    out: &mut impl Write,
    name: &str,
    positions: impl IntoIterator<Item = Position>,
    mut work: impl FnMut(Position) -> u64,
) -> io::Result<u64> {
    let (mut times, mut nodes, mut status) = (Vec::new(), 0, Status::new());
    for position in positions {
        status.show(format_args!("{name}: run {}", times.len() + 1));
        let started = Instant::now();
        nodes += work(position);
        times.push(started.elapsed());
    }
    drop(status);
    times.sort();
    let percentile = |percent: usize| {
        1000.0 * times.get(times.len() * percent / 100).map_or(0.0, Duration::as_secs_f64)
    };
    let (runs, median, p99) = (times.len(), percentile(50), percentile(99));
    writeln!(out, "{name:<24}{runs:>6}{median:>11.3}{p99:>11.3}{nodes:>14}")?;
    Ok(nodes)
}
