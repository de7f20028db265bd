// A start that is slow or fails, and a worker that is lost.

import { expect, gameWith, saveWith, storedSave, test } from "../support/fixtures.ts";
import { position, press, ready, sow } from "../support/player.ts";
import { stopWorkerClock } from "../support/worker.ts";

const PORTAL = "<!doctype html><title>Sign in to this network</title>";

const begun = saveWith({ games: { classic: gameWith({ moves: "3" }) } });

const tryAgain = (page) => page.locator("#start").getByText("Try again", { exact: true });

/** What the start screen says when it has been up for `ms`. */
async function saysAfter(page, ms: number) {
  await page.evaluate((ms) => {
    for (const animation of document.getAnimations()) animation.currentTime = ms;
  }, ms);
  return page.locator("#start").innerText();
}

test("a slow start says so, then offers Try again, and still finishes", async ({ page, site }) => {
  let arrive: () => void;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  site.rewrite = (name, content) =>
    name.endsWith(".wasm") ? arrival.then(() => content) : content;
  // Held from the first, so that no animation is over before the test looks.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.goto(site.url);
  expect(await saysAfter(page, 100)).toBe("");
  expect(await saysAfter(page, 1000)).toBe("Loading Mancala…");
  expect(await saysAfter(page, 11_000)).toMatch(/taking a long time.*Try again$/s);
  arrive();
  await ready(page);
  await expect(page.locator("#start")).toHaveCount(0);
});

test("Try again recovers from a portal's answer for any file", async ({ page, site, problems }) => {
  const query = "?daily=1";
  const answerFor = (file: RegExp) => {
    site.rewrite = (name, content) => (file.test(name) ? PORTAL : content);
  };
  answerFor(/index-.*js$/);
  await page.goto(site.url + query);
  expect(await saysAfter(page, 11_000)).toContain("Try again");
  for (const file of [/session-worker/, /wasm$/]) {
    answerFor(file);
    await Promise.all([page.waitForEvent("load"), tryAgain(page).click()]);
    await expect(page.locator("#start [role=alert]")).toHaveText(
      /^Mancala could not be downloaded/,
    );
  }
  answerFor(/^$/);
  problems.length = 0;
  await tryAgain(page).click();
  await expect.poll(() => position(page)).toBe("4,5,3,3,6,3:0/4,5,3,3,6,3:0/b");
});

test("an old browser is told what it needs", async ({ page, site }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(site.url);
  await expect(page.locator("#start [role=alert]")).toContainText("needs Safari 16.4");

  // One so old that it knows neither the property in the style nor the language of the script.
  site.rewrite = (name, content) => {
    if (name.endsWith(".css")) return `${content}`.replaceAll("accent-color", "unknown");
    return name.endsWith(".js") ? "" : content;
  };
  await page.reload();
  expect(await saysAfter(page, 11_000)).toMatch(/^This browser is too old[^\n]*$/);
});

test("a worker that breaks is replaced, and the game goes on", async ({ page, open }) => {
  await open({ save: begun });
  await ready(page);
  await page.workers()[0].evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.keyboard.press("1");
  await expect(page.locator("#toast")).toContainText("Mancala had to restart");
  await sow(page, "1");
  expect((await storedSave(page)).games.classic.line.moves).toMatch(/^31/);
});

test("a worker that ends in silence is replaced, and the computer moves", async ({
  page,
  open,
}) => {
  const row = "8,8,8,8,8,8,8:0";
  const game = gameWith({ position: `${row}/${row}/t`, level: "master" });
  const restartClock = await stopWorkerClock(page);
  await open({ save: saveWith({ mode: "practice", games: { practice: game } }) });
  await expect.poll(() => position(page)).toBe(game.line.position);
  const successor = page.waitForEvent("worker");
  await page.workers()[0].evaluate(() => void realTimeout(close));
  await successor;
  await restartClock();
  await ready(page);
  expect(await position(page)).toMatch(/b$/);
});

test("a sheet that is slow to arrive gives way to one asked for since", async ({
  page,
  site,
  open,
}) => {
  let arrive: () => void;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  site.rewrite = (name, content) =>
    /later-features.*js$/.test(name) ? arrival.then(() => content) : content;
  await open();
  await press(page, "menu", "settings");
  await expect(page.locator("body")).toHaveClass(/fetching/);
  await press(page, "chip");
  arrive();
  await ready(page);
  await expect(page.locator("dialog[open]")).toHaveCount(1);
  await expect(page.locator("[data-action=mode-classic]")).toBeVisible();
});

test("the board opens without the engine, and a later search fetches it again", async ({
  page,
  site,
  problems,
}) => {
  site.rewrite = (name, content) => (/engine_bg.*wasm$/.test(name) ? PORTAL : content);
  await page.goto(site.url);
  await ready(page);
  await press(page, "hint");
  await expect(page.getByText(/^Mancala could not be downloaded/).first()).toBeVisible();
  site.rewrite = (_, content) => content;
  problems.length = 0;
  await press(page, "hint");
  await expect(page.locator("[data-mark=hint]")).toHaveCount(1);
});
