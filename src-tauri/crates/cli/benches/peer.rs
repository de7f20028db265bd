//! Times `mancala-cli solve` beside CMancala, on its rules, and checks that they agree. Also
//! times it on one thread and on two.
//!
//! Each run is a whole process in an empty folder, so tables are built within the time. It reads
//! `/proc` for CPU time and memory, and so needs Linux.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, process};

use clap::Parser;
use mancala_rules::{Position, Rules, Side};

type Outcome<T> = Result<T, Box<dyn Error>>;

const VALUES: &str = include_str!("../../../../tests/vectors/values.tsv");
const MOST_MEGABYTES: u64 = 1000;
/// The powers of two in CMancala's cache, from the least that it accepts to the most that fits.
const CACHES: std::ops::RangeInclusive<u8> = 17..=27;
const RUNS_ON_THREADS: usize = 5;
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Parser)]
struct Args {
    /// CMancala's binary; without one, only the threads are timed
    peer: Option<PathBuf>,
    /// The sets to run
    #[arg(long, value_delimiter = ',', default_value = "threads,25-32,33-40,start")]
    sets: Vec<String>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

struct Run {
    answers: Vec<String>,
    cpu_seconds: f64,
    wall_seconds: f64,
}

fn main() -> Outcome<()> {
    let args = Args::parse();
    let start = vec![Position::start(6, 4)?];
    for set in &args.sets {
        let (positions, sizes) = match set.as_str() {
            "threads" => {
                compare_threads(&start)?;
                continue;
            }
            "25-32" => (grade(25..=32)?, (12, 19)),
            "33-40" => (grade(33..=40)?, (14, 21)),
            "start" => (start.clone(), (16, 25)),
            _ => {
                return Err(
                    format!("the sets are threads, 25-32, 33-40 and start, not {set}").into()
                );
            }
        };
        let Some(peer) = &args.peer else {
            println!("To compare with CMancala, give the path of its binary after `--`.");
            break;
        };
        println!("{set}: {} positions", positions.len());
        let peer =
            fs::canonicalize(peer).map_err(|cause| format!("{}: {cause}", peer.display()))?;
        compare_with_peer(&peer, &positions, sizes)?;
    }
    Ok(())
}

/// From `sizes`, CMancala's table and cache, moves on to faster ones until no neighbour is faster.
/// Its best run is set against the median of ours, of which one goes before each of its.
fn compare_with_peer(peer: &Path, positions: &[Position], mut sizes: (u8, u8)) -> Outcome<()> {
    let (mut ours, mut theirs) = (Vec::new(), BTreeMap::<_, Run>::new());
    loop {
        let (table, cache) = sizes;
        let around =
            [sizes, (table - 2, cache), (table + 2, cache), (table, cache - 2), (table, cache + 2)];
        for (table, cache) in around {
            if theirs.contains_key(&(table, cache)) || !CACHES.contains(&cache) {
                continue;
            }
            let own = solve(positions, 1)?;
            let mut command = Command::new(peer);
            command.args(["--api", "--egdb", &table.to_string(), "--cache", &cache.to_string()]);
            let name = format!("CMancala, table {table}, cache {cache}");
            let other = run(&name, command, positions.iter().map(peer_question))?;
            if other.answers != own.answers {
                return Err(format!("{:?} is not {:?}", other.answers, own.answers).into());
            }
            ours.push(own);
            theirs.insert((table, cache), other);
        }
        let fastest = theirs.iter().min_by(|a, b| a.1.cpu_seconds.total_cmp(&b.1.cpu_seconds));
        let (&fastest, best) = fastest.ok_or("CMancala was not run")?;
        if fastest == sizes {
            let (own, other) = (median(&ours, |run| run.cpu_seconds), best.cpu_seconds);
            println!("  {own:.2} s against {other:.2} s of CPU: {:.1} times as fast", other / own);
            return Ok(());
        }
        sizes = fastest;
    }
}

fn compare_threads(positions: &[Position]) -> Outcome<()> {
    println!("threads: Classic's start");
    let (mut one, mut two) = (Vec::new(), Vec::new());
    for _ in 0..RUNS_ON_THREADS {
        one.push(solve(positions, 1)?);
        two.push(solve(positions, 2)?);
    }
    if two.iter().any(|run| run.answers != one[0].answers) {
        return Err("two threads gave another answer".into());
    }
    let [one, two] = [one, two].map(|runs| median(&runs, |run| run.wall_seconds));
    println!("  {two:.2} s against {one:.2} s by the clock: {:.2} times as fast", one / two);
    Ok(())
}

fn solve(positions: &[Position], threads: u8) -> Outcome<Run> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-cli"));
    command.args(["solve", "--no-book", "--threads", &threads.to_string()]);
    command.args(["--rules", &Rules::STANDARD_KALAH.to_string()]);
    run(
        &format!("mancala-cli --threads {threads}"),
        command,
        positions.iter().map(Position::to_string),
    )
}

fn median(runs: &[Run], seconds: fn(&Run) -> f64) -> f64 {
    let mut times: Vec<f64> = runs.iter().map(seconds).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Reference positions, with the mover at the bottom and empty stores, which CMancala needs.
fn grade(stones: std::ops::RangeInclusive<u8>) -> Outcome<Vec<Position>> {
    let mut positions = Vec::new();
    for text in VALUES.lines().skip(1).filter_map(|line| line.split('\t').nth(1)) {
        let position: Position = text.parse()?;
        if let Some(mover) = position.turn().filter(|_| stones.contains(&position.stones_in_play()))
        {
            let rows = [position.row(mover), position.row(!mover)];
            positions.push(Position::new(rows, [0, 0], Some(Side::Bottom), Rules::default())?);
        }
    }
    Ok(positions)
}

/// CMancala reads a board as one number: a bit for the turn, then a byte for each place.
fn peer_question(position: &Position) -> String {
    let places = [position.row(Side::Bottom), &[0], position.row(Side::Top)].concat();
    let number = places.iter().rev().fold(0, |number, &stones| number << 8 | u128::from(stones));
    format!("SOLVE {:027x}", number << 1 | 1)
}

/// Asks a process each question in turn, and prints what it took.
fn run(name: &str, mut command: Command, questions: impl Iterator<Item = String>) -> Outcome<Run> {
    let folder = env::temp_dir().join(format!("mancala-peer-{}", process::id()));
    fs::create_dir(&folder)?;
    let (started, cpu_before) = (Instant::now(), children_cpu_seconds()?);
    let mut child =
        command.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = child.stdin.take().ok_or("no standard input")?;
    let output = BufReader::new(child.stdout.take().ok_or("no standard output")?);
    let mut margins = output.lines().map_while(Result::ok).filter_map(|line| margin_in(&line));
    let mut answers = Vec::new();
    for question in questions {
        writeln!(input, "{question}")?;
        answers.push(margins.next().ok_or("a question got no answer")?);
    }
    let megabytes = peak_megabytes(child.id())?;
    drop(input);
    child.wait()?;
    let wall_seconds = started.elapsed().as_secs_f64();
    let cpu_seconds = children_cpu_seconds()? - cpu_before;
    fs::remove_dir_all(folder)?;

    println!("  {name:<30}{cpu_seconds:>8.2} s CPU{wall_seconds:>8.2} s clock{megabytes:>6} MB");
    if megabytes > MOST_MEGABYTES {
        return Err(format!("{name} took more than {MOST_MEGABYTES} MB").into());
    }
    Ok(Run { answers, cpu_seconds, wall_seconds })
}

/// The answer in a line from either solver; `None` for a report of progress.
fn margin_in(line: &str) -> Option<String> {
    let text = line.split_once("OK EVAL ").and_then(|(_, rest)| rest.split(' ').next());
    let is_answer = line.parse::<i32>().is_ok() || line.to_lowercase().starts_with("error");
    text.or(is_answer.then_some(line)).map(String::from)
}

fn children_cpu_seconds() -> Outcome<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let (_, after_name) = stat.rsplit_once(") ").ok_or("an unknown form of /proc/self/stat")?;
    let ticks = after_name.split(' ').skip(13).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}

fn peak_megabytes(process: u32) -> Outcome<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let field = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
    Ok(field.trim_end_matches("kB").trim().parse::<u64>()? * 1024 / 1_000_000)
}
