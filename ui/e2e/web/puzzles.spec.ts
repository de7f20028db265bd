import { readFileSync } from "node:fs";
import { cached, expect, test } from "../support/fixtures.ts";
import { boardAsShown, control, pit, position, press, ready, sow } from "../support/player.ts";
import { saveOf } from "../support/scenes.ts";

const SET = new URL("../../../src-tauri/crates/puzzles/data/puzzles.txt", import.meta.url);
const LINES = readFileSync(SET, "utf8").trim().split("\n");

/** Two turns, of which the first has an extra sowing. */
const LONG = { id: "101400e000340", position: "1,0,1,4,0,0:14/0,0,0,3,4,0:21/b" };

const save = saveOf("classic", null);
const caption = (page) => page.locator("#caption");
const shows = (page, board) =>
  expect(page.locator("#board")).toHaveAttribute("data-position", board);
const onPuzzles = (page) => expect(control(page, "themes")).toBeVisible();

async function openPuzzlesOf(page, family) {
  await press(page, "chip", `family-${family}`);
  await expect(control(page, `mode-${family}`)).toBeVisible();
  await press(page, "mode-puzzles");
}

async function lineOnBoard(page) {
  const counts = (await position(page)).match(/\d+/g).slice(0, 13);
  const id = counts.map((count) => Number(count).toString(36)).join("");
  return LINES.find((line) => line.startsWith(id)).split(" ")[2];
}

test("a newcomer solves ten in a row, of rising difficulty, offline and by the pits' names @offline @soak", async ({
  page,
  site,
  open,
}) => {
  await open({ save });
  await cached(page);
  site.online = false;
  await press(page, "chip", "mode-puzzles");
  await onPuzzles(page);
  let last = 0;
  for (let solved = 1; solved <= 10; solved++) {
    await expect(caption(page)).toContainText("only one pit");
    await ready(page);
    if (solved === 1) await expect(page.locator("#header .aside")).toHaveText("Warm-up");
    const wins = (await control(page, "chip").textContent()).includes("Play to win");
    const line = await lineOnBoard(page);
    const sowings = page.locator("#announcer p", { hasText: / sowed / });
    await page.locator("#announcer").evaluate((log) => log.replaceChildren());
    for (let sown = 0; sown < line.length; sown = await sowings.count()) {
      await page.getByRole("button", { name: `Your pit ${line[sown]},` }).click();
      await expect(sowings.nth(sown)).toBeAttached();
      await ready(page);
    }
    const card = page.locator(".solved");
    await expect(card).toContainText(wins ? "You win by" : "A draw");
    await expect(control(page, "chip")).toContainText("Solved!");
    expect(await position(page)).toMatch(/-$/);
    const words = await card.textContent();
    if (last > 0 || !words.includes("warm-up")) {
      const difficulty = Number(words.match(/, up \d.*difficulty (\d+)/)[1]);
      expect(difficulty).toBeGreaterThan(last);
      last = difficulty;
    } else expect(words).not.toMatch(/\d{3}/);
    if (solved < 10) await page.getByRole("button", { name: "Next puzzle" }).click();
  }
  await expect(page.locator("#header")).toContainText("10 in a row");
  await page.goBack();
  await expect(control(page, "undo")).toBeVisible();
  await page.reload();
  await press(page, "chip");
  await expect(control(page, "mode-puzzles")).toContainText(/Rating \d+/);
});

test("a linked puzzle takes a miss kindly, keeps it through a reload, and can be hinted", async ({
  page,
  open,
}) => {
  await open({ save, query: `?puzzle=${LONG.id}` });
  await onPuzzles(page);
  await ready(page);
  expect(await position(page)).toBe(LONG.position);
  await expect(control(page, "chip")).toContainText("Hold the draw");

  await pit(page, "bottom", 4).tap();
  await expect(pit(page, "bottom", 4)).toHaveAttribute("data-mark", "mistake");
  await expect(caption(page)).toContainText("Try another");
  expect(await position(page)).toBe(LONG.position);
  const rating = await page.locator("#header .aside").textContent();
  expect(rating).not.toContain("500");

  await pit(page, "bottom", 1).tap();
  await expect(caption(page)).toContainText("That's the one");
  const reached = await position(page);
  await page.reload();
  await expect(caption(page)).toContainText("Keep going");
  expect(await position(page)).toBe(reached);

  while (await page.locator(".solved").isHidden()) {
    await press(page, "hint");
    await page.locator("#board [data-mark=hint]").tap();
    await expect(page.locator("#board [data-mark=hint]")).toHaveCount(0);
    await ready(page);
  }
  await expect(page.locator(".solved")).toContainText(/A draw.*down \d+.*come back/);
  await expect(page.locator(".solved")).toContainText(rating.replace("Rating", "rating is"));

  await press(page, "themes", "theme-lap");
  await expect(page.getByRole("img", { name: /You sowed 12 stones from pit 5/ })).toBeVisible();
  await press(page, "play-theme");
  await expect(control(page, "chip")).toContainText("Round the board");

  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await press(page, "hint");
  await expect(page.locator(".notice")).toContainText(/full/);
});

test("one tap skips a long ending, which can be watched again", async ({ page, open }) => {
  // One sowing is asked for, and 14 follow it.
  await open({
    save: saveOf("classic", null, { speed: "normal" }),
    query: "?puzzle=500130d008211",
  });
  await onPuzzles(page);
  await ready(page);
  const sowings = page.locator("#announcer p", { hasText: / sowed / });
  await pit(page, "bottom", 1).tap();
  await expect(sowings.nth(1)).toBeAttached();
  await pit(page, "bottom", 3).tap({ force: true });
  await expect(page.locator(".solved")).toContainText(/, up \d/);
  await ready(page);
  expect(await sowings.count()).toBeLessThan(15);
  const shown = await boardAsShown(page);
  expect(await position(page)).toBe(`${shown.counts}/-`);
  expect(shown.stones).toBe(shown.counts);

  await press(page, "replay");
  await expect(page.locator(".solved")).toBeHidden();
  await expect(sowings.filter({ hasText: "You sowed 5 stones from pit 1" })).toHaveCount(2);
});

test("the puzzles are fetched when first needed, and a failed download can be tried again", async ({
  page,
  open,
  context,
}) => {
  let [requests, isCaptive] = [0, true];
  await context.route("**/puzzles-*.txt", (route) => {
    requests++;
    return isCaptive ? route.fulfill({ body: "<!doctype html>Sign in" }) : route.continue();
  });
  await open({ save });
  await press(page, "chip");
  expect(requests).toBe(0);
  await press(page, "mode-puzzles");
  await expect(page.getByText("Check that you are online").first()).toBeVisible();
  isCaptive = false;
  await press(page, "chip", "mode-puzzles");
  await onPuzzles(page);
});

test("a linked puzzle is not given the picked theme, and can be copied by hand", async ({
  page,
  site,
  open,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await open({ save });
  await press(page, "chip", "mode-puzzles", "themes", "theme-lap", "play-theme");
  await expect(control(page, "chip").locator("small")).not.toHaveText("Puzzles");
  const link = `${site.url}?puzzle=011110j310000`;
  await page.goto(link);
  await expect(control(page, "chip").locator("small")).toHaveText("Puzzles");
  await press(page, "share");
  expect(await page.locator("textarea").inputValue()).toContain(link);
});

test("each game fetches only its own puzzles, and words them in its own terms", async ({
  page,
  open,
  context,
}) => {
  const fetched = [];
  context.on("request", (it) => fetched.push(...(it.url().match(/\w+(?=-[\w-]+\.txt$)/) ?? [])));
  await open({ save });
  await openPuzzlesOf(page, "mangala");
  await shows(page, "1,0,0,1,1,0:22/0,0,0,0,2,1:20/b");
  await ready(page);
  await pit(page, "bottom", 1).tap();
  await expect(page.locator(".solved")).toContainText("You win by");
  await expect(caption(page)).toContainText("Make a pit on the other side even");
  expect(fetched).toEqual(["mangala"]);

  await open({ save, query: "?puzzle=o21224d6211c20" });
  await expect(caption(page)).toContainText(/whatever the computer does. You have two turns/);
  await ready(page);
  await pit(page, "bottom", 1).tap();
  await expect(caption(page)).toContainText("too slow, or the computer can stop it");
  await ready(page);
  await pit(page, "bottom", 5).tap();
  await expect(caption(page)).toContainText("You have one turn");
  await ready(page);
  await pit(page, "bottom", 6).tap();
  await expect(page.locator(".solved h2")).toHaveText(/^You win \d+ stones$/);
});

test("a turn of Avalanche can be tried again for its stars, and sent to a friend", async ({
  page,
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open({ save });
  await openPuzzlesOf(page, "avalanche");
  await expect(caption(page)).toContainText("as many stones as you can in one turn");
  await ready(page);
  await pit(page, "bottom", 1).tap();
  await expect(page.locator(".solved h2")).toHaveText(/^You stored (\d+) of (?!\1$)\d+$/);
  await page.reload();
  await press(page, "retry");
  for (const number of [4, 2]) {
    await expect(page.locator(".solved")).toBeHidden();
    await ready(page);
    await sow(page, String(number));
  }
  await expect(page.locator(".solved [data-earned=true]")).toHaveCount(3);
  await expect(page.locator("#header .aside")).toContainText("★ 3");
  await press(page, "share");
  await expect(page.locator("#toast")).toContainText("Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^Avalanche puzzle: Store as many.*\n.*\?puzzle=v1334440224233$/);
});
