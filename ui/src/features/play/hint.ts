// A hint, in words and as marks on the board.

import { outlook } from "../../app/standing";
import { type Medium, type Wording, wording } from "../../app/wording";
import type { Marks } from "../../board/board";
import type { Seats } from "../../board/players";
import type { Hint } from "../../generated/Hint";
import type { Place } from "../../generated/Place";
import type { Side } from "../../generated/Side";
import { sentences, t } from "../../locales";

/** The other pit that the hint speaks of. A threat is told only where the reason says little. */
function threatened({ pit, reason, threatens }: Hint, side: Side): Place | undefined {
  if (reason.kind === "escapes") return reason.pit === pit ? undefined : { side, pit: reason.pit };
  if (threatens === null || (reason.kind !== "banks" && reason.kind !== "quiet")) return undefined;
  return { side: side === "bottom" ? "top" : "bottom", pit: threatens };
}

function reasonSentence(hint: Hint, side: Side, medium: Medium): string {
  const { pit, reason, verdict } = hint;
  const marked = threatened(hint, side)?.pit;
  const named = { medium, pit };
  if (reason.kind === "escapes" && marked)
    return t("hintShields", { ...named, marked, stones: reason.stones });
  if (marked) return t("hintThreatens", { ...named, marked });
  if (reason.kind === "quiet" && !verdict.exact) return t("hintProbablyBest", named);
  if ("stones" in reason) return t(`hint-${reason.kind}`, { ...named, stones: reason.stones });
  return t(`hint-${reason.kind}`, named);
}

export function hintWording(
  seats: Seats,
  hint: Hint,
  side: Side,
  decidedFor: Side | null = null,
): Wording {
  return wording((medium) =>
    sentences(reasonSentence(hint, side, medium), outlook(seats, hint.verdict, side, decidedFor)),
  );
}

export function hintMarks(hint: Hint, side: Side): Marks {
  const best: Marks = [[{ side, pit: hint.pit }, "hint"]];
  const other = threatened(hint, side);
  return other ? [...best, [other, "threat"]] : best;
}
