// Runs searches in slices: nothing can interrupt a busy worker, so it must pause to hear a stop.

import kalahData from "../../../../../src-tauri/crates/engine/data/kalah.bin?url";
import mangalaData from "../../../../../src-tauri/crates/engine/data/mangala.bin?url";
import owareData from "../../../../../src-tauri/crates/engine/data/oware.bin?url";
import { Latest, pause } from "../../../async";
import type { Work } from "../wasm/mancala_web";
import loadModule, { WebEngine } from "../wasm/mancala_web_engine";
import moduleAddress from "../wasm/mancala_web_engine_bg.wasm?url";
import { download, moduleOnDemand } from "./download";

/** How long to search between two looks at the messages. */
const BURST_MS = 3;
/** For a browser that blurs its clock against fingerprinting. */
const BURST_STEPS = 64;
/** How long Master waits for its book before it guesses, and says so. */
const BOOK_WAIT_MS = 8000;

function dataAddress(rules?: string): string {
  if (rules === "mangala") return mangalaData;
  return rules === "oware" ? owareData : kalahData;
}

export class Searcher {
  private readonly channel = new MessageChannel();
  private readonly paused: (() => void)[] = [];
  private readonly stops = new Latest();
  private latest: Work | undefined;
  private readonly loadEngine = moduleOnDemand(moduleAddress, loadModule, () => WebEngine.forApp());
  private readonly data = new Map<string, Promise<void>>();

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
  loadData(rules?: string): Promise<void> {
    const address = dataAddress(rules);
    const loading =
      this.data.get(address) ??
      Promise.all([this.loadEngine(), download(address)])
        .then(([engine, bytes]) => bytes !== undefined && engine.loadData(bytes))
        .catch(() => false)
        .then((isLoaded) => {
          if (!isLoaded) this.data.delete(address);
        });
    this.data.set(address, loading);
    return loading;
  }

  /** Gives the answer, or `undefined` if a stop or a later search has ended this one. */
  async search(work: Work, stopped: AbortSignal): Promise<string | undefined> {
    this.latest = work;
    const isWanted = (): boolean => this.latest === work && !stopped.aborted;
    // Only time spent here counts, so a tab that was frozen halfway still gives its full answer.
    let timeLeft = work.timeLimitMs ?? Number.POSITIVE_INFINITY;
    if (work.timeLimitMs !== undefined) {
      const start = performance.now();
      const patience = pause(work.needsBook ? BOOK_WAIT_MS : timeLeft / 2, stopped);
      await Promise.race([this.loadData(work.rules), patience]);
      timeLeft -= Math.min(performance.now() - start, timeLeft / 2);
    }
    const engine = await this.loadEngine();
    if (!isWanted() || work.task === undefined) return undefined;

    engine.begin(work.task);
    while (isWanted()) {
      const start = performance.now();
      let steps = 0;
      let done: boolean;
      do done = engine.step();
      while (!done && ++steps < BURST_STEPS && performance.now() - start < BURST_MS);
      timeLeft -= performance.now() - start;
      if (done || (timeLeft <= 0 && !engine.owesProof())) return engine.answer();
      await this.pause();
    }
    return undefined;
  }

  /** A message to itself: a timer would be stretched to 4 ms, and far more in a hidden tab. */
  private pause(): Promise<void> {
    return new Promise((resume) => {
      this.paused.push(resume);
      this.channel.port2.postMessage(null);
    });
  }
}
