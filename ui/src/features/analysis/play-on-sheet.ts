// Starting an unrecorded game from a position.

import type { App } from "../../app/app";
import { opponentChoices } from "../../app/choices";
import { playFrom } from "../../app/dealing";
import { levelOf } from "../../app/players";
import type { Level } from "../../generated/Level";
import type { LineText } from "../../generated/LineText";
import type { Side } from "../../generated/Side";
import { buttonRow, note, textButton } from "../../kit/controls";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";

export function openPlayOn(app: App, line: LineText, side: Side): void {
  const sheet = openSheet(t("playOn"));
  const show = (level: Level | null): void =>
    sheet.show(
      note(t(`playOnNote-${side}`)),
      ...opponentChoices(level, show),
      buttonRow(
        textButton("start", t("startGame"), () => playFrom(app, line, level, side), "primary"),
      ),
    );
  show(levelOf(app.client.view.game) ?? "medium");
}
