import { readFileSync, writeFileSync } from "node:fs";
import { expect, storedDocuments, storedSave, test } from "../support/fixtures.ts";
import { control, position, press, ready } from "../support/player.ts";

const FIXTURE = readFileSync(new URL("../../../tests/fixtures/save-v1.json", import.meta.url));
const MIGRATED = { ...JSON.parse(FIXTURE), version: 3 };

async function choose(page, contents) {
  const file = test.info().outputPath("chosen.json");
  writeFileSync(file, contents);
  await page.locator("input[type=file]").setInputFiles(file);
}

test.beforeEach(async ({ page, open }) => {
  await open();
  await ready(page);
  await press(page, "menu", "settings");
});

test("import asks first, and export gives the same document back", async ({ page }) => {
  const before = await storedDocuments(page);
  await choose(page, FIXTURE);
  await expect(page.locator("dialog[open] table").last()).toContainText("10");
  await press(page, "cancel");
  await expect(control(page, "confirm")).toBeHidden();
  expect(await storedDocuments(page)).toEqual(before);

  await choose(page, FIXTURE);
  await press(page, "confirm");
  await expect.poll(() => storedSave(page)).toMatchObject(MIGRATED);
  await expect(page.locator("#toast")).toContainText("The file is imported.");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "export")]);
  expect(download.suggestedFilename()).toMatch(/2027-01-15\.json$/);
  expect(JSON.parse(readFileSync(await download.path()))).toEqual({
    ...(await storedSave(page)),
    imported: undefined,
  });
});

test("an import is told of in its own language, and is undone after a restart", async ({
  page,
}) => {
  const before = await position(page);
  const french = { ...MIGRATED, preferences: { ...MIGRATED.preferences, language: "fr" } };
  // An export that has grown past the limit on other files.
  await choose(page, JSON.stringify(french) + " ".repeat(6_000_000));
  await press(page, "confirm");
  await expect(page.locator("#toast")).toContainText("Le fichier est importé.");
  expect(await position(page)).not.toBe(before);

  await page.reload();
  await press(page, "menu", "settings", "undo-import");
  await expect(page.locator("#toast")).toContainText("What you had before the import is back.");
  expect(await position(page)).toBe(before);
  await press(page, "menu", "settings");
  await expect(control(page, "undo-import")).toContainText("Bring back the import");
});

test("a bad file is refused with its cause and changes nothing", async ({ page }) => {
  const before = await storedDocuments(page);
  for (const [contents, cause] of [
    ["", "The file is empty."],
    [FIXTURE.subarray(0, 500), "The end of the file is missing."],
    [`${FIXTURE}${" ".repeat(6_000_000)}`, "The file is over 5 MB"],
    [Buffer.from(`${FIXTURE}`.replace("李", ""), "latin1"), "The file is not UTF-8"],
    ["[".repeat(1_000_000), "The file is not from Mancala."],
    [Buffer.from(`\ufeff${FIXTURE}`, "utf16le"), "The file is not UTF-8"],
    [`${FIXTURE}`.replace('"wins": 1', '"wins": -1'), "The records in the file are damaged."],
    [`${FIXTURE}`.replace("slow", "<img src=x>"), "The settings in the file are damaged."],
  ]) {
    await choose(page, contents);
    await expect(page.locator("#toast")).toContainText(`Nothing was imported. ${cause}`);
  }
  expect(await storedDocuments(page)).toEqual(before);
});

test("an import that cannot be stored says so, and changes nothing", async ({ page }) => {
  const before = await position(page);
  await page.workers()[0].evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (String(value).includes("Zoë")) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await choose(page, FIXTURE);
  await press(page, "confirm");
  await expect(page.locator("#toast")).toContainText(
    "Nothing was imported, because storage is full.",
  );
  await expect.poll(async () => (await storedSave(page)).version).toBe(3);
  expect((await storedSave(page)).recent).toEqual([]);
  expect(await position(page)).toBe(before);
  await expect(page.locator("[data-notice]")).toHaveCount(0);
});
