//! Plays Master against any Oware program that speaks UCI. Our rules judge.
//!
//! The two take turns, so a match keeps one core busy. Each opening is played from both seats.

use std::error::Error;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use clap::{Parser, value_parser};
use mancala_engine::{APP_MEMORY, Engine, Level, Progress, SLICE_NODES, Task};
use mancala_rules::{Line, Pit, Position, Rules, Side, format_moves};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

type Outcome<T> = Result<T, Box<dyn Error>>;

const OPENING_SOWINGS: usize = 4;

#[derive(Parser)]
struct Args {
    /// How many games to play, rounded up to an even number
    #[arg(long, default_value_t = 400, value_name = "N", value_parser = value_parser!(u32).range(3..))]
    games: u32,
    /// Each side's time for a move
    #[arg(long, default_value_t = 100, value_name = "MS")]
    time: u64,
    /// Settles the openings
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// The program's command, in quotes, as a shell reads it
    command: Option<String>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Outcome<()> {
    let args = Args::parse();
    let Some(command) = args.command else {
        println!("To play an Oware program, give its command after `--`.");
        return Ok(());
    };
    let (mut program, mut rng) = (Program::start(&command)?, Pcg64::seed_from_u64(args.seed));
    let (time, mut tally) = (Duration::from_millis(args.time), Tally::default());
    for _ in 0..args.games.div_ceil(2) {
        let opening = random_opening(&mut rng)?;
        for seat in [Side::Bottom, Side::Top] {
            program.new_game()?;
            let (mut master, mut line) = (Master::new(rng.random())?, opening.clone());
            while let Some(mover) = line.end().turn() {
                let player: &mut dyn Player =
                    if mover == seat { &mut master } else { &mut program };
                let started = Instant::now();
                let pit = player.choose(&line, time)?;
                tally.clocks[usize::from(mover != seat)].push(started.elapsed());
                line.sow(pit).map_err(|cause| format!("after {}: {cause}", letters(&line)))?;
            }
            let margin = line.end().margin(seat);
            println!("{margin:+3} as {seat:?}\t{}", format_moves(line.moves()));
            tally.margins.push(margin);
        }
    }
    tally.print();
    program.quit()
}

fn random_opening(rng: &mut impl Rng) -> Outcome<Line> {
    let mut line = Line::new(Position::start(6, 4)?, Rules::Oware);
    for _ in 0..OPENING_SOWINGS {
        line.sow(line.legal_pits().choose(rng).ok_or("the game is over")?)?;
    }
    Ok(line)
}

trait Player {
    fn choose(&mut self, line: &Line, time: Duration) -> Outcome<Pit>;
}

/// As the app has it, and new for each game.
struct Master {
    engine: Engine,
    seed: u64,
}

impl Master {
    fn new(seed: u64) -> Outcome<Self> {
        Ok(Self { engine: Engine::with_shipped_data(APP_MEMORY)?, seed })
    }
}

impl Player for Master {
    fn choose(&mut self, line: &Line, time: Duration) -> Outcome<Pit> {
        let started = Instant::now();
        let task = Task::choose(line.end(), line.rules(), Level::Master, self.seed);
        self.engine.begin(task.ok_or("the game is over")?.following(line));
        while self.engine.step(SLICE_NODES / 4) == Progress::Pending && started.elapsed() < time {}
        Ok(self.engine.answer().ok_or("no answer")?.best())
    }
}

struct Program {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Program {
    fn start(command: &str) -> Outcome<Self> {
        let mut shell = Command::new("sh");
        let mut process =
            shell.args(["-c", command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let input = process.stdin.take().ok_or("no standard input")?;
        let output = BufReader::new(process.stdout.take().ok_or("no standard output")?).lines();
        let mut program = Self { process, input, output };
        program.ask("uci", "uciok")?;
        Ok(program)
    }

    fn new_game(&mut self) -> Outcome<String> {
        self.ask("ucinewgame\nisready", "readyok")
    }

    /// Sends `request`, and gives the rest of the next line that starts with `keyword`.
    fn ask(&mut self, request: &str, keyword: &str) -> Outcome<String> {
        writeln!(self.input, "{request}")?;
        for line in &mut self.output {
            if let Some(rest) = line?.strip_prefix(keyword) {
                return Ok(rest.trim().into());
            }
        }
        Err(format!("the program ended before it said {keyword}").into())
    }

    fn quit(mut self) -> Outcome<()> {
        writeln!(self.input, "quit")?;
        self.process.wait()?;
        Ok(())
    }
}

impl Player for Program {
    fn choose(&mut self, line: &Line, time: Duration) -> Outcome<Pit> {
        let (moves, time) = (letters(line), time.as_millis());
        let request = format!("position startpos moves {moves}\ngo movetime {time}");
        let reply = self.ask(&request, "bestmove")?;
        let is_named = |&pit: &Pit| reply.starts_with(letter(line.moves().len(), pit));
        let pit = line.legal_pits().find(is_named);
        Ok(pit.ok_or_else(|| format!("after {moves}, {reply:?} is no legal move"))?)
    }
}

/// A to F are the first player's pits, and a to f the second's.
fn letter(sowing: usize, pit: Pit) -> char {
    char::from([b'A', b'a'][sowing % 2] + pit.index() as u8)
}

fn letters(line: &Line) -> String {
    line.moves().iter().enumerate().map(|(sowing, &pit)| letter(sowing, pit)).collect()
}

#[derive(Default)]
struct Tally {
    /// Master's, game by game.
    margins: Vec<i32>,
    /// The time of each move: Master's, then the program's.
    clocks: [Vec<Duration>; 2],
}

impl Tally {
    /// An opening's two games are not independent, so the interval is taken over their pairs.
    fn print(&self) {
        let count = |sign| self.margins.iter().filter(|margin| margin.signum() == sign).count();
        let percent = |pair: &[i32]| 50.0 + 25.0 * f64::from(pair[0].signum() + pair[1].signum());
        let scores = Vec::from_iter(self.margins.chunks(2).map(percent));
        let pairs = scores.len() as f64;
        let score = scores.iter().sum::<f64>() / pairs;
        let variance = scores.iter().map(|it| (it - score).powi(2)).sum::<f64>() / (pairs - 1.0);
        let reach = 1.96 * (variance / pairs).sqrt();
        println!("wins {}, losses {}, draws {}", count(1), count(-1), count(0));
        println!("score {score:.1}%, 95% interval {:.1} to {:.1}", score - reach, score + reach);
        for (name, clock) in ["Master", "the program"].iter().zip(&self.clocks) {
            let mean = clock.iter().sum::<Duration>() / clock.len() as u32;
            println!("{name}: {} moves, {mean:.1?} each", clock.len());
        }
    }
}
