// Up to three stars, as Daily and the puzzles give them.

import { html } from "../kit/dom";
import { icon } from "../kit/icons";
import { t } from "../locales";

const STARS = [1, 2, 3];

export function starsAsText(stars: number): string {
  return STARS.map((star) => (star <= stars ? "★" : "☆")).join("");
}

export function starRow(stars: number): HTMLElement {
  const icons = STARS.map((star) => html("span", { "data-earned": star <= stars }, icon("star")));
  const attributes = { class: "stars", role: "img", "aria-label": t("dailyStars", { stars }) };
  return html("span", attributes, ...icons);
}
