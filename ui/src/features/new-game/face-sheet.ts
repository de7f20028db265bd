// Choosing a face for one of two people.

import type { App } from "../../app/app";
import { face } from "../../app/faces/face";
import { chosenFaces, seatsFor } from "../../app/players";
import { LEVELS } from "../../generated/constants";
import type { Level } from "../../generated/Level";
import type { Side } from "../../generated/Side";
import { button } from "../../kit/controls";
import { html } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";

/** Whoever takes the other's face gives them their own, so that the two always differ. */
export function openFaces({ client }: App, side: Side): void {
  const sheet = openSheet(t("faceOf", seatsFor(client.view.game)[side]));
  const { bottom, top } = chosenFaces(client.view.preferences);
  const [own, other] = side === "bottom" ? [bottom, top] : [top, bottom];
  const choose = (chosen: Level): void => {
    const left = chosen === other ? own : other;
    void client.prefer(() => ({ faces: side === "bottom" ? [chosen, left] : [left, chosen] }));
    sheet.close();
  };
  const option = (level: Level): HTMLElement =>
    button(
      `face-${level}`,
      () => choose(level),
      { class: "face-button", "aria-pressed": level === own, "aria-label": t(`animal-${level}`) },
      face(level, level === own ? "pleased" : "calm"),
    );
  sheet.show(html("div", { class: "faces" }, ...LEVELS.map(option)));
}
