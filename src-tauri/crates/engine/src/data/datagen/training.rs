//! Trains a network by temporal differences, on games that it plays against itself.

use mancala_rules::{Packed, Position, Rules, Sower, Sown, Then, Trail};

use crate::eval::network::{
    Network, PHASES, Selection, Shape, VECTOR_UNIT, Vector, WEIGHT_UNIT, WIDTH,
};
use crate::split_mix::SplitMix;

/// How a network learns.
#[derive(Clone, Copy)]
pub(super) struct Schooling {
    pub(super) games: u32,
    /// The first step size, which falls evenly to nothing.
    pub(super) rate: f32,
    /// How far a target trusts the rest of the game over the next board's estimate.
    pub(super) lambda: f32,
}

/// The final weights take steps this much smaller.
const WEIGHTS_RATE: f32 = 0.02;

/// Errors count as at most this many stones, so that surprises do not drown the rest.
const LARGEST_ERROR: f32 = 4.0;

/// Random sowings in a hundred, of which each side draws one. A proof meets many bad moves.
const CARELESSNESS: [i32; 5] = [5, 5, 20, 40, 70];

/// Oware's network steers no proof, and has to judge good play from the usual start.
const OWARE_CARELESSNESS: [i32; 5] = [2, 2, 5, 10, 20];

/// Stones a pit, of which each game draws one.
const STARTS: [u8; 8] = [3, 4, 4, 4, 4, 5, 6, 8];

pub(super) fn train(shape: Shape, rules: Rules, schooling: Schooling) -> Network {
    let Schooling { games, rate, lambda } = schooling;
    let pits = shape.pits as u8;
    let sower = Sower::new(pits, rules);
    let mut rng = SplitMix::new(0, Packed::default());
    let mut learner = Learner::new(shape, &mut rng);
    let starts = if rules == Rules::Oware { [4; 8] } else { STARTS };
    let starts = starts.map(|stones| Packed::new(&Position::start(pits, stones).ok()?));
    for game in 0..games {
        if let Some(start) = pick(&starts, &mut rng) {
            let rate = rate * (1.0 - game as f32 / games as f32);
            learner.learn_from(&learner.play(&sower, start, &mut rng), rate, lambda);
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

type Parts = [f32; WIDTH];

/// A [`Network`] in floating point.
struct Learner {
    shape: Shape,
    blocks: Vec<Vec<Parts>>,
}

impl Learner {
    fn new(shape: Shape, rng: &mut SplitMix) -> Self {
        // A step then moves the estimate as far, however many blocks there are.
        let weight = 0.4 / (shape.blocks as f32).sqrt();
        let mut new_block = || {
            let mut block = vec![[0.0; WIDTH]; shape.block_len()];
            block[..PHASES].fill(std::array::from_fn(|lane| [weight, -weight][lane % 2]));
            let for_pits = block[shape.first_for_pit(0)..].as_flattened_mut();
            for_pits.fill_with(|| (rng.below(601) - 300) as f32 / 1e3);
            block
        };
        Self { shape, blocks: (0..shape.blocks).map(|_| new_block()).collect() }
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
            (value_before(&sown, self.estimate(sown.board)), pit)
        });
        estimates.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn learn_from(&mut self, steps: &[Step], rate: f32, lambda: f32) {
        let mut target = 0.0;
        for step in steps.iter().rev() {
            let outcome = step.followed.map_or(step.best, |sown| value_before(&sown, target));
            target = lambda * outcome + (1.0 - lambda) * step.best;
            self.descend(step.board, target, rate);
        }
    }

    fn descend(&mut self, board: Packed, target: f32, rate: f32) {
        let push = rate * (target - self.estimate(board)).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let selection = self.shape.select(board);
        let weights_push = push * WEIGHTS_RATE / self.shape.blocks as f32;
        for block in &mut self.blocks {
            let (hidden, weights) = (hidden(block, &selection), block[selection.weights]);
            let changes: Parts =
                std::array::from_fn(|i| if hidden[i] > 0.0 { push * weights[i] } else { 0.0 });
            add(&mut block[selection.weights], &hidden.map(|part| weights_push * part));
            for &place in selection.by_pit().as_flattened().iter().chain([&selection.by_stones]) {
                add(&mut block[place], &changes);
            }
        }
    }

    fn estimate(&self, board: Packed) -> f32 {
        let (selection, mut totals) = (self.shape.select(board), [0.0; WIDTH]);
        for block in &self.blocks {
            let (hidden, weights) = (hidden(block, &selection), &block[selection.weights]);
            add(&mut totals, &std::array::from_fn(|i| hidden[i] * weights[i]));
        }
        // Eight sums at a time, which vector instructions can do.
        let eights = totals.as_chunks::<8>().0.iter();
        eights.fold([0.0; 8], |sums, it| std::array::from_fn(|i| sums[i] + it[i])).iter().sum()
    }

    fn rounded(&self) -> Network {
        let round = |(place, parts): (usize, &Parts)| {
            let unit = if place < PHASES { WEIGHT_UNIT } else { VECTOR_UNIT };
            Vector(parts.map(|it| (it * unit as f32).round() as i16))
        };
        let vectors = self.blocks.iter().flat_map(|block| block.iter().enumerate().map(round));
        Network { shape: self.shape, vectors: vectors.collect() }
    }
}

#[inline(always)]
fn hidden(block: &[Parts], selection: &Selection) -> Parts {
    let mut sums = block[selection.by_stones];
    for &[own, other] in selection.by_pit() {
        add(&mut sums, &block[own]);
        add(&mut sums, &block[other]);
    }
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

#[inline(always)]
fn add(sums: &mut Parts, parts: &Parts) {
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
