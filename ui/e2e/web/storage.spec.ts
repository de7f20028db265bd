import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  expect,
  gameWith,
  saveWith,
  storedDocuments,
  storedSave,
  test,
} from "../support/fixtures.ts";
import { browserShell } from "../support/kills/browser.ts";
import { surviveKills } from "../support/kills/survive.ts";
import { position, press, ready, sow } from "../support/player.ts";
import { launchProfile } from "../support/profile.ts";
import { storeDocuments } from "../support/storage.ts";
import { noteWorker } from "../support/worker.ts";

const AFTER_3 = "4,4,0,5,5,5:1/4,4,4,4,4,4:0/b";
const begun = saveWith({ games: { classic: gameWith({ moves: "3" }) } });

const notice = (page, name) => page.locator(`.notice[data-notice=${name}]`);

const setAside = (documents) =>
  Object.entries(documents).flatMap(([key, value]) => (key.startsWith("damaged") ? [value] : []));

function withDays(save, count: number) {
  const longer = structuredClone(save);
  for (let day = 0; day < count; day++) {
    const date = new Date(Date.UTC(2020, 0, day)).toISOString().slice(0, 10);
    longer.records.daily.days[date] = { tries: 1, first: -2, best: 4 };
  }
  return longer;
}

test("each save keeps the one before as its backup", async ({ page, open }) => {
  await open({ save: saveWith({ mode: "twoPlayers" }) });
  await sow(page, "3");
  await sow(page, "6");
  const { save, backup } = await storedDocuments(page);
  const moves = [save, backup].map((text) => JSON.parse(text).games.twoPlayers.line.moves);
  expect(moves).toEqual(["36", "3"]);
});

test("release 1's split save opens whole, and is kept aside once", async ({ page, site }) => {
  const first = JSON.stringify(withDays(begun, 2000));
  const storeAsRelease1 = (text) =>
    storeDocuments(page, { save: text.slice(0, 16_384), "save, rest": text.slice(16_384) });
  await page.goto(site.blankUrl);
  await storeAsRelease1(first);
  await page.goto(site.url);
  await sow(page, "1");
  const upgraded = await storedSave(page);
  expect(upgraded.version).toBe(3);
  expect(upgraded.games.classic.line.moves).toMatch(/^31/);
  expect(upgraded.records).toMatchObject(JSON.parse(first).records);
  expect(await storedDocuments(page)).toEqual({
    save: expect.any(String),
    backup: expect.any(String),
    "save.v1": first,
  });

  await storeAsRelease1(JSON.stringify(withDays(begun, 1000)));
  await page.reload();
  await sow(page, "2");
  expect((await storedSave(page)).games.classic.line.moves).toMatch(/^32/);
  expect((await storedDocuments(page))["save.v1"]).toBe(first);
});

test("the computer goes on if the page ended on its turn", async ({ page, open }) => {
  await open({ save: saveWith({ games: { classic: gameWith({ moves: "1" }) } }) });
  await ready(page);
  expect(await position(page)).toMatch(/b$/);
  expect((await storedSave(page)).games.classic.line.moves).toMatch(/^1\d+$/);
});

test("each damaged save is set aside and the backup is used", async ({ page, site }) => {
  const backup = JSON.stringify(begun);
  const damaged = [backup.slice(0, 99), "", { not: "text" }];
  for (const save of damaged) {
    await page.goto(site.blankUrl);
    await storeDocuments(page, { save, backup });
    await page.goto(site.url);
    await expect(notice(page, "backupUsed")).toBeVisible();
    await expect.poll(() => position(page)).toBe(AFTER_3);
    expect((await storedDocuments(page)).backup).toBe(backup);
  }
  await page.reload();
  await ready(page);
  await expect(page.locator(".notice")).toHaveCount(0);
  const kept = setAside(await storedDocuments(page));
  expect(kept).toHaveLength(3);
  expect(kept).toEqual(expect.arrayContaining(damaged));
});

test("a damaged backup is set aside before it would be replaced", async ({ page, open }) => {
  await open({ save: begun, backup: "{cut" });
  await sow(page, "1");
  expect(setAside(await storedDocuments(page))).toEqual(["{cut"]);
});

test("a save from a newer version is left untouched", async ({ page, open }) => {
  const save = JSON.stringify({ ...begun, version: 99 });
  await open({ save });
  await sow(page, "3");
  await expect(notice(page, "newerSave")).toBeVisible();
  expect(await storedDocuments(page)).toEqual({ save });
});

test("with storage full play goes on, and saving catches up", async ({ page, site }) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await page.goto(site.blankUrl);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(site.url);
  await sow(page, "3");
  await expect(notice(page, "storageFull")).toBeVisible();
  expect(await position(page)).toBe(AFTER_3);

  // With no further move.
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(page.locator(".notice")).toHaveCount(0);
  expect((await storedSave(page)).games.classic.line.moves).toBe("3");
});

test("a save that fails halfway leaves the last good one", async ({ page, open }) => {
  await open({ save: begun });
  await ready(page);
  const before = await storedDocuments(page);
  await page.workers()[0].evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key === "save") throw new DOMException("the disk failed", "UnknownError");
      return put.call(this, value, key);
    };
  });
  await sow(page, "1");
  await expect(notice(page, "saveFailed")).toBeVisible();
  expect(await storedDocuments(page)).toEqual(before);
});

test("with site data blocked it plays, and says that it cannot save", async ({ site }, info) => {
  const folder = info.outputPath("profile");
  mkdirSync(join(folder, "Default"), { recursive: true });
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(folder, "Default", "Preferences"), JSON.stringify(blocked));
  const { context, page } = await launchProfile(folder);
  await page.goto(site.url);
  await press(page, "play-unsaved");
  await expect(notice(page, "saveUnread")).toBeVisible();
  await sow(page, "3");
  expect(await position(page)).toBe(AFTER_3);
  await context.close();
});

test("a save that cannot be read is not shown or exported as an empty one", async ({
  page,
  site,
}) => {
  await page.goto(site.blankUrl);
  await storeDocuments(page, { save: JSON.stringify(begun) });
  const script = "**/session-worker*";
  await page.route(script, async (route) => {
    const fault = `indexedDB.open = () => { throw new DOMException("", "UnknownError"); };`;
    const response = await route.fetch();
    await route.fulfill({ response, body: fault + (await response.text()) });
  });
  await page.goto(site.url);
  await expect(page.locator("#start")).toContainText("Your games could not be read");
  await press(page, "play-unsaved", "menu", "settings", "export");
  await expect(page.locator("#toast")).toContainText("Export and Import have to wait");

  await page.workers()[0].evaluate(() => delete indexedDB.open);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(() => position(page)).toBe(AFTER_3);
  await expect(page.locator(".notice")).toHaveCount(0);
});

for (const [loss, lose] of Object.entries({
  "a lost worker": async (page) => {
    await page.evaluate(() => sessionWorker.dispatchEvent(new Event("error")));
    await press(page, "undo");
  },
  "a reload": (page) => page.reload(),
})) {
  test(`${loss} says once that it took the moves which could not be stored`, async ({
    page,
    open,
  }) => {
    await page.addInitScript(noteWorker);
    await open({ save: begun });
    await ready(page);
    await page.workers()[0].evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await sow(page, "1");
    await expect(notice(page, "storageFull")).toBeVisible();
    await lose(page);
    await expect(notice(page, "unsavedDropped")).toBeVisible();
    expect(await position(page)).toBe(AFTER_3);
    await page.reload();
    await ready(page);
    await expect(page.locator(".notice")).toHaveCount(0);
  });
}

test("storage cleared under an open page is filled again", async ({ page, site, open }) => {
  await open({ save: begun });
  await ready(page);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await sow(page, "1");
  expect((await storedSave(page)).games.classic.line.moves).toMatch(/^31/);
});

test("a killed browser loses nothing that it had shown, in any mode @soak", async ({
  site,
}, info) => {
  test.slow();
  const shell = browserShell(site, info.outputPath("profile"));
  await surviveKills(shell, { rounds: 1, kills: 1, seed: 2027 });
});
