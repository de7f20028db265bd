import { expect, saveWith, storedSave, test } from "../support/fixtures.ts";
import { position, press, ready, sow } from "../support/player.ts";
import { startBareWorker } from "../support/worker.ts";

test("a second tab follows the first, and plays on from it", async ({ page, site, open }) => {
  await open({ save: saveWith({ mode: "twoPlayers" }) });
  const other = await page.context().newPage();
  await other.goto(site.url);
  await Promise.all([ready(page), ready(other)]);
  await page.keyboard.press("3");
  await expect.poll(() => position(other)).toBe("4,4,0,5,5,5:1/4,4,4,4,4,4:0/b");
  await ready(other);
  await other.keyboard.press("6");
  await expect.poll(() => position(page)).toBe("4,4,0,5,5,0:2/5,5,5,5,4,4:0/t");
});

test("a question is about its own game, and a board that another tab changed is explained", async ({
  page,
  site,
  open,
}) => {
  await open({ save: saveWith({ mode: "twoPlayers" }) });
  await sow(page, "3");
  await press(page, "restart");
  const other = await page.context().newPage();
  await other.goto(site.url);
  await press(other, "chip", "mode-quick", "play");
  await sow(other, "2");
  const theirs = await position(other);
  await expect.poll(() => position(page)).toBe(theirs);

  await press(page, "confirm");
  await expect(page.locator("#toast")).toContainText("nothing was erased");
  const { quick, twoPlayers } = (await storedSave(page)).games;
  expect([quick.line.moves, twoPlayers.line.moves]).toEqual(["2", "3"]);
  await expect(page.locator("[data-notice]")).toContainText("open in another tab");
  await expect(other.locator("[data-notice]")).toHaveCount(0);
  await other.close();
  await sow(page, "1");
  await expect(page.locator("[data-notice]")).toHaveCount(0);
});

test("a tab that could not save says so when another's save replaces its moves", async ({
  page,
  site,
  open,
}) => {
  await open({ save: saveWith({ mode: "twoPlayers" }) });
  await ready(page);
  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("the disk failed", "UnknownError");
    };
  });
  await sow(page, "3");
  await expect(page.locator(".notice")).toHaveAttribute("data-notice", "saveFailed");

  const other = await page.context().newPage();
  await other.goto(site.url);
  await sow(other, "1");
  await expect(page.locator(".notice")).toHaveAttribute("data-notice", "unsavedDropped");
  await expect.poll(() => position(page)).toBe(await position(other));
});

test("two tabs that race, unaware of each other, keep every result", async ({ page, site }) => {
  const tabs = [page, await page.context().newPage()];
  for (const tab of tabs) await startBareWorker(tab, site);
  await page.evaluate(() => call("open_mode", { mode: "quick" }));

  const race = async () => {
    const seen = { endings: 0, stale: 0 };
    while (seen.endings < 2) {
      const { revision, view } = await call("get_view");
      const command = view.result ? "restart" : view.thinking ? "ai_reply" : "make_move";
      try {
        const update = await call(command, { revision, ...view.board.moves[0]?.from });
        if (update.view.result) seen.endings++;
      } catch (failure) {
        if (failure.code !== "staleRevision") throw failure;
        seen.stale++;
      }
    }
    return seen;
  };
  const [first, second] = await Promise.all(tabs.map((tab) => tab.evaluate(race)));
  expect(first.stale + second.stale).toBeGreaterThan(0);
  const { records, recent } = await storedSave(page);
  const { wins, losses, draws } = records.quick.easy;
  expect([wins + losses + draws, recent.length]).toEqual([4, 4]);
});
