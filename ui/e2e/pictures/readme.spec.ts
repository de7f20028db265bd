// The README's pictures, written into docs/images/. Joining them needs ImageMagick.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { gameWith, test } from "../support/fixtures.ts";
import { openScene, press, ready } from "../support/player.ts";
import { SCENES, saveOf, WHOLE_GAME } from "../support/scenes.ts";
import { test as windowTest } from "../tauri/support/fixtures.ts";
import { beginCapture, resize } from "./shared.ts";

const IMAGES = "../docs/images";
const FRAME_MS = 50;

const convert = (...words: string[]) => execFileSync("convert", words);

function joinAs(name, shots) {
  const framed = [...shots, "-bordercolor", "#8d7a5e", "-border", "2"];
  convert(...framed, "+append", "-quality", "88", `${IMAGES}/${name}.webp`);
}

const GAMES = [
  { mode: "classic", moves: WHOLE_GAME.slice(0, 11), level: "beginner", material: "wood" },
  { mode: "oware", rules: "oware", moves: "6122542143156113", level: "casual", material: "clay" },
  { mode: "mangala", rules: "mangala", moves: "4554551332116", level: "hard", material: "slate" },
  {
    mode: "avalanche",
    rules: "refill,none,relay",
    moves: "21464",
    level: "easy",
    material: "wood",
  },
];

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.5 });

  test("the four games", async ({ page, open }, info) => {
    const shots = GAMES.map(({ mode }) => info.outputPath(`${mode}.png`));
    for (const [index, { mode, material, ...game }] of GAMES.entries()) {
      await open({ save: saveOf(mode, gameWith(game), { material, gamesOffered: [mode] }) });
      await ready(page);
      await page.screenshot({ path: shots[index], animations: "disabled" });
    }
    joinAs("games", shots);
  });

  test("a game, a lesson and the records", async ({ page, open }, info) => {
    const shots = [];
    const shoot = async () => {
      shots.push(info.outputPath(`${shots.length}.png`));
      await page.screenshot({ path: shots.at(-1), animations: "disabled" });
    };
    await openScene(page, open, "middle");
    await press(page, "hint");
    await page.locator("[data-mark=hint]").waitFor();
    await shoot();

    await page.emulateMedia({ colorScheme: "dark" });
    await openScene(page, open, "lesson");
    await press(page, "next", "next", "why");
    await page.locator(".tool.primary").waitFor();
    await shoot();

    await page.emulateMedia({ colorScheme: "light" });
    await openScene(page, open, "sheet-calendar");
    await shoot();
    joinAs("phone", shots);
  });
});

test("a capture", async ({ page, open }, info) => {
  await page.setViewportSize({ width: 720, height: 360 });
  const frames = [];
  const shoot = async () => {
    frames.push(info.outputPath(`${frames.length}.png`));
    await page.screenshot({ path: frames.at(-1), animations: "disabled" });
  };
  await beginCapture(page, open, shoot);
  for (let ms = 0; ms < 2400; ms += FRAME_MS) {
    await page.clock.runFor(FRAME_MS);
    await shoot();
  }
  const [first, ...moving] = frames;
  const delays = [
    "-delay",
    "90",
    first,
    "-delay",
    String(FRAME_MS / 10),
    ...moving,
    "-delay",
    "150",
    moving.at(-1),
  ];
  convert(...delays, "+dither", "+remap", "-layers", "Optimize", `${IMAGES}/capture.gif`);
});

test("the card of a link", async ({ page, open }) => {
  await page.setViewportSize({ width: 1200, height: 630 });
  await openScene(page, open, "middle");
  await page.evaluate(() => {
    for (const words of document.querySelectorAll("#app > :not(#board), .plate"))
      words.style.visibility = "hidden";
    document.querySelector("#board").style.cssText = "position: fixed; inset: 12px";
  });
  await page.screenshot({ path: "../icons/card.jpg", quality: 82, animations: "disabled" });
});

windowTest("the desktop app", async ({ installed }, info) => {
  installed.store(SCENES.middle.save);
  const app = await installed.launch();
  await resize(app, { width: 1100, height: 680 });
  // Away from the pits, or the pointer would bring up a preview.
  await app.choose("menu", "close");
  await app.driver.evaluate(() => document.activeElement.blur());
  const shot = info.outputPath("desktop.png");
  writeFileSync(shot, await app.driver.screenshot());
  convert(shot, "-quality", "90", `${IMAGES}/desktop.webp`);
});
