// With no graphics card the processor draws every pixel, which is a third of what a test costs.
// An unpainted page is laid out, animated and touched like any other.

import type { Page } from "@playwright/test";

/** Runs in the page, before the app. */
export function unpainted() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}

/** For whatever looks at colours or pixels. */
export async function whilePainted<T>(page: Page, look: () => Promise<T>): Promise<T> {
  const paint = (isOn) =>
    page.evaluate((isOn) => {
      for (const sheet of document.adoptedStyleSheets) sheet.disabled = isOn;
    }, isOn);
  await paint(true);
  const seen = await look();
  await paint(false);
  return seen;
}
