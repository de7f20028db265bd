// What is said about a puzzle, at each stage of it.

import { againstComputer } from "../../app/players";
import { resultTitle } from "../../app/standing";
import type { BoardView } from "../../generated/BoardView";
import type { PuzzleView } from "../../generated/PuzzleView";
import { sentences, t } from "../../locales";
import type { Heading } from "../../stage/header";

/** A run is worth telling from this many. */
const SHORTEST_RUN = 2;

/** A theme that the player did not pick would give the idea away. */
export function heading(view: PuzzleView): Omit<Heading, "open"> {
  const { rating, run, theme } = view.player;
  // A link may lead to a puzzle of any theme.
  const isPicked = theme === view.theme;
  const lines = [
    view.isWarmUp ? t("puzzleWarmUp") : t("puzzleRating", { rating }),
    run >= SHORTEST_RUN && t("puzzleRun", { run }),
  ];
  return {
    title: view.solution ? verdict(view) : t(`puzzleGoal-${view.goal}`),
    detail: t(isPicked ? `puzzleTheme-${view.theme}` : "puzzles"),
    aside: lines.filter(Boolean).join("\n"),
  };
}

export function task({ goal, sown, isRepeat }: PuzzleView): string {
  if (sown > 0) return t(`puzzleGoOn-${goal}`);
  return sentences(isRepeat && t("puzzleRepeat"), t(`puzzleTask-${goal}`));
}

export function verdict({ lapse }: PuzzleView): string {
  return t(lapse ? "puzzleFinished" : "puzzleSolved");
}

export function outcome({ ending, bottom, top }: BoardView): string {
  if (!ending) return "";
  const result = resultTitle(againstComputer(), ending);
  return t("resultAnnounced", { result, bottom: bottom.store, top: top.store });
}

export function ratingSentence({
  ratingChange,
  lapse,
  isWarmUp,
  player: { rating },
}: PuzzleView): string {
  if (isWarmUp) return sentences(t("puzzleWarmUpDone"), lapse && t("puzzleComesBack"));
  const by = Math.abs(ratingChange ?? 0);
  const moved = (ratingChange ?? 0) > 0 ? "puzzleRatingUp" : "puzzleRatingDown";
  return sentences(
    lapse === "miss" && by > 0 && t("puzzleMissed"),
    by === 0 ? t("puzzleRatingStays", { rating }) : t(moved, { rating, by }),
    lapse && t("puzzleComesBack"),
  );
}
