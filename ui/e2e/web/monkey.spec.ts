// Random taps and keys. The fixtures fail the test on any error that they cause.

import { seededRandom } from "../../src/board/scatter.ts";
import { saveOf } from "../scenes.ts";
import { expect, test } from "./fixtures.ts";
import { boardAsShown, byKey, playOut, position, press, ready } from "./player.ts";

const ROUNDS = 2;
const INPUTS_A_ROUND = 2500;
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

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Runs in the page: the middle of one of the controls that are on top. */
function someControl(chance) {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const controls = scope.querySelectorAll("button:not(.unseen), input:not([hidden]), textarea");
  const control = controls[Math.floor(chance * controls.length)];
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

for (let round = 1; round <= ROUNDS; round++) {
  test(`${INPUTS_A_ROUND} random taps and keys leave a game that can be played (seed ${round})`, async ({
    page,
    open,
  }) => {
    test.slow();
    page.on("filechooser", () => {});
    await open({ save: saveOf("classic", null, { speed: round === 1 ? "instant" : "fast" }) });
    await ready(page);
    const random = seededRandom(round);
    for (let input = 0; input < INPUTS_A_ROUND; input++) {
      const kind = random();
      if (kind < 0.65) await page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
      else if (kind < 0.75) await page.touchscreen.tap(random() * 390, random() * 844);
      else await page.touchscreen.tap(...(await page.evaluate(someControl, random())));
    }

    await expect(async () => {
      await page.keyboard.press("Escape");
      expect(await page.locator("body[data-screen=play]:not(:has(dialog))").count()).toBe(1);
    }).toPass({ intervals: [50] });
    await press(page, "menu", "settings", "speed-instant", "close");
    await playOut(page, byKey(page));
    await expect(page.locator(".result")).toBeVisible();
    const { stones, counts } = await boardAsShown(page);
    expect([`${stones}/-`, `${counts}/-`]).toEqual(Array(2).fill(await position(page)));
  });
}
