// The choices that go into a new game, wherever one is set up.

import { RULE_SETS } from "../generated/constants";
import type { HouseRules } from "../generated/HouseRules";
import type { Level } from "../generated/Level";
import type { Rules } from "../generated/Rules";
import { choice, fold } from "../kit/controls";
import type { Child } from "../kit/dom";
import { labels, t } from "../locales";
import { ladder } from "./ladder";
import { RULE_SET_NAMES, ruleSetOf } from "./rule-sets";

export function singleRuleChoices(
  rules: HouseRules,
  set: (rules: HouseRules) => void,
): HTMLElement[] {
  const option = <Name extends keyof HouseRules>(
    name: Name,
    label: string,
    options: Record<HouseRules[Name], string>,
    explanation: string,
  ): HTMLElement => {
    const choose = (chosen: HouseRules[Name]): void => set({ ...rules, [name]: chosen });
    return choice({
      action: name,
      label,
      options,
      chosen: rules[name],
      choose,
      explanation,
    });
  };
  return [
    option(
      "lap",
      t("lap"),
      labels(["skip", "refill"], (lap) => `lap-${lap}`),
      t(`lapNote-${rules.lap}`),
    ),
    option(
      "capture",
      t("capture"),
      labels(["standard", "empty", "none"], (capture) => `capture-${capture}`),
      t(`captureNote-${rules.capture}`),
    ),
    option(
      "sowing",
      t("sowingRule"),
      labels(["single", "relay"], (sowing) => `sowing-${sowing}`),
      t(`sowingNote-${rules.sowing}`),
    ),
  ];
}

export function ruleChoices(
  rules: Rules,
  set: (rules: Rules) => void,
  names = RULE_SET_NAMES,
): Child[] {
  const named = ruleSetOf(rules);
  return [
    choice({
      action: "set",
      label: t("ruleSet"),
      options: labels(names, (name) => `ruleSet-${name}`),
      chosen: named,
      choose: (name) => set(RULE_SETS[name]),
      explanation: t(`ruleSetNote-${named ?? "house"}`),
    }),
    typeof rules === "object" &&
      fold("more-rules", t("moreRules"), named === undefined, ...singleRuleChoices(rules, set)),
  ];
}

/** What "Computer" goes back to after "A friend". */
let lastLevel: Level = "easy";

/** The computer at some level, or a friend for `null`. */
export function opponentChoices(level: Level | null, set: (level: Level | null) => void): Child[] {
  lastLevel = level ?? lastLevel;
  return [
    choice({
      action: "opponent",
      label: t("opponent"),
      options: { computer: t("computer"), friend: t("friend") },
      chosen: level ? "computer" : "friend",
      choose: (opponent) => set(opponent === "computer" ? lastLevel : null),
    }),
    level && ladder(level, set),
  ];
}
