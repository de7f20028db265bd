//! Best play from the positions that a review's lessons lead to, learned a search at a time.

use mancala_engine::Answer;
use mancala_rules::{Line, Pit, Position};

use crate::game::advice::MarginView;

/// The search that a lesson must wait for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Missing {
    /// The review's own, of the position that the lesson is about.
    Analysis,
    /// Of the position after a sowing that is being judged.
    Reply(Position),
    /// Of one further on, which only shows where a line leads.
    Sequel(Position),
}

#[derive(Debug)]
pub(super) struct Sequel {
    from: Position,
    /// The best turn, and the reply to it.
    pub pits: Vec<Pit>,
    /// For the side to move.
    pub verdict: Option<MarginView>,
}

#[derive(Debug, Default)]
pub(crate) struct Sequels(Vec<Sequel>);

impl Sequels {
    pub fn enter(&mut self, from: Position, answer: &Answer) {
        let verdict = answer.margin(answer.best()).map(MarginView::from);
        self.0.push(Sequel { from, pits: answer.best_line().to_vec(), verdict });
    }

    pub(super) fn after(&self, position: Position) -> Option<&Sequel> {
        self.0.iter().find(|sequel| sequel.from == position)
    }

    /// `line`, and then best play for as far as that is known.
    pub(super) fn follow(&self, mut line: Line) -> Line {
        while let Some(sequel) = self.after(line.end()) {
            if sequel.pits.iter().any(|&pit| line.sow(pit).is_err()) {
                break;
            }
        }
        line
    }

    pub(super) fn play_out(&self, line: &Line) -> Result<Line, Missing> {
        let line = self.follow(line.clone());
        if line.end().turn().is_none() { Ok(line) } else { Err(Missing::Sequel(line.end())) }
    }
}
