// One of two friends in a game by link, in a browser.

import { expect, type Page } from "@playwright/test";
import { control, position, press, ready, sow } from "./player.ts";

/** Gives the page a share sheet that keeps what it is handed, and that can be closed unused. */
export function lendShareSheet() {
  window.shared = [];
  navigator.share = async ({ text }) => {
    window.hasDeclined = window.declines;
    if (window.declines) throw new DOMException("closed", "AbortError");
    window.shared.push(text);
    if (window.staysOpen) await new Promise(() => {});
  };
}

export const linkIn = (message: string) => message.match(/\S+#game=\w+$/)[0];

/** Sows the first pit that has stones until the turn has passed. */
export async function playTurn(page: Page) {
  await ready(page);
  while ((await position(page)).endsWith("b")) {
    const pit = page.locator("#board .place[aria-disabled=false]").first();
    await sow(page, await pit.getAttribute("data-pit"));
  }
}

/** Taps Send once, and gives the message. */
export async function send(page: Page, action = "send"): Promise<string> {
  await press(page, action);
  await expect(control(page, "send")).toHaveText("Send again");
  return (await page.waitForFunction(() => window.shared.pop())).jsonValue();
}

/** A position as the other player sees it. */
export function turned(position: string) {
  const [bottom, top, turn] = position.split("/");
  return [top, bottom, { b: "t", t: "b", "-": "-" }[turn]].join("/");
}

export async function expectBoard(page: Page, position: string) {
  await expect(page.locator("#board")).toHaveAttribute("data-position", position);
  await ready(page);
}
