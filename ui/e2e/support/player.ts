// Playing the web app as a person does.

import { expect, type Page } from "@playwright/test";
import { SCENES } from "./scenes.ts";

export const control = (page: Page, action: string) =>
  page.locator(`[data-action="${action}"]`).last();

export const pit = (page: Page, side: string, number: number | string) =>
  page.locator(`#board .place[data-side=${side}][data-pit="${number}"]`);

export const position = (page: Page) => page.locator("#board").getAttribute("data-position");

/**
 * Runs in the page. Gives the board once it is at rest on a position other than `before`. One call
 * that waits there costs far less than asking again and again from here.
 */
function restingBoard(before: string | undefined) {
  return new Promise<{ position: string; side?: string; pit?: string }>((resolve) => {
    const look = () => {
      const board = document.querySelector<HTMLElement>("body:not(.fetching) #board");
      if (board?.ariaBusy !== "false" || board.dataset.position === before) return;
      observer.disconnect();
      const lowestLegal = board.querySelector<HTMLElement>(".place[aria-disabled=false]");
      resolve({ ...lowestLegal?.dataset, position: board.dataset.position });
    };
    // After a frame, since a screen may be at rest for an instant between two of its steps.
    const observer = new MutationObserver(() => requestAnimationFrame(look));
    observer.observe(document, {
      subtree: true,
      attributeFilter: ["aria-busy", "class", "data-position"],
    });
    look();
  });
}

/** Waits until the board can be played, and is no longer at `before`. */
export async function ready(page: Page, before?: string) {
  try {
    return await page.evaluate(restingBoard, before);
  } catch (error) {
    if (!error.message.includes("Execution context was destroyed")) throw error;
    return ready(page, before);
  }
}

export async function press(page: Page, ...actions: string[]) {
  for (const action of actions) await control(page, action).click();
}

export async function openScene(page: Page, open, name: string, activate = press) {
  const { save, presses = [], ready: selector } = SCENES[name];
  await open({ save });
  await ready(page);
  for (const [index, action] of presses.entries()) {
    await activate(page, action);
    // The game and the analysis board both have a chip.
    if (presses[index + 1] === "chip")
      await expect(page.locator(".badge[data-exact]").first()).toBeVisible();
  }
  if (name.startsWith("sheet-")) await expect(page.locator("dialog[open]").last()).toBeVisible();
  if (selector) await expect(page.locator(selector).first()).toBeVisible();
  await ready(page);
}

/** Sows a pit by its key, and waits for all that follows from it. */
export async function sow(page: Page, key: string) {
  const { position } = await ready(page);
  await page.keyboard.press(key);
  await ready(page, position);
}

/** Sows the lowest legal pit until the game is over. */
export async function playOut(page: Page, choose: (side: string, pit: string) => Promise<unknown>) {
  let board = await ready(page);
  while (!board.position.endsWith("-")) {
    await choose(board.side, board.pit);
    board = await ready(page, board.position);
  }
}

export const byKey = (page: Page) => (_side: string, number: string) => page.keyboard.press(number);

/** The board three times over, in notation without the turn: as drawn, as counted, as named. */
export function boardAsShown(page: Page) {
  return page.evaluate(() => {
    const centres = [...document.querySelectorAll("#board .stone")].map((stone) => {
      const box = stone.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    const notation = (count) =>
      ["bottom", "top"]
        .map((side) => {
          const counts = [...document.querySelectorAll(`#board .place[data-side=${side}]`)].map(
            count,
          );
          return `${counts.slice(0, -1)}:${counts[counts.length - 1]}`;
        })
        .join("/");
    return {
      stones: notation((place) => {
        const { left, right, top, bottom } = place.querySelector(".bowl").getBoundingClientRect();
        return centres.filter(({ x, y }) => x > left && x < right && y > top && y < bottom).length;
      }),
      counts: notation((place) => {
        const score = document.querySelector(
          `#board .plate[data-side=${place.dataset.side}] .score`,
        );
        return (place.querySelector(".count") ?? score).textContent;
      }),
      names: notation((place) => place.ariaLabel.match(/(\d+) stones?/)[1]),
      total: centres.length,
    };
  });
}
