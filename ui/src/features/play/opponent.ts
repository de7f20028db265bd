// What a result against the computer adds: the opponent itself, its medals, and the next to win.

import type { App } from "../../app/app";
import { deal } from "../../app/dealing";
import { face } from "../../app/faces/face";
import { presentMedals } from "../../app/medals/ceremony";
import { isForADraw } from "../../app/medals/feats";
import { medalRow, medalsLabel } from "../../app/medals/row";
import { levelOf } from "../../app/players";
import { pause } from "../../async";
import type { GameResult } from "../../generated/GameResult";
import type { Goal } from "../../generated/Goal";
import type { Level } from "../../generated/Level";
import type { Setup } from "../../generated/Setup";
import type { View } from "../../generated/View";
import { button, type Emphasis } from "../../kit/controls";
import { type Child, html, setAttributes } from "../../kit/dom";
import { hasOpenSheet } from "../../kit/sheet";
import { t } from "../../locales";

export type Outcome = "won" | "lost" | "drawn";

/** Time to take in the medals before the finale covers them. */
const BEFORE_FINALE_MS = 900;

function opponentSays(level: Level, outcome: Outcome): string {
  if (outcome === "drawn") return t("saysDrawn");
  return t(outcome === "won" ? `saysBeaten-${level}` : `saysWinning-${level}`);
}

/** The top of the card. */
export function opponentHead(level: Level, outcome: Outcome, title: HTMLElement): HTMLElement {
  const mood = ({ won: "dismayed", lost: "pleased", drawn: "calm" } as const)[outcome];
  const says = html("p", { class: "says" }, opponentSays(level, outcome));
  return html("div", { class: "opponent" }, face(level, mood), title, says);
}

/** The best thing that this end has won, and why. */
export function haulSentence({ game }: View, { haul, won }: GameResult): string {
  const best = won[won.length - 1];
  if (best) {
    const reason = isForADraw(best.feat) ? "holdFairStart" : best.feat;
    return t(`wonFor-${reason}`, { medal: t(`medal-${best.medal}`) });
  }
  return haul.fairStart ? t("fairStartHeld", { number: game.fairStart ?? 0 }) : "";
}

export function goalSentence({ game }: View, { aim, setup }: Goal): string {
  switch (aim.kind) {
    case "daily":
      return t("goalDaily");
    case "fairStart":
      return t("goalFairStart", { number: aim.number });
    case "firstWin":
      return t("goalFirstWin", { level: t(`level-${aim.level}`) });
    case "medal": {
      const { medal, level } = aim.award;
      const words = {
        medal: t(`medal-${medal}`),
        feat: t(`feat-${aim.feat}`),
        level: t(`level-${level}`),
      };
      const mode = setup?.mode ?? game.mode;
      const isThisOpponent = mode === game.mode && level === levelOf(game);
      if (isThisOpponent) return t("goalMedal", words);
      const goal = t(aim.feat === "win" ? "goalBeat" : "goalMedalFrom", words);
      return mode === game.mode ? goal : t("goalElsewhere", { game: t(`mode-${mode}`), goal });
    }
  }
}

/** This opponent's medals, beside what was won and what is next. */
export function prizeStrip(view: View, result: GameResult, level: Level): Child {
  const { medals, goal } = result;
  if (!goal) return undefined;
  const row = medals && medalRow(medals);
  if (row)
    setAttributes(row, { role: "img", "aria-label": medalsLabel(t(`level-${level}`), medals) });
  const haul = haulSentence(view, result);
  const next = html("p", {}, goalSentence(view, goal));
  return html("div", { class: "prizes" }, row, haul && html("b", {}, haul), " ", next);
}

export function opponentButton(
  { client }: App,
  setup: Setup,
  level: Level,
  label: string,
  emphasis: Emphasis,
): HTMLElement {
  const attributes = { class: `button ${emphasis} with-face` };
  return button("next-opponent", () => deal(client, setup), attributes, face(level), label);
}

/** The way to a goal in this mode that playing again would not reach. */
export function goalButton(app: App, goal: Goal | null, emphasis: Emphasis): Child {
  const { game } = app.client.view;
  if (!goal) return undefined;
  const { aim, setup } = goal;
  if (!setup?.level || setup.mode !== game.mode) return undefined;
  const { level } = setup;
  if (level !== levelOf(game)) {
    const label = t("nextOpponent-harder", { level: t(`level-${level}`) });
    return opponentButton(app, setup, level, label, emphasis);
  }
  const label =
    aim.kind === "medal"
      ? t("goFor", { medal: t(`medal-${aim.award.medal}`) })
      : t("fairStartNumber", { number: setup.fairStart ?? 0 });
  return button("next-goal", () => deal(app.client, setup), { class: `button ${emphasis}` }, label);
}

/** Once, as the game ends: the opponent comes forward, then the medals, then any finale. */
export async function celebrate(
  app: App,
  { haul, finale }: GameResult,
  signal: AbortSignal,
): Promise<void> {
  const card = document.querySelector<HTMLElement>(".overlay > .result");
  if (!card) return;
  const chime = (): void => app.stage.feedback.give("medal");
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    card.classList.add("fresh");
    const news = card.querySelector(".prizes b");
    news?.classList.add("awaited");
    await presentMedals(card, haul.medals, chime);
    news?.classList.remove("awaited");
  }
  if (!finale || !(await pause(BEFORE_FINALE_MS, signal))) return;
  // The shelf has it for a player who has gone on meanwhile.
  if (app.client.view.result?.finale && !hasOpenSheet()) await app.go("finale");
}
