//! What each sentence of a lesson claims, checked on the referee's ring.

use serde_json::{Value, json};

use super::referee::Ring;

pub fn own_row(ring: &Ring) -> i64 {
    ring.counts[..ring.store()].iter().map(|&stones| i64::from(stones)).sum()
}

/// A whole turn, as the referee saw it.
pub struct Turn<'a> {
    pub sowings: usize,
    captured: i64,
    over: bool,
    /// From the side of the player who made it.
    after: Ring<'a>,
}

impl<'a> Turn<'a> {
    pub fn play(ring: &Ring<'a>, pits: &[usize]) -> Self {
        assert!(ring.counts[pits[0]] > 0);
        let sown = ring.sow(pits[0]);
        if sown.again {
            let rest = Self::play(&sown.ring, &pits[1..]);
            return Self { sowings: rest.sowings + 1, ..rest };
        }
        let captured = sown.captured.unwrap_or(0).into();
        Self { sowings: 1, captured, over: sown.over, after: sown.ring }
    }
}

/// The most that a turn which begins with `pit` can capture.
fn largest_capture(ring: &Ring, pit: usize) -> i64 {
    let sown = ring.sow(pit);
    let later = sown.ring.choices().filter(|_| sown.again);
    let later = later.map(|pit| largest_capture(&sown.ring, pit)).max();
    later.unwrap_or(sown.captured.unwrap_or(0).into())
}

/// The mover's turn, and the reply unless the game is over.
fn exchange<'a>(ring: &Ring<'a>, pits: &[usize]) -> (Turn<'a>, Option<Turn<'a>>) {
    let own = Turn::play(ring, pits);
    let reply = (!own.over).then(|| Turn::play(&own.after.passed(), &pits[own.sowings..]));
    (own, reply)
}

/// A line that must reach the game's end or, in Oware, ten sowings. Each pair is the first mover's, then the opponent's.
struct Ending {
    /// What each sowing captured for that side.
    captures: [Vec<i64>; 2],
    swept: [i64; 2],
    margin: i64,
    is_over: bool,
}

impl Ending {
    fn of(ring: &Ring, pits: &[usize]) -> Self {
        let (mut ring, mut mover) = (ring.clone(), 0);
        let mut captures = [vec![0; pits.len()], vec![0; pits.len()]];
        let mut is_over = false;
        for (ply, &pit) in pits.iter().enumerate() {
            assert!(!is_over && ring.choices().any(|it| it == pit));
            let sown = ring.sow(pit);
            is_over = sown.over;
            captures[mover][ply] = sown.captured.unwrap_or(0).into();
            (ring, mover) =
                if sown.again { (sown.ring, mover) } else { (sown.ring.passed(), 1 - mover) };
        }
        let own = if mover == 0 { ring } else { ring.passed() };
        assert!(is_over || own.is_oware() && pits.len() == 10);
        let swept = if is_over { own.swept() } else { [0, 0] };
        Self { captures, swept, margin: own.margin(is_over), is_over }
    }

    fn largest_capture(&self, side: usize) -> i64 {
        *self.captures[side].iter().max().unwrap()
    }
}

/// Whether `flaw` is true of the line `worse`, beside the line `better`.
pub fn is_true(flaw: &Value, ring: &Ring, worse: &[usize], better: &[usize]) -> bool {
    let ((own, reply), (best, best_reply)) = (exchange(ring, worse), exchange(ring, better));
    let stones = flaw["stones"].as_i64().unwrap_or(0);
    let given = |turn: &Turn| own_row(&turn.after.passed()) - own_row(&ring.passed());
    let store = |ring: &Ring| i64::from(ring.counts[ring.store()]);
    let gain = |reply: &Turn| store(&reply.after) - store(&ring.passed());

    match flaw["kind"].as_str() {
        None => true,
        Some("allowsCapture") => {
            let theirs = best.after.passed();
            let is_avoided = theirs.choices().all(|pit| largest_capture(&theirs, pit) < stones);
            reply.is_some_and(|reply| reply.captured == stones) && (best.over || is_avoided)
        }
        Some("missesCapture") => {
            best.captured == stones && largest_capture(ring, worse[0]) < stones
        }
        Some("allowsSweep") => match reply {
            Some(reply) => reply.over && reply.after.swept() == [stones, 0],
            None => own.after.swept() == [0, stones],
        },
        Some("missesExtraTurn") => ring.sow(better[0]).again && !ring.sow(worse[0]).again,
        Some("allowsChain") => reply.is_some_and(|reply| {
            let longest_other = best_reply.map_or(1, |it| it.sowings);
            reply.sowings > longest_other && flaw["sowings"] == reply.sowings
        }),
        Some("givesStones") => own.sowings == 1 && given(&own) == stones && given(&best) < stones,
        Some("allowsGain") => {
            reply.is_some_and(|it| gain(&it) == stones)
                && best_reply.is_none_or(|it| gain(&it) < stones)
        }
        // Each of these is worded for one way of ending.
        Some("runsOut") if !ring.rules.contains(',') => false,
        Some("losesSweep") if ring.rules == "mangala" => false,
        Some("allowsEmptying" | "missesEmptying") if ring.rules != "mangala" => false,
        Some(kind) => {
            is_true_later(kind, stones, &Ending::of(ring, worse), &Ending::of(ring, better))
        }
    }
}

fn is_true_later(kind: &str, stones: i64, worse: &Ending, better: &Ending) -> bool {
    let (told, other) = match kind {
        "allowsLaterCapture" => (worse.largest_capture(1), better.largest_capture(1)),
        "missesLaterCapture" => (better.largest_capture(0), worse.largest_capture(0)),
        "runsOut" | "allowsEmptying" if worse.swept[0] == 0 => (worse.swept[1], better.swept[1]),
        "runsOut" | "allowsEmptying" => return false,
        "missesEmptying" => (better.swept[0], worse.swept[0]),
        "losesSweep" if !worse.is_over || !better.is_over => return false,
        "losesSweep" => (better.swept[0] - worse.swept[0], 0),
        other => panic!("the referee cannot check {other}"),
    };
    let lost = better.margin - worse.margin;
    told == stones && lost > 0 && 4 * (told - other) >= lost
}

/// How many sowings of the better line, or the worse, must be on the board for `flaw` to be seen.
pub fn sowings_to_see(flaw: &Value, ring: &Ring, line: &[usize], is_better: bool) -> usize {
    let (own, reply) = exchange(ring, line);
    let first = own.sowings + reply.filter(|_| !is_better).map_or(0, |it| it.sowings);
    let capture = |side: usize| {
        let captures = &Ending::of(ring, line).captures[side];
        first.max(1 + captures.iter().position(|&stones| flaw["stones"] == stones).unwrap())
    };
    match (flaw["kind"].as_str(), is_better) {
        (Some("allowsLaterCapture"), false) => capture(1),
        (Some("missesLaterCapture"), true) => capture(0),
        (Some("runsOut" | "allowsEmptying"), false)
        | (Some("missesEmptying"), true)
        | (Some("losesSweep"), _) => line.len(),
        _ => first,
    }
}

#[test]
fn the_referee_rejects_a_false_flaw() {
    let ring = Ring::new("6,1,0,0:5/0,0,1,0:5/b", "skip,standard,single");
    let holds = |kind: &str, count: u8, better: &[usize]| {
        let flaw = json!({ "kind": kind, "stones": count, "sowings": count });
        is_true(&flaw, &ring, &[1, 2], better)
    };
    assert!(holds("allowsCapture", 7, &[0, 2]) && holds("allowsGain", 7, &[0, 2]));
    assert!(!holds("allowsCapture", 7, &[1, 2]), "the answer allows it too");
    let kinds = "allowsCapture missesCapture allowsSweep missesExtraTurn allowsChain givesStones";
    assert!(kinds.split(' ').chain(["allowsGain"]).all(|kind| !holds(kind, 6, &[0, 2])));

    // The first loses a capture of 7 and a sweep of 4. The second captures 5 and sweeps 3.
    let worse = Ending { captures: [vec![2], vec![7]], swept: [0, 4], margin: -4, is_over: true };
    let better = Ending { captures: [vec![5], vec![0]], swept: [3, 0], margin: 8, is_over: true };
    for (kind, stones) in
        [("allowsLaterCapture", 7), ("missesLaterCapture", 5), ("runsOut", 4), ("losesSweep", 3)]
    {
        assert!(is_true_later(kind, stones, &worse, &better), "{kind}");
        assert!(!is_true_later(kind, stones + 1, &worse, &better), "{kind}");
        assert!(!is_true_later(kind, stones, &worse, &worse), "{kind}");
    }
}
