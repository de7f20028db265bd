// Taps that nobody meant do nothing, and quick ones that are meant all count.

import { centreOf, finger } from "../support/finger.ts";
import { expect, gameWith, saveWith, storedSave, test } from "../support/fixtures.ts";
import { control, openScene, pit, position, ready } from "../support/player.ts";
import { SCENES, saveOf, WHOLE_GAME } from "../support/scenes.ts";

const SIDEWAYS = { width: 844, height: 390 };
const ORIENTATIONS = { upright: { width: 390, height: 844 }, "on its side": SIDEWAYS };
const CONTROLS = ":is(button, summary):not(.unseen, [data-repeats]):visible";
/** Every scene together takes too long for CI: `./dev test taps` runs the others too. */
const IN_THE_SOAK = [
  "start",
  "result-lost",
  "daily",
  "link",
  "lesson",
  "sheet-menu",
  "sheet-leave",
];

test.use({
  hurried: true,
  contextOptions: { reducedMotion: "no-preference" },
  permissions: ["clipboard-read", "clipboard-write"],
});

const byKeyboard = (page, action) => control(page, action).press("Enter");
const moves = async (page) => (await storedSave(page)).games.twoPlayers?.line.moves ?? "";

async function state(page) {
  const shown = await page.evaluate(() => {
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    return {
      screen: document.body.dataset.screen,
      board: document.querySelector("#board").dataset.position,
      sheets: all("dialog[open]", (sheet) => sheet.ariaLabel),
      chosen: all(
        "[aria-pressed=true], [aria-checked=true], [open] > summary",
        (element) => element.dataset.action,
      ),
    };
  });
  // Daily's targets are saved whenever they are found.
  return { ...shown, save: { ...(await storedSave(page)), targets: null } };
}

/** Runs in the page. The computer does not move behind a sheet, so its board stays busy. */
function isAtRest() {
  const board = document.querySelector<HTMLElement>("body:not(.fetching) #board");
  const isHeld = document.querySelector("dialog[open]") && board?.textContent.includes("Thinking");
  return board?.ariaBusy === "false" || isHeld;
}

/** The state, once it has stopped changing. */
async function settled(page) {
  let now = await state(page);
  await expect(async () => {
    await page.waitForFunction(isAtRest);
    const before = now;
    now = await state(page);
    expect(now).toEqual(before);
  }).toPass({ intervals: [0] });
  return now;
}

/**
 * The second tap is stamped 160 ms after the first, and sent once all that the first brings up is
 * under the finger. Gives the state after one tap.
 */
async function doubleTap(page, touch, point, name) {
  await touch.tap(point);
  const afterOne = await settled(page);
  if (await touch.again(point)) expect.soft(await settled(page), name).toEqual(afterOne);
  return afterOne;
}

async function doubleTapEveryControl(page, open, scene, size) {
  test.slow();
  await page.setViewportSize(size);
  const touch = await finger(page);
  // Chromium would open its own dialog, over the page.
  page.on("filechooser", () => {});
  // A first launch stores nothing, and would find what the last control has left.
  const firstLaunch = saveWith({ preferences: { speed: "instant" } });
  const openAfresh = ({ save }) => open({ save: save ?? firstLaunch });
  const begin = async () => {
    await openScene(page, openAfresh, scene, byKeyboard);
    return settled(page);
  };
  let start = await begin();
  const scope = start.sheets.length > 0 ? page.locator("dialog[open]").last() : page;
  const controls = scope.locator(CONTROLS);
  const count = await controls.count();
  expect(count).toBeGreaterThan(0);
  // Counted each time: only a search that ran out of time offers Think longer.
  for (let index = 0; index < (await controls.count()); index++) {
    const target = controls.nth(index);
    const name = await target.evaluate((element) => {
      element.scrollIntoView({ block: "center" });
      return element.dataset.action ?? element.ariaLabel;
    });
    await doubleTap(page, touch, await centreOf(target), name);
    // Looked at again, since a sheet that waits for the session can come late.
    const end = await settled(page);
    const isSame = (await controls.count()) === count;
    if (!isSame || JSON.stringify(end) !== JSON.stringify(start)) start = await begin();
  }
  if (start.sheets.length > 0) await doubleTap(page, touch, { x: 2, y: 2 }, "the backdrop");
}

for (const scene of Object.keys(SCENES)) {
  for (const [orientation, size] of Object.entries(ORIENTATIONS)) {
    const tag = IN_THE_SOAK.includes(scene) ? " @soak" : " @taps";
    test(`a double tap is one tap, on every control of ${scene}, ${orientation}${tag}`, ({
      page,
      open,
    }) => doubleTapEveryControl(page, open, scene, size));
  }
}

test("a double tap that closes a sheet sows nothing, and one on a pit sows once", async ({
  page,
  open,
}) => {
  await open({ save: saveOf("twoPlayers", null) });
  await ready(page);
  const touch = await finger(page);
  const third = await centreOf(pit(page, "bottom", 3));
  const opened = await doubleTap(page, touch, await centreOf(control(page, "menu")), "Menu");
  expect(opened.sheets).toEqual(["Menu"]);
  const closed = await doubleTap(page, touch, await centreOf(control(page, "close")), "X");
  expect(closed.sheets).toEqual([]);
  expect(await moves(page)).toBe("");
  await touch.tap(third);
  expect(await touch.again(third)).toBe(false);
  await expect.poll(() => moves(page)).toBe("3");
});

test("a double tap that shortens a scrolled sheet presses nothing else", async ({ page, open }) => {
  await page.setViewportSize(SIDEWAYS);
  await openScene(page, open, "sheet-custom", byKeyboard);
  const touch = await finger(page);
  await touch.tap(await centreOf(page.locator("dialog[open] h2").last()));
  const friend = control(page, "opponent-friend");
  await friend.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const point = await centreOf(friend);
  // Long after the sheet opened, when none of its controls is new.
  await touch.again(point, 5000);
  await expect(friend).toHaveAttribute("aria-pressed", "true");
  expect((await centreOf(friend)).y).toBeGreaterThan(point.y);
  expect(await touch.again(point)).toBe(false);
});

test("quick taps on one pit after another all count, as do those on a stepper", async ({
  page,
  open,
}) => {
  const game = gameWith({ position: "1,0,0,3,2,1:0/1,1,1,1,1,1:0/b", level: null });
  await open({ save: saveOf("practice", game) });
  await ready(page);
  const touch = await finger(page);
  for (const [index, number] of [6, 5, 6, 4, 6].entries()) {
    const [before, point] = [await position(page), await centreOf(pit(page, "bottom", number))];
    await (index === 0 ? touch.tap(point) : touch.again(point, 80));
    await expect(page.locator("#board")).not.toHaveAttribute("data-position", before);
    await ready(page);
  }
  expect((await storedSave(page)).games.practice.line.moves).toBe("65646");

  await openScene(page, open, "sheet-custom", byKeyboard);
  await control(page, "stones-more").hover();
  const more = await centreOf(control(page, "stones-more"));
  await touch.tap(more);
  await touch.again(more, 80);
  await expect(page.locator("[data-action=stones-less] + output")).toHaveText("6");
});

test("a tap meant to hurry the last sweep does not act on the result", async ({ page, open }) => {
  await page.setViewportSize(SIDEWAYS);
  await open({
    save: saveOf("twoPlayers", gameWith({ moves: WHOLE_GAME.slice(0, -1), level: null })),
  });
  await ready(page);
  const touch = await finger(page);
  await touch.tap(await centreOf(pit(page, "bottom", 6)));
  expect(await touch.again(await centreOf(control(page, "again")), 300)).toBe(false);
  expect(await moves(page)).toBe(WHOLE_GAME);
  await doubleTap(page, touch, await centreOf(control(page, "swap")), "Again: Player 2 first");
  expect(await moves(page)).toBe("");
});
