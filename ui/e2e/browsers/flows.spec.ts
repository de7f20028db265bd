// The web app's main flows, the same in Safari's engine and in Firefox.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { gameWith, saveWith, storedSave } from "../support/storage.ts";
import { test } from "./fixtures.ts";

const CLASSIC_START = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";
const AFTER_PIT_3 = "4,4,0,5,5,5:1/4,4,4,4,4,4:0/b";
// Under best play its four pits end at -4, +6, +2 and -2.
const QUICK_START = "3,3,3,3:0/3,3,3,3:0/b";

const QUICK = saveWith({ mode: "quick", games: { quick: gameWith({ position: QUICK_START }) } });
const BEGUN = saveWith({ games: { classic: gameWith({ moves: "3" }) } });

const savedMoves = async (tab) => (await storedSave(tab.driver)).games.classic?.line.moves;

test("a whole game is played by clicks, and counted", async ({ tab }) => {
  expect((await tab.open()).position).toBe(CLASSIC_START);

  const { position } = await tab.finishGame((pit) => tab.sowByClick(pit));

  const [yours, theirs] = position.match(/(?<=:)\d+/g).map(Number);
  expect(yours + theirs).toBe(48);
  await tab.find("[data-action=review]");
  expect((await storedSave(tab.driver)).records.classic.easy).toMatchObject({
    wins: Number(yours > theirs),
    losses: Number(yours < theirs),
    draws: Number(yours === theirs),
  });
});

test("a reload in mid-turn loses no sowing, and the computer goes on", async ({ tab }) => {
  await tab.open(saveWith({ preferences: { speed: "normal", tutorialOffered: true } }));

  await tab.driver.press("3");
  await expect.poll(() => savedMoves(tab), { intervals: [10] }).toBe("3");
  expect((await tab.reload()).position).toBe(AFTER_PIT_3);

  await tab.driver.press("6");
  await expect.poll(() => savedMoves(tab), { intervals: [10] }).toMatch(/^36/);
  expect((await tab.reload()).position).toMatch(/b$/);
  expect(await savedMoves(tab)).toMatch(/^36[1-6]+$/);
  expect((await tab.changing(() => tab.choose("undo"))).position).toBe(CLASSIC_START);
});

test("a hint marks the best pit", async ({ tab }) => {
  await tab.open(QUICK);

  expect((await tab.provenHint()).pit).toBe("2");
});

test("links open a position and Daily, and keep the game", async ({ tab }) => {
  await tab.open(BEGUN, `?position=${QUICK_START}`);
  await expect
    .poll(async () => (await tab.read(".badge[data-exact=true]", "data-margin")).map(Number))
    .toEqual([-4, 6, 2, -2]);

  await tab.visit("?daily=1");

  await expect.poll(async () => (await storedSave(tab.driver)).mode).toBe("daily");
  const { daily, classic } = (await storedSave(tab.driver)).games;
  await expect.poll(async () => (await tab.board()).position).toBe(daily.line.position);
  expect(classic.line.moves).toBe("3");
});

test("everything is exported as a download, and imported again", async ({ tab, engine }) => {
  await tab.open(BEGUN);
  const board = await tab.sow(1);
  const save = await storedSave(tab.driver);

  await tab.choose("menu", "settings", "export");
  const file = () => {
    const name = readdirSync(engine.downloads).find((name) => name.endsWith(".json"));
    return join(engine.downloads, name);
  };
  await expect(() => expect(JSON.parse(readFileSync(file(), "utf8"))).toEqual(save)).toPass();

  await tab.open(saveWith());
  await tab.choose("menu", "settings");
  await tab.pickFile(file());
  expect(await tab.changing(() => tab.choose("confirm"))).toEqual(board);
  // It also holds what the import replaced.
  expect(await storedSave(tab.driver)).toMatchObject(save);
});

test("after one visit it opens, hints and plays with the host gone", async ({ tab }) => {
  await tab.open(QUICK);
  await expect
    .poll(() => tab.driver.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  await tab.leave();
  tab.site.online = false;

  expect((await tab.visit()).position).toBe(QUICK_START);

  expect((await tab.provenHint()).pit).toBe("2");
  expect((await tab.finishGame()).over).toBe(true);
});
