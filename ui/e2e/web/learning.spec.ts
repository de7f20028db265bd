// The tutorial and How to play.

import { expect, saveWith, storedSave, test } from "../support/fixtures.ts";
import { control, pit, position, press, ready } from "../support/player.ts";
import { practice } from "../support/scenes.ts";

const START = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";

test("a newcomer is offered a tutorial that the hand alone leads through, to a game with Beginner", async ({
  page,
  open,
}) => {
  await open({ save: saveWith({ preferences: { speed: "instant" } }) });
  await expect(control(page, "chip")).toHaveText("Classic Easy");
  await ready(page);
  await pit(page, "top", 1).tap({ force: true });
  await press(page, "tutorial");
  for (const [after, sentence] of [
    ["4,4,4,4,0,5:1/5,5,4,4,4,4:0/t", "your store"],
    ["4,4,0,5,5,5:1/4,4,4,4,4,4:0/b", "so you go again"],
    ["4,4,0,5,5,0:2/5,5,5,5,4,4:0/t", "Two goes in a row"],
    ["0,0,1,0,3,1:21/2,1,0,2,0,3:14/t", "That stone and the six across"],
    ["0,0,0,0,0,0:27/0,0,0,0,0,0:21/-", "you win, 27 to 21"],
  ]) {
    const pointedAt = page.locator("#board [data-mark=point]");
    await expect(pointedAt).toHaveCount(1);
    await ready(page);
    await pointedAt.tap();
    await expect(page.locator("#board")).toHaveAttribute("data-position", after);
    await expect(page.locator("#caption")).toContainText(sentence);
    if (!after.endsWith("b")) await page.locator(".tool.primary").tap();
  }
  await expect.poll(() => position(page)).toBe(START);
  await expect(control(page, "chip")).toHaveText("Classic Beginner");
  expect((await storedSave(page)).recent).toEqual([]);
  await page.reload();
  await expect(page.locator("#caption")).toContainText("You move first");
});

test.describe(() => {
  // Under reduced motion each small board plays once, when it is tapped.
  for (const [rules, endings] of Object.entries({
    "skip,standard,single": {
      Sow: "1,2,0,2:1/2,1,2,1:0/t",
      "Extra turn": "1,0,2,2:1/2,1,2,1:0/b",
      Capture: "0,2,0,1:5/1,0,1,2:0/t",
      "Going all the way round": "1,0,3,3:1/2,1,2,2:0/t",
      "The end": "0,0,0,0:10/0,0,0,0:8/-",
    },
    "refill,none,relay": { "Keep going": "0,1,0,1:1/1,1,2,1:0/t" },
  })) {
    test(`How to play acts out what it says, under ${rules}`, async ({ page, open }) => {
      await open({ save: practice(START, rules) });
      await press(page, "menu", "help");
      await expect(page.getByRole("heading", { name: "Keys" })).toBeHidden();
      await page.clock.install();
      for (const [title, ending] of Object.entries(endings)) {
        const board = page.getByRole("img", { name: `${title}, shown on a small board` });
        await expect(board).toHaveAttribute("data-position", /b$/);
        const shown = await board.evaluateHandle((element) => {
          const seen = [];
          const note = () => seen.push(element.dataset.position);
          new MutationObserver(note).observe(element, { attributeFilter: ["data-position"] });
          element.click();
          return seen;
        });
        await page.clock.runFor(9000);
        expect(await shown.jsonValue(), title).toContain(ending);
      }
    });
  }
});

test("a tutorial begun from How to play is not offered again", async ({ page, open }) => {
  await open({ save: saveWith({ preferences: { speed: "instant" } }) });
  await press(page, "menu", "help");
  await page.locator("dialog[open] [data-action=tutorial]").click();
  await expect(page.locator("#board [data-mark=point]")).toHaveCount(1);
  await press(page, "close");
  await expect(page.locator("#caption")).toContainText("You move first");
});
