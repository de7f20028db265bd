// One opponent: what earns each of its medals, and the way to the next.

import type { App } from "../../app/app";
import { face } from "../../app/faces/face";
import { levelNote } from "../../app/ladder";
import { medalArt } from "../../app/medals/art";
import { isForADraw } from "../../app/medals/feats";
import type { Feat } from "../../generated/Feat";
import type { Level } from "../../generated/Level";
import type { Prize } from "../../generated/Prize";
import type { Rung } from "../../generated/Rung";
import { mainButton, note, titled } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { playFor } from "./fair-starts";

function terms({ medal, feat, earned }: Prize): HTMLElement {
  return html(
    "li",
    {},
    medalArt(medal, earned, earned ? "hung" : "coin"),
    titled(t(`medal-${medal}`), t(`feat-${feat}`)),
    earned && html("b", {}, t("medalIsYours")),
  );
}

function whyNotTheUsual(feat: Feat, level: Level): Child {
  if (feat === "win" || feat === "unaided" || feat === "second" || isForADraw(feat))
    return undefined;
  return note(t(`whyFeat-${feat}`, { level: t(`level-${level}`) }));
}

export function openOpponent(app: App, { preset, level, prizes }: Rung): void {
  const next = prizes.find(({ earned }) => !earned);
  const { setup } = next ?? (prizes[0] as Prize);
  const label = next ? t("goFor", { medal: t(`medal-${next.medal}`) }) : t("play");
  openSheet(t(`level-${level}`)).show(
    html("div", { class: "introduction" }, face(level), html("p", {}, levelNote(level, preset))),
    html("ul", { class: "terms" }, ...prizes.map(terms)),
    ...prizes.map(({ feat }) => whyNotTheUsual(feat, level)),
    mainButton("go-for-medal", label, () => playFor(app, setup)),
  );
}
