// Games by link, between browsers that share nothing but links.

import { expect, saveWith, storedSave, test } from "../support/fixtures.ts";
import { expectBoard, lendShareSheet, linkIn, playTurn, send, turned } from "../support/friend.ts";
import { unpainted } from "../support/paint.ts";
import { control, position, press, ready } from "../support/player.ts";
import { LINK_GAMES } from "../support/scenes.ts";
import { storeDocuments } from "../support/storage.ts";
import { thumb } from "../support/thumb.ts";

/** From "A", who has sown pits 3 and 6 of Classic: the example in docs/players/notation.md. */
const INVITATION = "#game=aeaaaaaaaadqcacbaa3h557bmy";
const WITH_OTHER_MOVES = "#game=aeaaaaaaaadqcacbaa26p7vq3q";
const FROM_VERSION_2 = "#game=aiaaaaaaaadqcacbaa3as2jtsy";
const START = "4,4,4,4,4,4:0/4,4,4,4,4,4:0";
const INVITED_TO = "5,5,5,5,4,4:0/4,4,0,5,5,0:2/b";
const MARKUP = "<img src=x> Ada";

const names = (page) => page.locator("#board .plate .name");

test.describe("with the guard against stray taps on", () => {
  test.use({ hurried: true });
  const tap = (page, ...actions) => thumb(page).press(...actions);

  test("two profiles play a whole game, review it and begin a rematch", async ({
    page: ada,
    browser,
    open,
    site,
  }) => {
    const profile = await browser.newContext();
    const bo = await profile.newPage();
    await bo.addInitScript(unpainted);
    for (const page of [ada, bo]) await page.addInitScript(lendShareSheet);
    await bo.goto(site.blankUrl);
    await storeDocuments(bo, { save: JSON.stringify(saveWith()) });
    await open();

    await tap(ada, "chip", "mode-byLink");
    await control(ada, "your-name").fill(MARKUP);
    await tap(ada, "variant-quick", "start-link-game");
    await expectBoard(ada, "3,3,3,3:0/3,3,3,3:0/b");
    await playTurn(ada, thumb(ada).sow);
    const invitation = await send(ada, "send", tap);
    expect(invitation).toMatch(/^Play Mancala with me.*\nhttp[^?]+#game=[a-z\d]+$/);

    await bo.goto(linkIn(invitation));
    await expect(bo.locator("dialog h2")).toHaveText(`${MARKUP} invites you`);
    await control(bo, "your-name").fill("Bo");
    await bo.keyboard.press("Enter");
    await expectBoard(bo, turned(await position(ada)));
    await expect(names(bo)).toHaveText([MARKUP, "You"]);
    expect(bo.url()).toBe(site.url);

    let [mover, other] = [bo, ada];
    for (;;) {
      await playTurn(mover, thumb(mover).sow);
      const board = await position(mover);
      const isLast = board.endsWith("-");
      await expect(mover.locator("[data-action=hint], [data-action=review]")).toHaveCount(0);
      await other.goto(linkIn(await send(mover, isLast ? "send-result" : "send", tap)));
      await expectBoard(other, turned(board));
      if (isLast) break;
      [mover, other] = [other, mover];
    }
    await expect(bo.locator(".result h2")).toHaveText("You win by 6!");
    await expect(ada.locator(".result h2")).toHaveText("Bo wins by 6");
    await tap(bo, "review", "step-through");
    await expect(bo.locator(".review")).toBeVisible();
    await tap(ada, "review");
    await expect(ada.locator(".lesson, [data-action=onward]").first()).toBeVisible();

    // The lesson, the summary and the review.
    await tap(ada, "close", "close", "close", "rematch");
    await expect(ada.locator("#caption")).toHaveText("Send the link, so that Bo can move first.");
    await bo.goto(linkIn(await send(ada, "send", tap)));
    await expectBoard(bo, "3,3,3,3:0/3,3,3,3:0/b");
    await expect(bo.locator("#toast")).toContainText("rematch");
    await profile.close();
  });
});

test("a newcomer watches the friend's turn, and is asked before taking back an answer that may have left", async ({
  page,
  open,
}) => {
  await page.addInitScript(lendShareSheet);
  await open({ save: null, query: INVITATION });
  await expect(page.locator("dialog h2")).toHaveText("A invites you");
  await page.goBack();
  await expect(page.locator("#board .place[aria-disabled=false]")).toHaveCount(0);
  await expect(page.locator("#announcer")).not.toContainText("sowed");
  await press(page, "seat", "join");
  await expectBoard(page, INVITED_TO);
  await expect(page.locator("#announcer")).toContainText(/A sowed 4 .* pit 3.*A sowed 5 .* pit 6/);

  await press(page, "menu", "settings", "speed-instant", "close");
  await playTurn(page);
  await page.evaluate(() => (window.declines = true));
  await press(page, "send");
  await page.waitForFunction(() => window.hasDeclined);
  await expect(control(page, "send")).toHaveText("Send");
  await press(page, "undo");
  await expectBoard(page, INVITED_TO);
  await playTurn(page);
  await page.evaluate(() => Object.assign(window, { declines: false, staysOpen: true }));
  await send(page);
  await page.reload();
  await expect(page.locator("#caption")).toContainText("A can play once your link arrives.");
  await press(page, "undo");
  await expect(page.locator("dialog")).toContainText("may have its link already");
  await press(page, "confirm");
  await expectBoard(page, INVITED_TO);
});

test("your own link in a browser without the game asks who you are", async ({
  page,
  open,
  site,
}) => {
  await page.addInitScript(lendShareSheet);
  await open({ save: LINK_GAMES });
  await ready(page);
  const [own, board] = [new URL(linkIn(await send(page))).hash, await position(page)];
  await open({ query: own });
  await expect(page.locator("dialog .seat")).toHaveText([
    /Wolfgang Amadeus.*sent to me/,
    /Ada.*I sent/,
  ]);
  await press(page, "join");
  await expectBoard(page, turned(board));
  await playTurn(page);
  const playedForThem = new URL(linkIn(await send(page))).hash;

  await open({ query: own });
  await press(page, "seat-sender");
  await expectBoard(page, board);
  await press(page, "link-games", "name-game-0");
  await control(page, "label").fill("Wolfie");
  await press(page, "done");
  await expect(names(page)).toHaveText(["Wolfie", "You"]);
  await press(page, "link-games", "name-game-0", "change-seat", "confirm");
  await expectBoard(page, turned(board));
  await page.goto(site.url + playedForThem);
  await press(page, "refuse-moves");
  await expectBoard(page, turned(board));
  await page.goto(site.url + playedForThem);
  await press(page, "accept-moves");
  await expect(control(page, "send")).toHaveText("Send again");
});

test("on iOS's Home Screen the waiting screen says why to paste", async ({ page, open }) => {
  await page.addInitScript(lendShareSheet);
  await page.addInitScript(() =>
    Object.defineProperties(navigator, {
      standalone: { value: true },
      maxTouchPoints: { value: 5 },
    }),
  );
  await open({ save: LINK_GAMES });
  await ready(page);
  await send(page);
  await expect(page.locator("#caption")).toContainText("Links open in Safari");
  await press(page, "paste-answer");
  await expect(control(page, "text")).toBeVisible();
});

test("a turn that cannot be saved is sent only after a question", async ({ page, open }) => {
  await page.addInitScript(lendShareSheet);
  await open({ save: { ...LINK_GAMES, version: 99 }, query: INVITATION });
  await press(page, "join");
  await playTurn(page);
  await press(page, "send", "cancel");
  await expect(control(page, "send")).toHaveText("Send");
  expect(await page.evaluate(() => window.shared)).toEqual([]);
  await press(page, "send");
  expect(await send(page, "confirm")).toContain("#game=");
});

test("the page has a card for a chat to show", async ({ page, open, site }) => {
  await open();
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toBe("Mancala");
  const size = await page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return [image.width, image.height].map(String);
    },
    new URL(await tag("image"), site.url).href,
  );
  expect(size).toEqual([await tag("image:width"), await tag("image:height")]);
});

test("each link that adds nothing gets a plain answer, tapped or pasted", async ({
  page,
  open,
  site,
}) => {
  await page.addInitScript(lendShareSheet);
  await open();
  await press(page, "chip", "paste");
  await control(page, "text").fill(
    `Your turn at Mancala:\n${site.url}${INVITATION} (sorry, 2 days)`,
  );
  await press(page, "open-turn");
  await control(page, "your-name").fill("Bo");
  await press(page, "join");
  await expectBoard(page, INVITED_TO);
  const tap = async (fragment, answer) => {
    const before = await position(page);
    await page.goto(site.url + fragment);
    await expect(page.locator("#toast")).toContainText(answer);
    await expectBoard(page, before);
  };

  await tap(INVITATION, "opened that link before");
  await playTurn(page);
  await tap(new URL(linkIn(await send(page))).hash, "one that you sent");
  await tap(INVITATION, "an old one");
  await tap(INVITATION.slice(0, -2), "missing or changed");
  await tap(FROM_VERSION_2, "newer Mancala");
  await page.goto(`${site.url}${WITH_OTHER_MOVES}`);
  await expect(page.locator("#toast")).toContainText("both are kept");
  await press(page, "link-games");
  await expect(page.locator("dialog h3")).toHaveText(["Your turn", "No answer yet"]);
});

test("games are listed by whose turn it is, and removed after a question", async ({
  page,
  open,
}) => {
  await open({ save: { ...LINK_GAMES, mode: "classic" } });
  await press(page, "chip");
  await expect(control(page, "mode-byLink").locator(".dot")).toBeVisible();
  await press(page, "mode-byLink");
  const groups = page.locator("dialog h3");
  await expect(groups).toHaveText(["Your turn", "Not sent yet", "No answer yet", "Finished"]);

  await press(page, "remove-game-0", "cancel");
  await expect(page.locator(".link-game")).toHaveCount(4);
  await press(page, "remove-game-0", "confirm");
  await expect(groups).toHaveText(["Your turn", "No answer yet", "Finished"]);
  await press(page, "remove-game-0", "confirm");
  await expect(groups).toHaveText(["No answer yet", "Finished"]);
  await expect(control(page, "mode-byLink").locator(".dot")).toHaveCount(0);
  await press(page, "link-game-0");
  await expect(names(page)).toHaveText(["Cy", "You"]);
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("a browser that can neither share nor copy shows the link", async ({ page, open }) => {
  await page.addInitScript(() => {
    navigator.share = undefined;
    navigator.clipboard.writeText = () => Promise.reject(new Error("not here"));
  });
  await open({ save: LINK_GAMES });
  await ready(page);
  await press(page, "send");
  await expect(page.locator("textarea")).toHaveValue(/#game=[a-z\d]+$/);
  await press(page, "copied");
  await expect(control(page, "send")).toHaveText("Send again");
});

test("Fair start is offered only on Classic's board and rules", async ({ page, open }) => {
  await open();
  await press(page, "chip", "mode-custom");
  await expect(control(page, "fair-start")).toHaveCount(0);
  await press(page, "set-classic", "fair-start", "pits-more");
  await expect(control(page, "fair-start")).toHaveCount(0);
  await press(page, "pits-less", "fair-start", "start-custom");
  await expect(page.locator(".aside")).toHaveText("Fair start");
  expect(await position(page)).not.toBe(`${START}/b`);

  await press(page, "chip", "mode-byLink", "variant-avalanche");
  await expect(control(page, "fair-start")).toHaveCount(0);
  await press(page, "variant-classic", "fair-start", "start-link-game");
  await expect(control(page, "send")).toBeVisible();
  expect((await storedSave(page)).games.byLink.line.position).not.toBe(`${START}/b`);
  await expect(control(page, "chip")).toHaveText("By link Fair start");
});
