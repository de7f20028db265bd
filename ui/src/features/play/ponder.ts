// Lets the engine think on the player's time, round by round, until the player does anything.

import type { Client } from "../../app/client";
import { Latest } from "../../async";
import { hasOpenSheet } from "../../kit/sheet";

/** A screen reader may send a click and nothing before it. */
const INPUTS = ["pointerdown", "keydown", "click", "wheel"];

export class Ponder {
  private readonly runs = new Latest();
  private isRunning = false;
  /** The revision of the board for which the session wants no more rounds. */
  private finished: number | undefined;

  constructor(
    private readonly client: Client,
    private readonly signal: AbortSignal,
    /** Whether the screen is at rest, with no other use for the engine. */
    private readonly isFree: () => boolean,
  ) {
    const first = { capture: true, passive: true, signal };
    for (const input of INPUTS) addEventListener(input, () => this.stop(), first);
    const onVisibility = (): unknown => (document.hidden ? this.stop() : this.start());
    document.addEventListener("visibilitychange", onVisibility, { signal });
    signal.addEventListener("abort", () => this.stop());
  }

  async start(): Promise<void> {
    if (this.isRunning || !this.isWanted) return;
    this.isRunning = true;
    const { signal } = this.runs;
    const round = async (): Promise<boolean> => {
      if (signal.aborted || !this.isWanted) return false;
      const { revision, host } = this.client;
      // Only while it searches, so that any other search is left alone.
      signal.onabort = () => host.stop();
      // Nobody is waiting for it, so a failure is not told.
      const wantsMore = await host.call("ponder", { revision }).catch(() => undefined);
      signal.onabort = null;
      if (wantsMore === false) this.finished = revision;
      return wantsMore === true;
    };
    while (await this.client.searches(round));
    if (!signal.aborted) this.isRunning = false;
  }

  stop(): void {
    this.runs.next();
    this.isRunning = false;
  }

  private get isWanted(): boolean {
    const { view, revision } = this.client;
    const isInSight = !document.hidden && !hasOpenSheet() && !this.signal.aborted;
    return view.mayPonder && revision !== this.finished && isInSight && this.isFree();
  }
}
