// What every test of the web app starts with: a host, a fixed clock and seed, and a watch that
// fails the test on any error in the console or any request to another origin.

import {
  type BrowserContext,
  test as base,
  expect,
  type Page,
  type TestInfo,
} from "@playwright/test";
import { unpainted, whilePainted } from "./paint.ts";
import { Site } from "./site.ts";
import { saveWith, storeDocuments } from "./storage.ts";
import { unhurried } from "./unhurried.ts";

export { gameWith, saveWith, storedDocuments, storedSave } from "./storage.ts";
export { expect };

/** Waits until the app is playable, and wholly cached for offline use. */
export async function cached(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

interface Opening {
  /** A document or its text; null for a first launch. By default, `saveWith()`. */
  save?: object | string | null;
  backup?: object | string;
  query?: string;
}

interface Fixtures {
  /** When the test's clock starts. `page.clock` can change it, for the session too. */
  now: string;
  /** The seed of every game that is dealt. */
  seed: number;
  /** Whether the browser grants persistent storage. */
  durable: boolean;
  /** Whether taps keep their real times, so that the app may find some of them stray. */
  hurried: boolean;
  /** Whether the page goes unpainted, to save processor time. */
  thrifty: boolean;
  /** Whether there are service workers. A thrifty test has them only if it is tagged @offline. */
  cachesApp: boolean;
  site: Site;
  /** What the watch has seen. A test that expects a problem asserts it, then empties the list. */
  problems: string[];
  /** Stores a save, then opens the app in `page`. */
  open(opening?: Opening): Promise<void>;
}

export const test = base.extend<Fixtures>({
  now: ["2027-01-15T12:00:00Z", { option: true }],
  seed: [1, { option: true }],
  durable: [true, { option: true }],
  hurried: [false, { option: true }],
  thrifty: [false, { option: true }],
  cachesApp: [
    ({ thrifty }, use, { tags }) => use(!thrifty || tags.includes("@offline")),
    { option: true },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    await site.close();
  },

  problems: [
    async ({ context, site, now, seed, durable, hurried, thrifty, cachesApp }, use, info) => {
      if (!hurried) await context.addInitScript(unhurried);
      if (thrifty) await context.addInitScript(unpainted);
      if (!cachesApp) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      await fixWorld(context, { now, seed, durable });
      const problems = watch(context, site);
      await use(problems);
      if (info.status !== info.expectedStatus) await keepPictures(context, info);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  open: async ({ page, site }, use) => {
    await use(async ({ save = saveWith(), backup, query = "" } = {}) => {
      const text = (document) =>
        typeof document === "string" ? document : JSON.stringify(document);
      const given = Object.entries({ save, backup }).filter(([, document]) => document != null);
      if (given.length > 0) {
        await page.goto(site.blankUrl);
        // Or a review that this tab has shown would open over the new save.
        await page.evaluate(() => sessionStorage.clear());
        await storeDocuments(page, Object.fromEntries(given.map(([k, v]) => [k, text(v)])));
      }
      await page.goto(site.url + query);
    });
  },
});

/** The page gives the worker its time and seeds, so fixing them here fixes the session's too. */
async function fixWorld(context: BrowserContext, { now, seed, durable }) {
  await context.addInitScript(
    ({ offset, seed, durable }) => {
      const realNow = Date.now;
      // Only `Date.now` is shifted: Playwright's own clock would also replace timers and frames.
      if (realNow.toString().includes("[native code]")) Date.now = () => realNow() + offset;
      const random = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (array) =>
        array instanceof BigUint64Array ? array.fill(BigInt(seed)) : random(array);
      if (navigator.storage) {
        navigator.storage.persist = async () => durable;
        navigator.storage.persisted = async () => durable;
      }
    },
    { offset: Date.parse(now) - Date.now(), seed, durable },
  );
}

async function keepPictures(context: BrowserContext, info: TestInfo) {
  for (const [index, page] of context.pages().entries()) {
    const path = info.outputPath(`failed-${index}.png`);
    // The page may be what has failed.
    await whilePainted(page, () => page.screenshot({ path, timeout: 5000 })).catch(() => {});
  }
}

function watch(context: BrowserContext, site: Site) {
  const problems: string[] = [];
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`console: ${message.text()}`);
  });
  context.on("weberror", (failure) => problems.push(`uncaught: ${failure.error().stack}`));
  context.on("request", (request) => {
    const isOwn = new URL(request.url()).origin === new URL(site.url).origin;
    if (!isOwn) problems.push(`foreign request: ${request.url()}`);
  });
  return problems;
}
