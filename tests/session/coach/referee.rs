//! The rules once more, from their text and on a ring of counts, to hold hints against. It
//! shares no code with the app.

/// The mover's pits, their store, the opponent's pits, the opponent's store.
#[derive(Clone)]
pub struct Ring<'a> {
    pub counts: Vec<u8>,
    /// Where the stones that are being watched may lie.
    watched: Vec<bool>,
    pub rules: &'a str,
    /// Whether the mover is not the one that it began with.
    is_passed: bool,
    /// The boards so far, for Oware's repeats.
    seen: Vec<(Vec<u8>, bool)>,
}

pub struct Sown<'a> {
    pub ring: Ring<'a>,
    pub again: bool,
    pub over: bool,
    /// All that a capture put in the store.
    pub captured: Option<u8>,
    /// Whether it took watched stones from the opponent's row.
    took_watched: bool,
}

impl<'a> Ring<'a> {
    /// Both are in notation.
    pub fn new(position: &str, rules: &'a str) -> Self {
        let (counts, turn) = position.rsplit_once('/').unwrap();
        let counts = Vec::from_iter(counts.split([',', ':', '/']).map(|it| it.parse().unwrap()));
        let ring = Self {
            watched: vec![false; counts.len()],
            counts,
            rules,
            is_passed: false,
            seen: Vec::new(),
        };
        if turn == "b" { ring } else { ring.passed() }
    }

    /// The index of the mover's store.
    pub fn store(&self) -> usize {
        self.counts.len() / 2 - 1
    }

    pub fn choices(&self) -> impl Iterator<Item = usize> {
        let must_feed = self.rules == "oware" && self.rows()[1] == 0;
        let least = move |pit| if must_feed { self.store() - pit } else { 1 };
        (0..self.store()).filter(move |&pit| usize::from(self.counts[pit]) >= least(pit))
    }

    /// The stones in the mover's pits, and in the opponent's.
    pub fn rows(&self) -> [u8; 2] {
        let store = self.store();
        [self.counts[..store].iter().sum(), self.counts[store + 1..=2 * store].iter().sum()]
    }

    /// What the end of the game gives to the mover, and to the opponent.
    pub fn swept(&self) -> [i64; 2] {
        let [own, other] = self.rows().map(i64::from);
        if self.rules == "mangala" { [other, own] } else { [own, other] }
    }

    /// The mover's store less the opponent's, with the sweep if the game `is_over`.
    pub fn margin(&self, is_over: bool) -> i64 {
        let [own, other] = if is_over { self.swept() } else { [0, 0] };
        own - other + i64::from(self.counts[self.store()])
            - i64::from(self.counts[2 * self.store() + 1])
    }

    pub fn is_oware(&self) -> bool {
        self.rules == "oware"
    }

    /// The same board with the other side to move.
    pub fn passed(&self) -> Self {
        let mut ring = self.clone();
        ring.counts.rotate_left(self.store() + 1);
        ring.watched.rotate_left(self.store() + 1);
        ring.is_passed = !self.is_passed;
        ring
    }

    pub fn watching(&self, index: usize) -> Self {
        let mut ring = self.clone();
        ring.watched[index] = true;
        ring
    }

    /// Stones that are sown across change owner, and are no longer the mover's to lose.
    pub fn watching_own_row(mut self) -> Self {
        let store = self.store();
        self.watched[store..].fill(false);
        self
    }

    pub fn captures_watched_at_once(&self) -> bool {
        self.choices().any(|pit| self.sow(pit).took_watched)
    }

    pub fn captures_watched_this_turn(&self) -> bool {
        let goes_on_to = |sown: Sown| sown.again && sown.ring.captures_watched_this_turn();
        self.captures_watched_at_once() || self.choices().any(|pit| goes_on_to(self.sow(pit)))
    }

    /// Leaves out the final sweep.
    pub fn sow(&self, pit: usize) -> Sown<'a> {
        if self.is_oware() {
            return self.sow_oware(pit);
        }
        let (mut ring, store) = (self.clone(), self.store());
        let mut last = ring.lift(pit);
        while self.rules.ends_with("relay") && last != store && ring.counts[last] > 1 {
            last = ring.lift(last);
        }
        let (mut captured, mut took_watched) = (None, false);
        if last < store && ring.counts[last] == 1 && !self.rules.contains("none") {
            let opposite = 2 * store - last;
            if ring.counts[opposite] > 0 || self.rules.contains("empty") {
                let stones = 1 + ring.counts[opposite];
                (captured, took_watched) = (Some(stones), ring.watched[opposite]);
                (ring.counts[last], ring.counts[opposite]) = (0, 0);
                ring.counts[store] += stones;
            }
        }
        if self.rules == "mangala" && last > store && ring.counts[last] % 2 == 0 {
            let stones = std::mem::take(&mut ring.counts[last]);
            (captured, took_watched) = (Some(stones), ring.watched[last]);
            ring.counts[store] += stones;
        }
        let over = ring.choices().count() == 0 || ring.passed().choices().count() == 0;
        Sown { ring, again: last == store && !over, over, captured, took_watched }
    }

    fn sow_oware(&self, pit: usize) -> Sown<'a> {
        let (mut ring, store) = (self.clone(), self.store());
        ring.seen.push((self.counts.clone(), self.is_passed));
        let last = ring.lift(pit);
        let taken = (store + 1..=last).rev().take_while(|&at| (2..=3).contains(&ring.counts[at]));
        let mut taken = Vec::from_iter(taken);
        if taken.iter().map(|&at| ring.counts[at]).sum::<u8>() == ring.rows()[1] {
            taken.clear();
        }
        let stones: u8 = taken.iter().map(|&at| std::mem::take(&mut ring.counts[at])).sum();
        ring.counts[store] += stones;
        let next = ring.passed();
        let total: u8 = ring.counts.iter().sum();
        let over = ring.counts[store].max(next.counts[store]) > total / 2
            || next.choices().count() == 0
            || ring.seen.contains(&(next.counts.clone(), next.is_passed));
        let took_watched = taken.iter().any(|&at| ring.watched[at]);
        Sown { ring, again: false, over, captured: (stones > 0).then_some(stones), took_watched }
    }

    fn lift(&mut self, from: usize) -> usize {
        let places = self.counts.len() - 1;
        let is_watched = std::mem::take(&mut self.watched[from]);
        let stones = std::mem::take(&mut self.counts[from]);
        let leaves_one = self.rules == "mangala" && stones > 1;
        let mut at = if leaves_one { from + places - 1 } else { from };
        let (store, is_oware) = (self.store(), self.is_oware());
        let skips_origin = is_oware || self.rules.starts_with("skip");
        for _ in 0..stones {
            at = (at + 1) % places;
            while at == from && skips_origin || at == store && is_oware {
                at = (at + 1) % places;
            }
            self.counts[at] += 1;
            self.watched[at] |= is_watched;
        }
        at
    }
}
