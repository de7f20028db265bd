import type { Medal } from "../../generated/Medal";
import { html } from "../../kit/dom";
import { t } from "../../locales";
import { list } from "../../locales/format";
import { MEDALS, medalArt } from "./art";

function medalNames(medals: readonly Medal[]): string {
  return list(medals.map((medal) => t(`medal-${medal}`)));
}

/** What a screen reader is told of an opponent's row. */
export function medalsLabel(name: string, held: readonly Medal[]): string {
  if (held.length === 0) return t("noMedalYet", { name });
  return t("medalsHeld", { name, medals: medalNames(held) });
}

/** An opponent's three places, filled or waiting. */
export function medalRow(held: readonly Medal[], form?: "coin"): HTMLElement {
  const places = MEDALS.map((medal) => medalArt(medal, held.includes(medal), form));
  return html("span", { class: "medals" }, ...places);
}
