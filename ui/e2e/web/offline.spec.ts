import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cached, expect, storedSave, test } from "../support/fixtures.ts";
import { byKey, pit, playOut, position, press, ready } from "../support/player.ts";
import { launchProfile } from "../support/profile.ts";
import { Site } from "../support/site.ts";

const entryOf = (page) => page.locator("script[src]").getAttribute("src");

test.use({ cachesApp: true });

/** Resolves with how the new release's installation ended. */
function checkForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });
}

test("after one visit a game is played by touch with no network", async ({ page, site, open }) => {
  await open({ save: null });
  await cached(page);
  site.online = false;
  await page.goto(`${site.url}index.html`);
  await ready(page);
  await pit(page, "bottom", 3).tap();
  await expect.poll(() => position(page)).toBe("4,4,0,5,5,5:1/4,4,4,4,4,4:0/b");
  await page.reload();
  await expect.poll(() => position(page)).toBe("4,4,0,5,5,5:1/4,4,4,4,4,4:0/b");
});

test("it runs from a host's root as well as from a sub-path", async ({ browser }) => {
  const site = await Site.start("/");
  const page = await browser.newPage();
  await page.goto(site.url);
  await cached(page);
  await site.close();
  await page.reload();
  await expect.poll(() => position(page)).toBe("4,4,4,4,4,4:0/4,4,4,4,4,4:0/b");
  await page.close();
});

test("a cache that another app deletes is filled again", async ({ page, site, open }) => {
  await open();
  await cached(page);
  const files = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const whole = await files();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(files).toBe(whole);
  site.online = false;
  await page.reload();
  await ready(page);
});

test("a failed download is retried, with a sign while there is no copy", async ({
  page,
  site,
  open,
  problems,
}) => {
  site.rewrite = (name, content) => (name.endsWith(".bin") ? null : content);
  await open();
  const sign = page.locator(".notice[data-notice=offlineMissing]");
  await expect(sign).toContainText("Not ready to play offline");
  await press(page, "menu", "settings");
  await expect(page.locator("dialog[open]")).toContainText("Not ready to play offline");

  site.rewrite = (_name, content) => content;
  await expect(page.locator("dialog[open]")).toContainText("Ready to play offline");
  await expect(sign).toHaveCount(0);
  site.online = false;
  await page.reload();
  await ready(page);
  expect(problems.splice(0).filter((problem) => !/404|integrity/.test(problem))).toEqual([]);
});

test("every file that the app may load later is there offline", async ({ page, site, open }) => {
  await open();
  await cached(page);
  site.online = false;
  const names = readdirSync(join(site.folder, "assets"));
  const statuses = await page.evaluate(
    (names) => Promise.all(names.map(async (name) => (await fetch(`assets/${name}`)).status)),
    names,
  );
  expect(statuses).toEqual(names.map(() => 200));
});

test("the modules and the engine's data are each fetched once", async ({ page, site, open }) => {
  await open();
  await cached(page);
  await page.keyboard.press("h");
  await expect(page.locator("[data-mark=hint]")).toBeVisible();
  const names = site.sent.map(({ name }) => name.replace(/^assets\/kalah-.*bin$/, "data"));
  expect(names.filter((name) => name === "data")).toHaveLength(1);
  expect(names.filter((name) => name.endsWith(".wasm"))).toHaveLength(3);
  expect(names.indexOf("data")).toBeGreaterThan(names.indexOf("sw.js"));
});

test("Chromium finds it installable, with a maskable icon", async ({ site }, info) => {
  const { context, page } = await launchProfile(info.outputPath("profile"));
  await page.goto(site.url);
  await cached(page);
  const devtools = await context.newCDPSession(page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data);
  expect(icons.map((icon) => icon.purpose)).toContain("maskable");
  for (const { src, sizes } of [...icons, { src: "apple-touch-icon.png", sizes: "180x180" }]) {
    const drawn = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(drawn).toBe(sizes);
  }
  await context.close();
});

test("?daily=1 opens Daily once, offline too, and keeps the game", async ({ page, site, open }) => {
  await open();
  await cached(page);
  await page.keyboard.press("3");
  await expect.poll(() => position(page)).toContain(":1/");
  site.online = false;
  await page.goto(`${site.url}?utm_source=friend&daily=1`);
  await expect.poll(() => position(page)).toBe("4,5,3,3,6,3:0/4,5,3,3,6,3:0/b");
  expect(page.url()).toBe(site.url);
  expect((await storedSave(page)).games.classic.line.moves).toBe("3");
});

test("a malformed link changes nothing and says so", async ({ page, open }) => {
  await open({ query: "?daily=<b>yes</b>" });
  await expect(page.locator("#toast")).toContainText("That link could not be opened");
  expect((await storedSave(page)).mode).toBe("classic");
});

test("an update arrives whole or not at all, and loses no game @soak", async ({
  page,
  site,
  open,
}, info) => {
  const [first, next] = [site.folder, info.outputPath("next")];
  execFileSync("npx", ["vite", "build", "--mode=web", `--outDir=${next}`], {
    env: { ...process.env, VITE_WEB_ADDRESS: "https://example.org/next/" },
  });
  const script = readdirSync(join(next, "assets")).find((name) => /^index-.*js$/.test(name));
  await open();
  await cached(page);
  await page.keyboard.press("3");
  await expect.poll(() => position(page)).toContain(":1/");
  const [oldEntry, board] = [await entryOf(page), await position(page)];
  expect(oldEntry).not.toContain(script);
  const oldPage = await (await page.request.get(site.url)).text();

  site.folder = next;
  const halfPublished = [
    (name, content) => (name.endsWith(script) ? null : content),
    (name, content) => (name.endsWith(script) ? oldPage : content),
    (name, content) => (name === "index.html" ? oldPage : content),
  ];
  for (const rewrite of halfPublished) {
    site.rewrite = rewrite;
    expect(await checkForUpdate(page)).toBe("redundant");
  }
  await page.reload();
  expect(await entryOf(page)).toBe(oldEntry);
  await expect.poll(() => position(page)).toBe(board);

  site.rewrite = (_name, content) => content;
  await expect.poll(() => checkForUpdate(page)).toBe("activated");
  site.online = false;
  // The open page goes on as the old release, and can still have that release's files.
  expect(await page.evaluate(async (old) => (await fetch(old)).ok, oldEntry)).toBe(true);
  await page.reload();
  expect(await entryOf(page)).toContain(script);
  await expect.poll(() => position(page)).toBe(board);
  await playOut(page, byKey(page));

  [site.folder, site.online] = [first, true];
  expect(await checkForUpdate(page)).toBe("activated");
  await page.reload();
  expect(await entryOf(page)).toBe(oldEntry);
});

test("a tab outlives several releases, and their files go once it has closed", async ({
  page,
  site,
  open,
}) => {
  await open();
  await cached(page);
  const cacheNames = () => page.evaluate(() => caches.keys());
  const [own] = await cacheNames();
  const tab = await page.context().newPage();
  await tab.goto(site.url);
  await ready(tab);
  await page.goto(`${site.url}icon-32.png`);
  // Each names itself anew, and has none of the scripts of the tab's release.
  const publish = async (number) => {
    site.rewrite = (name, content) =>
      ["sw.js", "index.html"].includes(name)
        ? `${content}`
            .replace(/revision":"/g, `$&${number}`)
            .replace(/{[^{}]*assets\/later-features[^{}]*},?/g, "")
            .replace(/(assets\/main-[^"]*)/g, `$1?${number}`)
        : content;
    expect(await checkForUpdate(page)).toBe("activated");
  };
  for (const number of [1, 2, 3]) await publish(number);
  site.online = false;
  await press(tab, "menu", "settings");
  await expect(tab.locator("dialog[open] h2")).toHaveText("Settings");

  site.online = true;
  await tab.close();
  await publish(4);
  expect(await cacheNames()).toHaveLength(2);
  expect(await cacheNames()).not.toContain(own);
});
