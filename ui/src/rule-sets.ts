// The choices of house rules that have a name.

import type { Line } from "./generated/Line";
import type { Rules } from "./generated/Rules";
import { text } from "./text";

export type RuleSet = keyof typeof text.ruleSets;

export const RULE_SETS: Record<RuleSet, Rules> = {
  classic: { lap: "skip", capture: "standard", sowing: "single" },
  standardKalah: { lap: "refill", capture: "standard", sowing: "single" },
  avalanche: { lap: "refill", capture: "none", sowing: "relay" },
};

export const CLASSIC_START: Line = {
  position: "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b",
  moves: "",
  rules: RULE_SETS.classic,
};

export function ruleSetOf({ lap, capture, sowing }: Rules): RuleSet | undefined {
  return (Object.keys(RULE_SETS) as RuleSet[]).find((name) => {
    const set = RULE_SETS[name];
    return set.lap === lap && set.capture === capture && set.sowing === sowing;
  });
}

/** The rules in force, unless they are the usual ones. */
export function describeRules(rules: Rules): string {
  const set = ruleSetOf(rules);
  if (set === "classic") return "";
  return `${set ? text.ruleSets[set] : text.houseRules}\n${text.rulesInForce(rules)}`;
}
