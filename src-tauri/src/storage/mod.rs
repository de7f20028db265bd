//! The save's folder. Whenever the app is ended, it holds the last save that was reported done.

mod disk;
mod retry;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use disk::{Disk, StoreDisk};
use mancala_session::{Now, SaveProblem, Session, SetAside};
use retry::RetryingDisk;
use serde::de::IgnoredAny;

const SAVE: &str = "save.json";
const BACKUP: &str = "save.backup.json";
const DRAFT: &str = "save.draft.json";
const LOCK: &str = "save.lock";

/// Another copy of the app holds the save.
#[derive(Debug, thiserror::Error)]
#[error("it is already running")]
pub struct AlreadyRunning;

/// The save, its backup, and what was found wrong with them.
pub struct Storage {
    folder: PathBuf,
    disk: Box<dyn Disk>,
    /// Files that the next save moves aside instead of replacing.
    damaged: Vec<&'static str>,
    /// Until then the session offers nothing to write.
    is_read: bool,
    _lock: Option<File>,
}

impl Storage {
    /// Locks `folder` and opens the session that it holds.
    pub fn open(
        folder: PathBuf,
        disk: impl Disk,
        now: Now,
    ) -> Result<(Self, Session), AlreadyRunning> {
        let _lock = lock(&folder)?;
        let disk = Box::new(RetryingDisk::new(disk));
        let mut storage = Self { folder, disk, damaged: Vec::new(), is_read: false, _lock };
        let session = storage.load(|save, backup| Session::open(save, backup, now));
        let session = session.unwrap_or_else(|_| {
            let backup = storage.disk.read(&storage.folder.join(BACKUP)).ok();
            Session::open_unread(backup.as_deref(), now)
        });
        Ok((storage, session))
    }

    /// Takes up a save that could not be read until now, if it can be.
    pub fn read_again(&mut self, session: &mut Session, now: Now) {
        if !self.is_read {
            // The session has told the player already.
            let _ = self.load(|save, backup| ((), session.reload(save, backup, now)));
        }
    }

    /// Gives the save and its backup to `open`. One that cannot be read may be whole, so it is not
    /// passed on as missing or damaged.
    fn load<T>(
        &mut self,
        open: impl FnOnce(Option<&[u8]>, Option<&[u8]>) -> (T, SetAside),
    ) -> io::Result<T> {
        let (folder, disk) = (&self.folder, &*self.disk);
        let save = read(disk, &folder.join(SAVE))?.or_else(|| finish_draft(folder, disk));
        let backup = match read(disk, &folder.join(BACKUP)) {
            // Beside a save it is not worth waiting for. As empty, it is set aside.
            Err(_) if save.is_some() => Some(Vec::new()),
            backup => backup?,
        };
        let (opened, set_aside) = open(save.as_deref(), backup.as_deref());
        let damaged = [(SAVE, set_aside.current()), (BACKUP, set_aside.backup())];
        self.damaged = damaged.into_iter().filter_map(|(name, is)| is.then_some(name)).collect();
        self.is_read = true;
        Ok(opened)
    }

    /// Writes whatever the session has not saved yet, and tells it how that went.
    pub fn save(&mut self, session: &mut Session) {
        if let Some(document) = session.unsaved() {
            let written = self.write(&document, session.older_save());
            session.note_save(written.map_err(|error| problem(error.kind())));
        }
    }

    /// No file is moved until the draft that replaces it is safely on the disk.
    fn write(&mut self, document: &str, older: Option<(u32, &str)>) -> io::Result<()> {
        let [save, backup, draft] = [SAVE, BACKUP, DRAFT].map(|name| self.folder.join(name));
        older.map_or(Ok(()), |(version, text)| self.keep_older(version, text))?;
        self.write_draft(document)?;
        while let Some(name) = self.damaged.last() {
            self.move_if_present(&self.folder.join(name), &self.unused_damaged_name())?;
            self.damaged.pop();
        }
        self.move_if_present(&save, &backup)?;
        self.disk.rename(&draft, &save)?;
        self.disk.sync(&self.folder)
    }

    /// The version that wrote this save cannot read ours, so it is kept, once, to go back to.
    fn keep_older(&self, version: u32, document: &str) -> io::Result<()> {
        let kept = self.folder.join(format!("save.v{version}.json"));
        if kept.exists() {
            return Ok(());
        }
        self.write_draft(document)?;
        self.disk.rename(&self.folder.join(DRAFT), &kept)
    }

    fn write_draft(&self, document: &str) -> io::Result<()> {
        let draft = self.folder.join(DRAFT);
        self.disk.write(&draft, document)?;
        self.disk.sync(&draft)
    }

    fn move_if_present(&self, from: &Path, to: &Path) -> io::Result<()> {
        match self.disk.rename(from, to) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            moved => moved,
        }
    }

    fn unused_damaged_name(&self) -> PathBuf {
        let name = |number: u32| self.folder.join(format!("save.damaged-{number}.json"));
        name(1 + (1..).take_while(|&number| name(number).exists()).count() as u32)
    }
}

/// Without D-Bus the single-instance plugin lets a second copy start, so the folder has a lock
/// of its own. A folder that cannot be locked must not keep the player from playing.
fn lock(folder: &Path) -> Result<Option<File>, AlreadyRunning> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK))).ok();
    match file.as_ref().map(File::try_lock) {
        Some(Err(TryLockError::WouldBlock)) => Err(AlreadyRunning),
        _ => Ok(file),
    }
}

fn read(disk: &dyn Disk, file: &Path) -> io::Result<Option<Vec<u8>>> {
    match disk.read(file) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// A whole draft with no save beside it was one rename away from being the save.
fn finish_draft(folder: &Path, disk: &dyn Disk) -> Option<Vec<u8>> {
    let draft = read(disk, &folder.join(DRAFT)).ok()??;
    serde_json::from_slice::<IgnoredAny>(&draft).ok()?;
    // If this fails, so will the next save, and the player is told then.
    let _ = disk.rename(&folder.join(DRAFT), &folder.join(SAVE));
    Some(draft)
}

/// Why a write failed, as far as a player can act on it.
pub fn problem(kind: ErrorKind) -> SaveProblem {
    match kind {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => SaveProblem::Full,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => SaveProblem::Refused,
        _ => SaveProblem::Other,
    }
}
