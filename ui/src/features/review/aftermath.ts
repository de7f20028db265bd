// Showing where a try leads: its first turns, a quick run through best play, and the sowing that
// wins or loses the stones.

import { pause } from "../../async";
import type { Marks } from "../../board/board";
import { RATES } from "../../board/pace";
import type { Attempt } from "../../generated/Attempt";
import type { MoveEvent } from "../../generated/MoveEvent";
import type { Speed } from "../../generated/Speed";
import { t } from "../../locales";
import { playReplay } from "../../stage/replay";
import type { Stage } from "../../stage/stage";

const SKIM_MS = 480;
const LONGEST_SKIM_MS = 7000;

/** From the board after the try's first sowing. False if `signal` cut it short. */
export function playAftermath(
  stage: Stage,
  { study, firstSowings }: Attempt,
  speed: Speed,
  signal: AbortSignal,
  draw: (ply: number, gliding: boolean) => void,
): Promise<boolean> {
  const last = study.events.length - 1;
  const isSkimmed = (ply: number): boolean => ply >= firstSowings && ply < last;
  const ms = Math.min(SKIM_MS, LONGEST_SKIM_MS / (last - firstSowings)) / RATES[speed];
  const animate = async (events: readonly MoveEvent[], _: boolean, ply: number): Promise<void> => {
    if (!isSkimmed(ply)) {
      if (isSkimmed(ply - 1)) await pause(ms, signal);
      return signal.aborted ? undefined : stage.animate(events, true);
    }
    if (ply === firstSowings) stage.voice.say(t("lessonPlaysOn"));
    await pause(ms, signal);
  };
  return playReplay({ animate }, study, signal, {
    from: 1,
    draw: (_, ply) => draw(ply, isSkimmed(ply - 1)),
  });
}

/** Where the stones went, if that was after the first turns. The pit that was tried is long past. */
export function aftermathMarks({ study, firstSowings }: Attempt): Marks | undefined {
  if (study.events.length === firstSowings) return undefined;
  return study.events[study.events.length - 1]?.flatMap((event): Marks => {
    if (event.kind === "sweep") return [[event.into, "chosen"]];
    return event.kind === "capture" ? event.pits.map((pit) => [pit, "capture"]) : [];
  });
}
