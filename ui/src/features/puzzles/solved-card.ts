// What a finished puzzle was about, and what it did to the rating or the stars.

import { starRow } from "../../app/stars";
import type { BoardView } from "../../generated/BoardView";
import type { PuzzleView } from "../../generated/PuzzleView";
import { buttonRow, note, textButton } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { t } from "../../locales";
import { achievement, ratingSentence } from "./words";

type Actions = Record<"next" | "retry" | "replay", () => unknown>;

function remarks(view: PuzzleView): Child[] {
  if (view.stars !== null)
    return [view.lapse === "hint" ? note(t("puzzleHintCost")) : starRow(view.stars)];
  const [theme, { difficulty }] = [t(`puzzleTheme-${view.theme}`), view];
  return [
    html("p", {}, ratingSentence(view)),
    note(view.isWarmUp ? theme : t("puzzleAbout", { theme, difficulty })),
  ];
}

export function solvedCard(view: PuzzleView, end: BoardView, actions: Actions): HTMLElement {
  const isShort = view.won < view.stones;
  return html(
    "div",
    { class: "solved card" },
    html("h2", {}, achievement(view, end)),
    ...remarks(view),
    buttonRow(
      isShort
        ? textButton("retry", t("retryMoment"), actions.retry, "primary")
        : textButton("next-puzzle", t("nextPuzzle"), actions.next, "primary"),
      textButton("replay", t(isShort ? "puzzleSeeBest" : "watchAgain"), actions.replay),
    ),
  );
}
