// Who has won, or stands to.

import type { Seats } from "../board/players";
import type { Ending } from "../generated/Ending";
import type { MarginView } from "../generated/MarginView";
import type { Side } from "../generated/Side";
import { t } from "../locales";

/** A lead this small, if unproven, may be only rounding. */
const ABOUT_EVEN = 2;

export function resultTitle(seats: Seats, { winner, by }: Ending): string {
  return winner ? t("winsBy", { ...seats[winner], by }) : t("draw");
}

/** What best play by both leads to. The verdict is that of `side`. A lead may be sure before its size is. */
export function outlook(
  seats: Seats,
  { margin, exact }: MarginView,
  side: Side,
  decidedFor: Side | null,
): string {
  if (decidedFor && !exact) return t("outlookSureToWin", seats[decidedFor]);
  const by = Math.abs(margin);
  const winner = seats[margin > 0 === (side === "bottom") ? "bottom" : "top"];
  if (exact) return by === 0 ? t("outlookDraw") : t("outlookWins", { ...winner, by });
  return by <= ABOUT_EVEN ? t("outlookAboutEven") : t("outlookProbablyWins", winner);
}
