// The parts that features share, and the stack of screens.

import { onBack } from "../kit/back";
import { closeSheets } from "../kit/sheet";
import { toast } from "../kit/toast";
import { t } from "../locales";
import type { Stage } from "../stage/stage";
import type { Client } from "./client";
import { DailyClock } from "./daily/clock";
import type { Routes } from "./routes";

export interface Screen {
  readonly name: string;
  /** Takes over the stage until `signal` aborts. */
  enter(signal: AbortSignal): void;
  /** It has left the stack, by a button or by Back. */
  onClose?(): void;
}

/** What opens each route. */
export type Features = { [Name in keyof Routes]: (app: App, ...args: Routes[Name]) => unknown };

export class App {
  readonly dailyClock: DailyClock;
  onQuietChange = (): void => {};
  private quiet = false;
  private readonly stack: { screen: Screen; leaveHistory: () => void }[] = [];
  private requests = 0;
  private visit = new AbortController();

  constructor(
    readonly client: Client,
    readonly stage: Stage,
    private readonly features: Partial<Features>,
    private readonly fetchTheRest: () => Promise<{ FEATURES: Partial<Features> }>,
  ) {
    this.dailyClock = new DailyClock(client);
  }

  /** A player who has something worth keeping is between two things, and can be given advice. */
  get isQuiet(): boolean {
    return this.quiet;
  }

  set isQuiet(quiet: boolean) {
    this.quiet = quiet;
    this.onQuietChange();
  }

  async go<Name extends keyof Routes>(name: Name, ...args: Routes[Name]): Promise<void> {
    const request = ++this.requests;
    if (!this.features[name]) {
      document.body.classList.add("fetching");
      const rest = await this.fetchTheRest().catch(() => toast(t("failure-downloadFailed")));
      document.body.classList.remove("fetching");
      Object.assign(this.features, rest?.FEATURES);
      // On a slow network the player may have asked again, or for something else.
      if (request !== this.requests) return;
    }
    await this.features[name]?.(this, ...args);
  }

  /** Shows `screen` over the current one. The first is the game itself, which is never closed. */
  open(screen: Screen): void {
    closeSheets();
    const depth = this.stack.length;
    const leaveHistory = depth === 0 ? () => {} : onBack(() => this.closeDownTo(depth));
    this.stack.push({ screen, leaveHistory });
    this.enter(screen);
  }

  /** Shows `screen` in place of the current one, which is not told that it has closed. */
  replace(screen: Screen): void {
    const top = this.stack[this.stack.length - 1];
    if (top) top.screen = screen;
    closeSheets();
    this.enter(screen);
  }

  close(): void {
    this.closeDownTo(this.stack.length - 1);
  }

  backToGame(): void {
    closeSheets();
    this.closeDownTo(1);
  }

  /** Draws the screen anew, as after a change of language. */
  redraw(): void {
    closeSheets();
    const top = this.stack[this.stack.length - 1];
    if (top) this.enter(top.screen);
  }

  private closeDownTo(depth: number): void {
    const below = this.stack[depth - 1];
    if (!below || depth >= this.stack.length) return;
    for (const { screen, leaveHistory } of this.stack.splice(depth).reverse()) {
      leaveHistory();
      screen.onClose?.();
    }
    this.enter(below.screen);
  }

  private enter(screen: Screen): void {
    this.visit.abort();
    this.visit = new AbortController();
    this.client.host.stop();
    document.body.dataset.screen = screen.name;
    this.isQuiet = false;
    this.stage.setWaiting(false);
    this.stage.showPanel(null);
    this.stage.showResult(null);
    screen.enter(this.visit.signal);
  }
}
