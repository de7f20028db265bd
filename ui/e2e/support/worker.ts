// The built worker: without the interface, behind its back, or without its time limits.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Site } from "./site.ts";

const COMLINK = readFileSync(
  createRequire(import.meta.url).resolve("comlink/dist/umd/comlink.js"),
  "utf8",
);

/** Opens an empty page in which `call(command, args, date?)` and `stop()` reach a new worker. */
export async function startBareWorker(page: Page, site: Site) {
  const script = readdirSync(join(site.folder, "assets")).find((name) =>
    name.startsWith("session-worker"),
  );
  await page.goto(site.blankUrl);
  await page.evaluate((address) => {
    globalThis.sessionWorker = new Worker(address, { type: "module" });
  }, `${site.url}assets/${script}`);
  await joinWorker(page);
}

/** A page's first script, after which `joinWorker` reaches the worker that the app starts. */
export function noteWorker() {
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      globalThis.sessionWorker = this;
    }
  };
}

/** Each call has the next seed, from `firstSeed` on. */
export async function joinWorker(page: Page, firstSeed = 0) {
  await page.waitForFunction(() => globalThis.sessionWorker);
  await page.evaluate(COMLINK);
  await page.evaluate((firstSeed) => {
    const worker = Comlink.wrap(sessionWorker);
    let seed = BigInt(firstSeed);
    globalThis.stop = () => worker.stop();
    globalThis.call = (command, args = {}, date = "2027-01-15") =>
      worker
        .call(command, JSON.stringify(args), { unixMs: Date.parse(date), entropy: seed++ })
        .then(JSON.parse, (error) => {
          throw typeof error === "string" ? JSON.parse(error) : error;
        });
  }, firstSeed);
}

/**
 * Stops the clock of each worker that `page` starts from now on, so that a search ends only with
 * its proof or a stop, however slow or fast it is. The function returned starts the clock again.
 */
export async function stopWorkerClock(page: Page) {
  let stopped: Promise<unknown>;
  // The page's messages wait until the clock has stopped.
  await page.addInitScript(() => {
    const clockStopped = new Promise((resolve) => {
      globalThis.onClockStopped = resolve;
    });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      clockStopped.then(() => postMessage.apply(this, message));
    };
  });
  page.on("worker", (worker) => {
    stopped = worker
      .evaluate(() => {
        globalThis.realTimeout = setTimeout.bind(globalThis);
        globalThis.setTimeout = () => 0;
        performance.now = () => 0;
      })
      .then(() => page.evaluate(() => onClockStopped()));
  });
  return async () => {
    await stopped;
    await page.workers()[0].evaluate(() => {
      globalThis.setTimeout = realTimeout;
      delete performance.now;
    });
  };
}
