// Daily's target and stars, its result, and the calendar as an archive.

import { expect, storedSave, test } from "../support/fixtures.ts";
import { byKey, control, playOut, position, press, ready, sow } from "../support/player.ts";
import { dailySave } from "../support/scenes.ts";
import { dailyTargets, targetOf } from "../support/vectors.ts";
import { startBareWorker } from "../support/worker.ts";

const TODAY = targetOf("2027-01-15");
const YESTERDAY = targetOf("2027-01-14");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const day = (best) => ({ tries: 1, first: best, best });

test("the module finds the native golden targets and their games", async ({ page, site }) => {
  await startBareWorker(page, site);
  const found = await page.evaluate(async (golden) => {
    const rows = [];
    for (const [date] of golden) {
      const { line, boards } = await call("watch_target", { date }, "9999-12-31");
      rows.push([date, String(boards.at(-1).ending.by), line.moves]);
    }
    return rows;
  }, dailyTargets);
  expect(found).toEqual(dailyTargets);
});

test("today's board: a star for finishing, three for the target, and a text with no move", async ({
  page,
  open,
  site,
}) => {
  await open({ query: "?daily=1" });
  await expect(control(page, "chip")).toHaveText("Daily Jan 15, 2027");
  await expect(page.locator(".aside")).toHaveText(`Target: win by ${TODAY.target}`);
  await ready(page);
  await page.keyboard.press("h");
  await expect(page.locator("#caption")).toContainText("Hints open once");
  await sow(page, "1");
  await press(page, "undo");
  await expect(page.locator("#caption")).toContainText("Undone");
  await playOut(page, byKey(page));
  await expect(page.locator(".result .stars")).toHaveAccessibleName("1 star of 3");
  await expect(page.getByText("Target: win by")).toHaveCount(1);
  await expect(page.locator(".result .note")).toHaveText(/Streak: 1 day\. Next board in 1\d h/);
  await expect(control(page, "watch")).toHaveCount(0);
  await press(page, "share");
  await expect(page.locator("#toast")).toContainText("Copied");
  expect(await clipboard(page)).toMatch(/^Mancala Daily #380 ★☆☆\nI lost by .*\nWith undo\.\n\S+$/);

  await press(page, "again");
  await expect(control(page, "hint")).toHaveAttribute("aria-disabled", "false");
  while (!(await position(page)).endsWith("-")) {
    await sow(page, TODAY.moves[(await storedSave(page)).games.daily.line.moves.length]);
  }
  await expect(page.locator(".result .stars")).toHaveAccessibleName("3 stars of 3");
  await page.evaluate(() => {
    navigator.share = async (data) => {
      window.shared = data.text;
    };
  });
  await press(page, "share");
  expect((await page.evaluate(() => window.shared)).split("\n")).toEqual([
    "Mancala Daily #380 ★★★",
    `I won by ${TODAY.target} in 2 tries. Target: win by ${TODAY.target}.`,
    "No undo, no hints.",
    `${site.url}?daily=2027-01-15`,
  ]);

  const end = await position(page);
  await press(page, "watch");
  await expect(page.locator("#caption")).toContainText(`one way to win by ${TODAY.target}`);
  await expect(control(page, "previous")).toHaveAttribute("aria-disabled", "false");
  await press(page, "autoplay");
  while ((await control(page, "next").getAttribute("aria-disabled")) === "false") {
    await sow(page, ".");
  }
  expect(await position(page)).toBe(end);
  await page.goBack();
  await expect(page.locator(".result")).toBeVisible();
});

test("the calendar gives old wins their stars, opens any past date and keeps today's game", async ({
  page,
  open,
}) => {
  const days = { "2027-01-14": { tries: 3, first: -4, best: YESTERDAY.target } };
  await open({ save: dailySave(days) });
  await sow(page, "1");
  const begun = await position(page);
  await press(page, "chip", "past-boards");
  await expect(control(page, "date-2027-01-14")).toHaveAccessibleName("January 14: 3 stars of 3");
  await press(page, "date-2027-01-16");
  await expect(page.locator("#toast")).toContainText("has not come yet");

  await press(page, "date-2027-01-14");
  await expect(page.locator("dialog").last().locator("dd")).toHaveText([
    "Lost by 4",
    `Won by ${YESTERDAY.target}`,
    "3",
  ]);
  await press(page, "share-date");
  await expect.poll(() => clipboard(page)).toMatch(/#379 ★★★[\s\S]*\?daily=2027-01-14$/);

  await press(page, "close", "earlier", "date-2026-12-25", "play-date");
  await expect(control(page, "chip")).toHaveText("Daily Dec 25, 2026");
  await sow(page, "1");
  const christmas = await position(page);
  await page.reload();
  await ready(page);
  await press(page, "chip", "mode-daily", "confirm", "play");
  expect(await position(page)).toBe(begun);

  await open({ save: null, query: "?daily=2026-12-25" });
  await expect(page.locator("#board")).toHaveAttribute("data-position", christmas);
  await playOut(page, byKey(page));
  await press(page, "today");
  await expect(page.locator("#board")).toHaveAttribute("data-position", begun);

  await open({ save: null, query: "?daily=2027-01-14" });
  await expect(page.locator("dialog")).toContainText("Daily #379");
  await open({ save: null, query: "?daily=2027-01-16" });
  await expect(page.locator("#toast")).toContainText("has not come yet");
});

test("yesterday's board is offered when it would keep the streak, and keeps it", async ({
  page,
  open,
}) => {
  await open({ save: dailySave({ "2027-01-12": day(-2), "2027-01-13": day(-2) }) });
  await press(page, "yesterday");
  await expect(control(page, "chip")).toHaveText("Daily Jan 14, 2027");
  await playOut(page, byKey(page));
  await expect(page.locator(".result .note")).toHaveText(/Streak: 3 days\.$/);
  await press(page, "today");
  await expect(page.locator("#caption")).toContainText("You move first");
});

test("the offer to keep a streak goes with the records", async ({ page, open }) => {
  await open({ save: dailySave({ "2027-01-13": day(-2) }) });
  await expect(control(page, "yesterday")).toBeVisible();
  await press(page, "menu", "records", "tables", "reset-records", "confirm");
  await expect(page.locator("dialog")).toHaveCount(1);
  await press(page, "close");
  await expect(page.locator("#caption")).toContainText("You move first");
});
