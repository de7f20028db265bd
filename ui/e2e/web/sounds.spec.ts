// What each material sounds like, rendered offline from the app's own sowing.

import { expect, test } from "../support/fixtures.ts";
import { pit, ready } from "../support/player.ts";
import { saveOf } from "../support/scenes.ts";

const RATE = 44_100;

/** How long it rings, how high it is, and how much of it repeats: 1 for a tone, 0 for noise. */
function measure(samples: number[]) {
  const peak = Math.max(...samples.map(Math.abs));
  const heard = samples.slice(
    0,
    samples.findLastIndex((it) => Math.abs(it) > peak / 50),
  );
  const product = (lag) => heard.reduce((sum, it, at) => sum + it * (heard[at + lag] ?? 0), 0);
  const lags = Array.from({ length: 300 }, (_, lag) => lag + 100);
  return {
    peak,
    ms: (heard.length / RATE) * 1000,
    hertz: (Math.acos(product(1) / product(0)) / (2 * Math.PI)) * RATE,
    tonality: Math.max(...lags.map(product)) / product(0),
  };
}

test("glass rings, a pebble clacks and a seed rattles, none louder than the others", async ({
  page,
  open,
}) => {
  await page.addInitScript((rate) => {
    let seed = 1;
    Math.random = () => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed / 2_147_483_647;
    };
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, rate / 2, rate);
        window.speaker = this;
      }
    };
  }, RATE);
  const heard = [];
  for (const material of ["wood", "slate", "clay"]) {
    await open({ save: saveOf("twoPlayers", null, { material, sound: true, speed: "instant" }) });
    await ready(page);
    await pit(page, "bottom", 1).tap();
    await expect(page.locator("#board")).toHaveAttribute("data-position", /t$/);
    const render = async () => [...(await speaker.startRendering()).getChannelData(0)];
    heard.push(measure(await page.evaluate(render)));
  }
  const [glass, pebble, seed] = heard;
  expect(glass.ms).toBeGreaterThan(2.5 * pebble.ms);
  expect(seed.ms).toBeGreaterThan(2 * pebble.ms);
  expect(glass.hertz).toBeGreaterThan(2 * pebble.hertz);
  expect(seed.hertz).toBeGreaterThan(1.5 * glass.hertz);
  expect(glass.tonality).toBeGreaterThan(3 * seed.tonality);
  const peaks = heard.map(({ peak }) => peak);
  expect(Math.max(...peaks)).toBeLessThan(Math.min(0.35, 3 * Math.min(...peaks)));
});
