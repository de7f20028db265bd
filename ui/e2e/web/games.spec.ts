// Avalanche, Oware and Mangala: finding them, learning them, and what is said of their moves.

import { expect, saveWith, test } from "../support/fixtures.ts";
import { expectBoard, lendShareSheet, linkIn, playTurn, send, turned } from "../support/friend.ts";
import { layoutFaults } from "../support/layout.ts";
import { byKey, control, pit, playOut, position, press, ready, sow } from "../support/player.ts";
import { practice } from "../support/scenes.ts";

/** After each tap on the pit that the hand points at: the board, and what is said. */
const TUTORIALS = {
  avalanche: [
    ["4,4,4,4,0,5:1/5,1,4,6,5,5:0/t", "your store"],
    ["0,2,0,1,4,1:16/2,1,0,2,0,3:16/t", "pick them all up"],
    ["1,0,0,0,1,2:20/0,1,0,2,0,2:19/b", "so you go again"],
    ["1,0,0,0,1,0:21/1,1,0,2,0,2:19/t", "Two goes in a row"],
    ["0,0,0,0,0,0:27/0,0,0,0,0,0:21/-", "you win, 27 to 21"],
  ],
  oware: [
    ["4,4,4,4,0,5:0/5,5,5,4,4,4:0/t", "never go into a store"],
    ["2,1,0,4,0,0:19/0,0,0,4,0,5:13/t", "each 2 or 3 in a row"],
    ["2,0,1,0,0,1:21/1,1,1,0,0,0:20/t", "must sow a pit that reaches it"],
    ["0,0,0,0,0,0:28/0,0,0,0,0,0:20/-", "more than half"],
  ],
  mangala: [
    ["4,4,4,4,1,5:1/5,4,4,4,4,4:0/t", "One stone stays"],
    ["4,4,4,1,5,5:1/4,4,4,4,4,4:0/b", "so you go again"],
    ["4,4,4,1,5,1:2/5,5,5,4,4,4:0/t", "Two goes in a row"],
    ["2,1,0,3,1,1:19/3,0,1,2,0,3:12/t", "even, you win all its stones"],
    ["0,1,1,0,3,1:20/2,1,0,2,0,3:14/t", "That stone and the six across"],
    ["0,0,0,0,0,0:28/0,0,0,0,0,0:20/-", "whose side is empty takes"],
  ],
};

for (const [game, steps] of Object.entries(TUTORIALS)) {
  const name = game[0].toUpperCase() + game.slice(1);
  test(`${name} is found, learned by the hand alone, and played to its end`, async ({
    page,
    open,
  }) => {
    await open();
    await press(page, "chip", `family-${game}`, "play");
    await expect(page.locator("#caption")).toContainText(`New to ${name}?`);
    await press(page, "tutorial");
    for (const [after, sentence] of steps) {
      const pointedAt = page.locator("#board [data-mark=point]");
      await expect(pointedAt).toHaveCount(1);
      await ready(page);
      await pointedAt.tap();
      await expect(page.locator("#board")).toHaveAttribute("data-position", after);
      await expect(page.locator("#caption")).toContainText(sentence);
      if (!after.endsWith("b")) await page.locator(".tool.primary").tap();
    }
    await expect(control(page, "chip")).toHaveText(`${name} Beginner`);
    await expect(page.locator("#caption")).toContainText("You move first");
    await playOut(page, byKey(page));
    await expect(page.locator(".result")).toBeVisible();
    if (game === "oware")
      await expect(page.locator("#announcer")).not.toContainText(/extra turn|opposite/);
  });
}

for (const [rules, before, moves, told] of [
  ["oware", "1,0,0,0,0,2:21/1,2,0,0,0,0:21/b", "6", "so nothing is captured."],
  ["oware", "1,0,0,0,0,2:18/1,2,0,0,3,0:21/b", "6", "twos and threes! Player 1 captures 5 stones!"],
  ["oware", "0,0,0,0,0,1:20/0,0,0,0,3,0:24/b", "6", "the next move must give it a stone."],
  ["oware", "0,0,0,0,0,1:23/0,0,0,0,0,1:23/b", "661122334455", "same position has come up again"],
  ["oware", "0,0,0,0,0,1:23/1,0,0,0,0,0:23/b", "6", "No move can reach the empty side."],
  ["mangala", "0,0,0,0,0,1:22/0,0,3,0,0,2:20/b", "6", "whose side is empty takes the other"],
]) {
  test(`in ${rules}, ${moves} from ${before} is told as “${told}”`, async ({ page, open }) => {
    const save = practice(before, rules);
    save.games.practice.level = null;
    await open({ save });
    for (const number of moves) await sow(page, number);
    await expect(page.locator("#caption")).toContainText(told);
    await expect(page.locator("#announcer")).toContainText(
      told.includes("twos") ? "captured 5" : told,
    );
  });
}

test("in Oware a pit that would not feed says why, and the stores are no bowls", async ({
  page,
  open,
}) => {
  await open({ save: practice("3,0,0,1,2,0:21/0,0,0,0,0,0:21/b", "oware") });
  await ready(page);
  await pit(page, "bottom", 1).tap({ force: true });
  await expect(page.locator("#caption")).toHaveText(
    "The other side is empty. Choose a pit whose stones reach it.",
  );
  await expect(page.locator("#board .frame")).toHaveClass(/flat-stores/);
});

for (const [rules, endings] of Object.entries({
  oware: {
    Sow: "1,2,0,2:0/4,1,4,1:0/t",
    Capture: "1,2,0,0:5/4,0,0,4:0/t",
    "Never all of them": "1,1,0,0:0/2,3,0,0:0/t",
    "Feed an empty side": "2,0,1,0:0/1,1,0,0:0/t",
    "Going all the way round": "1,0,3,3:0/2,1,2,2:0/t",
    "The end": "0,0,0,0:10/0,0,0,0:4/-",
  },
  mangala: {
    Sow: "1,2,1,2:1/3,0,2,1:0/t",
    "Extra turn": "1,1,2,2:1/2,1,2,1:0/b",
    "Even pits": "1,2,1,1:5/0,1,2,1:0/t",
    Capture: "1,2,0,1:5/1,0,1,2:0/t",
    "Going all the way round": "1,2,3,2:1/2,1,2,2:0/t",
    "The end": "0,0,0,0:10/0,0,0,0:7/-",
  },
})) {
  test(`How to play acts out ${rules}`, async ({ page, open }) => {
    await open({ save: practice(undefined, rules) });
    await press(page, "menu", "help");
    await page.clock.install();
    for (const [title, ending] of Object.entries(endings)) {
      const board = page.getByRole("img", { name: `${title}, shown on a small board` });
      await expect(board).toHaveAttribute("data-position", /b$/);
      await board.evaluate((element) => element.click());
      const hasEnded = async () => {
        await page.clock.runFor(1000);
        return board.getAttribute("data-position");
      };
      await expect.poll(hasEnded, { message: title, intervals: [0] }).toBe(ending);
    }
  });
}

test("each family's cards fit a phone unscrolled, under a row that stays put", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "chip");
  const { y } = await control(page, "family-oware").boundingBox();
  for (const family of ["avalanche", "oware", "mangala", "classic"]) {
    await press(page, `family-${family}`);
    await expect(control(page, `mode-${family}`)).toHaveAttribute("aria-pressed", "true");
    expect(await page.evaluate(layoutFaults), family).toEqual([]);
    const hidden = await page
      .locator(".sheet-body")
      .evaluate((it) => it.scrollHeight - it.clientHeight);
    expect([hidden, (await control(page, "family-oware").boundingBox()).y], family).toEqual([0, y]);
    await expect(page.getByText("a perfect first turn")).toHaveCount(
      Number(family === "avalanche"),
    );
  }
});

test("a game of Mangala by link opens as Mangala", async ({ page, open }) => {
  await page.addInitScript(lendShareSheet);
  await open();
  await press(page, "chip", "family-mangala", "mode-byLink", "start-link-game");
  await expect(control(page, "send")).toBeVisible();
  await playTurn(page);
  const [board, { hash }] = [await position(page), new URL(linkIn(await send(page)))];
  expect(board).toBe("1,5,5,5,4,4:0/4,4,4,4,4,4:0/t");
  await open({ query: hash });
  await press(page, "join");
  await expectBoard(page, turned(board));
  await expect(control(page, "chip")).toHaveText("By link Mangala");
});

for (const [locale, name, offer] of [
  ["fr-FR", "Awalé", "Jouer à l’Awalé"],
  ["tr-TR", "Mangala", "Mangala oyna"],
]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });
    test(`a first launch names ${name}`, async ({ page, open }) => {
      await open({ save: saveWith({ preferences: { speed: "instant" } }) });
      await expect(control(page, "own-game")).toHaveText(offer);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await press(page, "own-game");
      await expect(control(page, "chip")).toContainText(name);
      await expect(control(page, "tutorial")).toBeVisible();
      expect(await page.evaluate(layoutFaults)).toEqual([]);
    });
  });
}

test("a board that is being set up has the stores of the rules chosen for it", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "menu", "solve", "solve-classic", "options", "set-oware");
  await expect(page.locator("#board .flat-stores")).toHaveCount(1);
  await press(page, "set-mangala");
  await expect(page.locator("#board .flat-stores")).toHaveCount(0);
});
