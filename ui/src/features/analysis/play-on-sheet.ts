// Starting an unrecorded game from a position.

import type { App } from "../../app/app";
import { opponentChoices } from "../../app/choices";
import { playFrom } from "../../app/dealing";
import type { GameText } from "../../generated/GameText";
import type { Level } from "../../generated/Level";
import type { Side } from "../../generated/Side";
import { buttonRow, note, textButton } from "../../kit/controls";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";

export function openPlayOn(app: App, line: GameText, side: Side): void {
  const sheet = openSheet(t("playOn"));
  const show = (level: Level | null): void =>
    sheet.show(
      note(t(`playOnNote-${side}`)),
      ...opponentChoices(level, app.client.view.beaten.any, show),
      buttonRow(
        textButton("start", t("startGame"), () => playFrom(app, line, level, side), "primary"),
      ),
    );
  show(app.client.view.game.level ?? "medium");
}
