//! Mancala's rules, computer and exact solver from a terminal.

mod args;
mod bench;
mod certify;
mod error;
mod fair_starts;
mod input;
mod perft;
mod player;
mod puzzles;
mod question;
mod referee;
mod searcher;
mod status;

use std::io::{self, Write};
use std::process::ExitCode;
use std::slice;

use chrono::{NaiveDate, Utc};
use clap::Parser;
use mancala_engine::{APP_MEMORY, Task};
use mancala_rules::{Line, format_moves};
use mancala_session::{daily_position, daily_target_task};

use crate::args::{Cli, Command};
use crate::error::Error;
use crate::input::answer_each;
use crate::searcher::Searcher;

fn main() -> ExitCode {
    match run(Cli::parse().command, &mut io::stdout().lock()) {
        Ok(code) => code,
        // The reader has all that it wants, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            status::complain(format_args!("{error}"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> io::Result<ExitCode> {
    match command {
        Command::Play { input, game } => {
            answer_each(&input, out, |line| Ok(question::game(line, game.rules)?.end()))
        }
        Command::Perft { depth, position, game } => answer_each(&position, out, |line| {
            Ok(perft::count(&question::position(line, game.rules)?, game.rules, depth))
        }),
        Command::Best { level, seed, time, input, game } => {
            let mut searcher = Searcher::new(APP_MEMORY)?.thinking_for(time);
            answer_each(&input, out, |line| {
                searcher
                    .choose(&question::game(line, game.rules)?, level, seed)
                    .ok_or(Error::GameOver)
            })
        }
        Command::Solve { each, no_book, plain, resources, input, game } => {
            let mut searcher = if plain { Searcher::plain } else { Searcher::with }(&resources)?;
            answer_each(&input, out, |line| {
                solve(&mut searcher, &question::game(line, game.rules)?, each, no_book)
            })
        }
        Command::Certify(args) => certify::run(&args, out),
        Command::Daily { target, date } => {
            let date = [date.unwrap_or_else(|| Utc::now().date_naive().to_string())];
            if !target {
                return answer_each(&date, out, |line| parse_date(line).map(daily_position));
            }
            let mut searcher = Searcher::new(APP_MEMORY)?;
            answer_each(&date, out, |line| {
                daily_target(&mut searcher, parse_date(line)?).ok_or(Error::GameOver)
            })
        }
        Command::Puzzles { prove, game } => puzzles::run(prove, game.rules, out),
        Command::FairStarts { prove, game } => fair_starts::run(prove, game.rules, out),
        Command::Match(args) => answer_each(slice::from_ref(&args.position), out, |line| {
            referee::play_match(&args, question::position(line, args.game.rules)?)
        }),
        Command::Bench { game } => bench::run(game.rules, out).map(|()| ExitCode::SUCCESS),
    }
}

/// The year must have four digits and come first, or 01-02-03 would be taken for some date.
fn parse_date(text: &str) -> Result<NaiveDate, Error> {
    let has_year = text.bytes().take_while(u8::is_ascii_digit).count() == 4;
    text.parse().ok().filter(|_| has_year).ok_or(Error::Date)
}

fn daily_target(searcher: &mut Searcher, date: NaiveDate) -> Option<String> {
    let answer = searcher.finish(daily_target_task(date))?;
    let margin = answer.margin(answer.best())?.stones();
    Some(format!("{margin} {}", format_moves(answer.best_line())))
}

/// The exact margin, or with `each` that of every pit.
fn solve(searcher: &mut Searcher, line: &Line, each: bool, no_book: bool) -> Result<String, Error> {
    let task = if each { Task::analyse } else { Task::advise };
    let task = task(line.end(), line.rules()).ok_or(Error::GameOver)?;
    let task = if no_book { task.without_book() } else { task };
    let answer = searcher.prove(task, line).ok_or(Error::GameOver)?;
    let proven = |pit| match answer.margin(pit) {
        Some(margin) if margin.is_exact() => Ok(margin.stones().to_string()),
        _ => Err(Error::Unproven),
    };
    if !each {
        return proven(answer.best());
    }
    let mut margins = vec![String::from("x"); line.end().pits().into()];
    for pit in line.legal_pits() {
        margins[pit.index()] = proven(pit)?;
    }
    Ok(margins.join(","))
}
