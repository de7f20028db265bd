// Each mode from the game sheet to its result, by a brisk thumb and with the guard against stray
// taps on. by-link.spec.ts plays its whole game in the same way.

import { expect, gameWith, saveWith, storedSave, test } from "../support/fixtures.ts";
import { playOut, ready } from "../support/player.ts";
import { thumb } from "../support/thumb.ts";

test.use({ hurried: true });

const games = ({ wins, losses, draws }) => wins + losses + draws;
const smaller = ["pits-less", "pits-less", "stones-less", "stones-less"];

const MODES = {
  classic: { presses: ["play"], tally: ({ classic }) => classic.easy },
  quick: { presses: ["play"], tally: ({ quick }) => quick.easy },
  daily: { presses: ["play"], tally: ({ daily }) => daily.tally },
  twoPlayers: { presses: ["play"] },
  custom: { presses: [...smaller, "start-custom"] },
  practice: { presses: ["play"] },
};

for (const [mode, { presses, tally }] of Object.entries(MODES)) {
  test(`a whole game of ${mode}`, async ({ page, open }) => {
    const practice = gameWith({ position: "0,0,3,1,2,1:17/2,0,1,3,0,2:16/b", moves: "6" });
    await open({ save: saveWith({ games: { practice } }) });
    const { press, sow } = thumb(page);
    await press("chip", `mode-${mode}`, ...presses);
    await expect(page.locator("dialog")).toHaveCount(0);
    await playOut(page, sow);

    const { records, recent } = await storedSave(page);
    expect(recent.map((game) => game.mode)).toEqual([mode]);
    if (tally) expect(games(tally(records))).toBe(1);
    await press("again");
    await expect(page.locator(".result")).toHaveCount(0);
  });
}

test("a whole puzzle", async ({ page, open }) => {
  await open();
  const { press, tap } = thumb(page);
  await press("chip", "mode-puzzles");
  await expect(page.locator("#caption")).toContainText("only one pit");
  let board = await ready(page);
  while (!board.position.endsWith("-")) {
    await press("hint");
    await tap(page.locator(".place[data-mark=hint]"));
    board = await ready(page, board.position);
  }
  await press("next");
  await ready(page, board.position);
  await expect(page.locator("#caption")).toContainText("only one pit");
});
