// Modes, levels, records and sharing, as a player meets them.

import { expect, gameWith, saveWith, storedSave, test } from "../support/fixtures.ts";
import {
  boardAsShown,
  byKey,
  control,
  pit,
  playOut,
  position,
  press,
  ready,
  sow,
} from "../support/player.ts";
import { SCENES, saveOf, WHOLE_GAME } from "../support/scenes.ts";
import { stopWorkerClock } from "../support/worker.ts";

const START = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Restart, a level and the first mover each ask before ending a game", async ({
  page,
  open,
}) => {
  await open({ save: SCENES.middle.save });
  await ready(page);
  const kept = await position(page);
  await press(page, "restart", "cancel", "chip", "level-hard", "cancel", "first-top", "cancel");
  expect(await position(page)).toBe(kept);
  await press(page, "level-hard", "confirm");
  await expect.poll(() => position(page)).toBe(START);
  await press(page, "first-top", "play");
  await expect(control(page, "chip")).toHaveText("Classic Hard");
  await expect(page.locator("[data-mark=last]").first()).toHaveAttribute("data-side", "top");
  await ready(page);
  await expect(control(page, "undo")).toHaveAttribute("aria-disabled", "true");
});

test("a link to Daily still asks about an earlier date's game", async ({ page, open }) => {
  await open({ save: saveOf("daily", null) });
  await sow(page, "1");
  await page.clock.install({ time: Date.now() + 86_400_000 });
  await open({ save: null, query: "?daily=1" });
  await press(page, "confirm");
  await expect(page.locator(".chip")).toHaveText("Daily Jan 16, 2027");
});

test("a restart while the computer thinks drops its answer", async ({ page, open }) => {
  const row = "8,8,8,8,8,8,8:0";
  const restartClock = await stopWorkerClock(page);
  await open({
    save: saveOf("practice", gameWith({ position: `${row}/${row}/b`, level: "master" })),
  });
  await ready(page);
  await page.keyboard.press("1");
  await expect(page.locator(".plate.to-move")).toContainText("Thinking");
  await press(page, "restart", "confirm");
  await expect.poll(() => position(page)).toBe(`${row}/${row}/b`);
  await restartClock();
  // A hint needs the engine, so by its answer the earlier search has ended.
  await ready(page);
  await press(page, "hint");
  await expect(page.locator("[data-mark=hint]")).toBeVisible();
  expect((await storedSave(page)).games.practice.line.moves).toBe("");
});

test("Back closes a sheet, then a screen", async ({ page, open }) => {
  await open({ save: SCENES.result.save });
  await press(page, "review");
  await expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(2);
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator("body")).toHaveAttribute("data-screen", "review");
  await page.goBack();
  await expect(page.locator(".result")).toBeVisible();
});

test("two players have names that are only ever text, no undo, and can swap", async ({
  page,
  open,
}) => {
  await open({
    save: saveOf("twoPlayers", gameWith({ moves: WHOLE_GAME.slice(0, -1), level: null })),
  });
  await press(page, "chip");
  await control(page, "name-bottom").fill("<img src=x>");
  await control(page, "name-top").fill("Ada");
  await press(page, "face-to-face", "play");
  await expect(pit(page, "top", "store")).toHaveAccessibleName("Ada's store, 14 stones");
  await expect(page.locator(".plate[data-side=top]")).toHaveCSS("transform", /^matrix\(-1,/);
  await expect(control(page, "undo")).toHaveCount(0);
  await sow(page, "6");
  await expect(page.locator(".result h2")).toHaveText("<img src=x> wins by 2!");
  await press(page, "swap");
  await expect(page.locator(".to-move .name")).toHaveText("Ada");
  await expect(pit(page, "top", 1)).toHaveAccessibleName("Ada's pit 1, 4 stones");
  await expect(page.locator(".plate[data-side=bottom] .portrait")).toHaveAttribute(
    "data-wins",
    "1",
  );
  await expect(page.locator(".plate[data-side=top] .portrait")).toHaveAttribute("data-wins", "0");
});

test("face to face, each has a face, a caption and a result the right way up", async ({
  page,
  open,
}) => {
  await open({ save: SCENES.friends.save });
  await press(page, "chip", "face-top", "face-easy", "play");
  const faces = () =>
    page.locator("#board .plate .face").evaluateAll((all) => all.map((it) => it.dataset.level));
  // The top player took the other's rabbit, and left them the fox.
  await expect.poll(faces).toEqual(["easy", "medium"]);
  await sow(page, "2");
  const [near, far] = [page.locator("#caption"), page.locator("#far-caption")];
  for (const caption of [near, far]) await expect(caption).toContainText("Ada");
  await expect(near).toHaveCSS("transform", "none");
  await expect(far).toHaveCSS("transform", /^matrix\(-1,/);

  await open({ save: SCENES["friends-result"].save });
  await expect(page.locator(".result .far")).toHaveCSS("transform", /^matrix\(-1,/);
  await expect(page.locator(".far .title")).toHaveText("Wolfgang Amadeus wins by 2!");
  await expect(
    page.getByRole("img", { name: "Games won: Wolfgang Amadeus 1, Ada 0." }),
  ).toBeVisible();
});

test("in Custom the weaker player begins with stones in their store", async ({ page, open }) => {
  await open();
  await press(page, "chip", "mode-custom", "opponent-friend", "head-start-more", "head-start-top");
  await press(page, "head-start-more", "start-custom");
  await expect(page.locator("#board")).toHaveAttribute(
    "data-position",
    "4,4,4,4,4,4:0/4,4,4,4,4,4:2/b",
  );
});

test("the records show levels, the streak and the calendar; resetting asks", async ({
  page,
  open,
}) => {
  await open({ save: SCENES.middle.save });
  await press(page, "menu", "records", "tables");
  const medium = page
    .getByRole("row", { name: /^Medium/ })
    .first()
    .getByRole("cell");
  await expect(medium).toHaveText(["9", "11", "2", "by 12"]);
  await press(page, "close", "page-daily");
  await expect(page.locator(".stats dd")).toHaveText(["7 days"]);
  await expect(page.locator(".calendar [data-stars='1']")).toHaveText(["3", "5", "9", "12"]);
  await press(page, "page-medals", "tables", "reset-records", "cancel");
  await expect(medium).toHaveText(["9", "11", "2", "by 12"]);
  await press(page, "reset-records");
  await control(page, "confirm").press("Enter");
  await expect(page.getByRole("row")).toHaveCount(0);
  await expect(page.locator(".cabinet [data-earned=true]")).toHaveCount(0);
  await expect(control(page, "tables")).toHaveCount(0);
});

test.describe("at midnight UTC, in another time zone", () => {
  test.use({ timezoneId: "America/Los_Angeles", now: "2027-03-13T23:50:00Z" });

  test("an untouched daily board gives way, and one that is begun is the player's choice", async ({
    page,
    open,
  }) => {
    await page.clock.install();
    await open({ save: saveOf("daily", null) });
    await expect(control(page, "chip")).toHaveText("Daily Mar 13, 2027");
    await page.clock.fastForward("11:00");
    await expect(control(page, "chip")).toHaveText("Daily Mar 14, 2027");

    await sow(page, "1");
    // Summer time has begun there meanwhile.
    await page.clock.fastForward("24:00:00");
    await press(page, "menu", "records", "page-daily");
    await expect(page.locator(".calendar")).toBeVisible();
    await expect(page.locator(".stats"), "no countdown while a board waits").toHaveCount(0);
    await press(page, "close", "chip", "mode-daily", "cancel");
    await expect(page.locator(".chip")).toHaveText("Daily Mar 14, 2027");
    await press(page, "mode-daily", "confirm");
    await expect(page.locator(".chip")).toHaveText("Daily Mar 15, 2027");
  });
});

const repeat = (action, times) => Array(times).fill(action);

for (const [name, presses, start, shown, taught] of [
  ["Standard Kalah", [], /^(4,){5}4:0/, "Standard Kalah", "came from gets one too"],
  ["Avalanche", ["set-avalanche"], /^(4,){5}4:0/, "Avalanche", "stones are never captured"],
  [
    "the smallest board",
    [...repeat("pits-less", 3), ...repeat("stones-less", 3), "more-rules", "capture-empty"],
    /^1,1,1:0/,
    "Always capture",
    "and any stones across from it",
  ],
  [
    "the largest board",
    ["pits-more", ...repeat("stones-more", 4), "random-start", "opponent-friend"],
    /^(?!(8,){6})((\d+,){6}\d+):0\/\2:0/,
    "Standard Kalah",
    "With none across",
  ],
]) {
  test(`a whole custom game: ${name} @soak`, async ({ page, open }) => {
    await open();
    await press(page, "chip", "mode-custom", ...presses, "start-custom");
    await expect(page.locator(".aside")).toContainText(shown);
    expect(await position(page)).toMatch(start);
    await press(page, "menu", "help");
    await expect(page.locator("dialog")).toContainText(taught);
    await press(page, "close");
    await playOut(page, byKey(page));
    await expect(page.locator(".result h2")).toBeVisible();
    expect(`${(await boardAsShown(page)).stones}/-`).toBe(await position(page));
    expect((await storedSave(page)).records).toEqual(saveWith().records);
  });
}

test("a reload with two sheets open leaves Back no empty steps", async ({ page, site, open }) => {
  await open();
  await press(page, "chip", "mode-custom");
  await expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(2);
  await page.reload();
  await expect.poll(() => page.evaluate(() => history.state)).toBe(null);
  await page.goBack();
  expect(page.url()).toBe(site.blankUrl);
});

test("the words follow a name as it is typed, and Custom remembers its level", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "chip", "mode-twoPlayers");
  for (const name of ["Ada", "Bo"]) {
    await control(page, "name-bottom").fill(name);
    await expect(page.locator("#caption")).toHaveText(`${name} moves first.`);
  }
  await press(page, "mode-custom", "level-beginner", "opponent-friend", "opponent-computer");
  await expect(control(page, "level-beginner")).toHaveAttribute("aria-pressed", "true");
});

test("a small phone names every opponent, and shows that the sheet goes on", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open();
  await press(page, "chip");
  const body = page.locator(".sheet-body");
  const [last, play] = await Promise.all(
    ["level-master", "play"].map((action) => control(page, action).boundingBox()),
  );
  // Clear of the arrow that says so.
  expect(play.y - (last.y + last.height)).toBeGreaterThan(20);
  await expect(page.locator(".sheet")).toHaveClass(/has-more/);
  await body.evaluate((body) => body.scrollTo(0, 1000));
  await expect(page.locator(".sheet")).not.toHaveClass(/has-more/);
});

test("a result is one Tab away, and its buttons fit half a small screen", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 320 });
  await open({
    save: saveWith({ games: { classic: gameWith({ moves: WHOLE_GAME.slice(0, -1) }) } }),
  });
  await playOut(page, byKey(page));
  await page.keyboard.press("Tab");
  await expect(page.locator(".result button").first()).toBeFocused();
  for (const button of await page.locator(".result button").all())
    await expect(button).toBeInViewport({ ratio: 0.99 });
});
