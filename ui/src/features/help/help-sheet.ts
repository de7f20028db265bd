// How to play, with each rule as a small moving board.

import type { App } from "../../app/app";
import { familyOf } from "../../app/rule-sets";
import type { Rules } from "../../generated/Rules";
import { buttonRow, forKeyboards, section, textButton, titled } from "../../kit/controls";
import { html } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { MiniBoard } from "../../stage/mini-board";
import { ruleTopics, type Topic, tips } from "./topics";

const KEYS = ["digits", "arrows", "tools", "read", "menu", "step"] as const;

export function openHelp(app: App, rules: Rules): void {
  const sheet = openSheet(t("help"));

  const play = async (board: MiniBoard, example: Required<Topic>["example"]): Promise<void> => {
    const study = await app.client.ask("study", { line: { ...example, rules } });
    const [[before, after] = [], [events] = []] = [study?.boards, study?.events];
    if (before && events && after && !sheet.signal.aborted)
      board.loop(before, events, after, sheet.signal);
  };
  const entry = ({ title, text, example }: Topic): HTMLElement[] => {
    const board = example && new MiniBoard(t("helpExample", { title }));
    if (board) void play(board, example);
    return [html("dt", {}, title), html("dd", {}, text, board?.element)];
  };
  const list = (kind: string, topics: Topic[]): HTMLElement =>
    html("dl", { class: kind }, ...topics.flatMap(entry));

  const family = familyOf(rules);
  const keys = KEYS.map((key) => ({ title: t(`keys-${key}`), text: t(`keysDo-${key}`) }));
  sheet.show(
    family !== "classic" &&
      html("p", {}, titled(t(`family-${family}`), t(`ruleSetNote-${family}`))),
    // Its store is no bowl.
    family !== "oware" && html("p", {}, t("helpAim")),
    buttonRow(textButton("tutorial", t("takeTutorial"), () => app.go("tutorial", family))),
    list("topics", ruleTopics(rules)),
    section(t("tips"), list("topics", tips(rules))),
    forKeyboards(section(t("keys"), list("keys", keys))),
  );
}
