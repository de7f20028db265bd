// The session, kept in step with the stored save. Each command reads the save, acts and writes in
// one transaction, so two tabs never overwrite each other and a move is stored before it is shown.

import { queue } from "../../../async";
import { Damaged, StorageProblem, WebSession, type Work } from "../wasm/mancala_web";
import type { Now } from "../worker-api";
import { Database } from "./database";
import type { SaveTransaction } from "./save-transaction";

const UNREAD = Symbol("unread");

type Action = (session: WebSession) => Work;

export class StoredSession {
  private readonly database = new Database();
  private session: WebSession | undefined;
  private readonly inOrder = queue();
  /** The stored save as this tab last saw it. */
  private known: string | undefined | typeof UNREAD = UNREAD;
  private damaged = Damaged.Neither;
  private hasLostUnsaved = false;

  constructor(private readonly onSaved: () => void) {}

  /** Has the player told that an earlier worker was lost with moves that it had not stored. */
  noteUnsavedLost(): void {
    this.hasLostUnsaved = true;
  }

  /** Gives the reply as JSON, or the work if it needs a search first. */
  run(now: Now, action: Action): Promise<string | Work> {
    return this.inOrder(() => this.runAlone(now, action));
  }

  private async runAlone(now: Now, action: Action): Promise<string | Work> {
    const isLaunch = this.session === undefined;
    this.session ??= new WebSession(now.unixMs, now.entropy);
    const session = this.session;
    session.setNow(now.unixMs, now.entropy);

    let work: Work | undefined;
    let problem: StorageProblem | undefined;
    let written: string | undefined;
    try {
      await this.database.transact((transaction) => {
        this.takeUp(session, transaction, isLaunch);
        work = action(session);
        written = session.unsaved();
        if (written !== undefined) this.write(session, written, transaction);
      });
      if (written !== undefined) this.noteWritten(session, written);
    } catch (error) {
      // A refusal or a trap comes from the session, and is no fault of the storage.
      if (typeof error === "string" || error instanceof WebAssembly.RuntimeError) throw error;
      problem = problemOf(error);
    }
    const isUnread = this.known === UNREAD;
    if (isUnread && isLaunch) session.openUnread();
    // Play goes on in memory when the storage cannot even be read.
    work ??= action(session);
    if (problem !== undefined && !isUnread) session.noteSave(problem);
    if (this.hasLostUnsaved) session.noteUnsavedLost();
    this.hasLostUnsaved = false;
    return work.needsSearch ? work : session.reply(work);
  }

  private takeUp(session: WebSession, transaction: SaveTransaction, isLaunch: boolean): void {
    const [save, backup] = [transaction.text("save"), transaction.text("backup")];
    if (isLaunch) this.damaged = session.open(save, backup);
    else if (save !== this.known) this.damaged = session.reload(save, backup);
    this.known = save;
  }

  private write(session: WebSession, text: string, transaction: SaveTransaction): void {
    const older = session.olderSave();
    if (older !== undefined) transaction.copies.set(`save.v${session.olderVersion()}`, older);
    const last = transaction.text("save");
    const both = this.damaged === Damaged.Both;
    if (both || this.damaged === Damaged.Backup) transaction.setAside("backup");
    if (both || this.damaged === Damaged.Save) transaction.setAside("save");
    else if (last !== undefined) transaction.put("backup", last);
    transaction.put("save", text);
  }

  private noteWritten(session: WebSession, text: string): void {
    this.known = text;
    this.damaged = Damaged.Neither;
    session.noteSave();
    this.onSaved();
  }
}

function problemOf(error: unknown): StorageProblem {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return StorageProblem.Full;
  // Chromium reports blocked site data as an unknown error that mentions permission.
  const isRefused =
    ["SecurityError", "InvalidStateError", "ReferenceError"].includes(name) ||
    /permission|denied/i.test(String(error));
  return isRefused ? StorageProblem.Refused : StorageProblem.Other;
}
