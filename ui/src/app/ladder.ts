// The opponents as steps, weakest first. None is locked.

import { LEVELS } from "../generated/constants";
import type { Ladder } from "../generated/Ladder";
import type { Level } from "../generated/Level";
import type { Preset } from "../generated/Preset";
import { button, note } from "../kit/controls";
import { html } from "../kit/dom";
import { icon } from "../kit/icons";
import { t } from "../locales";
import { face } from "./faces/face";
import { medalRow, medalsLabel } from "./medals/row";

export function levelNote(level: Level, preset: Preset): string {
  if (level !== "master" || preset === "classic") return t(`levelNote-${level}`);
  return t(preset === "mangala" ? "masterAtMangala" : "masterElsewhere");
}

/** `won` is absent for a game that counts in no record. */
export function ladder(
  chosen: Level,
  choose: (level: Level) => unknown,
  won?: Ladder,
  preset: Preset = "classic",
): HTMLElement {
  const showsMedals = won?.hasMedals && Object.keys(won.conquests).length > 0;
  const rungs = LEVELS.map((level, height) => {
    const [name, medals] = [t(`level-${level}`), won?.conquests[level]];
    const isChosen = level === chosen;
    const label = won?.hasMedals ? medalsLabel(name, medals ?? []) : t("levelBeaten", { name });
    const rung = button(
      `level-${level}`,
      () => choose(level),
      { class: "rung", "aria-pressed": isChosen, "aria-label": medals && label },
      html(
        "span",
        { class: "rung-face" },
        face(level, isChosen ? "pleased" : "calm"),
        medals && !won?.hasMedals && html("span", { class: "beaten" }, icon("check")),
      ),
      showsMedals && medalRow(medals ?? [], "coin"),
      html("span", { class: "step" }, name),
    );
    rung.style.setProperty("--height", String(height));
    return rung;
  });
  return html(
    "div",
    { class: "field ladder", role: "group", "aria-label": t("opponent") },
    html("div", { class: "rungs" }, ...rungs),
    note(levelNote(chosen, preset)),
  );
}
