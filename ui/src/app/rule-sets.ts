// The choices of house rules that have a name.

import { RULE_SETS } from "../generated/constants";
import type { Rules } from "../generated/Rules";
import { t } from "../locales";

export type RuleSet = keyof typeof RULE_SETS;

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSet[];

export function ruleSetOf({ lap, capture, sowing }: Rules): RuleSet | undefined {
  return RULE_SET_NAMES.find((name) => {
    const set = RULE_SETS[name];
    return set.lap === lap && set.capture === capture && set.sowing === sowing;
  });
}

export function rulesName(rules: Rules): string {
  const set = ruleSetOf(rules);
  return t(set ? `ruleSet-${set}` : "houseRules");
}

/** The rules in force, unless they are the usual ones. */
export function describeRules(rules: Rules): string {
  const set = ruleSetOf(rules);
  if (set === "classic") return "";
  if (set) return t(`ruleSet-${set}`);
  const { lap, capture, sowing } = rules;
  const changes = [
    lap === "refill" && t("houseRule-refill"),
    capture !== "standard" && t(`houseRule-${capture}`),
    sowing === "relay" && t("houseRule-relay"),
  ];
  return `${t("houseRules")}\n${changes.filter(Boolean).join(" · ")}`;
}
