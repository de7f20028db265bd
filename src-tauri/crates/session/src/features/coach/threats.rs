//! What one side's next turn could do to the other's pits.

use mancala_rules::{MAX_PITS, Pit, Place, Position, Rules, Side, Sowing};

/// Under relay rules one turn can be played in millions of ways, so the search stops here.
const MOST_SOWINGS: u32 = 2_000;

/// A value for each of a row's pits, by [`Pit::index`].
type ByPit<T> = [T; MAX_PITS as usize];

/// The opponent's whole turn, extra sowings included, played out in every way.
#[derive(Default)]
pub(super) struct Threats {
    /// The most stones that a capture puts in the store.
    largest_capture: u8,
    /// The pits that a capture takes stones from.
    captured: ByPit<bool>,
    /// The pits whose stones are captured where they lie.
    in_danger: ByPit<bool>,
    /// The pits whose stones a relay carries off.
    lifted: ByPit<bool>,
    sowings: u32,
}

impl Threats {
    /// The threats to `victim`, were it the opponent's move.
    pub fn against(victim: Side, position: &Position, rules: Rules) -> Self {
        let mut threats = Self::default();
        if let Ok(position) = position.with_turn(!victim, rules) {
            threats.search(victim, &position, rules, ByPit::default());
        }
        threats
    }

    pub fn pits_in_danger(&self) -> impl Iterator<Item = Pit> {
        (1..=MAX_PITS).filter_map(Pit::new).filter(|pit| self.in_danger[pit.index()])
    }

    /// Whether it is established that no turn takes anything from `pit`.
    pub fn spare(&self, pit: Pit) -> bool {
        self.sowings < MOST_SOWINGS && !self.captured[pit.index()] && !self.lifted[pit.index()]
    }

    pub fn largest_capture(&self) -> u8 {
        self.largest_capture
    }

    /// False only if it is established that no turn captures `stones`, its own one included.
    pub fn may_capture(&self, stones: u8) -> bool {
        self.sowings == MOST_SOWINGS || self.largest_capture >= stones
    }

    fn search(&mut self, victim: Side, position: &Position, rules: Rules, lifted: ByPit<bool>) {
        for sowing in position.sowings(rules) {
            if self.sowings == MOST_SOWINGS {
                return;
            }
            self.sowings += 1;
            let mut lifted = lifted;
            for index in pits_of(victim, &sowing.lifted).map(Pit::index) {
                (lifted[index], self.lifted[index]) = (true, true);
            }
            self.largest_capture = self.largest_capture.max(sowing.captured);
            for index in pits_taken(&sowing).into_iter().map(Pit::index) {
                self.captured[index] = true;
                self.in_danger[index] |= !lifted[index];
            }
            if sowing.goes_again() {
                self.search(victim, &sowing.after, rules, lifted);
            }
        }
    }
}

/// The opposing pits whose stones `attacker` could capture with one sowing, were it their move.
pub(super) fn targets(attacker: Side, position: &Position, rules: Rules) -> Vec<Pit> {
    let Ok(position) = position.with_turn(attacker, rules) else { return Vec::new() };
    let targets = |sowing: Sowing| {
        let was_lifted = |pit| pits_of(!attacker, &sowing.lifted).any(|lifted| lifted == pit);
        let mut pits = pits_taken(&sowing);
        pits.retain(|&pit| position.row(!attacker)[pit.index()] > 0 && !was_lifted(pit));
        pits
    };
    position.sowings(rules).flat_map(targets).collect()
}

/// Those of `places` that are pits of `owner`.
pub(super) fn pits_of(owner: Side, places: &[Place]) -> impl Iterator<Item = Pit> {
    places.iter().filter(move |place| place.side() == owner).filter_map(|place| place.pit())
}

/// The opposing pits that a move captured stones from. A capture of one is the mover's stone alone.
fn pits_taken(sowing: &Sowing) -> Vec<Pit> {
    sowing.victims().filter(|_| sowing.captured > 1).filter_map(Place::pit).collect()
}

#[test]
fn a_turn_too_long_to_search_spares_no_pit() {
    let position = Position::start(7, 8).unwrap();
    let threats = Threats::against(Side::Bottom, &position, Rules::AVALANCHE);
    assert_eq!(threats.sowings, MOST_SOWINGS);
    let unfinished = Threats { sowings: threats.sowings, ..Threats::default() };
    assert!(position.legal_pits(Rules::AVALANCHE).all(|pit| !unfinished.spare(pit)));
}
