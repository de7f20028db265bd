// Whole games in the app's own window.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, gameWith, saveWith, test } from "./support/fixtures.ts";

const CLASSIC_START = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";

const games = ({ wins, losses, draws }) => wins + losses + draws;

test("a first launch opens on a board, and a click sows it stone by stone", async ({
  installed,
}) => {
  for (const folder of [".local", ".config"])
    rmSync(join(installed.home, folder), { recursive: true });
  installed.isPainted = true;
  const app = await installed.launch();
  expect((await app.board()).position).toBe(CLASSIC_START);

  const board = await app.changing(() => app.click('[aria-label="Your pit 3, 4 stones"]'));

  expect(board.position).toBe("4,4,0,5,5,5:1/4,4,4,4,4,4:0/b");
  expect(await app.read('[data-side=bottom][data-pit="store"]', "aria-label")).toEqual([
    "Your store, 1 stone",
  ]);
  expect(JSON.parse(installed.read("save.json")).games.classic.line.moves).toBe("3");
});

test("a game is finished in each mode, and the records outlast a restart", async ({
  installed,
}) => {
  const app = await installed.launch();
  for (const mode of ["classic", "quick", "twoPlayers", "daily"]) {
    await test.step(mode, async () => {
      if (mode !== "classic") await app.changing(() => app.openMode(mode));
      const { position } = await app.finishGame();

      const view = await app.view();
      expect([view.game.mode, view.board.position]).toEqual([mode, position]);
      await app.find("#board .result");
      for (const side of ["bottom", "top"]) {
        const score = await app.read(`#board .plate[data-side=${side}] .score`);
        expect(score).toEqual([String(view.board[side].store)]);
      }
    });
  }
  await installed.kill();

  const records = await (await installed.launch()).invoke("get_records");
  const tallies = [records.played.classic.easy, records.played.quick.easy, records.daily];
  expect(tallies.map(games)).toEqual([1, 1, 1]);
  expect(records.recent.map(({ mode }) => mode)).toEqual([
    "daily",
    "twoPlayers",
    "quick",
    "classic",
  ]);
});

for (const family of ["avalanche", "oware", "mangala"]) {
  test(`a game of ${family} is played to its end`, async ({ installed }) => {
    const app = await installed.launch();
    await app.choose("chip", `family-${family}`);
    await app.find(`[data-action=mode-${family}][aria-pressed=true]`);
    await app.choose("play");
    await app.finishGame();

    const { game, board } = await app.view();
    expect([game.mode, board.bottom.store + board.top.store]).toEqual([family, 48]);
    await app.find("#board .result");
  });
}

test("a restart keeps the game, its undo history and the settings", async ({ installed }) => {
  let app = await installed.launch();
  const afterOneTurn = await app.sow(1);
  const afterTwoTurns = await app.sow(6);
  await app.choose("menu", "settings", "theme-dark", "close");
  await expect.poll(async () => (await app.view()).preferences.theme).toBe("dark");
  await installed.kill();

  app = await installed.launch();

  expect(await app.board()).toEqual(afterTwoTurns);
  expect((await app.view()).preferences.theme).toBe("dark");
  expect(await app.changing(() => app.choose("undo"))).toEqual(afterOneTurn);
  expect((await app.changing(() => app.choose("undo"))).position).toBe(CLASSIC_START);
});

test("an app that ended on the computer's turn goes on with it", async ({ installed }) => {
  installed.store(saveWith({ games: { classic: gameWith({ moves: "1", level: "master" }) } }));

  const { line, board } = await (await installed.launch()).view();

  expect(line.moves).toMatch(/^1[1-6]+$/);
  expect(board.turn).toBe("bottom");
});

test("a custom game of Avalanche on a small board is played to its end @soak", async ({
  installed,
}) => {
  const app = await installed.launch();
  const setUp = ["mode-custom", "set-avalanche", "pits-less", "pits-less", "stones-less"];

  const start = await app.changing(() => app.choose("chip", ...setUp, "start-custom"));
  await app.finishGame();

  expect(start.position).toBe("3,3,3,3:0/3,3,3,3:0/b");
  const { game, line, board } = await app.view();
  expect([game.mode, line.rules.sowing]).toEqual(["custom", "relay"]);
  expect(board.bottom.store + board.top.store).toBe(24);
});
