// The ladder, the opponents' faces, and what a result offers next.

import { expect, gameWith, saveWith, storedSave, test } from "../support/fixtures.ts";
import { control, position, press, ready, sow } from "../support/player.ts";
import { BEAT_MASTER, LOST_GAME, SCENES, WHOLE_GAME } from "../support/scenes.ts";

const face = (page) => page.locator(".plate .face");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a first win is celebrated and shared, marks the ladder, and leads to the next opponent", async ({
  page,
  open,
}) => {
  const game = gameWith({ moves: WHOLE_GAME.slice(0, -1), level: "medium" });
  await open({ save: saveWith({ games: { classic: game } }) });
  await expect(face(page)).toHaveAttribute("data-mood", "calm");
  await sow(page, "6");
  await expect(page.locator(".result h2")).toHaveText("You win by 2!");
  await expect(face(page)).toHaveAttribute("data-mood", "dismayed");
  await expect(page.locator(".result .face").first()).toHaveAttribute("data-mood", "dismayed");
  await expect(page.locator(".says")).toHaveText("You outfoxed a fox!");
  await expect(page.locator(".prizes")).toHaveText(
    "Silver, for winning with no help! Next: beat Hard for Bronze.",
  );
  await press(page, "share");
  await expect(page.locator("#toast")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`^I beat Medium at Mancala by 2! .*\\nhttp.*moves=${WHOLE_GAME}&`),
  );

  await expect(page.locator(".result button").first()).toHaveText("Next: Hard");
  await press(page, "next-opponent");
  await expect(face(page)).toHaveAttribute("data-level", "hard");
  await press(page, "chip");
  await expect(page.locator(".rung:not([aria-disabled=true])")).toHaveCount(7);
  await expect(page.getByRole("button", { name: /Bronze, Silver won/ })).toHaveText(["Medium"]);
  await press(page, "level-master");
  await expect(control(page, "chip")).toHaveText("Classic Master");
});

test("a loss is quiet, and offers the move that turned it", async ({ page, open }) => {
  await open({ save: SCENES["result-lost"].save });
  await expect(page.locator(".result h2")).toHaveText("Computer wins by 4");
  await expect(face(page)).toHaveAttribute("data-mood", "pleased");
  await expect(control(page, "review")).toHaveText("Find a better move");
  await press(page, "review");
  await expect.poll(() => position(page)).toBe(LOST_GAME.line.position);
});

test("three losses running lead to an easier opponent", async ({ page, open }) => {
  const { line, level, dealt } = LOST_GAME;
  const recent = Array(3).fill({ mode: "quick", level, dealt, line });
  await open({ save: { ...SCENES["result-lost"].save, recent } });
  await expect(page.locator(".result button").first()).toHaveText("Try Hard");
  await press(page, "next-opponent");
  await expect(control(page, "chip")).toHaveText("Quick Hard");
});

test("a practice game is offered only while it is unfinished, and Daily has a dot until played", async ({
  page,
  open,
}) => {
  const games = { practice: gameWith({ moves: WHOLE_GAME, finishes: 1 }) };
  await open({ save: saveWith({ games }) });
  await press(page, "chip");
  await expect(control(page, "mode-daily")).toHaveAccessibleName(/Not played/);
  await expect(control(page, "mode-practice")).toHaveCount(0);
  await open({ save: saveWith({ games: { practice: gameWith({ moves: "36" }) } }) });
  await press(page, "chip");
  await expect(control(page, "mode-practice")).toBeVisible();
});

test("the shelf tells what each medal takes, and deals the game for the next", async ({
  page,
  open,
}) => {
  await open({ save: SCENES["sheet-records"].save });
  await press(page, "menu", "records");
  await expect(page.locator(".totals > *")).toHaveText([/^6 of 21/, /^\d+ Daily stars/]);
  await expect(control(page, "reset-records")).toHaveCount(0);
  await press(page, "shelf-classic-medium");
  await expect(page.locator(".terms li").last()).toContainText("Move second");
  await press(page, "go-for-medal", "confirm");
  await expect(page.locator("dialog")).toHaveCount(0);
  await ready(page);
  const { level, line } = (await storedSave(page)).games.classic;
  expect([level, line.position.at(-1)]).toEqual(["medium", "t"]);
  await expect(page.locator(".aside")).toContainText("Going for Gold");
});

test.describe(() => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("beating Master brings each medal in turn, the finale, and the fair starts", async ({
    page,
    open,
  }) => {
    await open({ save: BEAT_MASTER });
    await sow(page, "6");
    await expect(page.locator(".ceremony")).toHaveText(["Bronze", "Silver"]);
    const animated = await page.evaluate(() =>
      document.getAnimations().flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys)),
    );
    const timing = ["offset", "computedOffset", "easing", "composite"];
    expect(new Set(animated)).toEqual(new Set([...timing, "opacity", "transform"]));
    await expect(page.locator("dialog h2")).toHaveText("You beat Master!");
    await expect(page.locator(".ceremony")).toHaveCount(0);
    await press(page, "last-challenge");
    await expect(page.locator(".aside")).toHaveText("Fair start 1");
    await expect(page.locator("#caption")).toContainText("Hold Master to a draw");

    await press(page, "menu", "records", "fair-start-21");
    await expect(page.locator(".aside")).toHaveText("Fair start 21");
    await press(page, "chip", "level-master");
    await expect(page.locator(".aside")).not.toContainText("Fair start");
  });
});
