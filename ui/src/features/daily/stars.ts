// A date's name, results and stars, and the target that earns the third.

import type { DailyDate } from "../../generated/DailyDate";
import { html } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { t } from "../../locales";
import { formatDate } from "../../locales/format";

const STARS = [1, 2, 3];

export function dailyName({ number, date }: DailyDate): string {
  if (number === null) return formatDate(date, { dateStyle: "medium" });
  // As text, so that a number past 999 gets no separator.
  return t("dailyNumber", { number: String(number) });
}

export function dayResult(margin: number): string {
  if (margin === 0) return t("draw");
  return t(margin > 0 ? "wonBy" : "lostBy", { by: Math.abs(margin) });
}

export function starsAsText(stars: number): string {
  return STARS.map((star) => (star <= stars ? "★" : "☆")).join("");
}

export function starRow(stars: number): HTMLElement {
  const icons = STARS.map((star) => html("span", { "data-earned": star <= stars }, icon("star")));
  const attributes = { class: "stars", role: "img", "aria-label": t("dailyStars", { stars }) };
  return html("span", attributes, ...icons);
}

/** A target that is still being worked out already has its place, so that nothing moves. */
export function targetLabel({ target }: DailyDate): string {
  return t("dailyTarget", { by: target ?? "…" });
}
