// The coach in the app's own window, against known values.

import { expect, gameWith, saveWith, test } from "./support/fixtures.ts";

// Under best play the four pits of Quick's start end at -4, +6, +2 and -2.
const QUICK_START = "3,3,3,3:0/3,3,3,3:0/b";

test.beforeEach(({ installed }) => {
  installed.store(
    saveWith({ mode: "quick", games: { quick: gameWith({ position: QUICK_START }) } }),
  );
});

test("a hint marks the best pit and gives its proven margin", async ({ installed }) => {
  const app = await installed.launch();

  const { pit, caption } = await app.provenHint();

  expect(pit).toBe("2");
  expect(caption).toContain("by 6 with best play");
});

test("a review values every position of a finished game exactly", async ({ installed }) => {
  const app = await installed.launch();
  await app.finishGame();
  const { line, result } = await app.view();

  await app.choose("review");

  // A loss leads to its lesson, and then to the summary.
  await app.find(".lesson, [data-action=onward]");
  if ((await app.read(".lesson")).length > 0) await app.choose("close");
  await app.find("#panel .review[data-complete=true]");
  const margins = (await app.read("#panel circle[data-exact=true]", "data-margin")).map(Number);
  expect(margins).toHaveLength(line.moves.length + 1);
  // The first move was pit 4.
  expect([margins[0], margins[1], margins.at(-1)]).toEqual([6, -2, result.margin]);
});

test("a link to a position shows each pit's margin, and leaves the game alone", async ({
  installed,
}) => {
  installed.store(saveWith({ games: { classic: gameWith({ moves: "3" }) } }));

  const app = await installed.launch(`mancala://open?position=${QUICK_START}`);

  await expect
    .poll(async () => (await app.read(".badge[data-exact=true]", "data-margin")).map(Number))
    .toEqual([-4, 6, 2, -2]);
  const { game, line } = await app.view();
  expect([game.mode, line.moves]).toEqual(["classic", "3"]);
});

test("a board entered on the keypad gets its best turn, which Next follows", async ({
  installed,
}) => {
  const app = await installed.launch();
  await app.choose("menu", "solve", "solve-avalanche");
  const row = [4, 4, 4, 4, 4, 4, 0].map((count) => `key-${count}`);

  await app.choose(...row, ...row, "done");

  await app.find(".best-turn li");
  expect((await app.read(".best-turn h2")).join()).toMatch(/wins 4\d stones/i);
  await app.choose("next");
  await app.find(".best-turn .sown");
});
