// The parts that features share, and the stack of screens.

import { Latest } from "../async";
import { onBack } from "../kit/back";
import { closeSheets } from "../kit/sheet";
import { toast } from "../kit/toast";
import { t } from "../locales";
import type { Stage } from "../stage/stage";
import type { Client } from "./client";
import type { ModeHooks, Modes } from "./modes";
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
  onQuietChange = (): void => {};
  private quiet = false;
  private readonly stack: { screen: Screen; leaveHistory: () => void }[] = [];
  private readonly requests = new Latest();
  private readonly visits = new Latest();

  constructor(
    readonly client: Client,
    readonly stage: Stage,
    private readonly modes: Modes<App>,
    private readonly features: Partial<Features>,
    private readonly fetchTheRest: () => Promise<{ FEATURES: Partial<Features> }>,
  ) {}

  /** What the mode on the board does in its own way. */
  get mode(): ModeHooks<App> {
    return this.modes[this.client.view.game.mode] ?? {};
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
    const request = this.requests.next();
    if (!this.features[name]) {
      document.body.classList.add("fetching");
      const rest = await this.fetchTheRest().catch(() => toast(t("failure-downloadFailed")));
      document.body.classList.remove("fetching");
      Object.assign(this.features, rest?.FEATURES);
      // On a slow network the player may have asked again, or for something else.
      if (request.aborted) return;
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
    const top = this.stack.at(-1);
    if (top) top.screen = screen;
    closeSheets();
    this.enter(screen);
  }

  isShowing(screen: Screen): boolean {
    return this.stack.at(-1)?.screen === screen;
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
    const top = this.stack.at(-1);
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
    const visit = this.visits.next();
    this.stage.takeOver();
    this.client.host.stop();
    document.body.dataset.screen = screen.name;
    this.isQuiet = false;
    this.stage.setWaiting(false);
    this.stage.showPanel(null);
    this.stage.showResult(null);
    screen.enter(visit);
  }
}
