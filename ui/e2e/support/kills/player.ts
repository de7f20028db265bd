// Plays whatever is on the screen, through the page alone, and notes all that it is shown.

import { until } from "../webdriver/processes.ts";
import { friendsAnswer } from "./distant-friend.ts";
import type { Running } from "./shell.ts";

export type Sight = ReturnType<typeof look>;

function look() {
  const board = document.querySelector<HTMLElement>("body:not(.fetching) #board");
  const untried = "#board button.place[aria-disabled=false]:not([data-mark=mistake])";
  const control = (action: string) => document.querySelector(`[data-action=${action}]`);
  return {
    screen: document.body?.dataset.screen,
    position: board?.dataset.position,
    busy: board?.ariaBusy !== "false",
    sowable: [...document.querySelectorAll<HTMLElement>(untried)].map((pit) => pit.dataset.pit),
    send: control("send")?.textContent,
    mayRematch: control("rematch") !== null,
    isSolved: document.querySelector(".solved") !== null,
  };
}

export function settled(app: Running, screen: string): Promise<Sight> {
  return until(`the screen “${screen}” to settle`, async () => {
    const sight = await app.evaluate(look);
    return sight.screen === screen && !sight.busy ? sight : undefined;
  });
}

/** Plays until the app stops answering. It looks at the board as often as it can. */
export async function playOn(
  app: Running,
  seen: Sight[],
  random: () => number,
  beforeAction: () => void,
): Promise<never> {
  let actedOn: string;
  for (;;) {
    const sight = await until("something new to do", async () => {
      const sight = await app.evaluate(look);
      if (sight.position) seen.push(sight);
      return sight.busy || JSON.stringify(sight) === actedOn ? undefined : sight;
    });
    actedOn = JSON.stringify(sight);
    beforeAction();
    await act(app, sight, random);
  }
}

async function act(app: Running, sight: Sight, random: () => number) {
  const { sowable, isSolved, send, mayRematch } = sight;
  if (sowable.length > 0) return press(app, sowable[Math.floor(random() * sowable.length)]);
  if (isSolved) return press(app, "n");
  if (mayRematch) return click(app, "rematch");
  if (send === "Send") return press(app, "s");
  if (send === "Send again") return paste(app, await friendsAnswer(app, random));
  return press(app, "r");
}

function press(app: Running, key: string) {
  return app.evaluate((key) => dispatchEvent(new KeyboardEvent("keydown", { key })), key);
}

function click(app: Running, action: string) {
  return until(action, () =>
    app.evaluate((action) => {
      const control = document.querySelector<HTMLElement>(`[data-action=${action}]`);
      control?.click();
      return control !== null;
    }, action),
  );
}

async function paste(app: Running, text: string) {
  await click(app, "chip");
  await click(app, "paste");
  await until("the field", () =>
    app.evaluate((text) => {
      const field = document.querySelector<HTMLTextAreaElement>("[data-action=text]");
      if (field) field.value = text;
      return field?.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    }, text),
  );
  await click(app, "open-turn");
}
