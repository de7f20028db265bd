// Setting up a game under house rules.

import type { App } from "../../app/app";
import { opponentChoices, ruleChoices } from "../../app/choices";
import { deal } from "../../app/dealing";
import { firstChoice } from "../../app/first-choice";
import { againstComputer, seatsFor } from "../../app/players";
import { isRelay, ruleSetOf } from "../../app/rule-sets";
import type { Custom } from "../../generated/Custom";
import { FAIR_BOARD, LIMITS } from "../../generated/constants";
import type { Rules } from "../../generated/Rules";
import type { Side } from "../../generated/Side";
import { choice, mainButton, stepper, toggle } from "../../kit/controls";
import type { Child } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";

function hasFairStarts({ rules, pits, stones }: Custom): boolean {
  return ruleSetOf(rules) === "classic" && pits === FAIR_BOARD.pits && stones === FAIR_BOARD.stones;
}

function mostHeadStart({ pits, stones, fairStart }: Custom): number {
  return fairStart ? 0 : Math.min(LIMITS.headStart, LIMITS.stones[1] - 2 * pits * stones);
}

function headStartChoices(
  app: App,
  custom: Custom,
  change: (changes: Partial<Custom>) => void,
): Child[] {
  const stones = Math.max(...custom.headStart);
  const chosen = custom.headStart[1] > 0 ? "top" : "bottom";
  const give = (side: Side, count: number): void =>
    change({ headStart: side === "bottom" ? [count, 0] : [0, count] });
  const { names } = app.client.view.preferences;
  const seats = custom.level
    ? againstComputer()
    : seatsFor({ opponent: { kind: "here" }, yourSide: "bottom", names });
  return [
    stepper("head-start", t("headStart"), stones, [0, mostHeadStart(custom)], (count) =>
      give(chosen, count),
    ),
    stones > 0 &&
      choice({
        action: "head-start",
        label: t("headStartFor"),
        options: { bottom: seats.bottom.name, top: seats.top.name },
        chosen,
        choose: (side) => give(side, stones),
        explanation: t("headStartNote"),
      }),
  ];
}

export function openCustom(app: App): void {
  const sheet = openSheet(t("customGame"));
  const show = (custom: Custom): void => {
    const change = (changes: Partial<Custom>): void => {
      const changed = { ...custom, ...changes };
      changed.fairStart &&= hasFairStarts(changed);
      const [most, [bottom, top]] = [mostHeadStart(changed), changed.headStart];
      show({ ...changed, headStart: [Math.min(bottom, most), Math.min(top, most)] });
    };
    const wasRelay = isRelay(custom.rules);
    // Under relay the first turn is worth so much that the person gets it unless they say otherwise.
    const setRules = (rules: Rules): void =>
      change(isRelay(rules) && !wasRelay ? { rules, first: "bottom" } : { rules });
    const start = async (): Promise<void> => {
      if (await deal(app.client, { mode: "custom", custom })) app.backToGame();
    };
    sheet.show(
      ...ruleChoices(custom.rules, setRules, ["classic", "standardKalah", "avalanche"]),
      stepper("pits", t("pitsASide"), custom.pits, LIMITS.customPits, (pits) => change({ pits })),
      stepper("stones", t("stonesAPit"), custom.stones, LIMITS.customStones, (stones) =>
        change({ stones }),
      ),
      toggle(
        "random-start",
        [t("randomStart"), t("randomStartNote")],
        custom.randomStart,
        (randomStart) => change({ randomStart, fairStart: false }),
      ),
      hasFairStarts(custom) &&
        toggle("fair-start", [t("fairStart"), t("fairStartNote")], custom.fairStart, (fairStart) =>
          change({ fairStart, randomStart: false }),
        ),
      ...opponentChoices(custom.level, (level) => change({ level })),
      custom.level &&
        firstChoice(
          custom.first,
          (first) => change({ first }),
          wasRelay ? t("relayFirstMove") : undefined,
        ),
      ...(custom.fairStart ? [] : headStartChoices(app, custom, change)),
      mainButton("start-custom", t("startGame"), start),
    );
  };
  show(app.client.view.custom);
}
