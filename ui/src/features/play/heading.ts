// The name of the game on the board, and the way to another.

import type { App } from "../../app/app";
import { describeRules } from "../../app/rule-sets";
import type { MedalFor } from "../../generated/MedalFor";
import type { View } from "../../generated/View";
import { t } from "../../locales";
import type { Heading } from "../../stage/header";

function detail({ game: { mode, opponent }, byLink }: View): string {
  if (opponent.kind === "computer") return t(`level-${opponent.level}`);
  if (byLink.onBoard) return t(`linkBoard-${byLink.onBoard.variant}`);
  return mode === "twoPlayers" ? "" : t("mode-twoPlayers");
}

function stake({ medal, feat }: MedalFor): string {
  const terms =
    feat === "winByEight"
      ? "goingForBigWin"
      : feat === "halfInOneTurn"
        ? "goingForHalf"
        : "goingUnaided";
  return `${t("goingFor", { medal: t(`medal-${medal}`) })}\n${t(terms)}`;
}

function startAndRules({ game, line, custom, atStake }: View): string {
  if (game.fairStart) return t("fairStartNumber", { number: game.fairStart });
  if (atStake) return stake(atStake);
  // Any other mode is named after its rules.
  if (game.mode !== "custom" && game.mode !== "practice") return "";
  return game.mode === "custom" && custom.fairStart ? t("fairStart") : describeRules(line.rules);
}

export function heading(app: App): Heading {
  const { view } = app.client;
  const own = app.mode.heading?.(view);
  const aside = view.saving ? [own?.aside ?? startAndRules(view)] : [own?.aside, t("notSaving")];
  return {
    title: t(`mode-${view.game.mode}`),
    detail: own?.detail ?? detail(view),
    aside: aside.filter(Boolean).join("\n"),
    open: () => app.go("newGame"),
  };
}
