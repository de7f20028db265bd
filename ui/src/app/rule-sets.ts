// The rules that have a name, and the family of games that each belongs to.

import { RULE_SETS } from "../generated/constants";
import type { Rules } from "../generated/Rules";
import { t } from "../locales";

export type RuleSet = keyof typeof RULE_SETS;

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSet[];

/** In the order of the picker's first row. Classic stands for all of Kalah. */
export const FAMILIES = ["classic", "avalanche", "oware", "mangala"] as const;

export type Family = (typeof FAMILIES)[number];

export function ruleSetOf(rules: Rules): RuleSet | undefined {
  if (typeof rules === "string") return rules;
  return RULE_SET_NAMES.find((name) => {
    const set: Rules = RULE_SETS[name];
    if (typeof set === "string") return false;
    return set.lap === rules.lap && set.capture === rules.capture && set.sowing === rules.sowing;
  });
}

export function familyOf(rules: Rules): Family {
  const set = ruleSetOf(rules) ?? "classic";
  return set === "standardKalah" ? "classic" : set;
}

export function isRelay(rules: Rules): boolean {
  return typeof rules === "object" && rules.sowing === "relay";
}

export function rulesName(rules: Rules): string {
  const set = ruleSetOf(rules);
  return t(set ? `ruleSet-${set}` : "houseRules");
}

/** The rules in force, unless they are the usual ones. */
export function describeRules(rules: Rules): string {
  const set = ruleSetOf(rules);
  if (set === "classic") return "";
  if (set || typeof rules === "string") return rulesName(rules);
  const { lap, capture, sowing } = rules;
  const changes = [
    lap === "refill" && t("houseRule-refill"),
    capture !== "standard" && t(`houseRule-${capture}`),
    sowing === "relay" && t("houseRule-relay"),
  ];
  return `${t("houseRules")}\n${changes.filter(Boolean).join(" · ")}`;
}
