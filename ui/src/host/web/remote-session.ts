// The session as the page sees it: in a worker that is replaced when it is lost, and with a save
// that other tabs share.

import type { Failure } from "../../generated/Failure";
import type { Update } from "../../generated/Update";
import { readTabNote, writeTabNote } from "../../tab-notes";
import { Connection } from "./connection";

const SAVE_RETRY_MS = 5000;

export class RemoteSession {
  private readonly otherTabs = openChannel();
  private readonly listeners: (() => void)[] = [];
  private connection = this.connect();
  private saveRetry: number | undefined;
  /** As of the last view. */
  private isSaving = true;

  constructor() {
    this.otherTabs?.addEventListener("message", () => this.reportChange());
    if (readTabNote("unsavedMoves")) this.connection.noteUnsavedLost();
    writeTabNote("unsavedMoves", null);
  }

  async call(command: string, args: object): Promise<unknown> {
    const reply = await this.send(command, args).catch((failure: Failure) => {
      // Any other command may have been carried out before its worker was lost.
      if (command === "get_view" && failure.code === "restarted") return this.send(command, args);
      throw failure;
    });
    const update = reply as Partial<Update> | null;
    if (update?.view) this.noteSaving(update as Update);
    if (!this.isSaving) this.retrySaveLater();
    return reply;
  }

  stop(): void {
    this.connection.stop();
  }

  loadEngineData(): void {
    this.connection.loadEngineData();
  }

  onOutsideChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  private send(command: string, args: object): Promise<unknown> {
    if (this.connection.isLost) {
      // The new worker opens the save, which holds every move that could be stored.
      this.connection = this.connect();
      if (!this.isSaving) this.connection.noteUnsavedLost();
    }
    return this.connection.call(command, args);
  }

  /** A reload loses the moves that could not be stored, and must then say so. */
  private noteSaving({ view, events }: Update): void {
    if (view.saving && !this.isSaving) writeTabNote("unsavedMoves", null);
    if (!view.saving && events.length > 0) writeTabNote("unsavedMoves", "yes");
    this.isSaving = view.saving;
  }

  private connect(): Connection {
    return new Connection(() => this.otherTabs?.postMessage("saved"));
  }

  /** Every command stores what is unsaved, but a player who has finished sends none. */
  private retrySaveLater(): void {
    clearTimeout(this.saveRetry);
    this.saveRetry = window.setTimeout(async () => {
      const { connection } = this;
      await this.call("get_view", {}).catch(() => {});
      if (this.isSaving || connection !== this.connection) this.reportChange();
    }, SAVE_RETRY_MS);
  }

  private reportChange(): void {
    for (const listener of this.listeners) listener();
  }
}

/** A browser that blocks storage may refuse this too, and then the tabs share nothing. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("mancala");
  } catch {
    return undefined;
  }
}
