//! Random intents, sent to the session and to a plain model of it, which must agree at each step.

mod plain;

use chrono::Days;
use mancala_rules::{Pit, Rules, Side};
use mancala_session::{Failure, SearchRequest};
use plain::Model;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::App;
use crate::app::DAY_MS;
use crate::games::{classic, quick, random_pit};

const MODES: [&str; 4] = ["classic", "quick", "twoPlayers", "daily"];

/// How often a run met each case, to show that it did not pass by missing them.
#[derive(Debug, Default)]
pub struct Coverage {
    pub endings: usize,
    pub undone_endings: usize,
    pub late_answers: usize,
    pub refused_moves: usize,
    pub reopenings: usize,
    pub longest_streak: usize,
}

struct Run<'a> {
    app: App,
    model: Model,
    random: Pcg32,
    /// A search whose answer has not come back, and the revision that it was asked at.
    thinking: Option<(SearchRequest, u64)>,
    coverage: &'a mut Coverage,
}

/// Panics, naming the seed and the step, where the session and the model first differ.
pub fn run(seed: u64, steps: usize, coverage: &mut Coverage) {
    let app = App::first_launch();
    let model = Model::first_launch(app.today());
    let mut run = Run { app, model, random: Pcg32::seed_from_u64(seed), thinking: None, coverage };
    for step in 0..steps {
        let endings = run.model.endings();
        run.step();
        assert_eq!(run.shown(), run.expected(), "seed {seed}, step {step}");
        if run.model.endings() > endings || step % 50 == 0 {
            assert_eq!(run.records(), run.model.records(), "seed {seed}, step {step}");
        }
    }
    run.coverage.endings += run.model.endings();
}

impl Run<'_> {
    fn step(&mut self) {
        let is_over = self.model.game().position.turn().is_none();
        // A finished game is soon left or undone, so that most steps are spent in play.
        match self.random.random_range(if is_over { 0..26 } else { 0..200 }) {
            0 => self.deal(),
            1 => self.restart(),
            2 => self.open_daily(),
            3..=6 => self.open_mode(),
            7..=8 => self.change_date(),
            9..=12 => self.reopen(),
            13..=16 => self.undo(),
            17..=21 => self.sow_anywhere(),
            22..=25 if is_over => self.restart(),
            22..=31 => self.deliver_answer(),
            _ => self.play(),
        }
    }

    fn play(&mut self) {
        let game = self.model.game();
        if !game.is_thinking() {
            let pit = random_pit(&game.position, &mut self.random).unwrap();
            self.app.sow(pit.number());
            self.model.sow(pit);
        } else if self.thinking.is_none() {
            self.thinking = Some((self.app.ask("ai_reply"), self.app.revision()));
        } else {
            self.deliver_answer();
        }
    }

    fn deliver_answer(&mut self) {
        let Some((request, asked_at)) = self.thinking.take() else { return };
        let is_late = asked_at != self.app.revision();
        match self.app.answer(request) {
            Ok(update) => {
                assert!(!is_late && self.model.game().is_thinking());
                let pit = update["events"][0]["from"]["pit"].as_u64().unwrap();
                self.model.sow(Pit::new(pit as u8).unwrap());
            }
            Err(failure) => {
                assert_eq!((failure, is_late), (Failure::StaleRevision, true));
                self.coverage.late_answers += 1;
                self.look();
            }
        }
    }

    fn sow_anywhere(&mut self) {
        let side = *[Side::Bottom, Side::Top].choose(&mut self.random).unwrap();
        let number = self.random.random_range(-1..9);
        let game = self.model.game();
        let may_move = game.position.turn() == Some(side) && !game.is_thinking();
        let pit = game
            .position
            .legal_pits(Rules::default())
            .find(|pit| may_move && number == i64::from(pit.number()));
        assert_eq!(self.app.try_sow(side, number).is_ok(), pit.is_some());
        match pit {
            Some(pit) => self.model.sow(pit),
            None => {
                self.coverage.refused_moves += 1;
                self.look();
            }
        }
    }

    fn undo(&mut self) {
        let game = self.model.game();
        assert_eq!(self.app.try_press("undo").is_ok(), game.can_undo());
        if game.can_undo() {
            self.coverage.undone_endings += usize::from(game.position.turn().is_none());
            self.model.undo();
        }
    }

    fn deal(&mut self) {
        let level = *["easy", "easy", "medium"].choose(&mut self.random).unwrap();
        let sides = [("bottom", Side::Bottom), ("top", Side::Top)];
        let (name, first) = *sides.choose(&mut self.random).unwrap();
        let mode = *MODES.choose(&mut self.random).unwrap();
        match mode {
            "classic" => self.app.new_game(classic(level, name)),
            "quick" => self.app.new_game(quick(level)),
            "daily" => drop(self.app.call("new_daily", Value::Null)),
            _ => self.app.new_game(json!({ "mode": mode })),
        }
        self.model.deal(mode, level, first);
    }

    fn restart(&mut self) {
        self.app.press("restart");
        self.model.restart();
    }

    fn open_mode(&mut self) {
        let mode = *MODES.choose(&mut self.random).unwrap();
        self.app.open_mode(mode);
        self.model.open_mode(mode);
    }

    fn open_daily(&mut self) {
        let date = self.model.today - Days::new(self.random.random_range(0..4));
        self.app.call("open_daily", json!({ "date": date }));
        self.model.open_daily(date);
    }

    fn change_date(&mut self) {
        self.app.unix_ms += self.random.random_range(-DAY_MS..=DAY_MS * 5 / 4);
        self.model.today = self.app.today();
        self.look();
    }

    fn reopen(&mut self) {
        self.thinking = None;
        self.app.reopen();
        self.model.reopen();
        self.coverage.reopenings += 1;
    }

    fn look(&mut self) {
        self.app.refresh();
        self.model.look();
    }

    fn shown(&self) -> Value {
        let view = self.app.view();
        let game = &view["game"];
        let dealt = Some(&game["dealt"]).filter(|_| game["mode"] == "daily");
        json!([
            [game["mode"], game["opponent"]["level"], dealt, view["line"]["position"]],
            [view["line"]["moves"], view["board"]["position"], view["thinking"], view["canUndo"]],
            [view["daily"]["today"], view["daily"]["streak"], view["notices"]],
        ])
    }

    fn expected(&mut self) -> Value {
        let (model, game, streak) = (&self.model, self.model.game(), self.model.streak());
        self.coverage.longest_streak = self.coverage.longest_streak.max(streak);
        let dealt = Some(game.dealt).filter(|_| model.mode == "daily");
        json!([
            [model.mode, game.level, dealt, game.start.to_string()],
            [game.moves, game.position.to_string(), game.is_thinking(), game.can_undo()],
            [model.today, streak, []],
        ])
    }

    fn records(&mut self) -> Value {
        let mut records = self.app.records();
        for day in records["daily"]["days"].as_object_mut().unwrap().values_mut() {
            day.as_object_mut()
                .unwrap()
                .retain(|key, _| ["tries", "first", "best"].contains(&key.as_str()));
        }
        // The model knows nothing of help, and so nothing of medals.
        records.as_object_mut().unwrap().remove("medals");
        let [classic, quick] = ["classic", "quick"]
            .map(|mode| ["easy", "medium"].map(|level| format!("/{mode}/{level}")));
        for tally in classic.iter().chain(&quick).map(String::as_str).chain(["/daily/tally"]) {
            records.pointer_mut(tally).and_then(|tally| tally.as_object_mut()?.remove("bestHelp"));
        }
        records
    }
}
