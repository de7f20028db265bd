//! The cost of a save after ten years, and the model-based test at full length.
//!
//! `cargo bench -p mancala-tests --bench session [-- save|model]`

use std::time::{Duration, Instant};

use mancala_tests::model::{self, Coverage};
use mancala_tests::{App, history};

const RUNS: u64 = 200;
const STEPS_A_RUN: usize = 5_000;

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let wanted = |name: &str| chosen.is_empty() || chosen.iter().any(|word| word == name);
    if wanted("save") {
        for (age, mut app) in
            [("first day", App::first_launch()), ("ten years", history::ten_years())]
        {
            let (sowing, opening) = (median(&mut app, sow), median(&mut app, App::reopen));
            let bytes = app.export().len();
            println!(
                "{age}: {bytes} bytes; a move with its save encoded {sowing:.2?}; opening {opening:.2?}"
            );
        }
    }
    if wanted("model") {
        let (start, mut coverage) = (Instant::now(), Coverage::default());
        (0..RUNS).for_each(|seed| model::run(1000 + seed, STEPS_A_RUN, &mut coverage));
        let steps = RUNS as usize * STEPS_A_RUN;
        println!("{steps} steps agreed with the model in {:.0?}: {coverage:?}", start.elapsed());
    }
}

fn sow(app: &mut App) {
    app.sow(3);
}

fn median(app: &mut App, action: fn(&mut App)) -> Duration {
    let mut times = Vec::from_iter((0..201).map(|_| {
        app.press("restart");
        let start = Instant::now();
        action(app);
        start.elapsed()
    }));
    times.sort();
    times[times.len() / 2]
}
