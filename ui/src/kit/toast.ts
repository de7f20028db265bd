import { byId, fill, html } from "./dom";

const SHOWN_MS = 6000;

let timer: number | undefined;

/** A brief message over the top of the page. */
export function toast(message: string): void {
  const element = byId("toast");
  fill(element, html("p", {}, message));
  clearTimeout(timer);
  timer = window.setTimeout(() => fill(element), SHOWN_MS);
}

/** An open sheet covers and silences the page behind it, so the toast lives in the topmost one. */
export function raiseToast(): void {
  const sheets = document.querySelectorAll("dialog[open]");
  (sheets[sheets.length - 1] ?? byId("app")).append(byId("toast"));
}
