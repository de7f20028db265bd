// A date's name and results, and the target that earns its third star.

import type { DailyDate } from "../../generated/DailyDate";
import { t } from "../../locales";
import { formatDate } from "../../locales/format";

export function dailyName({ number, date }: DailyDate): string {
  if (number === null) return formatDate(date, { dateStyle: "medium" });
  // As text, so that a number past 999 gets no separator.
  return t("dailyNumber", { number: String(number) });
}

export function dayResult(margin: number): string {
  if (margin === 0) return t("draw");
  return t(margin > 0 ? "wonBy" : "lostBy", { by: Math.abs(margin) });
}

/** A target that is still being worked out already has its place, so that nothing moves. */
export function targetLabel({ target }: DailyDate): string {
  return t("dailyTarget", { by: target ?? "…" });
}
