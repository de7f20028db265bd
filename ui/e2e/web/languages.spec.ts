// The choice of a language, and every scene in the three that strain the layout most.

import { messageFile, messageFiles } from "../../tools/languages.js";
import { cached, expect, storedSave, test } from "../support/fixtures.ts";
import { FONTS, layoutFaults, useFont } from "../support/layout.ts";
import { control, openScene, pit, position, press, ready } from "../support/player.ts";
import { SCENES, SIZES } from "../support/scenes.ts";

const [SMALL, PHONE] = SIZES;

/** What players have typed, names of keys and programs, and each language's own name. */
const NOT_ENGLISH = [
  ...["Wolfgang Amadeus", "Ada", "Bo", "Cy", "Enter", "Safari"],
  ...messageFiles().map(({ say }) => say("languageName")),
];

/** Whatever the page shows or speaks in Latin letters. */
async function latinWords(page) {
  let text = await page.evaluate(() => {
    const names = [...document.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "aria-valuetext", "title", "placeholder", "abbr"].map((name) =>
        element.getAttribute(name),
      ),
    );
    return [document.title, document.body.textContent, ...names].join(" ");
  });
  for (const word of NOT_ENGLISH) text = text.replaceAll(word, " ");
  return text.match(/[a-z]{2,}/gi) ?? [];
}

const fetchedLanguages = (site) => [
  ...new Set(site.sent.flatMap(({ name }) => /^assets\/language\.([\w-]+)/.exec(name)?.[1] ?? [])),
];

test.describe("on a phone set to Russian", () => {
  test.use({ locale: "ru-RU" });
  const { say } = messageFile("ru");

  test("it starts in Russian, names itself so, and does so offline @offline", async ({
    page,
    site,
  }) => {
    let arrive: () => void;
    const arrival = new Promise<void>((resolve) => {
      arrive = resolve;
    });
    site.rewrite = (name, content) =>
      name.includes("main-") ? arrival.then(() => content) : content;
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(page.locator("#start")).toContainText(say("start-loading"));
    expect(await latinWords(page)).toEqual([]);
    arrive();
    await ready(page);
    expect(fetchedLanguages(site)[0]).toBe("ru");

    const devtools = await page.context().newCDPSession(page);
    const manifest = JSON.parse((await devtools.send("Page.getAppManifest")).data);
    expect([manifest.name, manifest.lang]).toEqual([say("appName"), "ru"]);
    await press(page, "menu", "settings");
    await expect(page.locator("dialog[open]")).toContainText(say("offlineCopy-ready"));
    site.online = false;
    await page.reload();
    await ready(page);
    await expect(page).toHaveTitle(say("appName"));
    expect(await latinWords(page)).toEqual([]);
  });

  test("a language that cannot be fetched gives way to English", async ({ page, site }) => {
    site.rewrite = (name, content) => (name.includes(".ru.") ? "<p>Sign in</p>" : content);
    await page.goto(site.url);
    await expect(control(page, "undo")).toHaveText("Undo");
  });
});

test.describe("on a phone set to Arabic", () => {
  test.use({ locale: "ar-EG" });

  async function expectRightward(...controls) {
    const lefts = await Promise.all(controls.map(async (one) => (await one.boundingBox()).x));
    expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
  }

  test("the tools mirror, but a game's steps run rightward with its graph", async ({
    page,
    open,
  }) => {
    await openScene(page, open, "review");
    const controls = (...actions) => actions.map((action) => control(page, action));
    await expectRightward(...controls("summary", "previous", "next", "close"));
    await expectRightward(...controls("to-start", "to-end"));
    await expect(control(page, "next").locator(".icon")).toHaveCSS("scale", "none");
    const first = await page.locator(".thumb circle").boundingBox();
    await page.locator(".graph input").press("ArrowRight");
    await expect(page.locator(".graph input")).toHaveValue("1");
    expect((await page.locator(".thumb circle").boundingBox()).x).toBeGreaterThan(first.x);
  });
});

test("Settings changes the language at once, and the board never mirrors", async ({
  page,
  open,
}) => {
  await openScene(page, open, "notice");
  const [game, firstPit] = [await position(page), await pit(page, "bottom", 1).boundingBox()];
  await press(page, "hint");
  await expect(page.locator("[data-mark=hint]")).toBeVisible();
  await press(page, "menu", "settings", "language");
  await expect(page.locator(".languages [lang]")).toHaveCount(messageFiles().length);
  await press(page, "language-ar");
  await expect(page.locator("dialog[open] h2")).toHaveText([messageFile("ar").say("settings")]);
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  expect(await latinWords(page)).toEqual([]);
  expect(await position(page)).toBe(game);
  expect((await pit(page, "bottom", 1).boundingBox()).x).toBeCloseTo(firstPit.x, -1);

  await page.reload();
  await press(page, "menu", "settings", "language");
  await expect(control(page, "language-ar")).toHaveAttribute("aria-pressed", "true");
  await press(page, "language-system");
  await expect(page.locator("dialog[open] h2")).toHaveText(["Settings"]);
  expect((await storedSave(page)).preferences).not.toHaveProperty("language");
});

test("once it is ready to play offline, it is so in every language @offline", async ({
  page,
  site,
  open,
}) => {
  await open();
  await cached(page);
  site.online = false;
  await press(page, "menu", "settings", "language", "language-de");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("before that, a language that does not come is refused with the cause", async ({
  page,
  site,
  open,
  problems,
}) => {
  site.rewrite = (name, content) => (name.includes(".de.") ? null : content);
  await open();
  await press(page, "menu", "settings", "language", "language-de");
  await expect(page.locator("#toast")).toContainText("has to be downloaded first");
  await expect(control(page, "language-system")).toHaveAttribute("aria-pressed", "true");
  expect(problems.splice(0).filter((problem) => !/404|integrity/.test(problem))).toEqual([]);
});

for (const { locale, font, scripts } of [
  { locale: "de-DE", font: FONTS.wide, scripts: ["latin"] },
  { locale: "ru-RU", font: FONTS.tall, scripts: ["latin", "cyrillic"] },
  { locale: "ar-EG", font: "noto-sans-arabic", scripts: ["latin", "arabic"] },
]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: PHONE });
    for (const name of Object.keys(SCENES)) {
      test(`${name} fits the smallest phone @soak`, async ({ page, open }) => {
        await openScene(page, open, name);
        await useFont(page, font, scripts);
        await page.setViewportSize(SMALL);
        expect.soft(await page.evaluate(layoutFaults)).toEqual([]);
        if (scripts.length > 1) expect(await latinWords(page)).toEqual([]);
      });
    }
  });
}
