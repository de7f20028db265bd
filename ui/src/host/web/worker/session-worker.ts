// The worker: serves the page's commands with the session and the engine.

import { expose } from "comlink";
import avalanche from "../../../../../src-tauri/crates/puzzles/data/avalanche.txt?url";
import mangala from "../../../../../src-tauri/crates/puzzles/data/mangala.txt?url";
import oware from "../../../../../src-tauri/crates/puzzles/data/oware.txt?url";
import kalah from "../../../../../src-tauri/crates/puzzles/data/puzzles.txt?url";
import type { Failure } from "../../../generated/Failure";
import type { PuzzleGame } from "../../../generated/PuzzleGame";
import loadModule, { stoppedFailure, type Work } from "../wasm/mancala_web";
import moduleAddress from "../wasm/mancala_web_bg.wasm?url";
import loadReaderModule, { listReadings } from "../wasm/mancala_web_reader";
import readerAddress from "../wasm/mancala_web_reader_bg.wasm?url";
import type { Now, WorkerApi } from "../worker-api";
import { download, moduleOnDemand } from "./download";
import { Searcher } from "./searcher";
import { StoredSession } from "./stored-session";

const PUZZLE_SETS: Record<PuzzleGame, string> = { kalah, mangala, oware, avalanche };

let reportSaved = (): void => {};

const load = (cache: RequestCache): Promise<unknown> =>
  loadModule({ module_or_path: fetch(moduleAddress, { cache }) });

const loaded = load("default")
  // The browser may have cached what a captive portal sent in the module's place.
  .catch(() => load("reload"))
  .then(() => ({ stored: new StoredSession(() => reportSaved()), searcher: new Searcher() }));

const loadReader = moduleOnDemand(readerAddress, loadReaderModule, () => listReadings);

expose({
  ping: async () => void (await loaded),
  onSaved(listener) {
    reportSaved = listener;
  },
  noteUnsavedLost: async () => (await loaded).stored.noteUnsavedLost(),
  call,
  stop: async () => (await loaded).searcher.stop(),
  loadEngineData: async () => (await loaded).searcher.loadData(),
} satisfies WorkerApi);

async function call(command: string, args: string, now: Now): Promise<string> {
  if (command === "list_readings") return (await loadReader())(args);
  const { stored, searcher } = await loaded;
  const arrived = performance.now();
  // Taken now, so that a stop also reaches a search that is still waiting for the storage.
  const stopped = searcher.stopSignal();
  let result: string | Work = await begin(stored, command, args, now);
  while (typeof result !== "string") {
    const work: Work = result;
    try {
      const answer = await searcher.search(work, stopped);
      if (answer === undefined) throw stoppedFailure();
      const later = { ...now, unixMs: now.unixMs + performance.now() - arrived };
      result = await stored.run(later, (session) => session.answer(work, answer));
    } finally {
      work.free();
    }
  }
  return result;
}

/** The session refuses a command that needs a game's puzzles until it has been given them. */
async function begin(
  stored: StoredSession,
  command: string,
  args: string,
  now: Now,
): Promise<string | Work> {
  try {
    return await stored.run(now, (session) => session.apply(command, args));
  } catch (error) {
    const refusal = typeof error === "string" ? (JSON.parse(error) as Failure) : undefined;
    if (refusal?.code !== "puzzlesMissing") throw error;
    // The browser may have cached what a captive portal sent in their place.
    const file = await download(PUZZLE_SETS[refusal.args.game], "reload");
    const puzzles = new TextDecoder().decode(file);
    return stored.run(now, (session) => {
      session.loadPuzzles(puzzles);
      return session.apply(command, args);
    });
  }
}
