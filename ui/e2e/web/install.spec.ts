import { expect, gameWith, saveWith, test } from "../support/fixtures.ts";
import { control, press, ready, sow } from "../support/player.ts";
import { LINK_GAMES, SCENES, WHOLE_GAME } from "../support/scenes.ts";

const ended = gameWith({ moves: WHOLE_GAME, finishes: 1 });
const finished = saveWith({ games: { classic: ended }, recent: [{ mode: "classic", ...ended }] });

const notice = (page) => page.locator(".notice");

/** What Chromium sends when it can install the app. `prompts` counts the times that it is used. */
function offerToInstall(page) {
  return page.evaluate(() => {
    globalThis.prompts ??= 0;
    const event = new Event("beforeinstallprompt", { cancelable: true });
    dispatchEvent(Object.assign(event, { prompt: async () => prompts++ }));
    return event.defaultPrevented;
  });
}

test("Install is in Settings, and is offered once, after a result", async ({ page, open }) => {
  await open({ save: null });
  await ready(page);
  expect(await offerToInstall(page), "the browser's own banner is held back").toBe(true);
  await expect(notice(page)).toHaveCount(0);
  await press(page, "menu", "settings", "install");
  expect(await page.evaluate(() => prompts)).toBe(1);
  await expect(control(page, "install")).toHaveCount(0);

  await open({ save: finished });
  await ready(page);
  await offerToInstall(page);
  await expect(notice(page)).toHaveCount(0);
  await press(page, "again");
  await expect(notice(page)).toContainText("keep Mancala as an app");
  await press(page, "install");
  expect(await page.evaluate(() => prompts)).toBe(1);
  await expect(notice(page)).toHaveCount(0);

  await page.reload();
  await ready(page);
  await offerToInstall(page);
  await expect(notice(page)).toHaveCount(0);
});

test("iOS is told why and how to install, until it has", async ({ page, open }) => {
  await page.addInitScript(() => {
    navigator.standalone = sessionStorage.getItem("installed") !== null;
  });
  await open({ save: finished });
  await press(page, "again");
  await expect(notice(page)).toContainText("may clear your games after a week away");
  await press(page, "install");
  await expect(page.locator("dialog[open]")).toContainText("Add to Home Screen");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await sow(page, "3");
  await expect(notice(page)).toHaveCount(0);
  await press(page, "menu", "settings");
  await expect(page.locator("dialog[open]")).toContainText("Add to Home Screen");

  await page.evaluate(() => sessionStorage.setItem("installed", ""));
  await page.reload();
  await press(page, "menu", "settings");
  await expect(page.locator("dialog[open]")).toContainText("Mancala on this device");
  await expect(page.locator("dialog[open]")).not.toContainText("Add to Home Screen");
});

test.describe("a browser that can neither install the app nor promise to keep the save", () => {
  test.use({ durable: false });

  test("is reported after a result, and counts as told only once shown", async ({ page, open }) => {
    const save = saveWith({ games: { classic: gameWith({ moves: WHOLE_GAME.slice(0, -1) }) } });
    const playAgain = async (documents = { save }) => {
      await open(documents);
      await sow(page, WHOLE_GAME.at(-1));
      await expect(page.locator("[data-notice=mayBeCleared]")).toHaveCount(0);
      await press(page, "again");
      await expect(page.locator(".result")).toHaveCount(0);
    };
    // A graver notice has the place.
    await playAgain({ save: "{cut", backup: save });
    await expect(notice(page)).toHaveAttribute("data-notice", "backupUsed");
    await playAgain();
    await expect(notice(page)).toContainText("may clear your games");
    await playAgain();
    await expect(notice(page)).toHaveCount(0);
  });

  test("is reported to a player of puzzles alone", async ({ page, open }) => {
    await open({ save: { ...SCENES["puzzle-solved"].save, recent: [] } });
    await expect(notice(page)).toContainText("may clear your games");
    await press(page, "next");
    await expect(notice(page)).toHaveCount(0);
  });

  test("is reported to a player by link alone", async ({ page, open }) => {
    await open({ save: { ...LINK_GAMES, games: { byLink: LINK_GAMES.links[1] }, recent: [] } });
    await expect(notice(page)).toContainText("may clear your games");
  });
});
