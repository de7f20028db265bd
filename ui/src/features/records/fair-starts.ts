// The last challenge: holding Master to a draw from each fair start.

import type { App } from "../../app/app";
import { deal } from "../../app/dealing";
import type { FairStart } from "../../generated/FairStart";
import type { Setup } from "../../generated/Setup";
import type { Shelf } from "../../generated/Shelf";
import { button, buttonRow, note, section, textButton } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { t } from "../../locales";

export async function playFor(app: App, setup: Setup): Promise<void> {
  if (await deal(app.client, setup)) app.backToGame();
}

function token(app: App, { number, held, setup }: FairStart): HTMLElement {
  const label = t(held ? "fairStartHeld" : "fairStartNumber", { number });
  const attributes = { "aria-label": label, "data-held": held };
  const play = (): unknown => playFor(app, setup);
  return button(`fair-start-${number}`, play, attributes, `${number}`, held && icon("check"));
}

/** It comes into sight with the finale, or with a first draw: Master's gold leads to it sooner. */
export function fairStartsSection(app: App, { fairStarts, finale }: Shelf): Child {
  if (!finale && !fairStarts.some(({ held }) => held)) return undefined;
  return section(
    t("fairStarts"),
    note(t("fairStartsNote", { total: fairStarts.length })),
    html("div", { class: "fair-starts" }, ...fairStarts.map((start) => token(app, start))),
    finale && buttonRow(textButton("cup", t("seeCup"), () => app.go("finale"))),
  );
}
