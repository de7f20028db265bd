// What a pasted text was understood as, and what of it was left out.

import type { App } from "../../app/app";
import type { Reading } from "../../generated/Reading";
import type { Readings } from "../../generated/Readings";
import type { Replay } from "../../generated/Replay";
import type { Side } from "../../generated/Side";
import { buttonRow, choice, note, textButton } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { sentences, t } from "../../locales";
import { list } from "../../locales/format";
import { letter } from "./best-turn";
import { boardCard } from "./board-card";

export type Open = (study: Replay) => unknown;

/** The session knows the English names, and a player may type those that they see. */
export function synonyms(): [string, string][] {
  return [
    [t("ruleSet-classic"), "classic"],
    [t("ruleSet-standardKalah"), "standard kalah"],
    [t("ruleSet-avalanche"), "avalanche"],
    [t("ruleSet-oware"), "oware"],
    [t("ruleSet-mangala"), "mangala"],
    [t("houseRule-none"), "no captures"],
    [t("houseRule-empty"), "always capture"],
    [t("houseRule-refill"), "no pit skipped"],
    [t("mode-quick"), "quick"],
  ];
}

export function readingsSummary({ byLink, games, puzzle, leftOut }: Readings): string {
  const [first, second] = games;
  if (second) return t("readingsSeveral");
  if (!first) return t(byLink ? "readingsByLink" : puzzle ? "readingsPuzzle" : "readingsDaily");
  const isAsWritten = [null, "digits", "letters"].includes(first.numbering) && !first.order;
  return t(isAsWritten && leftOut.length === 0 ? "readingsFound" : "readingsUnsure");
}

function leftOutNote(pieces: string[]): Child {
  const quotes = pieces.flatMap((piece) => [" ", html("mark", { dir: "auto" }, piece)]);
  return pieces.length > 0 && html("p", { class: "left-out" }, t("leftOut"), ...quotes);
}

function explanation({ study, numbering, order }: Reading): string {
  const pits = [...study.line.moves].map((pit) => (numbering === "letters" ? letter(+pit) : pit));
  const isPlain = numbering === "digits" || numbering === "letters";
  return sentences(
    order !== null && t(`countOrder-${order}`),
    numbering !== null &&
      (isPlain ? t("readAsMoves", { moves: list(pits) }) : t(`numbering-${numbering}`)),
  );
}

function card(reading: Reading, button: HTMLElement): Child {
  const { line, boards } = reading.study;
  const [board, words] = [boards[line.moves.length], explanation(reading)];
  if (!board) return null;
  const summary = { board, moves: line.moves.length, rules: line.rules };
  return boardCard(summary, words !== "" && note(words), leftOutNote(reading.leftOut), button);
}

/** `turn` is the side to move on a board of counts that names none. */
export function readingChoices(
  app: App,
  { byLink, games, daily, puzzle, leftOut, isTurnAssumed }: Readings,
  open: Open,
  turn: { chosen: Side; choose(side: Side): unknown },
): Child[] {
  const follow = (link: string | null, action: string, label: string): Child =>
    link !== null && buttonRow(textButton(action, label, () => app.go("link", link), "primary"));
  const cards = games.map((reading, index) =>
    card(
      reading,
      games.length === 1
        ? textButton("open-text", t("openText"), () => open(reading.study), "primary")
        : textButton(`open-reading-${index}`, t("openReading"), () => open(reading.study)),
    ),
  );
  const options = { bottom: t("player-bottom"), top: t("player-top") };
  return [
    leftOutNote(leftOut),
    follow(byLink, "open-turn", t("openTurn")),
    isTurnAssumed && choice({ action: "turn", label: t("sideToMove"), options, ...turn }),
    cards.length > 0 && html("div", { class: "board-cards" }, ...cards),
    follow(daily, "open-daily", t("openDaily")),
    follow(puzzle, "open-puzzle", t("openPuzzle")),
  ];
}
