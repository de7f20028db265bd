// A brisk player's taps, for a test that leaves the guard against stray ones on. No tap is made
// twice, so one that the guard swallows fails the test.

import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { control, pit } from "./player.ts";

/** Faster than most people play, and just slower than a double tap. */
const PACE_MS = 400;

export function thumb(page: Page) {
  const tap = async (target: Locator) => {
    await target.waitFor();
    await setTimeout(PACE_MS);
    await target.tap();
  };
  return {
    tap,
    press: async (...actions: string[]) => {
      for (const action of actions) await tap(control(page, action));
    },
    sow: (side: string, number: string) => tap(pit(page, side, number)),
  };
}
