//! What sowings do to whole segments of the table.
//!
//! The mover's row alone decides a sowing, but for the capture. So its effect on every row with
//! some number of stones can be listed once, as a mapping of ranks, and then applied to one segment
//! after another at a few cycles a board.

use mancala_rules::{Row, RowSowing, Sower, Strike};

use super::layout::{Entries, Layout};
use super::mapping::{Mapping, raise_all};

/// Sowings, grouped by what they do besides changing a row's rank.
struct Groups<K>(Vec<(K, Mapping)>);

impl<K: PartialEq> Groups<K> {
    fn add(&mut self, key: K, before: usize, after: usize) {
        let group = self.0.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            self.0.push((key, Mapping::default()));
            self.0.len() - 1
        });
        self.0[group].1.add(before, after);
    }

    fn flush(&mut self) {
        self.0.iter_mut().for_each(|(_, mapping)| mapping.flush());
    }
}

/// What one kind of sowing does to the rows that face it. The key is whether it captures, and
/// how many stones they then hold.
struct Effect {
    given: Row,
    strike: Option<Strike>,
    groups: Groups<(bool, usize)>,
}

/// Every row with one number of stones, with its sowings and with those made against it.
pub(super) struct Transitions {
    pub(super) stones: usize,
    pub(super) rows: Vec<Row>,
    /// Its sowings that end in the store, by the stones given away and the count kept.
    extra_turns: Groups<(Row, usize)>,
    /// Its sowings that stay in the row, by where the last stone can capture from.
    shifts: Groups<Option<Strike>>,
    effects: Vec<Effect>,
}

impl Transitions {
    /// The rows alone. Each pit's sowings must then be [listed](Self::list).
    pub(super) fn new(sower: &Sower, stones: usize) -> Self {
        let rows = Row::all(sower.pits(), stones as u8).collect();
        let (extra_turns, shifts) = (Groups(Vec::new()), Groups(Vec::new()));
        Self { stones, rows, extra_turns, shifts, effects: Vec::new() }
    }

    /// Lists the sowings of `pit`. Pit by pit, neighbouring rows tend to have neighbouring results.
    pub(super) fn list(&mut self, layout: &Layout, sower: &Sower, pit: usize) {
        for (rank, &row) in self.rows.iter().enumerate().filter(|(_, row)| row.stones(pit) > 0) {
            let RowSowing { own, given, again, strike } = sower.sow_row(row, pit);
            let kept = own.total() as usize;
            if again {
                self.extra_turns.add((given, kept), rank, layout.rank(own));
            } else if kept == self.stones {
                self.shifts.add(strike, rank, layout.rank(own));
            }
        }
        self.extra_turns.flush();
        self.shifts.flush();
    }

    /// Lists the effect of one of `mover`'s passes ahead of need; `false` if all are listed.
    pub(super) fn prepare(&mut self, layout: &Layout, sower: &Sower, mover: Row) -> bool {
        let listed = self.effects.len();
        passes(sower, mover).filter(can_change_the_other_row).any(|sowing| {
            self.effect(layout, sower, sowing);
            self.effects.len() > listed
        })
    }

    /// Raises `takes`, the segment of these rows against `waiting`, by their extra turns.
    pub(super) fn try_extra_turns(&self, entries: Entries, waiting: Row, takes: &mut [u8]) {
        for ((given, kept), mapping) in &self.extra_turns.0 {
            let banked = (self.stones - kept) as u8 - given.total() as u8;
            let after = entries.segment(waiting.plus(*given), *kept);
            mapping.raise(takes, after, |take| banked + take);
        }
    }

    /// Raises `takes`, the segment of these rows against `waiting`, by their sowings that bank
    /// nothing. `replies` holds what `waiting` takes against each of them when it is to move.
    pub(super) fn try_shifts(&self, sower: &Sower, waiting: Row, replies: &[u8], takes: &mut [u8]) {
        let in_play = self.stones as u8 + waiting.total() as u8;
        for (strike, mapping) in &self.shifts.0 {
            if strike.and_then(|strike| sower.captured_by(strike, waiting)).is_none() {
                mapping.raise(takes, replies, |reply| in_play - reply);
            }
        }
    }

    /// Raises `takes`, which is for `mover` against each of these rows, by its sowings that pass
    /// the turn. Those that bank nothing stay in the layer, and are tried only `with_shifts`.
    pub(super) fn try_passes(
        &mut self,
        entries: Entries,
        sower: &Sower,
        mover: Row,
        with_shifts: bool,
        takes: &mut [u8],
    ) {
        let (stones, in_play) = (self.stones, self.stones as u8 + mover.total() as u8);
        for sowing in passes(sower, mover) {
            let skips_shift = !with_shifts && sowing.own.total() == mover.total();
            if !can_change_the_other_row(&sowing) {
                if !skips_shift {
                    let replies = entries.segment(sowing.own, stones);
                    raise_all(takes, replies, |reply| in_play - reply);
                }
                continue;
            }
            for ((captures, left), mapping) in &self.effect(entries.layout, sower, sowing).groups.0
            {
                let own = match sowing.strike {
                    Some(Strike::Alone(pit)) if *captures => sowing.own.emptied(pit),
                    _ if skips_shift => continue,
                    _ => sowing.own,
                };
                mapping.raise(takes, entries.segment(own, *left), |reply| in_play - reply);
            }
        }
    }

    fn effect(&mut self, layout: &Layout, sower: &Sower, sowing: RowSowing) -> &Effect {
        let RowSowing { given, strike, .. } = sowing;
        let known = self.effects.iter().position(|it| (it.given, it.strike) == (given, strike));
        let index = known.unwrap_or_else(|| {
            let mut groups = Groups(Vec::new());
            for (rank, row) in self.rows.iter().enumerate() {
                let sown = row.plus(given);
                let captured = strike.and_then(|strike| sower.captured_by(strike, sown));
                let left = captured.map_or(sown, |pit| sown.emptied(pit));
                groups.add((captured.is_some(), left.total() as usize), rank, layout.rank(left));
            }
            groups.flush();
            self.effects.push(Effect { given, strike, groups });
            self.effects.len() - 1
        });
        &self.effects[index]
    }
}

fn passes(sower: &Sower, mover: Row) -> impl Iterator<Item = RowSowing> {
    mover.sowable().map(move |pit| sower.sow_row(mover, pit)).filter(|sowing| !sowing.again)
}

fn can_change_the_other_row(sowing: &RowSowing) -> bool {
    !sowing.given.is_empty() || sowing.strike.is_some()
}
