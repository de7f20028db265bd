//! Makes one game's file in `data/`: trains its networks and grows and closes its opening book.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use clap::{Parser, Subcommand, ValueEnum};
use mancala_engine::datagen::{BookBuilder, DataBuilder};
use mancala_rules::{Position, Rules};

const SAVE_EVERY: Duration = Duration::from_secs(30);

#[derive(Parser)]
struct Args {
    game: Game,
    /// The file to go on from, and to write [default: the shipped one]
    #[arg(long, global = true)]
    file: Option<PathBuf>,
    /// The most memory to use
    #[arg(long, global = true, default_value_t = 5000, value_name = "MB")]
    memory: usize,
    #[command(subcommand)]
    work: Work,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Kalah,
    Mangala,
    Oware,
}

#[derive(Subcommand)]
enum Work {
    /// Train the networks afresh, keeping the book
    Networks,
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
    let Args { game, file, memory, work } = Args::parse();
    let (name, rules) = match game {
        Game::Kalah => ("kalah", Rules::CLASSIC),
        Game::Mangala => ("mangala", Rules::Mangala),
        Game::Oware => ("oware", Rules::Oware),
    };
    let file = file.unwrap_or(format!("{}/data/{name}.bin", env!("CARGO_MANIFEST_DIR")).into());
    let mut data =
        if file.exists() { DataBuilder::open(&fs::read(&file)?)? } else { DataBuilder::new(rules) };
    match work {
        Work::Networks => data.train_networks(),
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
