// Every screen and sheet, at every size, in both themes and in two fonts.

import { createRequire } from "node:module";
import { cached, expect, test } from "../support/fixtures.ts";
import { FONTS, layoutFaults, setTextSize, useFont } from "../support/layout.ts";
import { whilePainted } from "../support/paint.ts";
import { byKey, openScene, playOut, press, ready } from "../support/player.ts";
import { practice, SCENES, SIZES, SPLIT_SCREENS } from "../support/scenes.ts";

const AXE = createRequire(import.meta.url)("axe-core").source;
const [SMALL, PHONE, ON_ITS_SIDE] = SIZES;
const MATERIALS = ["wood", "slate", "clay"];
/** The others are checked in the soak, to keep the usual tests short. */
const MAIN_SCENES = ["start", "result"];

async function expectNoFinding(page, colorScheme, options = {}) {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
  const found = await whilePainted(page, () =>
    page.evaluate(async (options) => {
      const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, options),
  );
  expect.soft(found, colorScheme).toEqual([]);
}

async function expectToFit(page, font, size, mayScroll = false) {
  await page.setViewportSize(size);
  const faults = await page.evaluate(layoutFaults, { mayScroll });
  expect.soft(faults, `${font} at ${size.width}x${size.height}`).toEqual([]);
}

// The scenes take the materials and the two upright boards in turn.
Object.keys(SCENES).forEach((name, index) => {
  const look = { material: MATERIALS[index % 3], uprightBoard: index % 2 ? "trays" : "columns" };
  const tag = MAIN_SCENES.includes(name) ? "" : " @soak";
  test(`${name} fits every size, and axe finds nothing in either theme${tag}`, async ({
    page,
    open,
  }) => {
    const withLook = ({ save }) =>
      open({ save: save && { ...save, preferences: { ...save.preferences, ...look } } });
    await openScene(page, withLook, name);
    await page.evaluate(AXE);
    await expectNoFinding(page, "dark", { runOnly: ["color-contrast", "link-in-text-block"] });
    await expectNoFinding(page, "light");

    // With enlarged text or half a screen, a card and the board can need more height than there is.
    const hasCard = (await page.locator("#panel > *, .overlay > *").count()) > 0;
    const mayScroll = hasCard && !name.startsWith("tutorial");
    for (const [font, sizes] of [
      [FONTS.wide, SIZES],
      [FONTS.tall, [SMALL, ON_ITS_SIDE]],
    ]) {
      await useFont(page, font);
      await page.setViewportSize(PHONE);
      await setTextSize(page, "200%");
      await expectToFit(page, `${font} at 200%`, PHONE, mayScroll);
      await setTextSize(page, "100%");
      for (const size of sizes) await expectToFit(page, font, size);
      await expectToFit(page, font, SPLIT_SCREENS[font === FONTS.wide ? 0 : 1], hasCard);
    }
  });
});

/** Runs in the page: the smallest stone, and the least contrast of the names with the slab. */
function measureBoard() {
  const bodies = [...document.querySelectorAll("#board .stone-art > :nth-child(2)")];
  const boxes = bodies.map((body) => body.getBoundingClientRect());
  const canvas = document.querySelector("#board canvas");
  const slab = canvas.getBoundingClientRect();
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, at) => sum + weight * ((colour[at] / 255 + 0.055) / 1.055) ** 2.4,
      0,
    );
  const contrasts = [...document.querySelectorAll("#board :is(.name, .status)")].map((words) => {
    const { x, y, width, height } = words.getBoundingClientRect();
    const area = [x - slab.x, y - slab.y, width, height].map(
      (px) => (px * canvas.width) / slab.width,
    );
    const sample = new OffscreenCanvas(8, 2).getContext("2d");
    sample.imageSmoothingQuality = "high";
    sample.drawImage(canvas, ...area, 0, 0, 8, 2);
    const { data } = sample.getImageData(0, 0, 8, 2);
    const behind = Array.from({ length: 16 }, (_, at) => luminance(data.slice(at * 4)));
    const ink = luminance(getComputedStyle(words).color.match(/\d+/g));
    return (ink + 0.05) / (Math.max(...behind) + 0.05);
  });
  return {
    stone: Math.min(...boxes.map(({ width, height }) => Math.max(width, height))),
    kinds: new Set(bodies.map((body) => body.outerHTML)).size,
    contrast: Math.min(...contrasts),
  };
}

test("each material, on both upright boards and offline, has large stones and legible names @offline", async ({
  page,
  open,
  context,
}) => {
  await open();
  await cached(page);
  await context.setOffline(true);
  const surface = () =>
    page.locator(".frame").evaluate((frame) => frame.style.getPropertyValue("--slab-edge"));
  for (const [shape, material] of [
    ["rows", "slate"],
    ["rows", "clay"],
    ["rows", "wood"],
    ["columns", "slate"],
    ["columns", "clay"],
    ["columns", "wood"],
  ]) {
    const before = await surface();
    await press(page, "menu", "settings", `material-${material}`);
    await expect.poll(surface).not.toBe(before);
    if (shape === "columns" && material === "slate") await press(page, "on-end");
    await page.keyboard.press("Escape");
    await expect(page.locator(".frame")).toHaveAttribute("data-shape", shape);
    const { stone, kinds, contrast } = await page.evaluate(measureBoard);
    expect.soft(stone, `${material} ${shape}`).toBeGreaterThanOrEqual(26);
    expect.soft(contrast, `${material} ${shape}`).toBeGreaterThanOrEqual(4.5);
    expect(kinds).toBe(48);
    await expectToFit(page, material, SMALL);
    await expectToFit(page, material, PHONE);
  }
});

test("the board keeps its size and place as a notice, a caption and the result come", async ({
  page,
  open,
}) => {
  const save = { ...practice("0,0,0,0,1,1:25/0,0,0,0,1,2:18/b"), recent: "damaged" };
  const frames = async () => {
    const boxes = [];
    for (const size of [SMALL, ON_ITS_SIDE, PHONE]) {
      await expectToFit(page, "the system's font", size);
      boxes.push(await page.locator(".frame").boundingBox());
    }
    return boxes;
  };
  await open({ save });
  await expect(page.locator(".notice")).toBeVisible();
  const first = await frames();
  await press(page, "dismiss", "hint");
  await expect(page.locator("[data-mark=hint]")).toBeVisible();
  expect(await frames()).toEqual(first);
  await playOut(page, byKey(page));
  await expect(page.locator(".result")).toBeVisible();
  await expect(page.locator(".count:visible")).toHaveCount(0);
  await expect(page.locator(".score:visible")).toHaveCount(2);
  expect(await frames()).toEqual(first);
});

const textSize = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      Math.min(
        ...all.map(
          (it) =>
            Number.parseFloat(getComputedStyle(it).fontSize) *
            new DOMMatrix(getComputedStyle(it).transform).a,
        ),
      ),
    );

test("Large print stands the board on end, with counts of 32 px or more", async ({
  page,
  open,
}) => {
  await open({ save: practice("4,0,12,4,4,4,4:0/4,4,4,4,4,0,4:10/b") });
  await press(page, "menu", "settings", "large-print", "close");
  await expect(page.locator("#board .frame")).toHaveAttribute("data-shape", "columns");
  // The second is what a phone's browser leaves of its screen.
  for (const height of [844, 664]) {
    await expectToFit(page, "its own font", { width: 390, height });
    expect(await textSize(page, "#board .count")).toBeGreaterThanOrEqual(32);
  }
  await expectToFit(page, "its own font", SMALL);
  expect(await textSize(page, ".score")).toBeGreaterThan(await textSize(page, "#board .count"));
});

test("counts grow with the text as the tools do, and Your turn is no smaller than they are", async ({
  page,
  open,
}) => {
  await openScene(page, open, "middle");
  const [count, tool] = [".count:not(.zero)", ".tool"];
  const usual = { count: await textSize(page, count), tool: await textSize(page, tool) };
  for (const size of ["130%", "200%"]) {
    await setTextSize(page, size);
    const growth = (await textSize(page, tool)) / usual.tool;
    expect(growth).toBeGreaterThan(1.29);
    await expect
      .poll(() => textSize(page, count))
      .toBeGreaterThanOrEqual(usual.count * growth - 0.1);
  }
  await setTextSize(page, "100%");
  for (const size of SIZES.slice(1)) {
    await expectToFit(page, "its own font", size);
    await expect(page.locator(".to-move .status")).toBeVisible();
    expect(await textSize(page, ".status")).toBeGreaterThanOrEqual(await textSize(page, tool));
  }
});

test("text at 200% doubles in tables and the calendar", async ({ page, open }) => {
  for (const [scene, cell] of [
    ["sheet-tables", ".figures td"],
    ["sheet-calendar", ".calendar td"],
  ]) {
    await openScene(page, open, scene);
    const usual = await textSize(page, cell);
    await setTextSize(page, "200%");
    expect((await textSize(page, cell)) / usual).toBeGreaterThan(1.9);
  }
});

test("the browser's automatic dark mode leaves the light theme alone", async ({ page, open }) => {
  // It is only ever on where the system is dark.
  await page.emulateMedia({ colorScheme: "dark" });
  await open({ save: practice(undefined, undefined, { theme: "light" }) });
  await ready(page);
  await page.evaluate(() => document.fonts.ready);
  const devtools = await page.context().newCDPSession(page);
  const isRecoloured = async () => {
    const pictures = [];
    for (const enabled of [false, true]) {
      await devtools.send("Emulation.setAutoDarkModeOverride", { enabled });
      pictures.push(await page.screenshot({ clip: { x: 0, y: 800, width: 4, height: 4 } }));
    }
    return !pictures[0].equals(pictures[1]);
  };
  expect(await whilePainted(page, isRecoloured)).toBe(false);
  await page.evaluate(() => document.documentElement.style.setProperty("color-scheme", "light"));
  expect(await whilePainted(page, isRecoloured)).toBe(true);
});

test("the layout check finds a small target, an overlap and cut-off text", async ({
  page,
  open,
}) => {
  await openScene(page, open, "middle");
  await page.evaluate(() => {
    document.querySelector(".tool").style.maxWidth = "20px";
    document.querySelector(".chip").style.transform = "translateY(40px)";
  });
  const faults = (await page.evaluate(layoutFaults)).join();
  for (const kind of ["is small", "overlaps", "is cut off"]) expect(faults).toContain(kind);
});
