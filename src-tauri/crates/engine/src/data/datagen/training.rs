//! Trains a network by temporal differences, on games that it plays against itself.

use mancala_rules::{Packed, Position, Rules, Sower, Sown, Then, Trail};

use crate::eval::network::{
    BOARD_COUNTS, Network, VECTOR_UNIT, Vector, WEIGHT_UNIT, WIDTH, selected_by_pit,
    selected_by_stones,
};
use crate::split_mix::SplitMix;

/// The first step size, which falls evenly to nothing. The final weights take smaller steps.
const RATE: f32 = 0.008;
const WEIGHTS_RATE: f32 = 0.02;

/// How far a target trusts the rest of the game over the next board's estimate.
const LAMBDA: f32 = 0.3;

/// Errors count as at most this many stones, so that surprises do not drown the rest.
const LARGEST_ERROR: f32 = 4.0;

/// Random sowings in a hundred, of which each side draws one. A proof meets many bad moves.
const CARELESSNESS: [i32; 5] = [5, 5, 20, 40, 70];

/// Oware's network steers no proof, and has to judge good play from the usual start.
const OWARE_CARELESSNESS: [i32; 5] = [2, 2, 5, 10, 20];

/// Stones a pit, of which each game draws one.
const STARTS: [u8; 8] = [3, 4, 4, 4, 4, 5, 6, 8];

pub(super) fn train(pits: u8, rules: Rules, games: u32) -> Network {
    let sower = Sower::new(pits, rules);
    let mut rng = SplitMix::new(0, Packed::default());
    let mut learner = Learner::new(pits.into(), &mut rng);
    let starts = if rules == Rules::Oware { [4; 8] } else { STARTS };
    let starts = starts.map(|stones| Packed::new(&Position::start(pits, stones).ok()?));
    for game in 0..games {
        if let Some(start) = pick(&starts, &mut rng) {
            let rate = RATE * (1.0 - game as f32 / games as f32);
            learner.learn_from(&learner.play(&sower, start, &mut rng), rate);
        }
    }
    learner.rounded()
}

fn pick<T: Copy>(choices: &[T], rng: &mut SplitMix) -> T {
    choices[rng.below(choices.len() as u16) as usize]
}

/// One sowing of a training game.
struct Step {
    board: Packed,
    /// The estimate for the board's best sowing.
    best: f32,
    /// The sowing made, if it was that one.
    followed: Option<Sown>,
}

/// A [`Network`] in floating point.
struct Learner {
    vectors: Vec<[f32; WIDTH]>,
    weights: [f32; WIDTH],
    pits: usize,
}

impl Learner {
    fn new(pits: usize, rng: &mut SplitMix) -> Self {
        let mut vectors = vec![[0.0; WIDTH]; Network::len(pits) - 1];
        vectors[BOARD_COUNTS..]
            .as_flattened_mut()
            .fill_with(|| (rng.below(601) - 300) as f32 / 1e3);
        let weights = std::array::from_fn(|index| if index % 2 == 0 { 0.4 } else { -0.4 });
        Self { vectors, weights, pits }
    }

    /// The stores count as level throughout, so that a game of Oware is played out.
    fn play(&self, sower: &Sower, mut board: Packed, rng: &mut SplitMix) -> Vec<Step> {
        let choices = if sower.rules() == Rules::Oware { OWARE_CARELESSNESS } else { CARELESSNESS };
        let mut carelessness = [(); 2].map(|()| pick(&choices, rng));
        let mut trail = Trail::of(&[]);
        trail.push(board);
        let mut steps = Vec::with_capacity(64);
        while let Some((best, best_pit)) = self.best_sowing(sower, &trail, board) {
            let is_random = steps.len() < 3 || rng.below(100) < carelessness[0];
            let allowed = sower.allowed(board);
            let random = allowed.sowable().nth(rng.below(allowed.choices() as u16) as usize);
            let pit = random.filter(|_| is_random).unwrap_or(best_pit);
            let sown = sower.sow_after(&trail, board, 0, pit);
            steps.push(Step { board, best, followed: (pit == best_pit).then_some(sown) });
            if sown.then == Then::Pass {
                carelessness.reverse();
            }
            board = sown.board;
            trail.push(board);
        }
        steps
    }

    fn best_sowing(&self, sower: &Sower, trail: &Trail, board: Packed) -> Option<(f32, usize)> {
        let estimates = sower.allowed(board).sowable().map(|pit| {
            let sown = sower.sow_after(trail, board, 0, pit);
            (value_before(&sown, self.estimate(&self.hidden(sown.board))), pit)
        });
        estimates.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn learn_from(&mut self, steps: &[Step], rate: f32) {
        let mut target = 0.0;
        for step in steps.iter().rev() {
            let outcome = step.followed.map_or(step.best, |sown| value_before(&sown, target));
            target = LAMBDA * outcome + (1.0 - LAMBDA) * step.best;
            self.descend(step.board, target, rate);
        }
    }

    fn descend(&mut self, board: Packed, target: f32, rate: f32) {
        let hidden = self.hidden(board);
        let push = rate * (target - self.estimate(&hidden)).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let changes: [f32; WIDTH] =
            std::array::from_fn(|i| if hidden[i] > 0.0 { push * self.weights[i] } else { 0.0 });
        add(&mut self.weights, &hidden.map(|part| WEIGHTS_RATE * push * part));
        add(&mut self.vectors[selected_by_stones(board)], &changes);
        for number in (0..self.pits).flat_map(|pit| selected_by_pit(board, pit)) {
            add(&mut self.vectors[number], &changes);
        }
    }

    fn hidden(&self, board: Packed) -> [f32; WIDTH] {
        let mut sums = self.vectors[selected_by_stones(board)];
        for pit in 0..self.pits {
            let [own, other] = selected_by_pit(board, pit);
            add(&mut sums, &self.vectors[own]);
            add(&mut sums, &self.vectors[other]);
        }
        sums.map(|sum| sum.max(0.0))
    }

    fn estimate(&self, hidden: &[f32; WIDTH]) -> f32 {
        hidden.iter().zip(self.weights).map(|(part, weight)| part * weight).sum()
    }

    fn rounded(&self) -> Network {
        let round = |parts: &[f32; WIDTH], unit: i32| {
            Vector(parts.map(|it| (it * unit as f32).round() as i16))
        };
        let vectors = self.vectors.iter().map(|parts| round(parts, VECTOR_UNIT));
        Network {
            vectors: vectors.chain([round(&self.weights, WEIGHT_UNIT)]).collect(),
            pits: self.pits,
        }
    }
}

fn add(sums: &mut [f32; WIDTH], parts: &[f32; WIDTH]) {
    sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += part);
}

fn value_before(sown: &Sown, value_after: f32) -> f32 {
    sown.gain as f32
        + match sown.then {
            Then::Again => value_after,
            Then::Pass => -value_after,
            Then::Over => 0.0,
        }
}
