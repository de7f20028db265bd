// The page's end of one worker, for as long as that worker lives.

import { proxy, wrap } from "comlink";
import type { Failure } from "../../generated/Failure";
import { hostFailure } from "./failure";
import type { Now, WorkerApi } from "./worker-api";

const PING_MS = 1000;
/** Counted in pings and not in time, which also passes while a tab is frozen. */
const MOST_UNANSWERED = { loading: 120, running: 5 };

export class Connection {
  private state: "loading" | "running" | "lost" = "loading";
  private readonly worker = new Worker(new URL("./worker/session-worker.ts", import.meta.url), {
    type: "module",
  });
  private readonly remote = wrap<WorkerApi>(this.worker);
  private readonly waiting = new Set<(failure: Failure) => void>();
  private pings: number | undefined;
  private unanswered = 0;

  constructor(onSaved: () => void) {
    this.worker.onerror = (event) => this.abandon(event.message ?? "the worker did not load");
    void this.remote.onSaved(proxy(onSaved));
    this.ping();
  }

  get isLost(): boolean {
    return this.state === "lost";
  }

  call(command: string, args: object): Promise<unknown> {
    // A browser that is short of memory ends a worker without any event.
    this.pings ??= window.setInterval(() => this.checkAlive(), PING_MS);
    // Half an emoji, as a length limit can leave in a name, is not text that Rust can hold.
    const json = JSON.stringify(args, (_, it) => (typeof it === "string" ? it.toWellFormed() : it));
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.remote
        .call(command, json, now())
        .then((reply) => resolve(JSON.parse(reply)))
        .catch((error) =>
          typeof error === "string" ? reject(JSON.parse(error)) : this.abandon(error),
        )
        .finally(() => this.waiting.delete(reject));
    });
  }

  noteUnsavedLost(): void {
    this.remote.noteUnsavedLost().catch((error) => this.abandon(error));
  }

  stop(): void {
    this.remote.stop().catch((error) => this.abandon(error));
  }

  loadEngineData(): void {
    this.remote.loadEngineData().catch((error) => this.abandon(error));
  }

  private checkAlive(): void {
    if (this.state === "lost" || this.waiting.size === 0) {
      clearInterval(this.pings);
      this.pings = undefined;
    } else if (this.unanswered < MOST_UNANSWERED[this.state]) {
      this.ping();
    } else {
      this.abandon("the worker does not answer");
    }
  }

  private ping(): void {
    this.unanswered++;
    this.remote.ping().then(
      () => {
        this.unanswered = 0;
        if (this.state === "loading") this.state = "running";
      },
      (error) => this.abandon(error),
    );
  }

  private abandon(cause: unknown): void {
    const failure = hostFailure(this.state === "loading" ? "downloadFailed" : "restarted", cause);
    this.state = "lost";
    this.worker.terminate();
    for (const reject of this.waiting) reject(failure);
    this.waiting.clear();
  }
}

function now(): Now {
  const [entropy = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return { unixMs: Date.now(), entropy };
}
