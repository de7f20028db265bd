// Beginning a game by link.

import type { App } from "../../app/app";
import { tellArrival } from "../../app/links";
import { nameField } from "../../app/name-field";
import { oneAtATime } from "../../async";
import { PRESETS } from "../../generated/constants";
import type { Preset } from "../../generated/Preset";
import { choice, mainButton, note, toggle } from "../../kit/controls";
import { html } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { labels, sentences, t } from "../../locales";
import { variantNote } from "./variant-note";

/** With no web address, links are `mancala://` ones, which only the app opens. */
export function invitationNote(linkAddress: string): string {
  const needs = /^https?:/.test(linkAddress) ? "browser" : "app";
  return sentences(t("byLinkNote"), t(`friendNeeds-${needs}`));
}

export function openInvite(app: App, variant: Preset = "classic"): void {
  const { client } = app;
  const sheet = openSheet(t("newLinkGame"));
  const start = oneAtATime(async () => {
    const names = { name: name.input.value, label: label.input.value };
    const update = await client.send("new_link_game", { variant, ...names });
    if (update) app.backToGame();
    tellArrival(app, update);
  });
  const name = nameField("your-name", t("yourName"), client.view.byLink.name, start);
  const label = nameField("label", t("friendsName"), "", start);
  const show = (chosen: Preset): void => {
    variant = chosen;
    const board = variant === "fair" ? "classic" : variant;
    sheet.show(
      note(invitationNote(client.host.linkAddress)),
      html("div", { class: "link-names" }, name.element, label.element),
      choice({
        action: "variant",
        label: t("linkGameKind"),
        options: labels(
          (Object.keys(PRESETS) as Preset[]).filter((preset) => preset !== "fair"),
          (kind) => `linkBoard-${kind}`,
        ),
        chosen: board,
        choose: show,
        explanation: variantNote(board),
      }),
      board === "classic" &&
        toggle("fair-start", [t("fairStart"), t("fairStartNote")], variant === "fair", (on) =>
          show(on ? "fair" : "classic"),
        ),
      mainButton("start-link-game", t("startGame"), start),
    );
  };
  show(variant);
}
