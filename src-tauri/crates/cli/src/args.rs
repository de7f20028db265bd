//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use mancala_engine::Level;
use mancala_rules::Rules;

use crate::player::{Player, level_names, parse_level, player_names};

/// Classic's start.
pub const CLASSIC: &str = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";

const NOTATION: &str = "\
A position is BOTTOM:STORE/TOP:STORE/TURN, like 4,4,4,4,4,4:0/4,4,4,4,4,4:0/b.
Moves are pit numbers, one digit a sowing, like 36.
With no position, play, best and solve answer each line of standard input.";

/// Mancala's rules, computer and exact solver
#[derive(Parser)]
#[command(version, after_help = NOTATION)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the position after some moves
    Play {
        /// A position, then its moves [default: lines of standard input]
        #[arg(value_name = "POSITION MOVES")]
        input: Vec<String>,
        #[command(flatten)]
        game: RulesArg,
    },
    /// Count the sequences of exactly DEPTH sowings
    Perft {
        /// The number of sowings
        depth: u8,
        /// Where they start
        #[arg(required = true)]
        position: Vec<String>,
        #[command(flatten)]
        game: RulesArg,
    },
    /// Print the pit that the app's computer would sow
    Best {
        #[arg(long, help = level_names(), value_parser = parse_level)]
        level: Level,
        /// The game's seed, which settles close choices
        #[arg(long, default_value_t = 0, value_name = "N")]
        seed: u64,
        /// How long Master thinks, in place of its usual count of nodes
        #[arg(long, value_name = "MS")]
        time: Option<u64>,
        /// A position, and any moves after it [default: lines of standard input]
        #[arg(value_name = "POSITION MOVES")]
        input: Vec<String>,
        #[command(flatten)]
        game: RulesArg,
    },
    /// Print the exact final margin for the side to move
    Solve {
        /// Print the margin after each pit, x for an empty one
        #[arg(long)]
        each: bool,
        /// Use search alone, not the opening book
        #[arg(long)]
        no_book: bool,
        /// Use no book, network or endgame table: a slow second opinion
        #[arg(long)]
        plain: bool,
        #[command(flatten)]
        resources: Resources,
        /// A position, and any moves after it [default: lines of standard input]
        #[arg(value_name = "POSITION MOVES")]
        input: Vec<String>,
        #[command(flatten)]
        game: RulesArg,
    },
    /// Check that Master's book is closed and consistent, and solve some of it again
    Certify(Certify),
    /// Print a date's daily board
    Daily {
        /// Print its target margin instead, and a whole game that reaches it
        #[arg(long)]
        target: bool,
        /// [default: today in UTC]
        #[arg(value_name = "YYYY-MM-DD")]
        date: Option<String>,
    },
    /// List the puzzles, each as POSITION MOVES THEME RATING
    Puzzles {
        /// Prove each again, without the opening book, and print only the count
        #[arg(long)]
        prove: bool,
        #[command(flatten)]
        game: RulesArg,
    },
    /// Print the starts from which best play draws, under the usual rules
    FairStarts {
        /// Solve each again before printing it, without the opening book
        #[arg(long)]
        prove: bool,
        #[command(flatten)]
        game: RulesArg,
    },
    /// Play games between A and B, and print A's results
    Match(Match),
    /// Print timings, and a node count that changes only when the search does
    Bench {
        #[command(flatten)]
        game: RulesArg,
    },
}

#[derive(Args)]
pub struct RulesArg {
    /// mangala, oware, or Kalah's LAP,CAPTURE,SOWING: skip|refill, standard|empty|none, single|relay
    #[arg(long, default_value_t)]
    pub rules: Rules,
}

/// What a proof may use.
#[derive(Args)]
pub struct Resources {
    /// The most memory to use
    #[arg(long, default_value_t = 900, value_name = "MB", value_parser = value_parser!(u16).range(16..))]
    pub memory: u16,
    /// The most threads to search on [default and limit: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

impl Resources {
    pub fn memory_bytes(&self) -> usize {
        usize::from(self.memory).saturating_mul(1_000_000)
    }
}

#[derive(Args)]
pub struct Certify {
    /// How many entries to solve again
    #[arg(long, default_value_t = 100, value_name = "N")]
    pub sample: usize,
    /// Settles which they are
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// Solve every entry again, which takes hours
    #[arg(long, conflicts_with_all = ["sample", "seed"])]
    pub all: bool,
    /// Check this data file in place of the built-in one
    #[arg(long, value_name = "FILE")]
    pub data: Option<PathBuf>,
    #[command(flatten)]
    pub resources: Resources,
    #[command(flatten)]
    pub game: RulesArg,
}

#[derive(Args)]
pub struct Match {
    #[arg(help = player_names())]
    pub a: Player,
    /// A's opponent
    pub b: Player,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Settles the openings and every player's choices
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// Where each game starts
    #[arg(long, default_value = CLASSIC)]
    pub position: String,
    /// How many random sowings open each game
    #[arg(long, default_value_t = 2, value_name = "N")]
    pub opening: u8,
    /// How long Master thinks, in place of its usual count of nodes
    #[arg(long, value_name = "MS")]
    pub time: Option<u64>,
    /// Give A the first move of every game, instead of every other
    #[arg(long)]
    pub a_first: bool,
    #[command(flatten)]
    pub game: RulesArg,
}
