//! How often an early hint is exact, with and without thinking on the player's time. Time is counted
//! in nodes, so every run gives the same figures.

use std::error::Error;

use chrono::NaiveDate;
use mancala_engine::{APP_MEMORY, Answer, Engine, Level, Progress, SLICE_NODES, Task};
use mancala_rules::{Pit, Position, Rules, Side};
use mancala_session::daily_position;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A hint's 850 ms are taken as 8 million nodes, and a round's 240 ms at the same rate.
const HINT_SLICES: u32 = 800;
const ROUND_SLICES: u32 = 225;
const ROUNDS_A_TURN: u32 = 12;

const GAMES: usize = 15;
const LEVELS: [Level; 5] = [Level::Easy, Level::Casual, Level::Steady, Level::Medium, Level::Hard];
const JUDGES_MEMORY: usize = 500_000_000;

fn main() -> Outcome<()> {
    let (mut classic, mut daily) = (Vec::new(), Vec::new());
    let dates = NaiveDate::from_ymd_opt(2027, 1, 1).ok_or("no such date")?.iter_days();
    for (number, date) in dates.take(GAMES).enumerate() {
        let (player, other) = (LEVELS[number % 5], LEVELS[(number + number / 5) % 5]);
        classic.push(turns(Position::start(6, 4)?, [player, other], number as u64, 34)?);
        daily.push(turns(daily_position(date), [player, Level::Medium], number as u64, 40)?);
    }
    let mut judge = engine(JUDGES_MEMORY)?;
    for (name, games) in [("Daily, above 40 stones", daily), ("Classic, above 34 stones", classic)]
    {
        let all = games.iter().flatten().flatten().count();
        let (estimates, mut cost) = (estimated_hints(&games, ROUNDS_A_TURN)?, 0);
        println!("{name}: {} of {all} hints exact", all - estimates.len());
        for &(position, pit) in &estimates {
            cost += stones_lost(&mut judge, position, pit)?;
        }
        println!("  the other {} lose {cost} stones in all", estimates.len());
        println!("  with no thinking first: {} exact", all - estimated_hints(&games, 0)?.len());
    }
    Ok(())
}

/// The bottom side's turns, each as its positions, while more than `stones` are in play.
fn turns(
    start: Position,
    levels: [Level; 2],
    seed: u64,
    stones: u8,
) -> Outcome<Vec<Vec<Position>>> {
    let (mut engine, mut game, mut position) = (Engine::new(0), Vec::new(), start);
    while position.stones_in_play() > stones {
        game.push(position);
        let level = levels[usize::from(position.turn() == Some(Side::Top))];
        let task = Task::choose(position, Rules::default(), level, seed);
        position = position.sow(search(&mut engine, task, u32::MAX)?.best(), Rules::default())?;
    }
    let turns = game.chunk_by(|one, next| one.turn() == next.turn());
    Ok(turns.filter(|turn| turn[0].turn() == Some(Side::Bottom)).map(Vec::from).collect())
}

/// Asks for a hint at every position, with a new engine for each game. Gives the inexact ones.
fn estimated_hints(games: &[Vec<Vec<Position>>], rounds: u32) -> Outcome<Vec<(Position, Pit)>> {
    let mut estimates = Vec::new();
    for game in games {
        let mut engine = engine(APP_MEMORY)?;
        for turn in game {
            let mut rounds = 0..rounds;
            for &position in turn {
                let task = Task::advise(position, Rules::default());
                for _ in &mut rounds {
                    let answer = search(&mut engine, task.clone(), ROUND_SLICES)?;
                    if answer.proven_sowings() == answer.best_line().len() {
                        break;
                    }
                }
                let hint = search(&mut engine, task, HINT_SLICES)?;
                if hint.proven_sowings() == 0 {
                    estimates.push((position, hint.best()));
                }
            }
        }
    }
    Ok(estimates)
}

/// How much worse `pit` is than the best, by proof.
fn stones_lost(judge: &mut Engine, position: Position, pit: Pit) -> Outcome<i32> {
    let mut solve = |position: Position| -> Outcome<(Pit, i32)> {
        let task = Task::advise(position, Rules::default()).map(Task::proof_only);
        let answer = search(judge, task, u32::MAX)?;
        let margin = answer.margin(answer.best()).ok_or("no margin")?.stones();
        Ok((answer.best(), if position.turn() == Some(Side::Bottom) { margin } else { -margin }))
    };
    let (best, margin) = solve(position)?;
    Ok(if pit == best { 0 } else { margin - solve(position.sow(pit, Rules::default())?)?.1 })
}

fn search(engine: &mut Engine, task: Option<Task>, slices: u32) -> Outcome<Answer> {
    engine.begin(task.ok_or("the game is over")?);
    (0..slices).find(|_| engine.step(SLICE_NODES) == Progress::Done);
    Ok(engine.answer().ok_or("no answer")?)
}

fn engine(memory_bytes: usize) -> Outcome<Engine> {
    Ok(Engine::with_shipped_data(memory_bytes)?)
}
