// The analysis board, its editor, and the sheet that reads pasted text.

import { expect, storedSave, test } from "../support/fixtures.ts";
import { control, pit, position, press, ready, sow } from "../support/player.ts";
import { SCENES, saveOf } from "../support/scenes.ts";

const CLASSIC = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";
const QUICK = "3,3,3,3:0/3,3,3,3:0/b";
const AFTER_2 = "3,0,4,4:1/3,3,3,3:0/b";
const AFTER_24 = "3,0,4,0:2/4,4,4,3:0/t";
const AFTER_21 = "0,1,5,5:1/3,3,3,3:0/t";
const LINK = `?position=${QUICK}&moves=24&rules=skip,standard,single`;

const badges = (page) =>
  page.$$eval("#board .badge[data-text]", (all) => all.map((badge) => badge.dataset.text));
const onScreen = (page, name) => expect(page.locator("body")).toHaveAttribute("data-screen", name);
const shows = (page, board) =>
  expect(page.locator("#board")).toHaveAttribute("data-position", board);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("pasted text opens with what each pit is worth, and is shared as a link that reads back", async ({
  page,
  open,
}) => {
  await open({ save: SCENES.middle.save });
  await press(page, "menu", "solve", "analysis");
  await expect(control(page, "chip")).toContainText("Analysis");
  await press(page, "chip");
  await page.locator("textarea").fill("3,3,3:0/3,3,3,3:0/b");
  await expect(page.locator(".problem")).toContainText("Both rows need as many pits");
  await page.locator("textarea").fill("Try this:\r\n 3, 3, 3, 3 : 0 / 3,3,3,3:0 / B \r\nthanks!");
  await press(page, "open-text");
  await expect.poll(() => badges(page)).toEqual(["−4", "+6", "+2", "−2"]);

  await ready(page);
  await page.keyboard.press("2");
  await expect.poll(() => position(page)).toBe("3,0,4,4:1/3,3,3,3:0/b");
  await press(page, "chip", "share-link");
  await expect(page.locator("#toast")).toContainText("Copied");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => position(page)).toBe("3,0,4,4:1/3,3,3,3:0/b");
  await press(page, "previous");
  await expect.poll(() => position(page)).toBe(QUICK);
  expect((await storedSave(page)).games).toMatchObject(SCENES.middle.save.games);
});

test("a position is set up by hand, refused while it is none, and played on", async ({
  page,
  open,
}) => {
  await open({ save: saveOf("quick", null) });
  await press(page, "menu", "solve", "analysis", "set-up", "options", "pits-less", "clear");
  await press(page, "key-1", "done");
  await expect(page.locator("#caption")).toContainText("One row is empty");
  await pit(page, "top", 3).tap();
  await press(page, "key-1", "key-1");
  await pit(page, "bottom", 3).tap();
  await press(page, "key-1", "key-20", "key-4", "done");
  await expect(page.locator("body")).toHaveAttribute("data-screen", "analysis");
  await shows(page, "1,0,1:24/0,0,1:1/b");
  await press(page, "more", "play-on", "opponent-friend", "start");
  await expect(pit(page, "top", "store")).toHaveAccessibleName("Player 2's store, 1 stone");
});

test("Paste a link shows what it understood, asks where it is in doubt, and opens Daily", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "chip", "paste");
  const [field, status] = [page.locator("textarea"), page.locator("#text-status")];
  const cards = page.locator(".board-card");

  const wrapped = `https://example.org/?position=${CLASSIC}&moves=3\n> 61&rules=refill,standard,single`;
  for (const [text, ...expected] of [
    [`“${CLASSIC}” 3→6→1\n12:45 PM`, /3 moves.*Classic rules/s],
    [`${CLASSIC} 1 Avalanche`, /1 move\..*Avalanche/s],
    [wrapped, /3 moves.*Standard Kalah/s],
    [`${CLASSIC} c f`, /the moves C, F/],
    [`${CLASSIC} 3 11`, /the moves 3, 1, 1/, /all round the board/, /from 0/],
  ]) {
    await field.fill(text);
    await expect(cards).toHaveText(expected);
  }

  await field.fill(`${CLASSIC} 3 but <b>3</b> was bad`);
  await expect(page.locator(".readings > .left-out")).toContainText("but <b>3</b> was bad");

  await field.fill("3 1 5 2 4 3 3 1 5 2 4 3");
  await expect(status).toContainText("Which game do you mean?");
  await expect(cards).toHaveText([/12 moves/, /with empty stores/]);
  await press(page, "turn-top");
  await expect(cards.last()).toContainText("Player 2's turn");
  await press(page, "open-reading-1");
  await shows(page, "3,1,5,2,4,3:0/3,1,5,2,4,3:0/t");

  await press(page, "chip");
  await field.fill("Mancala Daily 2027-01-15\nBest: +16 in 3 tries\nmancala://open?daily=1");
  await press(page, "open-daily");
  await onScreen(page, "play");
  await expect(control(page, "chip")).toContainText("Daily");
});

test("an opened game outlives a side line, a reload, Back and another link", async ({
  page,
  open,
  site,
}) => {
  await open({ query: `${LINK}).` });
  await shows(page, AFTER_24);
  await press(page, "previous", "chip");
  await expect(page.locator("dialog")).toContainText("the whole game, with all 2 moves");
  await press(page, "share-link");
  await expect(page.locator("#toast")).toContainText("Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared.replace(/check=[\da-f]{4}&/, "")).toBe(site.url + LINK);
  await press(page, "close", "set-up");
  await onScreen(page, "editor");
  await press(page, "done");
  await expect(page.locator(".best-turn li").first()).toBeVisible();
  await press(page, "more", "every-pit");
  await expect(control(page, "best-turn")).toBeVisible();
  await expect(control(page, "next")).toHaveAttribute("aria-disabled", "false");

  await sow(page, "1");
  await page.reload();
  await shows(page, AFTER_21);
  await press(page, "switch-line");
  await shows(page, AFTER_2);
  await press(page, "next");
  await shows(page, AFTER_24);
  await press(page, "switch-line");
  await shows(page, AFTER_21);

  await page.goto(shared.slice(0, shared.indexOf("4&rules")));
  await expect(page.locator("#toast")).toContainText("The end of the link is missing");
  await page.goto(`${site.url}?position=${CLASSIC}&moves=`);
  await shows(page, CLASSIC);
  await onScreen(page, "analysis");
  await press(page, "more", "boards", "earlier-0");
  await shows(page, AFTER_21);

  await expect.poll(() => page.evaluate(() => history.state.depth)).toBe(1);
  await page.goBack();
  await onScreen(page, "play");
  await expect.poll(async () => (await storedSave(page)).analysis.open).toBe(false);
  await page.reload();
  await press(page, "menu", "solve", "analysis");
  await shows(page, AFTER_21);
  await press(page, "more", "boards", "game-in-progress");
  await shows(page, CLASSIC);
});

test("the editor takes each touch, and outlives a reload and Back", async ({ page, open }) => {
  await open();
  await press(page, "menu", "solve", "analysis", "set-up");
  await onScreen(page, "editor");
  await pit(page, "bottom", 3).tap();
  await control(page, "key-8").tap();
  await pit(page, "bottom", 2).tap();
  await page.keyboard.type("+2");
  await press(page, "options", "pits-less", "pits-more", "close");
  const edited = "4,12,8,4,4,4:0/4,4,4,4,4,4:0/b";
  await shows(page, edited);

  await page.reload();
  await onScreen(page, "editor");
  await shows(page, edited);
  await page.goBack();
  await onScreen(page, "analysis");
  await shows(page, CLASSIC);
  await press(page, "set-up");
  await shows(page, edited);

  await press(page, "close", "cancel");
  await shows(page, edited);
  await press(page, "close", "confirm");
  await onScreen(page, "analysis");
  await press(page, "set-up");
  await onScreen(page, "editor");
  await shows(page, CLASSIC);
});
