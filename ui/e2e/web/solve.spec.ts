// Solve a position: copying a board on the keypad, and following its best turn.

import { centreOf, finger } from "../support/finger.ts";
import { expect, storedSave, test } from "../support/fixtures.ts";
import { control, pit, position, press, ready } from "../support/player.ts";
import { SCENES, saveOf, solving } from "../support/scenes.ts";

const onScreen = (page, name) => expect(page.locator("body")).toHaveAttribute("data-screen", name);
const shows = (page, board) =>
  expect(page.locator("#board")).toHaveAttribute("data-position", board);
const lit = (page) => page.locator("#board [data-mark=hint]");
const letters = (page) => page.locator(".best-turn li > :first-child");
const score = (page) => page.locator(".plate[data-side=bottom] .score");

/** Taps the lit pit for as long as the list says, and checks the board against the list. */
async function followTurn(page) {
  await expect(lit(page)).toBeVisible();
  const listed = await letters(page).allTextContents();
  const [stored] = (await page.locator(".best-turn h2").textContent()).match(/\d+/) ?? [0];
  const before = Number(await score(page).textContent());
  for (const [index, letter] of listed.entries()) {
    const tag = new RegExp(`^${letter}\n${index + 1}(st|nd|rd|th)$`);
    await expect(lit(page).locator(".badge")).toHaveAttribute("data-text", tag);
    await expect(page.locator("#caption")).toContainText(`Sow pit ${letter}.`);
    await ready(page);
    await lit(page).tap();
  }
  await expect(lit(page)).toHaveCount(0);
  await expect(score(page)).toHaveText(String(before + Number(stored)));
}

for (const [uprightBoard, shape] of [
  ["trays", "rows"],
  ["columns", "columns"],
]) {
  const tag = shape === "rows" ? "" : " @soak";
  test(`a board is copied in 20 taps and its answers are followed, in ${shape}${tag}`, async ({
    page,
    open,
  }) => {
    await open({ save: saveOf("classic", null, { uprightBoard }) });
    await ready(page);
    const taps = await page.evaluateHandle(() => {
      const all = [];
      addEventListener("pointerdown", ({ type }) => all.push(type), { capture: true });
      return all;
    });
    for (const action of ["menu", "solve", "solve-standardKalah"])
      await control(page, action).tap();
    await expect(page.getByRole("group", { name: "Your pit 1: how many stones?" })).toBeVisible();
    await expect(page.locator(".frame")).toHaveAttribute("data-shape", shape);
    for (const name of "0,5,1,3,0,1,Add 10,4,2,0,4,1,3,2,Add 10,2".split(","))
      await page.getByRole("button", { name, exact: true }).tap();
    await expect(page.locator("#caption")).toContainText("That makes 48 stones.");
    await expect(pit(page, "top", "store")).toHaveAccessibleName("Opponent's store, 12 stones");
    await control(page, "done").tap();

    await expect(page.locator(".best-turn h2")).toContainText("Proven best turn");
    expect(await taps.evaluate((all) => all.length)).toBeLessThanOrEqual(20);
    await shows(page, "0,5,1,3,0,1:14/2,0,4,1,3,2:12/b");
    await expect(page.locator(".frame")).toHaveAttribute("data-shape", shape);
    await expect(page.locator("#announcer")).toContainText("Pits to sow, in order: ");
    await expect(page.locator("#caption")).toContainText(/by \d+ with best play/);
    const frame = await page.locator(".frame").boundingBox();
    await followTurn(page);

    while ((await position(page)).endsWith("t")) {
      await expect(page.locator("#caption")).toHaveText(
        "Now sow the pit that your opponent chose.",
      );
      const before = await position(page);
      await ready(page);
      await page.locator(".place[aria-disabled=false]").first().tap();
      await expect(page.locator("#board")).not.toHaveAttribute("data-position", before);
    }
    await followTurn(page);
    expect(await page.locator(".frame").boundingBox()).toEqual(frame);
  });
}

test.describe("with a mouse and a keyboard", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test("a board is typed and corrected, outlives Back and a reload, and is solved", async ({
    page,
    open,
  }) => {
    await open({ save: saveOf("classic", null, { shortcuts: false }) });
    await press(page, "menu", "solve", "more-rules", "lap-skip", "pits-less", "pits-less");
    await press(page, "solve-house");
    await onScreen(page, "editor");
    await page.keyboard.type("3839");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("303+");
    await shows(page, "3,8,3,3:0/3,10,0,0:0/b");

    await page.goBack();
    await onScreen(page, "play");
    await press(page, "menu", "solve");
    await expect(control(page, "analysis")).toHaveText("Back to my last board");
    await press(page, "analysis");
    await onScreen(page, "editor");
    await page.reload();
    await onScreen(page, "editor");
    await page.keyboard.type("133");
    await shows(page, "3,8,3,3:0/3,11,3,3:0/b");

    await pit(page, "top", 2).click();
    await page.keyboard.type("3");
    for (const key of ["ArrowDown", "3", "Enter"]) await page.keyboard.press(key);
    await shows(page, "3,3,3,3:0/3,3,3,3:0/b");
    await expect(page.locator("#caption")).toHaveText("Sow pit B. You win by 6 with best play.");
    await press(page, "more", "every-pit");
    await expect(pit(page, "bottom", 1)).toHaveAccessibleName(/loses by 4/);
    await page.keyboard.press("Escape");
    await onScreen(page, "play");
    expect((await storedSave(page)).analysis.boards).toHaveLength(1);
  });
});

test.describe("in a hurry", () => {
  test.use({ hurried: true });

  test("quick taps on one key all count, and Next plays Avalanche's turn across a reload", async ({
    page,
    open,
  }) => {
    await open({ save: SCENES.middle.save });
    for (const action of ["menu", "solve", "solve-avalanche"])
      await control(page, action).press("Enter");
    await onScreen(page, "editor");
    const touch = await finger(page);
    for (const _side of ["bottom", "top"]) {
      const four = await centreOf(control(page, "key-4"));
      await touch.tap(four);
      for (let pits = 1; pits < 6; pits++) await touch.again(four, 80);
      await touch.again(await centreOf(control(page, "key-0")), 80);
    }
    await expect(control(page, "done")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(lit(page)).toBeVisible();
    const listed = await letters(page).allTextContents();
    await page.keyboard.type("...");
    await expect(page.locator(".best-turn .sown")).toHaveCount(3);

    await page.reload();
    await expect(page.locator(".best-turn .sown")).toHaveCount(3);
    await expect(letters(page)).toHaveText(listed);
    await page.keyboard.type(".".repeat(listed.length));
    await expect
      .poll(async () => Number(await score(page).textContent()))
      .toBeGreaterThanOrEqual(40);
    await expect(page.locator("#caption")).toHaveText(/your opponent chose|You win by/);
  });
});

test("a pasted position is solved for the side to move, and so is the reply on request", async ({
  page,
  open,
}) => {
  await open({ save: solving("0,5,1,3,0,1:14/2,0,4,1,3,2:12/t") });
  await press(page, "best-turn");
  await expect(lit(page)).toHaveAttribute("data-side", "top");
  await press(page, "close", "menu", "solve", "paste");
  await page.locator("textarea").fill("3,3,3,3:0/3,3,3,3:0/t");
  await press(page, "open-text");
  await expect(lit(page)).toHaveAccessibleName("Your pit 2, 3 stones");
  await expect(lit(page)).toHaveAttribute("data-side", "top");
});
