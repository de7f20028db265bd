// A game as text: to type, to paste, to copy and to share.

import type { App } from "../../app/app";
import { failureSentence } from "../../app/failure";
import { openShared } from "../../app/links";
import { withEnglishRuleNames } from "../../app/rule-sets";
import { shareButtons } from "../../app/share";
import type { AnalysisView } from "../../generated/AnalysisView";
import type { GameText } from "../../generated/GameText";
import type { Readings } from "../../generated/Readings";
import type { Replay } from "../../generated/Replay";
import { buttonRow, note, section, textButton } from "../../kit/controls";
import { type Child, fill, html, setAttributes, setText } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { list } from "../../locales/format";
import { boardCard } from "./board-card";

/** Half-typed text is not worth a complaint. */
const TYPING_PAUSE_MS = 500;

type Open = (study: Replay) => unknown;

function verdict({ byLink, games, daily, puzzle, doubt }: Readings): string {
  if (doubt !== null) return t("readingsDoubt", { text: doubt, count: games.length });
  if (games.length === 0 && byLink !== null) return t("readingsByLink");
  if (games.length === 0 && puzzle !== null) return t("readingsPuzzle");
  return t(games.length === 0 && daily !== null ? "readingsDaily" : "readingsFound");
}

function choices(app: App, { byLink, games, daily, puzzle, doubt }: Readings, open: Open): Child[] {
  const cards = games.map(({ study, readAs }, index) => {
    const board = study.boards[study.events.length];
    const { moves, rules } = study.line;
    const isExplained = doubt !== null && (moves !== "" || readAs === "counts");
    const explanation =
      readAs === "moves" ? t("readAs-moves", { moves: list([...moves]) }) : t(`readAs-${readAs}`);
    const button =
      games.length === 1
        ? textButton("open-text", t("openText"), () => open(study), "primary")
        : textButton(`open-reading-${index}`, t("openReading"), () => open(study));
    return (
      board &&
      boardCard({ board, moves: moves.length, rules }, isExplained && note(explanation), button)
    );
  });
  return [
    byLink !== null &&
      buttonRow(textButton("open-turn", t("openTurn"), () => app.go("link", byLink), "primary")),
    cards.length > 0 && html("div", { class: "board-cards" }, ...cards),
    daily !== null &&
      buttonRow(textButton("open-daily", t("openDaily"), () => app.go("link", daily), "primary")),
    puzzle !== null &&
      buttonRow(
        textButton("open-puzzle", t("openPuzzle"), () => app.go("link", puzzle), "primary"),
      ),
  ];
}

/** A field, and below it what its text was understood as. Nothing opens until that is chosen. */
function pasteField(app: App, open: Open): HTMLElement[] {
  const status = html("p", { id: "text-status", role: "status" });
  const found = html("div", { class: "readings" });
  const field = html("textarea", {
    rows: 2,
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    dir: "ltr",
    "data-action": "text",
    "aria-describedby": status.id,
  });
  const say = (sentence: string, kind: "note" | "summary" | "problem"): void => {
    setText(status, sentence);
    setAttributes(status, { class: kind });
    setAttributes(field, { "aria-invalid": kind === "problem" });
  };
  const read = async (): Promise<void> => {
    const text = field.value;
    if (text.trim() === "") return;
    try {
      const readings = await app.client.host.call("list_readings", {
        text: withEnglishRuleNames(text),
      });
      if (text !== field.value) return;
      say(verdict(readings), "summary");
      fill(found, ...choices(app, readings, open));
      found.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (text === field.value) say(failureSentence(error), "problem");
    }
  };
  let pause: number | undefined;
  field.addEventListener("input", (event) => {
    // What is offered must never be of an earlier text.
    fill(found);
    say(t("pasteNote"), "note");
    clearTimeout(pause);
    const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    pause = window.setTimeout(read, isPasted ? 0 : TYPING_PAUSE_MS);
  });
  say(t("pasteNote"), "note");
  const label = html("span", { class: "label" }, t("pasteLabel"));
  return [html("label", { class: "field" }, label, field), status, found];
}

export function openPaste(app: App, open: Open = (study) => openShared(app, study)): void {
  openSheet(t("pasteLink")).show(...pasteField(app, open));
}

export function openGameText(
  app: App,
  view: AnalysisView,
  open: (line: GameText) => unknown,
): void {
  const { study, onSideLine } = view;
  const moves = study.events.length;
  openSheet(t("positionAsText")).show(
    ...pasteField(app, ({ line }) => open(line)),
    section(
      t("shareThis"),
      note(t(onSideLine ? "sharesSideLine" : "sharesGame", { moves })),
      shareButtons(app.client.host, study),
    ),
  );
}
