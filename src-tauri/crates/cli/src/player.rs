//! Who can sit down to a match.

use std::fmt;
use std::str::FromStr;

use mancala_engine::Level;
use mancala_rules::{Line, Pit, Sowing};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::searcher::Searcher;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Computer(Level),
    /// Sows any legal pit.
    Random,
    /// Sows the pit that banks the most at once; an extra turn only breaks ties.
    Greedy,
}

impl Player {
    /// The player's sowing, or `None` if the game is over.
    pub fn choose(self, line: &Line, searcher: &mut Searcher, rng: &mut impl Rng) -> Option<Pit> {
        match self {
            Self::Computer(level) => searcher.choose(line, level, rng.random()),
            Self::Random => line.legal_pits().choose(rng),
            Self::Greedy => {
                let appeal = |sowing: &Sowing| (sowing.banked(), sowing.goes_again());
                let most = line.next_sowings().map(|sowing| appeal(&sowing)).max()?;
                let best = line.next_sowings().filter(|sowing| appeal(sowing) == most);
                best.map(|sowing| sowing.pit).choose(rng)
            }
        }
    }
}

/// Every level, weakest first.
pub fn level_names() -> String {
    Level::LADDER.iter().map(Into::into).collect::<Vec<&str>>().join(", ")
}

pub fn parse_level(text: &str) -> Result<Level, String> {
    text.trim().parse().map_err(|_| format!("a level is one of {}", level_names()))
}

pub fn player_names() -> String {
    format!("{}, random or greedy", level_names())
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Self::Random),
            "greedy" => Ok(Self::Greedy),
            level => level
                .parse()
                .map(Self::Computer)
                .map_err(|_| format!("a player is {}", player_names())),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(level) => level.fmt(f),
            Self::Random => f.pad("random"),
            Self::Greedy => f.pad("greedy"),
        }
    }
}
