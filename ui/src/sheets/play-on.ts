// Starting an unrecorded game from a position.

import type { App } from "../app";
import { gameOf } from "../dealing";
import type { Level } from "../generated/Level";
import type { Line } from "../generated/Line";
import { buttonRow, note, textButton } from "../kit/controls";
import { confirm, openSheet } from "../kit/sheet";
import { text } from "../text";
import { opponentChoices } from "./choices";

export async function playFrom(app: App, line: Line, level: Level | null): Promise<void> {
  const { client } = app;
  if (gameOf(client.view, "practice")?.underWay && !(await confirm(text.replacePractice))) return;
  if (await client.send("try_position", { line, level })) app.backToGame();
}

export function openPlayOn(app: App, line: Line): void {
  const sheet = openSheet(text.playOn);
  const show = (level: Level | null): void =>
    sheet.show(
      note(text.playOnNote),
      ...opponentChoices(level, show),
      buttonRow(textButton("start", text.startGame, () => playFrom(app, line, level), "primary")),
    );
  show(app.client.view.game.level ?? "medium");
}
