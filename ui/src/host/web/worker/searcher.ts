// Runs searches in slices: nothing can interrupt a busy worker, so it must pause to hear a stop.

import dataAddress from "../../../../../src-tauri/crates/engine/data/engine.bin?url";
import { Latest, pause } from "../../../async";
import { WebEngine, type Work } from "../wasm/mancala_web";
import { download } from "./download";

/** How long to search between two looks at the messages. */
const BURST_MS = 3;
/** For a browser that blurs its clock against fingerprinting. */
const BURST_STEPS = 64;
/** How long Master waits for its book before it guesses, and says so. */
const BOOK_WAIT_MS = 8000;

export class Searcher {
  private readonly engine = WebEngine.forApp();
  private readonly channel = new MessageChannel();
  private readonly paused: (() => void)[] = [];
  private readonly stops = new Latest();
  private latest: Work | undefined;
  private data: Promise<void> | undefined;

  constructor() {
    this.channel.port1.onmessage = () => this.paused.shift()?.();
  }

  /** Aborts at the next `stop`. */
  stopSignal(): AbortSignal {
    return this.stops.signal;
  }

  stop(): void {
    this.stops.next();
  }

  /** Without its data the engine is only weaker, so a failure just leaves it to the next search. */
  loadData(): Promise<void> {
    this.data ??= download(dataAddress).then((bytes) => {
      if (!bytes || !this.engine.loadData(bytes)) this.data = undefined;
    });
    return this.data;
  }

  /** Leaves its answer in `work`. Gives false if a stop or a later search has ended it. */
  async search(work: Work, stopped: AbortSignal): Promise<boolean> {
    this.latest = work;
    const isWanted = (): boolean => this.latest === work && !stopped.aborted;
    // Only time spent here counts, so a tab that was frozen halfway still gives its full answer.
    let timeLeft = work.timeLimitMs ?? Number.POSITIVE_INFINITY;
    if (work.timeLimitMs !== undefined) {
      const waited = await this.waitForData(work.needsBook ? BOOK_WAIT_MS : timeLeft / 2, stopped);
      timeLeft -= Math.min(waited, timeLeft / 2);
    }
    if (!isWanted()) return false;

    this.engine.begin(work);
    while (isWanted()) {
      const start = performance.now();
      let steps = 0;
      let done: boolean;
      do done = this.engine.step();
      while (!done && ++steps < BURST_STEPS && performance.now() - start < BURST_MS);
      timeLeft -= performance.now() - start;
      if (done || (timeLeft <= 0 && !this.engine.owesProof())) {
        this.engine.finish(work);
        return true;
      }
      await this.pause();
    }
    return false;
  }

  /** Gives the time that it waited. */
  private async waitForData(mostMs: number, stopped: AbortSignal): Promise<number> {
    const start = performance.now();
    await Promise.race([this.loadData(), pause(mostMs, stopped)]);
    return performance.now() - start;
  }

  /** A message to itself: a timer would be stretched to 4 ms, and far more in a hidden tab. */
  private pause(): Promise<void> {
    return new Promise((resume) => {
      this.paused.push(resume);
      this.channel.port2.postMessage(null);
    });
  }
}
