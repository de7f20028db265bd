// What has been earned: each opponent's medals in a cabinet, Daily's stars and the puzzles solved.

import type { App } from "../../app/app";
import { face } from "../../app/faces/face";
import { medalArt } from "../../app/medals/art";
import { medalRow, medalsLabel } from "../../app/medals/row";
import { FAMILIES, type Family } from "../../app/rule-sets";
import type { Rung } from "../../generated/Rung";
import type { Shelf } from "../../generated/Shelf";
import { button, choice } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { labels, t } from "../../locales";
import { fairStartsSection } from "./fair-starts";
import { openOpponent } from "./opponent-sheet";

function plank(app: App, rung: Rung): HTMLElement {
  const name = t(`level-${rung.level}`);
  const held = rung.prizes.filter(({ earned }) => earned).map(({ medal }) => medal);
  return button(
    `shelf-${rung.preset}-${rung.level}`,
    () => openOpponent(app, rung),
    { class: "plank", "aria-label": medalsLabel(name, held) },
    face(rung.level, held.length > 0 ? "pleased" : "calm"),
    html("span", { class: "who" }, name),
    medalRow(held),
  );
}

function total(picture: Element, count: string, label: string): Child[] {
  return [picture, html("b", {}, count), " ", html("small", {}, label)];
}

interface Turning {
  /** The game whose medals are shown. */
  family: Family;
  showFamily(family: Family): void;
  showDaily(): void;
}

export function shelfPage(
  app: App,
  shelf: Shelf,
  { family, showFamily, showDaily }: Turning,
): Child[] {
  const rungs = shelf.rungs.filter(({ preset }) => preset === family);
  const prizes = rungs.flatMap((rung) => rung.prizes);
  const families = choice({
    action: "shelf",
    label: t("medals"),
    options: labels(FAMILIES, (name) => `family-${name}`),
    chosen: family,
    choose: showFamily,
  });
  families.classList.add("tabs", "shelves");
  const medals = { count: prizes.filter(({ earned }) => earned).length, total: prizes.length };
  const { solved } = app.client.view.puzzles;
  return [
    html(
      "div",
      { class: "totals" },
      html("p", {}, ...total(medalArt("gold", true), t("countOf", medals), t("medals"))),
      shelf.stars > 0 &&
        button(
          "total-stars",
          showDaily,
          {},
          ...total(icon("star"), `${shelf.stars}`, t("starsEarned")),
        ),
      solved > 0 &&
        button(
          "total-puzzles",
          () => app.go("puzzles"),
          {},
          ...total(icon("puzzle"), `${solved}`, t("puzzles")),
        ),
    ),
    families,
    html("div", { class: "cabinet" }, ...rungs.map((rung) => plank(app, rung))),
    family === "classic" && fairStartsSection(app, shelf),
  ];
}
