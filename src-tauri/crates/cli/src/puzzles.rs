//! Lists the puzzles, or proves them again.

use std::io::{self, Write};
use std::process::ExitCode;

use mancala_puzzles::{EXAMPLES, Prover, Puzzle, PuzzleGame, parse_set};
use mancala_rules::{Rules, format_moves};

use crate::status::{self, Status};

pub fn run(prove: bool, rules: Rules, out: &mut impl Write) -> io::Result<ExitCode> {
    let Some(&game) = PuzzleGame::ALL.iter().find(|game| game.rules() == rules) else {
        let known = Vec::from_iter(PuzzleGame::ALL.iter().map(|game| game.rules().to_string()));
        return Err(io::Error::other(format!("there are puzzles under {}", known.join("; "))));
    };
    let puzzles = parse_set(game.set()).map_err(io::Error::other)?;
    if prove {
        let examples = if game == PuzzleGame::Kalah { EXAMPLES } else { "" };
        return prove_all(&puzzles, &parse_set(examples).map_err(io::Error::other)?, out);
    }
    for puzzle in puzzles {
        let moves = format_moves(puzzle.line());
        writeln!(out, "{} {moves} {} {}", puzzle.start(), puzzle.theme(), puzzle.rating())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn prove_all(set: &[Puzzle], examples: &[Puzzle], out: &mut impl Write) -> io::Result<ExitCode> {
    let (mut prover, mut defects) = (Prover::new(), Vec::new());
    let mut progress = Status::new();
    for (done, puzzle) in set.iter().chain(examples).enumerate() {
        progress.show(format_args!("{done} checked"));
        defects.extend(prover.prove(puzzle).err().map(|defect| (puzzle.start(), defect)));
    }
    drop(progress);
    for (start, defect) in &defects {
        status::complain(format_args!("{start}: {defect}"));
    }
    if !defects.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    writeln!(out, "{} puzzles and {} examples proven", set.len(), examples.len())?;
    Ok(ExitCode::SUCCESS)
}
