// The review: its summary, its lessons, and stepping through a game.

import { expect, gameWith, storedSave, test } from "../support/fixtures.ts";
import { control, pit, press, ready } from "../support/player.ts";
import { CARELESS_GAME, SCENES, saveOf } from "../support/scenes.ts";

const { position: QUICK, moves: MOVES } = CARELESS_GAME.line;
/** The careless game's three moments, with what each pit ends at. */
const MOVE_9 = "2,1,0,0:4/5,0,4,6:2/b"; // 0, -2
const MOVE_2 = "3,0,4,4:1/3,3,3,3:0/b"; // 0, none, +6, +6
const MOVE_14 = "4,1,1,0:5/0,1,0,8:4/b"; // -2, -4, -6

const shows = (page, board) =>
  expect(page.locator("#board")).toHaveAttribute("data-position", board);

async function says(page, title, text) {
  await expect(page.locator(".lesson h2")).toHaveText(title);
  await expect(page.locator(".lesson p")).toHaveText(text);
  await ready(page);
}

test("a lost game leads to its lessons, which answer every try, and then to the summary", async ({
  page,
  open,
}) => {
  const named = (name) => page.getByRole("button", { name, exact: true });
  await open({ save: SCENES.lesson.save });
  await named("Find a better move").tap();
  await says(page, "Find a better move", "You sowed the flagged pit. This turned the game.");
  await shows(page, MOVE_9);
  await expect(page.locator("#board [data-mark]")).toHaveCount(1);
  await expect(pit(page, "bottom", 2)).toHaveAttribute("data-mark", "mistake");
  await expect(page.locator("#announcer")).toContainText("In the game, you sowed pit 2.");
  const frame = await page.locator(".frame").boundingBox();

  await named("Why not?").tap();
  await says(page, "The move from the game", /^You run out of moves, .* the rest: 9 stones/);
  await shows(page, "0,0,0,0:11/0,0,0,0:13/-");
  await expect(pit(page, "top", "store")).toHaveAttribute("data-mark", "chosen");
  await expect(page.locator("#caption")).toHaveText("Computer wins by 2");
  await expect(named("Retry")).toBeFocused();
  await page.keyboard.press("Enter");
  await ready(page);
  await named("Your pit 1, 2 stones").tap();
  await says(page, "Yes! That is a best move", /^This avoids leaving 9 stones/);
  expect(await page.locator(".frame").boundingBox()).toEqual(frame);

  await named("Next").tap();
  await shows(page, MOVE_2);
  for (const equal of [3, 4]) {
    await ready(page);
    await pit(page, "bottom", equal).tap();
    await says(page, "Yes! That is a best move", /^This /);
    await press(page, equal === 3 ? "retry" : "next");
  }

  await shows(page, MOVE_14);
  await press(page, "why");
  await says(page, "The move from the game", "This misses an extra turn.");
  await press(page, "retry");
  await ready(page);
  await pit(page, "bottom", 2).tap();
  await says(page, "Better, but not the best", /./);
  await named("Show me").tap();
  await says(page, "This is a best move", "This earns an extra turn.");
  await expect(pit(page, "bottom", 1)).toHaveAttribute("data-mark", "hint");

  await named("Done").tap();
  await expect(page.locator(".report").getByRole("status")).toHaveText(
    "You played a best move 8 times out of 11.",
  );
  await expect(page.locator("dialog")).toContainText("Better moves found: 2 of 3.");
  await expect(control(page, "moment-0")).toHaveAccessibleName(/^Better move found Move 9 Turned/);
  await expect(control(page, "moment-2")).toHaveAccessibleName(/^Better move shown Move 14/);
  await named("Done").tap();
  await expect(page.locator(".result")).toBeVisible();
});

test("the move of the game is refuted on the board, and in words", async ({ page, open }) => {
  const game = gameWith({ position: "6,1,0,0:5/0,0,1,0:5/b", moves: "23", finishes: 1 });
  await open({ save: saveOf("practice", game) });
  await press(page, "review");
  await says(page, "Find a better move", /^You sowed the flagged pit/);
  await pit(page, "bottom", 2).tap();
  await says(page, "The move from the game", "This lets the computer capture 7 stones.");
  await shows(page, "0,0,0,0:6/0,0,0,0:12/-");
  await expect(page.locator("#announcer")).toContainText(/captured 7\..*capture 7 stones\./);
  await expect(page.locator(".tool")).toHaveText(["Close", "Retry", "Show me", "Skip"]);
});

test("a try can be cut short, Back leaves a lesson, and play goes on from the better move", async ({
  page,
  open,
}) => {
  await open({ save: saveOf("quick", CARELESS_GAME, { speed: "slow" }) });
  await press(page, "review", "why", "next");
  await says(page, "Find a better move", /Another pit was 6 stones better/);
  await shows(page, MOVE_2);
  await press(page, "why");
  await page.goBack();
  await expect(control(page, "onward")).toHaveText("Find the better moves");
  await press(page, "onward", "show-me");
  await says(page, "This is a best move", /./);
  await press(page, "play-on");
  await expect(control(page, "chip")).toHaveText("Practice Master");
  const { games } = await storedSave(page);
  expect(games.practice.line.position).toBe("0,2,1,0:4/5,0,4,6:2/t");
  expect(games.quick.line).toEqual(CARELESS_GAME.line);
});

test("two people get a summary and lessons each, the loser first", async ({ page, open }) => {
  // Both err, and Bo loses.
  const line = { ...CARELESS_GAME.line, moves: "213124112313234112" };
  const game = { ...CARELESS_GAME, line, level: null, names: ["Ann", "Bo"] };
  await open({ save: saveOf("custom", game, { names: game.names }) });
  await press(page, "review");
  await expect(page.locator(".headline")).toHaveText("Bo played a best move 6 times out of 10.");
  await press(page, "onward");
  await says(page, "Find a better move", "Bo sowed the flagged pit. This turned the game.");
  await shows(page, "0,0,0,8:7/1,0,2,1:5/t");
  await pit(page, "top", 4).tap();
  await says(page, "Yes! That is a best move", /^It is 6 stones better/);
  await press(page, "next", "show-me");
  await says(page, "This is a best move", /./);
  await press(page, "next", "show-me");
  await says(page, "This is a best move", /./);
  await press(page, "next");
  await expect(control(page, "onward")).toHaveText("Next: Ann");
  await press(page, "onward");
  await expect(page.locator(".headline")).toHaveText("Ann played a best move 6 times out of 8.");
  await press(page, "onward");
  await says(page, "Find a better move", /^Ann sowed/);
});

test("a shared game opens at its start, to be stepped through or reviewed", async ({
  page,
  open,
}) => {
  await open({ query: `?position=${QUICK}&moves=${MOVES}&rules=skip,standard,single` });
  await expect(control(page, "chip")).toHaveText("Shared game Move 1 of 18");
  await shows(page, QUICK);
  await expect(page.locator(".review")).toHaveAttribute("data-complete", "true");
  await press(page, "next");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 2 of 18");
  await expect(pit(page, "bottom", 1)).toHaveAttribute("data-mark", "mistake");
  await expect(page.locator("#board [data-mark=hint]")).toHaveCount(1);
  await page.getByRole("button", { name: "Go to the end" }).tap();
  await expect(page.locator("#caption")).toContainText("Player 2 wins by 6.");
  await page.getByRole("button", { name: "Go to the start" }).tap();
  await page.getByRole("slider").press("ArrowRight");
  await shows(page, MOVE_2);
  await page.locator(".graph").tap({ position: { x: 1, y: 20 } });
  await shows(page, QUICK);

  await page.getByRole("button", { name: "Review" }).tap();
  await expect(page.locator(".headline")).toContainText("Player 1 played a best move 8 times");
  await press(page, "learner-top");
  await expect(page.locator("dialog")).toContainText("No mistakes: every move was a best one.");
  await press(page, "more", "mistake-13");
  await shows(page, MOVE_14);
});

test("a recent game opens on its summary from the records", async ({ page, open }) => {
  const { line, level, dealt } = CARELESS_GAME;
  await open({ save: { ...SCENES.middle.save, recent: [{ mode: "quick", level, dealt, line }] } });
  await press(page, "menu", "records", "page-recent", "game-0");
  await expect(page.locator("[data-action^=moment-] .titled")).toHaveText([
    "Move 9 Turned the game Another pit was 2 stones better.",
    "Move 2 Another pit was 6 stones better.",
    "Move 14 Another pit was 4 stones better.",
  ]);
  await expect(page.locator("dialog circle.mistake")).toHaveCount(3);
  await press(page, "step-through");
  await shows(page, QUICK);
  await press(page, "close");
  await expect(control(page, "chip")).toHaveText("Classic Medium");
});

test("a shared game and its lesson are still there after a reload, until they are closed", async ({
  page,
  open,
}) => {
  await open({ query: `?position=${QUICK}&moves=${MOVES}` });
  await press(page, "next");
  await shows(page, MOVE_2);
  await page.reload();
  await expect(control(page, "chip")).toContainText("Shared game");
  await shows(page, MOVE_2);

  await press(page, "summary", "moment-0");
  await shows(page, MOVE_9);
  await page.reload();
  await says(page, "Find a better move", /This turned the game/);
  await shows(page, MOVE_9);
  await press(page, "close");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await press(page, "close");
  await page.reload();
  await expect(control(page, "chip")).toContainText("Classic");
});
