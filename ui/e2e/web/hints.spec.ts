// What a hint shows, says and promises in the running app.

import { expect, test } from "../support/fixtures.ts";
import { pit, press, ready } from "../support/player.ts";
import { practice } from "../support/scenes.ts";

test("a hint points at its pits, and numbers them only for a screen reader", async ({
  page,
  open,
}) => {
  await open({ save: practice("0,1,1,0,0,2:10/0,1,0,2,2,0:15/b") });
  await ready(page);
  await press(page, "hint");
  await expect(page.locator("#caption")).toHaveText(
    "The pit with the bulb threatens to capture the pit marked “!”. Computer wins by 4 with best play.",
  );
  await expect(pit(page, "bottom", 3)).toHaveAttribute("data-mark", "hint");
  await expect(pit(page, "top", 4)).toHaveAttribute("data-mark", "threat");
  await expect(page.locator("#announcer")).toContainText(
    "Pit 3 threatens to capture your opponent's pit 4.",
  );
});

test("the hints lead to the capture that they promised, across a reload", async ({
  page,
  open,
}) => {
  await open({ save: practice("1,0,2,1:0/1,0,5,0:0/b") });
  await ready(page);
  await press(page, "hint");
  await expect(page.locator("#caption")).toContainText("Follow the hints to capture 6 stones.");
  await page.locator("[data-mark=hint]").tap();
  await expect(pit(page, "bottom", "store")).toHaveAccessibleName("Your store, 1 stone");
  await page.reload();
  await ready(page);
  await press(page, "hint");
  await expect(page.locator("#caption")).toContainText(/captures? 6 stones/);
});

for (const [rules, position, words] of [
  [
    "oware",
    "1,0,0,0,0,2:20/1,2,0,0,0,1:21/b",
    "makes a two or a three on the other side, and captures 5 stones",
  ],
  ["oware", "3,0,0,1,2,0:21/0,0,0,0,0,0:21/b", "feeds the empty side"],
  [
    "mangala",
    "1,0,0,0,0,3:18/7,1,0,0,0,0:18/b",
    "makes a pit on the other side even, and captures 8 stones",
  ],
]) {
  test(`a hint in ${rules} says that a pit ${words}`, async ({ page, open }) => {
    await open({ save: practice(position, rules) });
    await ready(page);
    await press(page, "hint");
    await expect(page.locator("#caption")).toContainText(words);
  });
}
