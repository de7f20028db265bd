// Playing by touch, mouse, keyboard and screen reader.

import { expect, gameWith, storedSave, test } from "../support/fixtures.ts";
import { byKey, control, pit, playOut, position, press, ready } from "../support/player.ts";
import { CAPTURE, practice, saveOf } from "../support/scenes.ts";

const START = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";
const friends = saveOf("twoPlayers", null);
const savedMoves = async (page, mode) => (await storedSave(page)).games[mode]?.line.moves ?? "";

async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const centre = async (number, id) => {
    const { x, y, width, height } = await pit(page, "bottom", number).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };
  // Explicit times, so that a tap is a tap and a hold a hold however busy the machine is.
  let timestamp = Date.now() / 1000;
  return async (type, pits, seconds = 0.05) => {
    timestamp += seconds;
    const touchPoints = await Promise.all(pits.map(centre));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
}

test("a whole game by keyboard alone", async ({ page, open }) => {
  await open();
  await ready(page);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(":focus-visible")).toHaveAccessibleName("Computer's pit 5, 4 stones");
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(pit(page, "bottom", "store")).toHaveAccessibleName("Your store, 1 stone");
  await ready(page);
  await page.keyboard.press("u");
  await expect.poll(() => position(page)).toBe(START);
  await ready(page);
  await page.keyboard.press("h");
  await expect(page.locator("[data-mark=hint]")).toHaveCount(1);

  await playOut(page, byKey(page));
  await expect(page.locator("#announcer p").last()).toContainText(/wins? by|A draw/);
  await page.keyboard.press("r");
  await expect.poll(() => position(page)).toBe(START);
});

test("with shortcuts off, a digit does nothing and the arrows still play", async ({
  page,
  open,
}) => {
  await open({ save: saveOf("twoPlayers", null, { shortcuts: false }) });
  await ready(page);
  for (const key of ["3", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => savedMoves(page, "twoPlayers")).toBe("1");
});

test("two fingers on two pits make one move", async ({ page, open }) => {
  await open({ save: friends });
  await ready(page);
  const touch = await fingers(page);
  await touch("touchStart", [3]);
  await touch("touchStart", [3, 5]);
  await touch("touchEnd", []);
  await expect.poll(() => position(page)).not.toBe(START);
  await ready(page);
  expect(await savedMoves(page, "twoPlayers")).toBe("3");
});

test("holding previews a move; letting go of the hold, or sliding off, does not sow", async ({
  page,
  open,
}) => {
  await open({ save: practice(CAPTURE.position) });
  await ready(page);
  const touch = await fingers(page);
  await touch("touchStart", [CAPTURE.pit]);
  await expect(page.locator("#caption")).toHaveText("This pit captures 8 stones.");
  await expect(pit(page, "bottom", 3)).toHaveAttribute("data-mark", "path");
  await expect(pit(page, "top", 3)).toHaveAttribute("data-mark", "capture");
  await touch("touchEnd", [], 0.6);
  await expect(page.locator("#caption")).toContainText("Press this pit again");

  await touch("touchStart", [1]);
  await touch("touchMove", [3]);
  await touch("touchEnd", []);
  await page.keyboard.press("5");
  await expect.poll(() => savedMoves(page, "practice")).toMatch(/^5/);
});

test("a long hold leaves the pit chosen, and the next press on it sows, however slow", async ({
  page,
  open,
}) => {
  await open({ save: practice(CAPTURE.position, undefined, { preview: false }) });
  await ready(page);
  const touch = await fingers(page);
  const hold = async (number) => {
    await touch("touchStart", [number]);
    await touch("touchEnd", [], 3);
  };
  for (const number of [1, CAPTURE.pit]) {
    await hold(number);
    await expect(pit(page, "bottom", number)).toHaveAttribute("data-mark", "chosen");
    await expect(page.locator("[data-mark]")).toHaveCount(1);
    await expect(page.locator("#caption")).toHaveText("Press this pit again to sow it.");
  }
  expect(await position(page)).toBe(CAPTURE.position);
  await hold(CAPTURE.pit);
  await expect.poll(() => savedMoves(page, "practice")).toMatch(/^2/);
});

test("hovering previews an extra turn, unless the setting is off", async ({ page, open }) => {
  await open();
  await ready(page);
  await pit(page, "bottom", 3).hover();
  await expect(pit(page, "bottom", "store")).toHaveAttribute("data-mark", "extraTurn");
  await press(page, "menu", "settings", "preview");
  await expect(control(page, "preview")).toHaveAttribute("aria-checked", "false");
  await press(page, "close");
  await pit(page, "bottom", 3).hover();
  await expect(page.locator("[data-mark]")).toHaveCount(0);
});

test("a resize ends the pointer's preview, but not the keyboard's", async ({ page, open }) => {
  const caption = page.locator("#caption");
  const resize = async (width, height, shape) => {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".frame")).toHaveAttribute("data-shape", shape);
  };
  await open();
  await ready(page);
  await pit(page, "bottom", 3).hover();
  await expect(caption).toContainText("extra turn");
  await resize(1280, 800, "wide");
  await expect(caption).not.toContainText("extra turn");
  await page.mouse.move(0, 0);
  await page.keyboard.press("ArrowRight");
  await expect(caption).toContainText("lands at the arrow");
  await resize(390, 844, "rows");
  await expect(caption).toContainText("lands at the arrow");
});

test("a pit that cannot be sown says why", async ({ page, open }) => {
  await open({ save: practice(CAPTURE.position) });
  await ready(page);
  await pit(page, "bottom", 4).tap({ force: true });
  await expect(page.locator("#caption")).toContainText("That pit is empty");
  await pit(page, "top", 1).tap({ force: true });
  await expect(page.locator("#caption")).toContainText("That pit is not yours");
  expect(await position(page)).toBe(CAPTURE.position);
});

test("the same move twice running is announced twice, and the board can be read out", async ({
  page,
  open,
}) => {
  await open({ save: practice("3,0,0,0,2,1:0/1,0,0,0,0,0:0/b") });
  for (const key of "656") {
    await ready(page);
    const before = await position(page);
    await page.keyboard.press(key);
    await expect.poll(() => position(page)).not.toBe(before);
  }
  const sentence = "You sowed 1 stone from pit 6 and earned an extra turn.";
  await expect(page.locator("#announcer p", { hasText: sentence })).toHaveCount(2);
  await page.keyboard.press("b");
  await expect(page.locator("#announcer p").last()).toContainText(
    "Your pits, from pit 1: 3, 0, 0, 0, 0, 0. Your store: 3.",
  );
});

test("both of the computer's sowings of one pit are announced", async ({ page, open }) => {
  // Its best line is 6, 5, 6: three extra turns.
  const game = gameWith({ position: "1,0,0,0,0,0:0/1,0,0,0,2,1:0/t", level: "hard" });
  await open({ save: saveOf("practice", game) });
  await ready(page);
  await expect(
    page.locator("#announcer p", { hasText: "Computer sowed 1 stone from pit 6" }),
  ).toHaveCount(2);
});

test("sound starts only after a gesture, and mixes with the player's music", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    navigator.audioSession = { type: "auto" };
    window.heard = { contexts: [], tones: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.contexts.push(navigator.audioSession.type);
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      start(when) {
        heard.tones++;
        super.start(when);
      }
    };
  });
  await open({ save: saveOf("twoPlayers", null, { sound: true }) });
  await ready(page);
  expect(await page.evaluate(() => heard)).toEqual({ contexts: [], tones: 0 });
  await pit(page, "bottom", 3).tap();
  await expect.poll(() => page.evaluate(() => heard.tones)).toBeGreaterThan(0);
  await press(page, "menu", "settings", "sound", "close");
  const before = await page.evaluate(() => heard);
  expect(before.contexts).toEqual(["ambient"]);
  await ready(page);
  await pit(page, "bottom", 1).tap();
  await expect.poll(() => position(page)).toMatch(/t$/);
  expect(await page.evaluate(() => heard)).toEqual(before);
});
