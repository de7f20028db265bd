// What is said about a puzzle, at each stage of it.

import { againstComputer } from "../../app/players";
import { resultTitle } from "../../app/standing";
import type { BoardView } from "../../generated/BoardView";
import type { PuzzleGame } from "../../generated/PuzzleGame";
import type { PuzzleTheme } from "../../generated/PuzzleTheme";
import type { PuzzleView } from "../../generated/PuzzleView";
import { sentences, t } from "../../locales";
import type { Heading } from "../../stage/header";

/** A run is worth telling from this many. */
const SHORTEST_RUN = 2;

const TURNS = [1, 2, 3] as const;

function standing({ game, isWarmUp, solution, player }: PuzzleView): string | false {
  const { rating, stars } = player;
  if (game === "avalanche") return stars > 0 && t("puzzleStars", { stars });
  // Once it is solved, its card tells.
  return !solution && (isWarmUp ? t("puzzleWarmUp") : t("puzzleRating", { rating }));
}

/** A theme that the player did not pick would give the idea away. */
export function heading(view: PuzzleView): Omit<Heading, "open"> {
  const { game, goal, stones, player } = view;
  const { run, theme } = player;
  const name = game === "kalah" ? t("puzzles") : t(`ruleSet-${game}`);
  const lines = [standing(view), run >= SHORTEST_RUN && t("puzzleRun", { run })];
  return {
    title: view.solution ? verdict(view) : t(`puzzleGoal-${goal}`, { stones }),
    // A link may lead to a puzzle of any theme.
    detail: theme === view.theme ? t(`puzzleTheme-${view.theme}`) : name,
    aside: lines.filter(Boolean).join("\n"),
  };
}

/** Oware's goals must be reached in time. */
function forcedTask({ goal, stones, won, turns, sown }: PuzzleView): string {
  return sentences(
    goal === "stones" ? t("puzzleTask-stones", { stones: stones - won }) : t("puzzleTask-winSoon"),
    t(`puzzleTurns-${TURNS[turns - sown / 2 - 1] ?? 1}`),
  );
}

function goalSentence(view: PuzzleView): string {
  const { game, goal, sown, stones, won } = view;
  if (game === "oware" || goal === "stones") return forcedTask(view);
  if (sown === 0) return t(`puzzleTask-${goal}`, { stones });
  return goal === "most" ? t("puzzleSoFar", { won, stones }) : t(`puzzleGoOn-${goal}`);
}

export function task(view: PuzzleView): string {
  return sentences(view.sown === 0 && view.isRepeat && t("puzzleRepeat"), goalSentence(view));
}

/** The answer to a sowing that has not finished the puzzle. */
export function reaction(view: PuzzleView, isRight: boolean): string {
  const { game, goal } = view;
  if (game === "oware" || goal === "stones" || goal === "most")
    return isRight ? goalSentence(view) : t("puzzleWrongInTime");
  return t(isRight ? "puzzleRight" : `puzzleWrong-${goal}`);
}

export function shareSentence(view: PuzzleView): string {
  const { game, goal } = view;
  if (game === "kalah") return t(goal === "win" ? "puzzleShare-win" : "puzzleShare-draw");
  const task = goalSentence({ ...view, sown: 0, won: 0 });
  return t("puzzleShareOf", { game: t(`ruleSet-${game}`), task });
}

/** Each game captures in its own way. */
export function idea(game: PuzzleGame, theme: PuzzleTheme): string {
  const isOwn = theme === "capture" && (game === "mangala" || game === "oware");
  return t(isOwn ? `puzzleCaptureIdea-${game}` : `puzzleIdea-${theme}`);
}

/** What a finished puzzle came to. `end` is the last board of its solution. */
export function achievement({ goal, won, stones }: PuzzleView, { ending }: BoardView): string {
  if (goal === "most") return t("puzzleStored", { won, stones });
  return ending ? resultTitle(againstComputer(), ending) : t("puzzleStonesWon", { stones });
}

export function verdict({ lapse, stones, won }: PuzzleView): string {
  if (won < stones) return t("puzzleGoal-most");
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
  if (isWarmUp) return t("puzzleWarmUpDone");
  const by = Math.abs(ratingChange ?? 0);
  const moved = (ratingChange ?? 0) > 0 ? "puzzleRatingUp" : "puzzleRatingDown";
  return sentences(
    lapse === "miss" && by > 0 && t("puzzleMissed"),
    by === 0 ? t("puzzleRatingStays", { rating }) : t(moved, { rating, by }),
    lapse && t("puzzleComesBack"),
  );
}
