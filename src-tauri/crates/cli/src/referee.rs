//! Matches between two players.

use std::fmt;

use mancala_engine::APP_MEMORY;
use mancala_rules::{Line, Position};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::args::Match;
use crate::error::Error;
use crate::player::Player;
use crate::searcher::Searcher;
use crate::status::Status;

/// A's final margin in each game against B.
pub struct Results {
    a: Player,
    b: Player,
    margins: Vec<i32>,
}

/// Plays the match. Each opening is played twice, once from either seat, so its luck cancels.
pub fn play_match(args: &Match, start: Position) -> Result<Results, Error> {
    let first = start.turn().ok_or(Error::GameOver)?;
    let mut searcher = Searcher::new(APP_MEMORY)?.thinking_for(args.time);
    let mut rng = Pcg64::seed_from_u64(args.seed);
    let mut results = Results { a: args.a, b: args.b, margins: Vec::new() };
    let mut status = Status::new();
    let mut opened = Line::new(start, args.game.rules);
    for game in 0..args.games {
        status.show(format_args!("game {} of {}", game + 1, args.games));
        let seat = if args.a_first || game % 2 == 0 { first } else { !first };
        let mut sow = |line: &mut Line, player: Player| {
            player.choose(line, &mut searcher, &mut rng).is_some_and(|pit| line.sow(pit).is_ok())
        };
        if seat == first {
            opened.truncate(0);
            (0..args.opening).all(|_| sow(&mut opened, Player::Random));
        }
        let mut line = opened.clone();
        let to_move = |line: &Line| if line.end().turn() == Some(seat) { args.a } else { args.b };
        // B is also asked once the game is over, and a seed's later games depend on that draw.
        while let player = to_move(&line)
            && sow(&mut line, player)
        {}
        results.margins.push(line.end().margin(seat));
    }
    Ok(results)
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |sign| self.margins.iter().filter(|margin| margin.signum() == sign).count();
        let (wins, losses, draws) = (count(1), count(-1), count(0));
        let games = self.margins.len() as f64;
        let score = 100.0 * (wins as f64 + draws as f64 / 2.0) / games;
        let margins = || self.margins.iter().map(|&margin| f64::from(margin));
        let mean = margins().sum::<f64>() / games;
        writeln!(f, "{} against {}", self.a, self.b)?;
        writeln!(f, "wins {wins}, losses {losses}, draws {draws}, score {score:.1}%")?;
        write!(f, "mean margin {mean:+.2}")?;
        if self.margins.len() > 1 {
            let variance = margins().map(|x| (x - mean).powi(2)).sum::<f64>() / (games - 1.0);
            let reach = 1.96 * (variance / games).sqrt();
            write!(f, ", 95% interval {:+.2} to {:+.2}", mean - reach, mean + reach)?;
        }
        Ok(())
    }
}
