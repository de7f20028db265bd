// Keeps the view's date true, at UTC midnight and back in the foreground, and counts down to the next.

import type { Client } from "../../app/client";
import { setText } from "../../kit/dom";
import { t } from "../../locales";
import { catchUpWithDaily } from "./opening";

const MINUTE_MS = 60_000;
const TICK_MS = 1000;
/** A timer stands still while the device sleeps, so the clock is read at least this often. */
const LONGEST_WAIT_MS = 30_000;

let nextBoardAt = 0;

const msLeft = (): number => Math.max(0, nextBoardAt - Date.now());

export function followDailyClock(client: Client): void {
  let timer: number | undefined;
  /** The date of the last view that the player could see. */
  let seenDate = "";
  const awaitMidnight = (): void => {
    clearTimeout(timer);
    const check = (): unknown => (msLeft() > 0 ? awaitMidnight() : client.refresh());
    timer = window.setTimeout(check, Math.min(msLeft(), LONGEST_WAIT_MS));
  };
  // Midnight does not interrupt a player who is there, but one who was away starts a new day.
  const onReturn = async (): Promise<void> => {
    if (document.hidden) return;
    const leftOn = seenDate;
    await client.refresh();
    if (client.view.daily.today !== leftOn) await catchUpWithDaily(client);
  };
  client.watch(({ view: { daily } }) => {
    nextBoardAt = Date.now() + daily.msUntilNext;
    if (!document.hidden) seenDate = daily.today;
    awaitMidnight();
  });
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("focus", onReturn);
}

export function timeLeft(ms: number): string {
  const minutes = Math.ceil(ms / MINUTE_MS);
  return t("countdown", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Keeps the time left in `element` for as long as it is on the page. */
export function countdown(
  element: HTMLElement,
  word = (time: string): string => time,
): HTMLElement {
  const show = (): void => setText(element, word(timeLeft(msLeft())));
  const timer = setInterval(() => (element.isConnected ? show() : clearInterval(timer)), TICK_MS);
  show();
  return element;
}
