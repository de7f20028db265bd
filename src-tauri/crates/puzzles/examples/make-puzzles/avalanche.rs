//! Avalanche's set. Its games are over in a few turns, so the boards are drawn at random.

use mancala_puzzles::{Puzzle, PuzzleGame, RichestTurn, WARM_UP_BELOW};
use mancala_rules::{Position, Rules, Side};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{WARM_UP_STEP, WARM_UPS};

/// The sowings of the best turn, and how many puzzles have each number of them.
const LENGTHS: std::ops::RangeInclusive<usize> = 3..=10;
const PER_LENGTH: usize = 29;
const WARM_UP_LENGTH: usize = 2;
const MOST_IN_A_PIT: u8 = 4;
const FEWEST_CHOICES: usize = 3;
const FEWEST_STONES: u8 = 4;

/// What halving the chance of finding the most at random adds to the rating.
const POINTS_PER_HALVING: f64 = 80.0;

pub fn make_set() -> Vec<Puzzle> {
    let mut random = Pcg64::seed_from_u64(0);
    let (mut set, mut warm_ups) = (Vec::<Puzzle>::new(), 0);
    while set.len() < LENGTHS.count() * PER_LENGTH + usize::from(WARM_UPS) {
        let Some((puzzle, chance)) = draw(&mut random) else { continue };
        let length = puzzle.line().len();
        let alike = set.iter().filter(|it| it.line().len() == length).count();
        if set.iter().any(|it| it.id() == puzzle.id()) {
            continue;
        } else if length == WARM_UP_LENGTH && puzzle.is_greedy() && warm_ups < WARM_UPS {
            warm_ups += 1;
            set.push(puzzle.rated(WARM_UP_BELOW - warm_ups * WARM_UP_STEP));
        } else if LENGTHS.contains(&length) && alike < PER_LENGTH && !puzzle.is_greedy() {
            set.push(puzzle.rated(WARM_UP_BELOW + (-chance.log2() * POINTS_PER_HALVING) as u16));
        }
    }
    set.sort_by_key(Puzzle::rating);
    set
}

fn draw(random: &mut Pcg64) -> Option<(Puzzle, f64)> {
    let rows = [(); 2].map(|()| [(); 6].map(|()| random.random_range(0..=MOST_IN_A_PIT)));
    let start = Position::new([&rows[0], &rows[1]], [0, 0], Some(Side::Bottom), Rules::AVALANCHE);
    let start =
        start.ok().filter(|it| it.legal_pits(Rules::AVALANCHE).count() >= FEWEST_CHOICES)?;
    let best = RichestTurn::of(start).filter(|it| it.store >= FEWEST_STONES)?;
    // A turn that ends the game would count the sweep.
    start.play(&best.pits, Rules::AVALANCHE).ok()?.turn()?;
    Some((Puzzle::tagged(PuzzleGame::Avalanche, start, &best.pits, &[])?, best.chance))
}
