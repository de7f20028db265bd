//! The one place where commands meet the state.

mod analysing;
mod by_link;
mod coaching;
mod daily;
mod data;
mod dealing;
mod play;
mod pondering;
mod puzzling;
mod sharing;

use std::sync::Arc;

use mancala_engine::Answer;
use mancala_puzzles::Puzzle;

use self::pondering::Pondered;
use crate::coach::{Analysis, Attempt, Hint, Review};
use crate::game::{Game, Mode};
use crate::protocol::cause::Cause;
use crate::protocol::notice::Notices;
use crate::protocol::reply::{Change, Pending, Update};
use crate::protocol::search_request::Purpose;
use crate::protocol::view::View;
use crate::state::State;
use crate::{
    Command, Failure, Notice, Now, Outcome, Refusal, Reply, SaveProblem, SearchRequest, SetAside,
    save,
};

/// How far [`Session::execute`] got.
#[derive(Debug)]
pub enum Step {
    /// The command is finished.
    Done(Outcome),
    /// The command needs the engine first.
    Think(SearchRequest),
}

/// A player's games, records and settings.
#[derive(Debug)]
pub struct Session {
    state: State,
    revision: u32,
    notices: Notices,
    changed: bool,
    unread: Option<Unread>,
    older_save: Option<(u32, String)>,
    save_problem: Option<SaveProblem>,
    import: Option<Import>,
    review: Option<Review>,
    pondered: Option<Pondered>,
    /// Empty until it is first needed.
    puzzle_set: Arc<[Puzzle]>,
}

/// Why the session does not hold what the stored save does. That is then never overwritten.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Unread {
    Newer,
    /// The storage did not give it up.
    Withheld,
    /// The same, but the backup stands in for it.
    WithheldButForBackup,
}

/// The latest command, if it was an import. One that cannot be stored must change nothing.
#[derive(Debug)]
enum Import {
    Unstored { replaced: Box<State>, revision: u32 },
    TakenBack(SaveProblem),
}

impl Session {
    /// Opens the bytes of the save and of its backup, either of which may be absent or damaged.
    /// The host must keep a copy of each file in [`SetAside`] before it next saves.
    pub fn open(current: Option<&[u8]>, backup: Option<&[u8]>, now: Now) -> (Self, SetAside) {
        let (mut session, set_aside) = Self::load(current, backup, now);
        let game = session.state.game_to_open(session.state.mode, now);
        if game != *session.state.game() && !session.state.game().is_for(now.today()) {
            session.put(session.state.mode, game);
        }
        (session, set_aside)
    }

    /// Stands in for a save that the storage did not give up, and that may well be whole. Nothing
    /// is saved until a [`reload`](Self::reload).
    pub fn open_unread(backup: Option<&[u8]>, now: Now) -> Self {
        let (session, _) = Self::open(None, backup, now);
        let has_backup = session.notices.all() == [Notice::BackupUsed];
        let unread = if has_backup { Unread::WithheldButForBackup } else { Unread::Withheld };
        let notices = Notices::from(Some(Notice::SaveUnread));
        Self { unread: Some(unread), notices, changed: false, ..session }
    }

    /// Takes up a save that someone else has written. If that changed the board, commands made
    /// before it are stale. With nothing stored, the next change stores all that is here.
    pub fn reload(&mut self, current: Option<&[u8]>, backup: Option<&[u8]>, now: Now) -> SetAside {
        let was_unread = self.unread.take().is_some();
        self.notices.remove(Notice::NewerSave);
        self.notices.remove(Notice::SaveUnread);
        if current.or(backup).is_none() {
            return SetAside::default();
        }
        let (loaded, set_aside) = Self::load(current, backup, now);
        let (old, new) = (&self.state, &loaded.state);
        if (old.mode, old.game()) != (new.mode, new.game()) {
            self.revision = self.revision.wrapping_add(1);
        }
        // Any tab may be the one that plays the computer's answer, which needs no explaining.
        let played = |state: &State| (state.mode, state.game().line_played_here());
        if self.changed && old != new {
            self.notices.insert(Notice::UnsavedDropped);
        } else if !was_unread && played(old) != played(new) && loaded.notices.all().is_empty() {
            self.notices.insert(Notice::ChangedElsewhere);
        }
        self.set_save_problem(None);
        loaded.notices.all().iter().for_each(|&notice| self.notices.insert(notice));
        (self.state, self.changed) = (loaded.state, loaded.changed);
        (self.unread, self.older_save) = (loaded.unread, loaded.older_save);
        set_aside
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn execute(&mut self, command: Command, now: Now) -> Result<Step, Refusal> {
        self.import = None;
        command.run(self, now)
    }

    /// Like [`execute`](Self::execute), but a failure has only the code that its kind implies.
    pub fn apply(&mut self, command: Command, now: Now) -> Result<Step, Failure> {
        Ok(self.execute(command, now)?)
    }

    /// Finishes a command with the engine's answer. One that comes after the board has changed
    /// is refused as stale, and never played.
    pub fn answer(&mut self, request: SearchRequest, answer: &Answer) -> Result<Outcome, Failure> {
        self.import = None;
        Ok(match request.purpose {
            Purpose::ComputerMove { revision, must_be_best } => {
                self.check(revision)?;
                let events = self.state.sow(answer.best())?;
                let is_proven = answer.margin(answer.best()).is_some_and(|it| it.is_exact());
                if must_be_best.is_some() && !is_proven {
                    self.notices.insert(Notice::MasterGuessed);
                }
                self.next_revision();
                Outcome::update(events)
            }
            Purpose::Target { date, today } => self.keep_target(date, today, answer)?,
            Purpose::TargetLine { date } => daily::target_line(date, answer)?,
            Purpose::Hint { revision } => {
                self.check(revision)?;
                let hint = Hint::give(self.state.game_mut(), answer)?;
                self.edit().game_mut().help.hint = true;
                Outcome::ready(&hint)
            }
            Purpose::Ponder => {
                Outcome::ready(&(answer.proven_sowings() < answer.best_line().len()))
            }
            Purpose::BestTurn { board, position } => {
                let turn = self.state.analysis.note_best_turn(board, position, answer)?;
                self.state.note_advice(&position);
                self.changed = true;
                Outcome::ready(&turn)
            }
            Purpose::Analysis { position, rules } => {
                self.changed |= self.state.note_advice(&position);
                Outcome::ready(&Analysis::new(&position, rules, answer))
            }
            Purpose::Review { line, ply } => {
                let review = self.review_of(line);
                review.enter(ply, answer);
                Outcome::ready(&review.view())
            }
            Purpose::BeforeAttempt { line, ply } => {
                self.review_of(line).enter(ply, answer);
                Outcome::ready(&None::<Attempt>)
            }
            Purpose::Attempt { line, ply, pit } => {
                Outcome::ready(&Attempt::new(self.review_of(line), ply, pit, Some(answer)))
            }
        })
    }

    /// The text of the whole save document, if it has changed since it was last written.
    pub fn unsaved(&mut self) -> Option<String> {
        (self.changed && self.unread.is_none()).then(|| save::encode(&self.state))
    }

    /// The version and text of the save that was opened, if it is from an earlier version and has
    /// not been replaced yet. The host keeps a copy before it saves, unless it has one already.
    pub fn older_save(&self) -> Option<(u32, &str)> {
        self.older_save.as_ref().map(|(version, text)| (*version, text.as_str()))
    }

    /// Reports how writing [`unsaved`](Self::unsaved) went. After a failure it is offered again,
    /// but an import is taken back.
    pub fn note_save(&mut self, result: Result<(), SaveProblem>) {
        if let (Some(Import::Unstored { replaced, revision }), Err(problem)) =
            (self.import.take(), result)
        {
            (self.state, self.revision) = (*replaced, revision);
            self.import = Some(Import::TakenBack(problem));
        }
        self.changed = result.is_err();
        self.older_save.take_if(|_| result.is_ok());
        self.set_save_problem(result.err());
    }

    /// Tells the player something that only the host can know.
    pub fn notify(&mut self, notice: Notice) {
        self.notices.insert(notice);
    }

    /// What to send to the UI for a finished command, once its save has been tried.
    pub fn finish(&self, outcome: Outcome, now: Now) -> Result<Reply, Refusal> {
        if let Some(Import::TakenBack(problem)) = self.import {
            let failure = Failure::Host("the import could not be stored".into());
            return Err(Refusal::new(failure, Cause::ImportNotStored { problem }));
        }
        Ok(self.reply(outcome, now))
    }

    /// Like [`finish`](Self::finish), but an import that was not stored shows only in the view.
    pub fn reply(&self, outcome: Outcome, now: Now) -> Reply {
        match outcome.0 {
            Pending::Ready(reply) => reply,
            Pending::Update(Change { arrival, events, study, puzzle }) => {
                let saving = self.unread.is_none() && self.save_problem.is_none();
                let view = View::new(&self.state, self.notices.all(), saving, now);
                Reply::new(&Update {
                    revision: self.revision,
                    arrival,
                    events,
                    view,
                    study,
                    puzzle,
                })
            }
        }
    }

    fn load(current: Option<&[u8]>, backup: Option<&[u8]>, now: Now) -> (Self, SetAside) {
        let save::Recovered { state, notice, set_aside, older } =
            save::recover(current, backup, now);
        let unread = (notice == Some(Notice::NewerSave)).then_some(Unread::Newer);
        let session = Self {
            state,
            revision: 0,
            notices: Notices::from(notice),
            // What was recovered replaces the damaged file at once.
            changed: notice.is_some() && unread.is_none(),
            unread,
            older_save: older,
            save_problem: None,
            import: None,
            review: None,
            pondered: None,
            puzzle_set: Arc::default(),
        };
        (session, set_aside)
    }

    /// Its notice comes and goes with it, but once dismissed stays away while it lasts.
    fn set_save_problem(&mut self, problem: Option<SaveProblem>) {
        if problem != self.save_problem {
            if let Some(over) = self.save_problem {
                self.notices.remove(over.into());
            }
            self.save_problem = problem;
            if let Some(problem) = problem {
                self.notices.insert(problem.into());
            }
        }
    }

    fn check(&self, revision: u32) -> Result<(), Failure> {
        if revision == self.revision { Ok(()) } else { Err(Failure::StaleRevision) }
    }

    fn edit(&mut self) -> &mut State {
        self.changed = true;
        &mut self.state
    }

    /// A person here has changed the board, and so has seen what became of it.
    fn board_changed(&mut self) {
        self.notices.remove(Notice::ChangedElsewhere);
        self.notices.remove(Notice::UnsavedDropped);
        self.notices.remove(Notice::MasterGuessed);
        self.next_revision();
    }

    fn next_revision(&mut self) {
        self.changed = true;
        self.revision = self.revision.wrapping_add(1);
    }

    fn put(&mut self, mode: Mode, game: Game) {
        self.state.put(mode, game);
        self.board_changed();
    }
}
