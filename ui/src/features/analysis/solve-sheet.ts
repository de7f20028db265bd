// The way in from the menu: the rules of the board that is to be copied.

import type { App } from "../../app/app";
import { singleRuleChoices } from "../../app/choices";
import { openShared } from "../../app/links";
import { oneAtATime } from "../../async";
import { LIMITS, RULE_SETS } from "../../generated/constants";
import type { HouseRules } from "../../generated/HouseRules";
import type { Rules } from "../../generated/Rules";
import { button, buttonRow, fold, stepper, textButton, titled } from "../../kit/controls";
import { html } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { showBoard } from "./analysis-screen";
import { openToSolve } from "./analysis-state";
import { openPaste } from "./text-sheet";

const USUAL_PITS = 6;

export function openSolve(app: App): void {
  const { client } = app;
  const sheet = openSheet(t("solvePosition"));
  const begin = oneAtATime(async (rules: Rules, pits: number) =>
    showBoard(app, await client.inOrder(() => client.ask("enter_position", { rules, pits }))),
  );
  const paste = (): void =>
    openPaste(app, async (study) => {
      const turn = study.boards[study.events.length]?.turn;
      if (turn) showBoard(app, await openToSolve(client, study.line, turn));
      else openShared(app, study);
    });
  const show = (rules: HouseRules, pits: number): void => {
    const named = (["standardKalah", "classic", "avalanche", "oware", "mangala"] as const).map(
      (name) =>
        button(
          `solve-${name}`,
          () => begin(RULE_SETS[name], pits),
          { class: "row rule-set" },
          titled(t(`ruleSet-${name}`), t(`solveRulesNote-${name}`)),
          icon("next"),
        ),
    );
    const resume = t(client.view.analysisKept ? "resumeAnalysis" : "analyseGameInProgress");
    sheet.show(
      html("p", {}, t("solveIntro")),
      html("div", { class: "rule-sets" }, ...named),
      fold(
        "more-rules",
        t("moreRules"),
        false,
        ...singleRuleChoices(rules, (rules) => show(rules, pits)),
        stepper("pits", t("pitsASide"), pits, LIMITS.pits, (pits) => show(rules, pits)),
        buttonRow(
          textButton("solve-house", t("useTheseRules"), () => begin(rules, pits), "primary"),
        ),
      ),
      buttonRow(
        textButton("analysis", resume, () => app.go("analysis")),
        textButton("paste", t("pasteLink"), paste),
      ),
    );
  };
  show(RULE_SETS.standardKalah, USUAL_PITS);
}
