//! Checks that Master's book is closed and consistent, and solves its entries again.

use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

use mancala_engine::certificate::{BookFault, Certificate};
use mancala_engine::{book_edge, shipped_data};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::args::Certify;
use crate::searcher::Searcher;
use crate::status::Status;

pub fn run(args: &Certify, out: &mut impl Write) -> io::Result<ExitCode> {
    if book_edge(6, args.game.rules).is_none() {
        return Err(io::Error::other(BookFault::Missing));
    }
    let data = match &args.data {
        Some(file) => fs::read(file)
            .map_err(|cause| io::Error::other(format!("{}: {cause}", file.display())))?,
        None => shipped_data(args.game.rules).to_vec(),
    };
    let Certificate { edge, positions: [first, second], comparisons, margin, mut claims } =
        Certificate::new(&data).map_err(io::Error::other)?;
    let entries = claims.len();
    writeln!(out, "entries {entries}, first player's margin {margin:+}")?;
    writeln!(
        out,
        "closed above {edge} stones: {first} positions moving first, {second} moving second"
    )?;
    writeln!(out, "consistent: {comparisons} sowings compared")?;

    if !args.all {
        claims.shuffle(&mut Pcg64::seed_from_u64(args.seed));
        claims.truncate(args.sample);
    }
    let (mut searcher, mut status) = (Searcher::with(&args.resources)?.silent(), Status::new());
    for (done, claim) in claims.iter().enumerate() {
        status.show(format_args!("{done} of {} solved again", claims.len()));
        let answer = searcher.finish(claim.task()).ok_or(io::Error::other("no answer"))?;
        claim.check(&answer).map_err(io::Error::other)?;
    }
    drop(status);
    writeln!(out, "solved again without the book: {} of {entries}", claims.len())?;
    Ok(ExitCode::SUCCESS)
}
