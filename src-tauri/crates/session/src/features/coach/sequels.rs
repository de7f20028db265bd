//! Best play from the positions that a review's lessons lead to, learned a search at a time.

use mancala_engine::Answer;
use mancala_rules::{Line, Pit};

use crate::game::advice::MarginView;

/// The search that a lesson must wait for.
#[derive(Clone, Debug)]
pub(crate) enum Missing {
    /// The review's own, of the position that the lesson is about.
    Analysis,
    /// Of the position after a sowing that is being judged.
    Reply(Line),
    /// Of one further on, which only shows where a line leads.
    Sequel(Line),
}

#[derive(Debug)]
pub(super) struct Sequel {
    /// Not just its last position, since in Oware the way there counts.
    from: Line,
    /// The best turn, and the reply to it.
    pub pits: Vec<Pit>,
    /// For the side to move.
    pub verdict: Option<MarginView>,
}

/// `line` and then `pits`, unless the game ends before the last of them.
pub(super) fn go_on(mut line: Line, pits: &[Pit]) -> Line {
    let _ended_early = pits.iter().try_for_each(|&pit| line.sow(pit).map(drop));
    line
}

#[derive(Debug, Default)]
pub(crate) struct Sequels(Vec<Sequel>);

impl Sequels {
    pub fn enter(&mut self, from: Line, answer: &Answer) {
        let verdict = answer.margin(answer.best()).map(MarginView::from);
        self.0.push(Sequel { from, pits: answer.best_line().to_vec(), verdict });
    }

    pub(super) fn after(&self, line: &Line) -> Option<&Sequel> {
        self.0.iter().find(|sequel| sequel.from == *line)
    }

    /// `line`, and then best play for as far as that is known, up to `most` moves in all.
    pub(super) fn follow(&self, mut line: Line, most: usize) -> Line {
        while let Some(sequel) = self.after(&line) {
            line = go_on(line, &sequel.pits);
        }
        line.truncate(most);
        line
    }

    /// The same, to the end of the game or of those moves.
    pub(super) fn play_out(&self, line: &Line, most: usize) -> Result<Line, Missing> {
        let line = self.follow(line.clone(), most);
        let is_done = line.end().turn().is_none() || line.moves().len() == most;
        if is_done { Ok(line) } else { Err(Missing::Sequel(line)) }
    }
}
