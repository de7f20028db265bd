//! Makes `data/engine.bin`: trains its networks and grows and closes its opening book.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use clap::{Parser, Subcommand};
use mancala_engine::datagen::{BookBuilder, DataBuilder};
use mancala_rules::{LapRule, Position, Rules};

const SAVE_EVERY: Duration = Duration::from_secs(30);

#[derive(Parser)]
struct Args {
    /// The file to go on from, and to write
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/data/engine.bin"))]
    file: PathBuf,
    /// The most memory to use
    #[arg(long, global = true, default_value_t = 5000, value_name = "MB")]
    memory: usize,
    #[command(subcommand)]
    work: Work,
}

#[derive(Subcommand)]
enum Work {
    /// Train the networks afresh, keeping the book
    Networks {
        /// Only those for these rules
        #[arg(long)]
        rules: Option<Rules>,
    },
    /// Add the likeliest boards to the book; it can be stopped at any time, and goes on where it was
    Book {
        /// How long to work
        #[arg(long, default_value_t = 60)]
        minutes: u64,
    },
    /// Add what Master can come to and the book lacks; it too can be stopped and run again
    Close,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Args { file, memory, work } = Args::parse();
    let mut data =
        if file.exists() { DataBuilder::open(&fs::read(&file)?)? } else { DataBuilder::default() };
    match work {
        Work::Networks { rules: Some(rules) } => data.train_networks(rules),
        Work::Networks { rules: None } => {
            // The lap rules share their networks.
            let is_twin =
                |it: &Rules| matches!(it, Rules::Kalah(house) if house.lap == LapRule::Refill);
            Rules::all().filter(|it| !is_twin(it)).for_each(|rules| data.train_networks(rules));
        }
        Work::Close => {
            let mut saved = Instant::now();
            data.close_book(memory * 1_000_000, &mut |data| {
                if saved.elapsed() > SAVE_EVERY {
                    match save(data, &file) {
                        Ok(()) => eprintln!("{} boards", data.book_len()),
                        Err(cause) => eprintln!("{}: {cause}", file.display()),
                    }
                    saved = Instant::now();
                }
            })?;
        }
        Work::Book { minutes } => {
            let mut book = BookBuilder::new(&data, Position::start(6, 4)?, memory * 1_000_000)?;
            let (started, mut saved) = (Instant::now(), Instant::now());
            while started.elapsed().as_secs() < 60 * minutes
                && let Some(likelihood) = book.advance(&mut data)
            {
                if saved.elapsed() > SAVE_EVERY {
                    save(&data, &file)?;
                    saved = Instant::now();
                    eprintln!(
                        "{} boards, down to 1 game in {:.0}",
                        data.book_len(),
                        1.0 / likelihood
                    );
                }
            }
        }
    }
    Ok(save(&data, &file)?)
}

/// Renames into place, so that a stop never leaves half a file.
fn save(data: &DataBuilder, file: &Path) -> io::Result<()> {
    let partial = file.with_extension("partial");
    fs::write(&partial, data.to_bytes())?;
    fs::rename(partial, file)
}
