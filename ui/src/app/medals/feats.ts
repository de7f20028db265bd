import type { Feat } from "../../generated/Feat";

/** These stand for the usual three against an opponent who cannot be beaten. */
export function isForADraw(feat: Feat): feat is "draw" | "drawUnaided" | "drawSecond" {
  return feat.startsWith("draw");
}
