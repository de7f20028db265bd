// What a first visit downloads, and how soon the board can be played.

import { cached, test } from "../../e2e/support/fixtures.ts";
import { ready } from "../../e2e/support/player.ts";
import { report, summary } from "./figures.ts";

const SLOWDOWN = 4;
const VISITS = 7;
const QUIET_MS = 1000;

const kilobytes = (files, wanted = /./) =>
  files.reduce((sum, { name, bytes }) => sum + (wanted.test(name) ? bytes : 0), 0) / 1000;

test("first load", async ({ page, site }) => {
  site.compress = true;
  // Held back, so that all the page fetches for itself comes first.
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  site.rewrite = (name, content) => (name === "sw.js" ? released.then(() => content) : content);
  await page.goto(site.url);
  await ready(page);
  await page.waitForTimeout(QUIET_MS);
  const first = site.sent.splice(0);
  release();
  await cached(page);
  report("A first visit, in gzipped KB", {
    "script and style": kilobytes(first, /\.(js|css)$/),
    WebAssembly: kilobytes(first, /\.wasm$/),
    words: kilobytes(first, /language/),
    icons: kilobytes(first, /\.(png|svg)$/),
    "first load, all files": kilobytes(first),
    "cached afterwards for offline use": kilobytes(site.sent),
    "  of which the engine's data": kilobytes(site.sent, /\.bin$/),
  });
});

/** Notes in `timing` when the board became playable, and how long it waited for the worker. */
function watchStart() {
  const wait = {};
  globalThis.Worker = class extends Worker {
    postMessage(message) {
      wait.from ??= performance.now();
      this.addEventListener("message", ({ timeStamp }) => {
        wait.to ??= timeStamp;
      });
      super.postMessage(message);
    }
  };
  globalThis.timing = new Promise((resolve) => {
    const drawn = () => resolve({ playable: performance.now(), worker: wait.to - wait.from });
    new MutationObserver(() => {
      const isReady = document.querySelector("#board")?.ariaBusy === "false";
      if (isReady) requestAnimationFrame(() => setTimeout(drawn));
    }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  });
}

test("time to playable", async ({ browser, site }) => {
  site.compress = true;
  const [first, later] = [[], []];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage();
    await page.addInitScript(watchStart);
    await page.goto(site.blankUrl);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    for (const timings of [first, later]) {
      await page.goto(site.url);
      timings.push(await page.evaluate(() => timing));
      await cached(page);
    }
    await page.close();
  }
  // Chromium slows only a page's main thread, so the wait for the worker is shown as well.
  report(`Milliseconds until playable, at ${SLOWDOWN}x slowdown`, {
    "first visit": summary(first.map(({ playable }) => playable)),
    "  of which the worker": summary(first.map(({ worker }) => worker)),
    "later visit": summary(later.map(({ playable }) => playable)),
    "  of which its worker": summary(later.map(({ worker }) => worker)),
  });
});
