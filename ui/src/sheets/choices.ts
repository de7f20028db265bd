// The choices that go into a new game, wherever one is set up.

import type { Level } from "../generated/Level";
import type { Rules } from "../generated/Rules";
import type { Side } from "../generated/Side";
import { choice } from "../kit/controls";
import type { Child } from "../kit/dom";
import { RULE_SETS, ruleSetOf } from "../rule-sets";
import { text } from "../text";

export function levelChoice(chosen: Level, choose: (level: Level) => unknown): HTMLElement {
  const explanation = text.levelNotes[chosen];
  return choice({
    action: "level",
    label: text.level,
    options: text.levels,
    chosen,
    choose,
    explanation,
  });
}

export function firstChoice(
  chosen: Side,
  choose: (first: Side) => unknown,
  explanation?: string,
): HTMLElement {
  const options = { bottom: text.you, top: text.computer };
  return choice({ action: "first", label: text.firstMove, options, chosen, choose, explanation });
}

export function ruleChoices(rules: Rules, set: (rules: Rules) => void): HTMLElement[] {
  const option = <Name extends keyof Rules>(
    name: Name,
    label: string,
    options: Record<Rules[Name], string>,
    notes: Record<Rules[Name], string>,
  ): HTMLElement => {
    const choose = (chosen: Rules[Name]): void => set({ ...rules, [name]: chosen });
    return choice({
      action: name,
      label,
      options,
      chosen: rules[name],
      choose,
      explanation: notes[rules[name]],
    });
  };
  return [
    choice({
      action: "set",
      label: text.ruleSet,
      options: text.ruleSets,
      chosen: ruleSetOf(rules),
      choose: (name) => set(RULE_SETS[name]),
    }),
    option("lap", text.lap, text.laps, text.lapNotes),
    option("capture", text.capture, text.captures, text.captureNotes),
    option("sowing", text.sowingRule, text.sowings, text.sowingNotes),
  ];
}

/** The computer at some level, or a friend for `null`. */
export function opponentChoices(level: Level | null, set: (level: Level | null) => void): Child[] {
  return [
    choice({
      action: "opponent",
      label: text.opponent,
      options: { computer: text.computer, friend: text.friend },
      chosen: level ? "computer" : "friend",
      choose: (opponent) => set(opponent === "computer" ? "medium" : null),
    }),
    level && levelChoice(level, set),
  ];
}
