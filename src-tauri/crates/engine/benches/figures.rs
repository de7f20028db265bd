//! What the engine achieves within the app's time and memory.

use std::error::Error;
use std::iter::successors;
use std::time::{Duration, Instant};

use mancala_engine::{
    APP_MEMORY, Answer, Engine, Level, Progress, SLICE_NODES, Task, shipped_data,
};
use mancala_rules::{Position, Rules, Side};
use peak_alloc::PeakAlloc;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

const VALUES: &str = include_str!("../../../../tests/vectors/values.tsv");

/// The app's deadlines.
const MASTER: Duration = Duration::from_millis(950);
const HINT: Duration = Duration::from_millis(850);
const BEST_TURN: Duration = Duration::from_millis(750);
const REVIEW_EARLY: Duration = Duration::from_millis(450);
const REVIEW_LATE: Duration = Duration::from_secs(10);

/// From here down, the coach is meant to be exact.
const LATE_STONES: u8 = 32;

/// Steps tasks as the app does, and times every call.
struct Host {
    engine: Engine,
    calls: Vec<Duration>,
}

impl Host {
    fn restart(&mut self) -> Outcome<()> {
        // The old tables go first, so that the peak is one engine's.
        self.engine = Engine::new(0);
        self.engine = Engine::with_shipped_data(APP_MEMORY)?;
        Ok(())
    }

    fn think(&mut self, task: Option<Task>, limit: Duration) -> Outcome<(Answer, Duration)> {
        let started = Instant::now();
        self.engine.begin(task.ok_or("the game is over")?);
        let (mut progress, mut elapsed) = (Progress::Pending, Duration::ZERO);
        while progress == Progress::Pending && (elapsed < limit || self.engine.owes_proof()) {
            progress = self.engine.step(SLICE_NODES);
            let now = started.elapsed();
            self.calls.push(now - elapsed);
            elapsed = now;
        }
        Ok((self.engine.answer().ok_or("no answer")?, elapsed))
    }

    /// The positions of a game of Medium against itself.
    fn game(&mut self, start: Position, rules: Rules, seed: u64) -> Vec<Position> {
        let next = |position: &Position| {
            let task = Task::choose(*position, rules, Level::Medium, seed);
            let after = position.sow(self.think(task, Duration::MAX).ok()?.0.best(), rules).ok()?;
            after.turn().map(|_| after)
        };
        successors(Some(start), next).collect()
    }
}

fn main() -> Outcome<()> {
    let mut host = Host { engine: Engine::new(APP_MEMORY), calls: Vec::new() };
    let mut values = Vec::new();
    for line in VALUES.lines().skip(1) {
        let mut fields = line.split('\t').skip(1);
        let position: Position = fields.next().ok_or("no position")?.parse()?;
        let margins = fields.next().ok_or("no margins")?.split(',').map(|it| it.parse().ok());
        values.push((position, margins.collect()));
    }
    analyse_late_positions(&mut host, &values)?;
    choose_as_master(&mut host, &values)?;
    review_games(&mut host)?;
    hint_under_house_rules(&mut host)?;
    solve_avalanche(&mut host)?;
    // So that the memory is also that of the other games, with their tables full.
    for rules in [Rules::Mangala, Rules::Oware] {
        host.think(Task::analyse(Position::start(6, 4)?, rules), Duration::from_secs(10))?;
    }
    println!("a step: {}", spread(&mut host.calls));
    println!("memory: {:.1} MB at most", ALLOCATOR.peak_usage() as f64 / 1e6);
    for rules in [Rules::CLASSIC, Rules::Mangala, Rules::Oware] {
        println!("data for {rules}: {} KB", shipped_data(rules).len() / 1000);
    }
    Ok(())
}

fn analyse_late_positions(host: &mut Host, values: &[(Position, Vec<Option<i32>>)]) -> Outcome<()> {
    let (mut times, mut exact) = (Vec::new(), 0);
    for (position, _) in values.iter().filter(|(it, _)| it.stones_in_play() <= LATE_STONES) {
        host.restart()?;
        let task = Task::analyse(*position, Rules::default());
        let (answer, time) = host.think(task, Duration::from_secs(1))?;
        exact += usize::from(is_all_exact(&answer, position));
        times.push(time);
    }
    let all = times.len();
    println!(
        "every pit exact in 1 s, from a cold start, up to {LATE_STONES} stones: {exact} of {all}"
    );
    println!("  {}", spread(&mut times));
    Ok(())
}

fn choose_as_master(host: &mut Host, values: &[(Position, Vec<Option<i32>>)]) -> Outcome<()> {
    let (mut times, mut best) = (Vec::new(), 0);
    for (position, margins) in values {
        host.restart()?;
        let task = Task::choose(*position, Rules::default(), Level::Master, 0);
        let (answer, time) = host.think(task, MASTER)?;
        best += usize::from(margins.get(answer.best().index()) == margins.iter().max());
        times.push(time);
    }
    println!("Master sows a best pit, from a cold start: {best} of {}", values.len());
    println!("  {}", spread(&mut times));
    Ok(())
}

fn review_games(host: &mut Host) -> Outcome<()> {
    let (mut times, mut counts) = (Vec::new(), [[0; 2]; 2]);
    for seed in 0..5 {
        host.restart()?;
        let mut total = Duration::ZERO;
        for position in host.game(Position::start(6, 4)?, Rules::default(), seed).iter().rev() {
            let is_late = position.stones_in_play() <= LATE_STONES;
            let limit = if is_late { REVIEW_LATE } else { REVIEW_EARLY };
            let (answer, time) = host.think(Task::analyse(*position, Rules::default()), limit)?;
            let [exact, all] = &mut counts[usize::from(is_late)];
            *exact += usize::from(is_all_exact(&answer, position));
            *all += 1;
            total += time;
        }
        times.push(total);
    }
    let [[early_exact, early], [late_exact, late]] = counts;
    println!("review of a Classic game: {}", spread(&mut times));
    println!("  exact: {late_exact} of {late} late positions, {early_exact} of {early} early ones");
    Ok(())
}

/// The largest board has the longest steps, and fills the tables of every rule set.
fn hint_under_house_rules(host: &mut Host) -> Outcome<()> {
    let mut times = Vec::new();
    for rules in Rules::all() {
        times.push(host.think(Task::advise(Position::start(7, 8)?, rules), HINT)?.1);
    }
    println!("a hint on the largest board, under each rule set: {}", spread(&mut times));
    Ok(())
}

fn solve_avalanche(host: &mut Host) -> Outcome<()> {
    for stones in [4, 5, 6] {
        host.restart()?;
        let (start, rules) = (Position::start(6, stones)?, Rules::AVALANCHE);
        let (answer, time) = host.think(Task::best_turn(start, rules), BEST_TURN)?;
        let (sowings, nodes) = (answer.best_line().len(), host.engine.nodes());
        let banked = start.play(answer.best_line(), rules)?.store(Side::Bottom);
        let proven = answer.proven_sowings() == sowings;
        println!(
            "Avalanche's first turn, {stones} stones a pit: banks {banked} in {sowings} sowings"
        );
        println!("  proven: {proven}, {nodes} nodes, {time:.1?}");
    }
    Ok(())
}

fn is_all_exact(answer: &Answer, position: &Position) -> bool {
    position
        .legal_pits(Rules::default())
        .all(|pit| answer.margin(pit).is_some_and(|margin| margin.is_exact()))
}

fn spread(times: &mut [Duration]) -> String {
    times.sort();
    let [median, p95, p99, most] =
        [50, 95, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.1?}, p95 {p95:.1?}, p99 {p99:.1?}, longest {most:.1?}")
}
