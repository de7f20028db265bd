// Finds what is wrong with a page's layout.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";

/** The widest and the tallest of the usual system fonts, each with the package that holds it. */
export const FONTS = { wide: "dejavu-sans", tall: "noto-sans" };

/** Sets the page's text in a font from a package, whatever this machine has installed. */
export async function useFont(page: Page, name: string, scripts = ["latin"]) {
  const { resolve } = createRequire(import.meta.url);
  const faces = scripts.flatMap((script) =>
    ["400", "700"].map((weight) => {
      const file = resolve(`@fontsource/${name}/files/${name}-${script}-${weight}-normal.woff2`);
      return { family: `${name}-${script}`, weight, data: readFileSync(file, "base64") };
    }),
  );
  await page.evaluate(async (faces) => {
    for (const { family, weight, data } of faces) {
      const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
      document.fonts.add(await new FontFace(family, bytes, { weight }).load());
    }
    const families = new Set(faces.map(({ family }) => family));
    document.documentElement.style.setProperty("--text", [...families].join());
  }, faces);
}

export function setTextSize(page: Page, size: string) {
  return page.evaluate(
    (size) => document.documentElement.style.setProperty("font-size", size),
    size,
  );
}

/** Runs in the page. Lists whatever scrolls, overlaps, is cut off or broken, or is too small. */
export async function layoutFaults({ mayScroll = false } = {}) {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const faults = [];
  const name = (element) =>
    `${element.id || element.className} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const box = (element) => element.getBoundingClientRect();
  const shown = (scope, selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (e) => e.checkVisibility() && box(e).width > 1 && box(e).height > 1,
    );
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const sheet = [...document.querySelectorAll("dialog[open]")].pop();
  const app = document.querySelector("#app");
  app.scrollTo(0, 0);
  const screen = new DOMRect(
    0,
    0,
    innerWidth,
    mayScroll && !sheet ? app.scrollHeight : innerHeight,
  );
  const scope = sheet ?? document.body;

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const target of shown(scope, "button, input, textarea")) {
    if (Math.min(box(target).width, box(target).height) < 43.9)
      faults.push(`${name(target)} is small`);
  }
  // A long sheet scrolls up and down inside itself, and nothing else scrolls at all.
  // The hand that points at a primary tool is meant to reach out of it.
  const holders =
    "#app, #panel, #caption, .overlay > *, .name, .status, .chip, .tool:not(.primary)";
  for (const element of shown(scope, `${holders}, .sheet-body, .button, .choice button, td`)) {
    const scrolls = sheet || (mayScroll && element.matches("#app, .overlay > *"));
    const tooTall = !scrolls && element.scrollHeight > element.clientHeight + 1;
    if (tooTall || element.scrollWidth > element.clientWidth + 1)
      faults.push(`${name(element)} is cut off`);
  }

  for (const count of shown(scope, ".count")) {
    const fontSize = Number.parseFloat(getComputedStyle(count).fontSize);
    if (fontSize > count.offsetHeight * 0.8) faults.push(`${name(count)} outgrows its badge`);
  }

  for (const table of shown(scope, ".section > .figures")) {
    if (!within(box(table), box(table.parentElement))) faults.push(`${name(table)} is too wide`);
  }

  // Chinese breaks anywhere, and so may a name that a player has typed.
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest(".unseen, .name")) continue;
    for (const word of text.textContent.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => Math.abs(top - first.top) > first.height / 2))
        faults.push(`"${word[0]}" is broken`);
    }
  }

  const groups = sheet
    ? [
        [sheet],
        shown(sheet, ".sheet-body > :not(.main) :is(button, input, textarea, p, h3, table)"),
      ]
    : [
        shown(scope, ".frame, .chip, .aside, #caption > *, #panel .card, .tool"),
        shown(scope, ".notice, .chip, .tool"),
        shown(scope, ".notice, .frame"),
        shown(scope, ".bowl, .count, .plate > *"),
        shown(scope, ".badge, .count"),
        shown(scope, ".overlay > *, .plate, [data-pit=store] .bowl"),
      ];
  for (const group of groups) {
    for (const [index, one] of group.entries()) {
      if (!one.closest(".sheet-body") && !within(box(one), screen))
        faults.push(`${name(one)} is off screen`);
      for (const other of group.slice(index + 1)) {
        const [a, b] = [box(one), box(other)];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1 && !one.contains(other))
          faults.push(`${name(one)} overlaps ${name(other)}`);
      }
    }
  }
  return faults;
}
