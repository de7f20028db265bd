// A move can be followed, and no interruption leaves the board wrong.

import { expect, gameWith, storedSave, test } from "../support/fixtures.ts";
import { boardAsShown, control, pit, position, press, ready } from "../support/player.ts";
import { CAPTURE, saveOf } from "../support/scenes.ts";

const LAP = "0,20,1,0,3,2:5/2,4,7,0,1,2:1/b";
const AFTER_LAP = "1,0,3,2,5,4:7/4,6,9,1,2,3:1";

const slowGame = (start, level = null, speed = "slow") =>
  saveOf("practice", gameWith({ position: start, level }), { speed });

test.use({ thrifty: false, cachesApp: false, contextOptions: { reducedMotion: "no-preference" } });

async function expectBoard(page, expected) {
  await expect.poll(() => position(page)).toContain(expected);
  await ready(page);
  const total = expected.match(/\d+/g).reduce((sum, count) => sum + Number(count), 0);
  expect(await boardAsShown(page)).toEqual({
    stones: expected,
    counts: expected,
    names: expected,
    total,
  });
}

const INTERRUPTIONS = {
  "a tap": {
    act: (page) => pit(page, "top", 1).tap({ force: true }),
    moves: "2",
    board: AFTER_LAP,
  },
  "a turn of the device": {
    act: async (page) => {
      await page.setViewportSize({ width: 844, height: 390 });
      await expect(page.locator(".frame")).toHaveAttribute("data-shape", "wide");
      await page.keyboard.press("1");
    },
    moves: "2",
    board: AFTER_LAP,
  },
  "a hidden tab": {
    act: (page) =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
    moves: "2",
    board: AFTER_LAP,
  },
  "a reload": { act: (page) => page.reload(), moves: "2", board: AFTER_LAP },
  "a restart": {
    act: (page) => press(page, "restart", "confirm"),
    moves: "",
    board: LAP.slice(0, -2),
  },
  "a change of mode": {
    act: (page) => press(page, "chip", "mode-quick", "play"),
    moves: "2",
    board: "3,3,3,3:0/3,3,3,3:0",
  },
  "the analysis board": {
    act: (page) => press(page, "menu", "solve", "analysis"),
    moves: "2",
    board: AFTER_LAP,
  },
};

for (const [name, { act, moves, board }] of Object.entries(INTERRUPTIONS)) {
  const tag = /tap|reload|restart/.test(name) ? "" : " @soak";
  test(`after ${name} in mid-move, stones, counts and the session agree${tag}`, async ({
    page,
    open,
  }) => {
    await open({ save: slowGame(LAP) });
    await ready(page);
    await page.keyboard.press("2");
    await expect(pit(page, "bottom", 3).locator(".count")).toHaveText("2");
    await act(page);
    await expectBoard(page, board);
    expect((await storedSave(page)).games.practice.line.moves).toBe(moves);
  });
}

/** Records every caption, mark and count that the board shows, as it changes. */
function record(page) {
  return page.evaluate(() => {
    window.seen = [];
    const note = () => {
      const text = (selector) =>
        [...document.querySelectorAll(selector)].map((e) => e.textContent).join();
      const chosen = document.querySelector("[data-mark=chosen]")?.ariaLabel;
      const sign = document.querySelector(".sign.shown")?.dataset.sign;
      seen.push({ caption: text("#caption"), counts: text("#board .count"), chosen, sign });
    };
    note();
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-mark", "class"],
    });
  });
}

const changesOf = (page, field) =>
  page.evaluate(
    (field) => seen.map((s) => s[field]).filter((v, at, all) => v !== all[at - 1]),
    field,
  );

test("each count changes as its stone lands, and a capture shows both pits first", async ({
  page,
  open,
}) => {
  await open({ save: slowGame(CAPTURE.position, null, "normal") });
  await ready(page);
  await record(page);
  await page.keyboard.press(String(CAPTURE.pit));
  await expectBoard(page, "3,0,7,0,1,5:17/2,4,0,0,1,2:6");
  expect((await changesOf(page, "counts")).slice(1, 5)).toEqual([
    "3,0,6,0,1,5,2,4,7,0,1,2",
    "3,0,7,0,1,5,2,4,7,0,1,2",
    "3,0,7,1,1,5,2,4,7,0,1,2",
    "3,0,7,0,1,5,2,4,0,0,1,2",
  ]);
  expect((await changesOf(page, "caption")).slice(1)).toEqual(["", "Player 1 captures 8 stones!"]);
  expect(await changesOf(page, "sign")).toContain("capture");
  await expect(page.locator("#board .sign")).toHaveText("+8");
  await expect(pit(page, "bottom", CAPTURE.pit)).toHaveAttribute("data-mark", "last");
});

for (const [sign, start, key, caption] of [
  ["skip", "9,0,0,0:0/1,0,0,1:0/b", "1", "All the way round: the starting pit is skipped."],
  ["nothingOpposite", "1,0,0,1:0/1,0,0,0:0/b", "1", "Nothing opposite, so no capture."],
  ["extraTurn", "1,0,0,1:0/1,0,0,0:0/b", "4", "Last stone in the store: Player 1 goes again!"],
  ["sweep", "0,0,0,1:0/2,0,0,0:0/b", "4", "One side is empty, so Player 2 gets the last 2 stones."],
]) {
  test(`${sign} has a sign on the board, and a caption`, async ({ page, open }) => {
    await open({ save: slowGame(start, null, "fast") });
    await ready(page);
    await record(page);
    await page.keyboard.press(key);
    await page.waitForFunction((sign) => seen.some((moment) => moment.sign === sign), sign);
    const moment = await page.evaluate((sign) => seen.find((one) => one.sign === sign), sign);
    expect(moment.caption).toBe(caption);
  });
}

test("at instant speed the computer's whole turn is told, and stays marked", async ({
  page,
  open,
}) => {
  await open({ save: slowGame("1,1,1,1,1,1:0/9,0,0,3,2,1:0/t", "hard", "instant") });
  await ready(page);
  const { moves } = (await storedSave(page)).games.practice.line;
  expect(moves.length).toBeGreaterThan(4);
  await expect(page.locator("#caption")).toContainText(`Computer sowed ${moves.length} times`);
  const told = await page.locator("#announcer p", { hasText: "sowed" }).allTextContents();
  expect(told.map((sentence) => sentence.match(/from pit (\d)/)[1]).join("")).toBe(moves);
  const marked = await page
    .locator("[data-side=top][data-mark=last]")
    .evaluateAll((pits) => pits.map(({ dataset }) => dataset.pit));
  expect(marked).toEqual([...new Set(moves)].sort());
});

test("the computer's pit is marked before it is lifted, and undo waits", async ({ page, open }) => {
  await open({ save: slowGame("1,0,0,2:0/0,0,0,3:0/b", "easy", "normal") });
  await ready(page);
  await record(page);
  await page.keyboard.press("1");
  await expect(page.locator("#board")).toHaveAttribute("aria-busy", "true");
  await expect(control(page, "undo")).toHaveAttribute("aria-disabled", "true");
  await expect(page.locator(".result")).toBeVisible();
  const marked = await page.evaluate(() =>
    seen.find((s) => s.chosen?.startsWith("Computer's pit 4")),
  );
  expect(marked.counts).toBe("0,1,0,2,0,0,0,3");
  await expect(control(page, "undo")).toHaveAttribute("aria-disabled", "false");
});

test("stones that a move leaves alone keep their places", async ({ page, open }) => {
  await open({ save: slowGame("4,4,4,4,4,4:0/4,4,4,4,4,4:0/b", null, "fast") });
  await ready(page);
  const stones = await page.evaluateHandle(() => [...document.querySelectorAll(".stone")]);
  const poses = () => stones.evaluate((all) => all.map((stone) => stone.style.transform));
  const before = await poses();
  await page.keyboard.press("5");
  await expectBoard(page, "4,4,4,4,0,5:1/5,5,4,4,4,4:0");
  expect((await poses()).filter((pose, index) => pose !== before[index])).toHaveLength(4);
});

test("under reduced motion a stone is lifted and put down, and never travels", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open({ save: slowGame("1,1:0/1,1:0/b", null, "normal") });
  await ready(page);
  await page.evaluate(() => {
    window.poses = new Set();
    const stone = document.querySelector(".stone");
    new MutationObserver(() => poses.add(JSON.stringify(stone.getBoundingClientRect()))).observe(
      stone,
      {
        attributes: true,
      },
    );
  });
  await page.keyboard.press("1");
  await expectBoard(page, "0,2:0/1,1:0");
  expect(await page.evaluate(() => poses.size)).toBe(2);
});
