// Setting up a game under house rules.

import type { App } from "../app";
import type { Custom } from "../generated/Custom";
import type { Level } from "../generated/Level";
import type { Rules } from "../generated/Rules";
import { buttonRow, choice, stepper, textButton, toggle } from "../kit/controls";
import type { Child } from "../kit/dom";
import { openSheet } from "../kit/sheet";
import { RULE_SETS, ruleSetOf } from "../rule-sets";
import { text } from "../text";
import { deal, firstChoice, levelChoice } from "./modes";

const PITS = [3, 7] as const;
const STONES = [1, 8] as const;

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

export function openCustom(app: App): void {
  const sheet = openSheet(text.customGame);
  const show = (custom: Custom): void => {
    const change = (changes: Partial<Custom>): void => show({ ...custom, ...changes });
    const isRelay = custom.rules.sowing === "relay";
    // Under relay the first turn is worth so much that the person gets it unless they say otherwise.
    const setRules = (rules: Rules): void =>
      change(rules.sowing === "relay" && !isRelay ? { rules, first: "bottom" } : { rules });
    const start = async (): Promise<void> => {
      if (await deal(app.client, { mode: "custom", custom })) app.backToGame();
    };
    sheet.show(
      ...ruleChoices(custom.rules, setRules),
      stepper("pits", text.pitsASide, custom.pits, PITS, (pits) => change({ pits })),
      stepper("stones", text.stonesAPit, custom.stones, STONES, (stones) => change({ stones })),
      toggle("random-start", text.randomStart, custom.randomStart, (randomStart) =>
        change({ randomStart }),
      ),
      ...opponentChoices(custom.level, (level) => change({ level })),
      custom.level &&
        firstChoice(
          custom.first,
          (first) => change({ first }),
          isRelay ? text.relayFirstMove : undefined,
        ),
      buttonRow(textButton("start-custom", text.startGame, start, "primary")),
    );
  };
  show(app.client.view.custom);
}
