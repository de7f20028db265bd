// A game as text: to type, to paste, to copy and to share.

import type { App } from "../../app/app";
import { failureSentence } from "../../app/failure";
import { openShared } from "../../app/links";
import { shareButtons } from "../../app/share";
import type { AnalysisView } from "../../generated/AnalysisView";
import type { LineText } from "../../generated/LineText";
import type { Side } from "../../generated/Side";
import { labelled, note, section } from "../../kit/controls";
import { fill, html, refill, setAttributes, setText } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { type Open, readingChoices, readingsSummary, synonyms } from "./readings";

/** Half-typed text is not worth a complaint. */
const TYPING_PAUSE_MS = 500;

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
  const read = async (turn: Side = "bottom"): Promise<void> => {
    const text = field.value;
    if (text.trim() === "") return;
    try {
      const readings = await app.client.host.call("list_readings", {
        text,
        synonyms: synonyms(),
        turn,
      });
      if (text !== field.value) return;
      say(readingsSummary(readings), "summary");
      refill(found, ...readingChoices(app, readings, open, { chosen: turn, choose: read }));
    } catch (error) {
      if (text === field.value) say(failureSentence(error, "list_readings"), "problem");
    }
  };
  const readAndShow = async (): Promise<void> => {
    await read();
    for (const part of [found, status]) part.scrollIntoView({ block: "nearest" });
  };
  let pause: number | undefined;
  field.addEventListener("input", (event) => {
    // What is offered must never be of an earlier text.
    fill(found);
    say(t("pasteNote"), "note");
    clearTimeout(pause);
    const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    pause = window.setTimeout(readAndShow, isPasted ? 0 : TYPING_PAUSE_MS);
  });
  say(t("pasteNote"), "note");
  return [labelled(t("pasteLabel"), field), status, found];
}

export function openPaste(app: App, open: Open = (study) => openShared(app, study)): void {
  openSheet(t("pasteLink")).show(...pasteField(app, open));
}

export function openGameText(
  app: App,
  view: AnalysisView,
  open: (line: LineText) => unknown,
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
