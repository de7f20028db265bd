//! The modes, undo and records, written the plainest way: undo is a stack of earlier turns, and
//! the records are worked out afresh from a log of every ending.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Days, NaiveDate};
use mancala_rules::{Pit, Position, Rules, Side};
use mancala_session::daily_position;
use serde_json::{Value, json};

use crate::games::tally;

#[derive(Clone)]
pub struct Game {
    id: u64,
    pub level: Option<&'static str>,
    pub dealt: NaiveDate,
    pub start: Position,
    pub position: Position,
    pub moves: String,
    /// The board and the moves at the start of each turn that the person has begun.
    turns: Vec<(Position, String)>,
    /// The person has sown, and is still to move.
    mid_turn: bool,
}

struct Ending {
    game: u64,
    mode: &'static str,
    level: Option<&'static str>,
    dealt: NaiveDate,
    margin: i32,
}

pub struct Model {
    pub mode: &'static str,
    pub today: NaiveDate,
    games: BTreeMap<&'static str, Game>,
    endings: Vec<Ending>,
    deals: u64,
}

impl Game {
    pub fn is_thinking(&self) -> bool {
        self.level.is_some() && self.position.turn() == Some(Side::Top)
    }

    pub fn can_undo(&self) -> bool {
        let waits = self.start.turn() == Some(Side::Top) && self.turns.len() == 1 && self.mid_turn;
        self.level.is_some() && !self.is_thinking() && !self.turns.is_empty() && !waits
    }
}

impl Model {
    pub fn first_launch(today: NaiveDate) -> Self {
        let mut model =
            Self { mode: "classic", today, games: BTreeMap::new(), endings: Vec::new(), deals: 0 };
        model.open_mode("classic");
        model
    }

    pub fn game(&self) -> &Game {
        &self.games[self.mode]
    }

    pub fn deal(&mut self, mode: &'static str, level: &'static str, first: Side) {
        let (start, level) = match mode {
            "classic" => (Position::mirrored(&[4; 6], first).unwrap(), Some(level)),
            "quick" => (Position::start(4, 3).unwrap(), Some(level)),
            "daily" => (daily_position(self.today), Some("medium")),
            _ => (Position::start(6, 4).unwrap(), None),
        };
        self.deals += 1;
        self.mode = mode;
        let game = Game {
            id: self.deals,
            level,
            dealt: self.today,
            start,
            position: start,
            moves: String::new(),
            turns: Vec::new(),
            mid_turn: false,
        };
        self.games.insert(mode, game);
    }

    pub fn restart(&mut self) {
        let Game { level, start, .. } = *self.game();
        self.deal(self.mode, level.unwrap_or_default(), start.turn().unwrap());
    }

    pub fn open_mode(&mut self, mode: &'static str) {
        let is_kept = self.games.get(mode).is_some_and(|game| {
            let unfinished = !game.moves.is_empty() && game.position.turn().is_some();
            mode != "daily" || game.dealt == self.today || unfinished
        });
        self.mode = mode;
        if !is_kept {
            self.deal(mode, "easy", Side::Bottom);
        }
    }

    /// A daily board that nobody has touched follows the date.
    pub fn look(&mut self) {
        if self.game().moves.is_empty() {
            self.open_mode(self.mode);
        }
    }

    pub fn sow(&mut self, pit: Pit) {
        let game = self.games.get_mut(self.mode).unwrap();
        let by_person = game.position.turn() == Some(Side::Bottom);
        if by_person && !game.mid_turn {
            game.turns.push((game.position, game.moves.clone()));
        }
        game.position = game.position.sow(pit, Rules::default()).unwrap();
        game.moves += &pit.number().to_string();
        game.mid_turn = by_person && game.position.turn() == Some(Side::Bottom);
        if game.position.turn().is_none() {
            let (Game { id, level, dealt, .. }, mode) = (&*game, self.mode);
            let margin = game.position.margin(Side::Bottom);
            self.endings.push(Ending { game: *id, mode, level: *level, dealt: *dealt, margin });
        }
    }

    pub fn undo(&mut self) {
        let game = self.games.get_mut(self.mode).unwrap();
        (game.position, game.moves) = game.turns.pop().unwrap();
        game.mid_turn = false;
    }

    pub fn endings(&self) -> usize {
        self.endings.len()
    }

    pub fn streak(&self) -> usize {
        let dailies = self.endings.iter().filter(|ending| ending.mode == "daily");
        let played: BTreeSet<NaiveDate> = dailies.map(|ending| ending.dealt).collect();
        let earlier = (1..).take_while(|&ago| played.contains(&(self.today - Days::new(ago))));
        earlier.count() + usize::from(played.contains(&self.today))
    }

    /// As the save holds them, but for the help that a day has had.
    pub fn records(&self) -> Value {
        let mut records = json!({ "classic": {}, "quick": {}, "daily": { "days": {} } });
        records["daily"]["tally"] = self.tally(|ending| ending.mode == "daily");
        for Ending { mode, level, dealt, .. } in &self.endings {
            if let ("classic" | "quick", Some(name)) = (*mode, level) {
                records[mode][name] =
                    self.tally(|other| (other.mode, other.level) == (mode, *level));
            } else if *mode == "daily" {
                let (firsts, best) =
                    self.margins(|other| other.mode == *mode && other.dealt == *dealt);
                records["daily"]["days"][dealt.to_string()] =
                    json!({ "tries": firsts.len(), "first": firsts[0], "best": best });
            }
        }
        records
    }

    fn tally(&self, counts: impl Fn(&Ending) -> bool) -> Value {
        let (firsts, best) = self.margins(counts);
        let with_sign =
            |sign| firsts.iter().filter(|margin| margin.signum() == sign).count() as u32;
        tally(with_sign(1), with_sign(-1), with_sign(0), best.filter(|&best| best > 0))
    }

    /// Each game's first margin, and the best of all.
    fn margins(&self, counts: impl Fn(&Ending) -> bool) -> (Vec<i32>, Option<i32>) {
        let endings = self.endings.iter().filter(|ending| counts(ending));
        let mut seen = BTreeSet::new();
        let firsts = endings.clone().filter(|ending| seen.insert(ending.game));
        (firsts.map(|ending| ending.margin).collect(), endings.map(|ending| ending.margin).max())
    }
}
