//! Games made to order, so that a test can choose how one ends.

use mancala_rules::{Line, Pit, Position, Rules, Side, format_moves};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::App;

pub fn classic(level: &str, first: &str) -> Value {
    json!({ "mode": "classic", "level": level, "first": first })
}

pub fn quick(level: &str) -> Value {
    json!({ "mode": "quick", "level": level })
}

pub fn custom(rules: Rules, pits: u8, stones: u8, level: Option<&str>) -> Value {
    let custom = json!({
        "rules": rules, "pits": pits, "stones": stones,
        "randomStart": false, "level": level, "first": "bottom",
    });
    json!({ "mode": "custom", "custom": custom })
}

pub fn line(position: &str, moves: &str, rules: Rules) -> Value {
    json!({ "position": position, "moves": moves, "rules": rules })
}

pub fn random_pit(position: &Position, random: &mut Pcg32) -> Option<Pit> {
    let pits: Vec<Pit> = position.legal_pits(Rules::default()).collect();
    (!pits.is_empty()).then(|| pits[random.random_range(0..pits.len())])
}

/// The moves of a whole game of random sowings.
pub fn random_game(start: Position, rules: Rules, random: &mut Pcg32) -> Vec<Pit> {
    let mut game = Line::new(start, rules);
    while game.end().turn().is_some() {
        let pits = Vec::from_iter(game.legal_pits());
        game.sow(pits[random.random_range(0..pits.len())]).unwrap();
    }
    game.moves().into()
}

impl App {
    /// Replaces the moves of the game on the board, the computer's too.
    pub fn set_moves(&mut self, moves: &str) {
        let (mode, unix_ms) = (self.mode(), self.unix_ms);
        self.edit_save(|save| save["games"][&mode]["line"]["moves"] = moves.into());
        assert_eq!((self.moves(), self.unix_ms), (moves.into(), unix_ms), "{}", self.view());
    }

    /// Brings the game on the board to one sowing from ending by `margin`, and gives that pit.
    pub fn approach_end(&mut self, margin: i32) -> u8 {
        let start: Position = self.view()["line"]["position"].as_str().unwrap().parse().unwrap();
        let rules: Rules = serde_json::from_value(self.view()["line"]["rules"].clone()).unwrap();
        let mut random = Pcg32::seed_from_u64(0);
        loop {
            let mut moves = random_game(start, rules, &mut random);
            let last = moves.pop().unwrap();
            let before = start.play(&moves, rules).unwrap();
            let end = before.sow(last, rules).unwrap();
            if before.turn() == Some(Side::Bottom) && end.margin(Side::Bottom) == margin {
                self.set_moves(&format_moves(&moves));
                return last.number();
            }
        }
    }

    /// Ends the game on the board by `margin`.
    pub fn finish_by(&mut self, margin: i32) {
        let pit = self.approach_end(margin);
        self.sow(pit);
        assert_eq!(self.view()["result"]["margin"], margin);
    }

    /// Deals today's daily board and ends it by `margin`.
    pub fn finish_daily_by(&mut self, margin: i32) {
        self.call("new_daily", Value::Null);
        self.finish_by(margin);
    }

    /// Starts a game from a typed position; `level` is absent between two people.
    pub fn practise(&mut self, position: &str, rules: Rules, level: Option<&str>) {
        self.call("try_position", json!({ "line": line(position, "", rules), "level": level }));
    }

    pub fn records(&mut self) -> Value {
        self.document()["records"].take()
    }
}

/// `tally`, with its best margin marked as reached with this help.
pub fn helped(mut tally: Value, undo: bool, hint: bool) -> Value {
    tally["bestHelp"] = json!({ "undo": undo, "hint": hint });
    tally
}

pub fn tally(wins: u32, losses: u32, draws: u32, best: Option<i32>) -> Value {
    json!({ "wins": wins, "losses": losses, "draws": draws, "best": best })
}
