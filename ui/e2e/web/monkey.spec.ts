// Random taps and keys. The fixtures fail the test on any error that they cause.

import { seededRandom } from "../../src/board/maths.ts";
import { expect, storedSave, test } from "../support/fixtures.ts";
import { boardAsShown, control, pit, playOut, position, press, ready } from "../support/player.ts";
import { saveOf } from "../support/scenes.ts";

const ROUNDS = 2;
const INPUTS_A_ROUND = 2500;
const BURST = 10;
const SCREEN = { width: 320, height: 568 };
const KEYS = [
  ..."123456712345671234567uhrmb,.",
  "Enter",
  "Space",
  "Tab",
  "Escape",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
];

test.use({ thrifty: false, cachesApp: false, contextOptions: { reducedMotion: "no-preference" } });

test.use({ viewport: SCREEN, permissions: ["clipboard-read", "clipboard-write"] });

/** Runs in the page: the middles of some of the controls that are on top. */
function someControls(chances) {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const controls = scope.querySelectorAll("button:not(.unseen), input:not([hidden]), textarea");
  return chances.map((chance) => {
    const control = controls[Math.floor(chance * controls.length)];
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}

for (let round = 1; round <= ROUNDS; round++) {
  test(`${INPUTS_A_ROUND} random taps and keys leave a game that can be played (seed ${round}) @soak`, async ({
    page,
    open,
  }) => {
    test.slow();
    page.on("filechooser", () => {});
    await open({ save: saveOf("classic", null, { speed: round === 1 ? "instant" : "fast" }) });
    await ready(page);
    const random = seededRandom(round);
    const anyKey = () => KEYS[Math.floor(random() * KEYS.length)];
    // Inputs go in bursts, with no wait for the page between them, as an impatient player's do.
    for (let input = 0; input < INPUTS_A_ROUND; input += BURST) {
      const spots = await page.evaluate(someControls, [random(), random()]);
      spots.push([random() * SCREEN.width, random() * SCREEN.height]);
      const taps = spots.map(([x, y]) => page.touchscreen.tap(x, y));
      const keys = Array.from({ length: BURST - taps.length }, () => page.keyboard.press(anyKey()));
      await Promise.all([...taps, ...keys]);
    }

    await expect(async () => {
      await page.keyboard.press("Escape");
      expect(await page.locator("body[data-screen=play]:not(:has(dialog))").count()).toBe(1);
    }).toPass({ intervals: [50] });
    // The monkey may have chosen a language, and the pits' names are read in English.
    await press(page, "menu", "settings", "language", "language-system");
    await expect(page.locator(".languages")).toHaveCount(0);
    await press(page, "speed-instant", "close");
    // A game by link cannot be played out alone.
    if ((await storedSave(page)).mode === "byLink") {
      await press(page, "chip", "mode-classic");
      await expect(control(page, "mode-classic")).toHaveAttribute("aria-pressed", "true");
      await press(page, "close");
    }
    // Not by the digits: the monkey may have turned shortcuts off.
    await playOut(page, (side, number) => pit(page, side, number).press("Enter"));
    await expect(page.locator(".result")).toBeVisible();
    const { stones, counts } = await boardAsShown(page);
    expect([`${stones}/-`, `${counts}/-`]).toEqual(Array(2).fill(await position(page)));
  });
}
