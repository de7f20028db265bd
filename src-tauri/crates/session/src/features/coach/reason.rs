//! What a sowing does that a player can see. Each reason is established on the board.

use mancala_rules::{Pit, Rules, Sowing};
use serde::Serialize;

use super::threats::{Threats, pits_of, targets};

/// The most telling thing that a sowing does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Reason {
    /// `stones` counts the capturing stone too.
    Captures {
        stones: u8,
    },
    /// In Mangala, by making an opposing pit even.
    CapturesEven {
        stones: u8,
    },
    /// In Oware, by making twos and threes.
    CapturesTwosAndThrees {
        stones: u8,
    },
    /// In Mangala, the mover's row is left empty, and so takes these from the other.
    EmptiesRow {
        stones: u8,
    },
    /// In Oware, it brings stones to the opponent's empty row, as the mover must.
    Feeds,
    /// The next hints lead to this capture before the turn passes.
    ExtraTurnThenCapture {
        stones: u8,
    },
    ExtraTurn,
    EndsGame,
    OnlyMove,
    /// The opponent's turn could have captured the `stones` in `pit`, and now cannot.
    Escapes {
        pit: Pit,
        stones: u8,
    },
    Banks {
        stones: u8,
    },
    Quiet,
}

/// `next` holds the sowings that the next hints would give.
pub(super) fn reason(sowing: &Sowing, next: &[Pit], rules: Rules) -> Reason {
    let (mover, swept) = (sowing.mover, sowing.swept_for(sowing.mover));
    match capture_ahead(sowing, next, rules) {
        Some((0, stones)) => match rules {
            Rules::Oware => Reason::CapturesTwosAndThrees { stones },
            Rules::Mangala if sowing.landing().side() != mover => Reason::CapturesEven { stones },
            Rules::Mangala | Rules::Kalah(_) => Reason::Captures { stones },
        },
        Some((_, stones)) => Reason::ExtraTurnThenCapture { stones },
        None if sowing.goes_again() => Reason::ExtraTurn,
        None if rules == Rules::Mangala && swept > 0 => Reason::EmptiesRow { stones: swept },
        None if sowing.after.turn().is_none() => Reason::EndsGame,
        None if sowing.before.row(!mover).iter().all(|&stones| stones == 0) => Reason::Feeds,
        None if sowing.before.legal_pits(rules).count() == 1 => Reason::OnlyMove,
        None => match escape(sowing, rules) {
            Some((pit, stones)) => Reason::Escapes { pit, stones },
            None if sowing.banked() > 0 => Reason::Banks { stones: sowing.banked() },
            None => Reason::Quiet,
        },
    }
}

/// The capture that ends this turn, if `next` gets to one: how many of them it takes, and its stones.
pub(super) fn capture_ahead(sowing: &Sowing, next: &[Pit], rules: Rules) -> Option<(usize, u8)> {
    if !sowing.goes_again() {
        return (sowing.captured > 0).then_some((0, sowing.captured));
    }
    let (&pit, rest) = next.split_first()?;
    let (sowings, stones) = capture_ahead(&sowing.after.sowing(pit, rules).ok()?, rest, rules)?;
    Some((sowings + 1, stones))
}

/// The fullest opposing pit that comes under threat of capture as the turn passes.
pub(super) fn new_target(sowing: &Sowing, rules: Rules) -> Option<Pit> {
    let Sowing { before, after, mover, .. } = *sowing;
    if after.turn() != Some(!mover) {
        return None;
    }
    let stones = |pit: &Pit| before.row(!mover)[pit.index()];
    let mut known = targets(mover, &before, rules);
    known.extend(pits_of(!mover, &sowing.lifted));
    let targets = targets(mover, &after, rules).into_iter();
    targets.filter(|pit| stones(pit) > 0 && !known.contains(pit)).max_by_key(stones)
}

/// The fullest pit that is saved from capture, unless as many stones are lost elsewhere.
fn escape(sowing: &Sowing, rules: Rules) -> Option<(Pit, u8)> {
    let [before, after] =
        [sowing.before, sowing.after].map(|it| Threats::against(sowing.mover, &it, rules));
    before
        .pits_in_danger()
        .filter(|&pit| whereabouts(sowing, pit).all(|pit| after.spare(pit)))
        .map(|pit| (pit, sowing.before.row(sowing.mover)[pit.index()]))
        .filter(|&(_, stones)| stones >= after.largest_capture().max(1))
        .max_by_key(|&(_, stones)| stones)
}

/// The mover's pits that may hold the stones of `pit` afterwards.
fn whereabouts(sowing: &Sowing, pit: Pit) -> impl Iterator<Item = Pit> {
    let is_sown = pits_of(sowing.mover, &sowing.lifted).any(|lifted| lifted == pit);
    pits_of(sowing.mover, &sowing.path).filter(move |_| is_sown).chain([pit])
}

#[test]
fn the_reason_is_what_the_sowings_do() {
    let pit = |number| Pit::new(number).unwrap();
    for (position, line, expected) in [
        ("1,0,0,1:0/1,0,5,0:0/b", "1", Reason::Captures { stones: 6 }),
        ("1,0,2,1:0/1,0,5,0:0/b", "41", Reason::ExtraTurnThenCapture { stones: 6 }),
        ("1,0,2,1:0/1,0,5,0:0/b", "4", Reason::ExtraTurn),
        ("0,0,0,2:0/1,1,1,1:0/b", "4", Reason::EndsGame),
        ("1,0,0,0:0/1,1,0,1:0/b", "1", Reason::OnlyMove),
        ("2,1,1,2:0/0,0,1,0:0/b", "1", Reason::Escapes { pit: pit(1), stones: 2 }),
        // The threat needs an extra turn, which empties the pit that the capture lands in.
        ("2,1,1,2:0/0,0,1,1:0/b", "1", Reason::Escapes { pit: pit(1), stones: 2 }),
        ("3,3,3,3:0/3,3,3,3:0/b", "3", Reason::Banks { stones: 1 }),
        ("3,3,3,3:0/3,3,3,3:0/b", "1", Reason::Quiet),
    ] {
        let line = mancala_rules::parse_moves(line).unwrap();
        let before: mancala_rules::Position = position.parse().unwrap();
        let sowing = before.sowing(line[0], Rules::default()).unwrap();
        assert_eq!(reason(&sowing, &line[1..], Rules::default()), expected, "{position}");
    }
}
