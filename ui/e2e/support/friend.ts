// One of two friends in a game by link, in a browser.

import { expect, type Page } from "@playwright/test";
import { byKey, control, press, ready } from "./player.ts";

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
export async function playTurn(page: Page, sow = byKey(page)) {
  let board = await ready(page);
  while (board.position.endsWith("b")) {
    await sow(board.side, board.pit);
    board = await ready(page, board.position);
  }
}

/** Taps Send once, and gives the message. */
export async function send(page: Page, action = "send", activate = press): Promise<string> {
  await activate(page, action);
  await expect(control(page, "send")).toHaveText("Send again");
  await expect.poll(() => page.evaluate(() => window.shared.length)).toBeGreaterThan(0);
  return page.evaluate(() => window.shared.pop());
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
