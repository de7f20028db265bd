// What a finished puzzle was about, and what it did to the rating.

import { againstComputer } from "../../app/players";
import { resultTitle } from "../../app/standing";
import type { BoardView } from "../../generated/BoardView";
import type { PuzzleView } from "../../generated/PuzzleView";
import { buttonRow, note, textButton } from "../../kit/controls";
import { html } from "../../kit/dom";
import { t } from "../../locales";
import { ratingSentence } from "./words";

export function solvedCard(
  view: PuzzleView,
  { ending }: BoardView,
  { next, replay }: Record<"next" | "replay", () => unknown>,
): HTMLElement {
  const [theme, { difficulty }] = [t(`puzzleTheme-${view.theme}`), view];
  return html(
    "div",
    { class: "solved card" },
    html("h2", {}, ending && resultTitle(againstComputer(), ending)),
    html("p", {}, ratingSentence(view)),
    note(view.isWarmUp ? theme : t("puzzleAbout", { theme, difficulty })),
    buttonRow(
      textButton("next-puzzle", t("nextPuzzle"), next, "primary"),
      textButton("replay", t("watchAgain"), replay),
    ),
  );
}
