// The end of the ladder: the cup, with every opponent there to cheer, and what is left to win.

import type { App } from "../../app/app";
import { face } from "../../app/faces/face";
import { mix, seededRandom } from "../../board/maths";
import { stoneArt } from "../../board/stones";
import { LEVELS } from "../../generated/constants";
import { mainButton, note } from "../../kit/controls";
import { html } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { currentLook } from "../../stage/look";
import { cup } from "./cup";
import { playFor } from "./fair-starts";

const FALLING_STONES = 26;

function styled(element: HTMLElement, properties: Record<string, number>): HTMLElement {
  for (const [name, value] of Object.entries(properties))
    element.style.setProperty(`--${name}`, value.toFixed(3));
  return element;
}

/** The opponents stand in an arch over the cup, with Master at its top. */
function scene(): HTMLElement {
  const crowd = LEVELS.map((level, rank) => {
    const steps = Math.ceil((LEVELS.length - 1 - rank) / 2);
    const angle = steps * (rank % 2 === 0 ? -1 : 1) * 0.64;
    const fan = html("span", { class: "fan" }, face(level, "pleased"));
    return styled(fan, { rank, x: Math.sin(angle), y: Math.cos(angle) });
  });
  const random = seededRandom(FALLING_STONES);
  const shower = Array.from({ length: FALLING_STONES }, (_, serial) =>
    styled(html("span", { class: "falling" }, stoneArt(currentLook().material, serial)), {
      x: (serial * 0.618) % 1,
      delay: mix(0.9, 3, random()),
    }),
  );
  const attributes = { class: "finale", "aria-hidden": true };
  return html("div", attributes, html("div", { class: "rays" }), ...crowd, cup(), ...shower);
}

export async function openFinale(app: App): Promise<void> {
  const shelf = (await app.client.ask("get_records", {}))?.shelf;
  if (!shelf?.finale) return;
  const { finale, fairStarts } = shelf;
  const next = fairStarts.find(({ held }) => !held);
  openSheet(t(`finale-${finale}`)).show(
    scene(),
    html("p", { class: "finale-words" }, t(`finaleWords-${finale}`)),
    next && note(t("fairStartsNote", { total: fairStarts.length })),
    next && mainButton("last-challenge", t("fairStarts"), () => playFor(app, next.setup)),
  );
  app.stage.feedback.give("finale");
}
