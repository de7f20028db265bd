// What a phone does to a page: notches and bars, turning, the keyboard, and its own text size.

import { expect, test } from "../support/fixtures.ts";
import { layoutFaults } from "../support/layout.ts";
import { openScene } from "../support/player.ts";

const PHONES = [
  { width: 393, height: 852, insets: { top: 59, right: 0, bottom: 34, left: 0 } },
  { width: 852, height: 393, insets: { top: 0, right: 59, bottom: 21, left: 59 } },
  { width: 640, height: 360, insets: { top: 24, right: 48, bottom: 0, left: 48 } },
  { width: 1180, height: 820, insets: { top: 24, right: 48, bottom: 20, left: 48 } },
];

/** Runs in the page. Lists what lies under a notch or a bar, and cannot be scrolled clear. */
async function covered(insets) {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const scrollers = [...scope.querySelectorAll(".sheet-body, #panel")];
  const parts = [...scope.querySelectorAll("button, input, textarea, h2, p, .notice")].filter(
    (part) => part.getBoundingClientRect().width > 1,
  );
  const gaps = {
    top: (box) => box.top,
    left: (box) => box.left,
    right: (box) => innerWidth - box.right,
    bottom: (box) => innerHeight - box.bottom,
  };
  return Object.entries(gaps).flatMap(([side, gap]) => {
    for (const scroller of scrollers) scroller.scrollTop = side === "bottom" ? 1e6 : 0;
    return parts
      .filter((part) => gap(part.getBoundingClientRect()) < insets[side] - 1)
      .map((part) => `${side}: ${part.ariaLabel ?? part.textContent}`);
  });
}

for (const scene of ["notice", "result", "review", "sheet-modes", "sheet-settings"]) {
  const tag = scene === "notice" || scene === "sheet-modes" ? "" : " @soak";
  test(`${scene} keeps clear of notches and bars on all four sides${tag}`, async ({
    page,
    open,
  }) => {
    await openScene(page, open, scene);
    const browser = await page.context().newCDPSession(page);
    for (const { insets, ...size } of PHONES) {
      await page.setViewportSize(size);
      await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
      expect.soft(await page.evaluate(covered, insets), `${size.width} wide`).toEqual([]);
    }
    const unannounced = { top: 300, right: 0, bottom: 0, left: 0 };
    expect(await page.evaluate(covered, unannounced), "the check can fail").not.toEqual([]);
  });
}

test("a text field stays in sight, with its text, under the keyboard and when turned", async ({
  page,
  open,
}) => {
  await openScene(page, open, "sheet-text");
  const field = page.locator("textarea");
  await field.fill("moves 36");
  // iOS zooms in on a field whose text is any smaller.
  const size = await field.evaluate((element) => getComputedStyle(element).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(16);

  // The Android app's page ends at the keyboard's top edge.
  for (const room of [
    { width: 390, height: 430 },
    { width: 844, height: 150 },
  ]) {
    await page.setViewportSize(room);
    await page.keyboard.type("1");
    await expect(field).toBeInViewport();
  }

  await expect(field).toHaveValue("moves 3611");
});

test("on iOS the text follows the system's size, up to double", async ({ page, open }) => {
  await page.addInitScript(() => {
    const supports = CSS.supports;
    CSS.supports = (...query) => query[0].includes("-apple-system-body") || supports(...query);
  });
  await open();

  for (const [system, shown] of [
    ["34px", "32px"],
    ["14px", "16px"],
    ["53px", "32px"],
    ["17px", "16px"],
  ]) {
    await page.locator("#system-text").evaluate((sample, size) => {
      sample.style.fontSize = size;
    }, system);
    await expect(page.locator("html")).toHaveCSS("font-size", shown);
  }
});

test("on Android the page enlarges its own text, which the WebView's way would break", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.androidText = { scale: () => 2 };
  });
  await openScene(page, open, "middle");
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  expect(await page.evaluate(layoutFaults)).toEqual([]);

  // Like a WebView's text zoom, this multiplies every font's size and no box's.
  await page.evaluate(() => {
    document.documentElement.style.cssText = "text-size-adjust: 130%";
  });
  expect((await page.evaluate(layoutFaults)).join()).toContain("outgrows its badge");
});
