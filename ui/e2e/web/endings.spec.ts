// A game's end is shown, and stays true whatever happens after it.

import { expect, gameWith, saveWith, storedSave, test } from "../support/fixtures.ts";
import { layoutFaults } from "../support/layout.ts";
import { control, position, press, ready, sow } from "../support/player.ts";
import { saveOf, WHOLE_GAME } from "../support/scenes.ts";

const ALL_BUT_ONE = WHOLE_GAME.slice(0, -1);

test("Restart during the last move shows the result, which a reset then keeps true", async ({
  page,
  open,
}) => {
  const games = { classic: gameWith({ moves: ALL_BUT_ONE }) };
  await open({ save: saveWith({ games, preferences: { speed: "slow", tutorialOffered: true } }) });
  await ready(page);
  // With no frames the move stays in the air for as long as the test needs.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Element.prototype.animate = new Proxy(Element.prototype.animate, {
      apply: (...call) => Object.assign(Reflect.apply(...call), { playbackRate: 0 }),
    });
  });
  await page.keyboard.press("6");
  await expect.poll(async () => (await storedSave(page)).recent.length).toBe(1);
  await expect(page.locator("#board")).toHaveAttribute("aria-busy", "true");
  await page.keyboard.press("r");
  await expect(page.locator(".result")).toContainText("You win");
  expect((await storedSave(page)).games.classic.line.moves).toBe(WHOLE_GAME);

  await page.reload();
  await expect(page.locator(".result")).toContainText("Silver, for winning");
  await press(page, "menu", "records", "tables");
  await expect(page.getByRole("rowheader")).toHaveText(["Easy"]);
  await press(page, "reset-records", "confirm", "page-recent");
  await expect(page.locator("dialog[open]")).toContainText("Finished games wait here");
  await press(page, "close");
  await expect(page.locator(".result [data-earned=true]")).toHaveCount(0);
  await expect(page.locator(".result")).not.toContainText("Silver, for");
});

test("a notice waits for the last move to end, and then covers no score", async ({
  page,
  open,
}) => {
  const games = { classic: gameWith({ moves: ALL_BUT_ONE, help: { hint: true } }) };
  await open({ save: saveWith({ games, preferences: { speed: "fast", tutorialOffered: true } }) });
  await ready(page);
  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.evaluate(() => {
    navigator.share = async ({ text }) => void Object.assign(window, { shared: text });
    const note = () => {
      window.cameWithResult ??= document.querySelector(".result") !== null;
    };
    new MutationObserver(note).observe(document.querySelector("#notices"), {
      childList: true,
      subtree: true,
    });
  });
  await sow(page, "6");
  await expect(page.locator("[data-notice=storageFull]")).toBeVisible();
  expect(await page.evaluate(() => cameWithResult)).toBe(true);
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await press(page, "share");
  await expect.poll(() => page.evaluate(() => window.shared)).toContain("by 2! With hints.");
});

test("a finished game keeps its names when new ones are typed or sides are swapped", async ({
  page,
  open,
}) => {
  const game = gameWith({ moves: ALL_BUT_ONE, level: null, names: ["Ann", "Bo"] });
  const save = saveOf("twoPlayers", game);
  await open({ save: { ...save, preferences: { ...save.preferences, names: game.names } } });
  await sow(page, "6");
  await press(page, "chip");
  await control(page, "name-bottom").fill("Bo");
  await expect.poll(async () => (await storedSave(page)).preferences.names).toEqual(["Bo", "Bo"]);
  await press(page, "close");
  await expect(page.locator(".result")).toContainText("Ann wins");
  await press(page, "swap");
  await expect(page.getByRole("button", { name: "Bo (2)'s pit 1, 4 stones" })).toBeVisible();
  await press(page, "menu", "records", "page-recent");
  await expect(control(page, "game-0")).toContainText("Ann wins by 2");
});

test("over midnight, Choose a game and a return to the app both move on to today", async ({
  page,
  open,
}) => {
  const day = { tries: 1, first: 6, best: 6 };
  const save = saveOf("daily", null);
  save.records = { ...save.records, daily: { ...save.records.daily, days: { "2027-01-15": day } } };
  await page.clock.install();
  await open({ save });
  await press(page, "chip");
  await expect(page.locator("dialog[open]")).toContainText("Today's best: Won by 6.");
  await page.clock.fastForward("12:01:00");
  await expect(control(page, "mode-daily")).toHaveAccessibleName(/Not played/);
  await expect(page.locator("dialog[open]")).not.toContainText("Today's best");
  await press(page, "play");
  await expect(control(page, "chip")).toContainText("Jan 16");

  await sow(page, "1");
  const begun = await position(page);
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 86_400_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("dialog[open]")).toContainText("Which daily board?");
  expect(await position(page)).toBe(begun);
  await press(page, "cancel", "restart");
  await expect(page.locator("dialog[open]")).toContainText("so you get today's board");
  await press(page, "confirm");
  await expect(control(page, "chip")).toContainText("Jan 17");
});

test("a game is called decided once a store has over half, and still plays on", async ({
  page,
  open,
}) => {
  const game = gameWith({ position: "2,2,1,0,1,3:24/2,2,2,2,2,2:3/b", level: null });
  await open({ save: saveOf("practice", game) });
  await sow(page, "1");
  await sow(page, "1");
  await expect(page.locator("#announcer")).not.toContainText("over half");
  await sow(page, "6");
  await expect(page.locator("#caption")).toContainText("Player 1 has over half of the stones");
  await sow(page, "2");
  await expect(page.locator("#announcer p", { hasText: "over half" })).toHaveCount(1);
  await expect(page.locator("[data-pit=store][data-mark]")).toHaveAttribute("data-side", "bottom");
});
