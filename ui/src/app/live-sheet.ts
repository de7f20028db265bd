import type { View } from "../generated/View";
import type { Child } from "../kit/dom";
import { openSheet, type Sheet } from "../kit/sheet";
import type { Client } from "./client";

/**
 * A sheet that follows the part of the view that `select` picks. It is redrawn only when that
 * changes, so that the game going on behind it cannot pull a button from under a finger.
 */
export function openLiveSheet(
  client: Client,
  title: string,
  select: (view: View) => unknown,
  draw: (view: View, sheet: Sheet) => Child[],
): void {
  const sheet = openSheet(title);
  let drawn: string | undefined;
  client.watch(({ view }) => {
    const selected = JSON.stringify(select(view));
    if (selected !== drawn) sheet.show(...draw(view, sheet));
    drawn = selected;
  }, sheet.signal);
}
