// The UI's line to the session: it sends commands, and keeps the latest view.

import { queue } from "../async";
import type { Preferences } from "../generated/Preferences";
import type { Update } from "../generated/Update";
import type { View } from "../generated/View";
import type { Args, Command, Host, Reply } from "../host/host";
import { toast } from "../kit/toast";
import { asFailure, failureSentence } from "./failure";

type Change = { [C in Command]: Reply<C> extends Update ? C : never }[Command];

export class Client {
  /** Commands run side by side. Each of these finds what the one before has left. */
  readonly inOrder = queue();
  /** The engine has one search, and a new one ends the last. Those that can wait, wait here. */
  readonly searches = queue();
  private readonly listeners = new Set<(update: Update) => void>();

  constructor(
    readonly host: Host,
    private latest: Update,
  ) {
    host.onOutsideChange(() => this.refresh());
  }

  get view(): View {
    return this.latest.view;
  }

  get revision(): number {
    return this.latest.revision;
  }

  /** Calls `listener` now and after every change, until `signal` aborts. */
  watch(listener: (update: Update) => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener("abort", () => this.listeners.delete(listener));
    listener({ ...this.latest, events: [] });
  }

  /** Gives `undefined` for a refused command, once the player knows whatever they need to. */
  async ask<C extends Command>(command: C, args: Args<C>): Promise<Reply<C> | undefined> {
    try {
      return await this.host.call(command, args);
    } catch (error) {
      const failure = asFailure(error);
      const isOvertaken = failure.code === "staleRevision" || failure.code === "stopped";
      if (!isOvertaken) toast(failureSentence(failure, command));
      // Another tab, or a worker that was started afresh, may have moved on.
      if (failure.code !== "stopped" && command !== "get_view") await this.refresh();
      return undefined;
    }
  }

  /** Like `ask`, for a command that changes the view. */
  async send<C extends Change>(command: C, args: Args<C>): Promise<Update | undefined> {
    const before = this.latest;
    const update = (await this.ask(command, args)) as Update | undefined;
    // Commands run side by side, so an answer can arrive after a newer one.
    const isOvertaken = update && before !== this.latest && update.revision < this.revision;
    if (update && !isOvertaken) this.accept(update);
    return update;
  }

  refresh(): Promise<unknown> {
    return this.send("get_view", {});
  }

  prefer(change: (now: Preferences) => Partial<Preferences>): Promise<unknown> {
    return this.inOrder(() => {
      const now = this.view.preferences;
      return this.send("set_preferences", { preferences: { ...now, ...change(now) } });
    });
  }

  private accept(update: Update): void {
    this.latest = update;
    for (const listener of [...this.listeners]) listener(update);
  }
}
