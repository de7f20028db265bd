// Starting a new game without losing an old one by accident. Each command names the game that the
// player was asked about, so the session refuses it if another has taken that one's place.

import type { GameSummary } from "../generated/GameSummary";
import type { Level } from "../generated/Level";
import type { LineText } from "../generated/LineText";
import type { Mode } from "../generated/Mode";
import type { Setup } from "../generated/Setup";
import type { Side } from "../generated/Side";
import type { Stamp } from "../generated/Stamp";
import type { View } from "../generated/View";
import { confirm } from "../kit/sheet";
import { sentences, t } from "../locales";
import type { App } from "./app";
import type { Client } from "./client";

/** Matches no game: for a mode that had none when the player chose. */
const NO_GAME: Stamp = "";

/** Asks before a game that is under way is replaced, or if there is a `surprise` to tell of. */
async function mayLeave(
  game: GameSummary | undefined,
  action: "newGame" | "restart",
  surprise: string | false = false,
): Promise<boolean> {
  if (!game?.underWay && !surprise) return true;
  const detail = sentences(surprise, game?.underWay && t("leaveGameDetail"));
  return confirm(action, detail, game?.underWay ? {} : { no: t("cancel") });
}

export function gameOf({ games }: View, mode: Mode): GameSummary | undefined {
  return games.find((game) => game.mode === mode);
}

/** Deals a new game, unless the player would rather keep the old one. */
export async function deal(client: Client, setup: Setup): Promise<boolean> {
  const game = gameOf(client.view, setup.mode);
  if (!(await mayLeave(game, "newGame"))) return false;
  const replacing = game?.stamp ?? NO_GAME;
  return (await client.send("new_game", { setup, replacing })) !== undefined;
}

/** Deals the game on the board again, asking first if it is under way. */
export async function restart(client: Client): Promise<void> {
  const { game, daily } = client.view;
  if (!(await mayLeave(game, "restart", daily.restartChangesDate && t("restartNewDay")))) return;
  const send = (): Promise<unknown> =>
    client.send("restart", { revision: client.revision, replacing: game.stamp });
  // The computer's move may overtake the command, and the player still wants a new game.
  const wasThinking = client.view.thinking;
  if (!(await send()) && wasThinking && client.view.game.stamp === game.stamp) await send();
}

/** After a game between two people, lets the other one move first. */
export function swapSides({ client }: App): Promise<unknown> {
  return client.send("swap_sides", {
    revision: client.revision,
    replacing: client.view.game.stamp,
  });
}

/** Starts an unrecorded game from the end of `line`. Against the computer, you play `side`. */
export async function playFrom(
  app: App,
  line: LineText,
  level: Level | null,
  side: Side,
): Promise<void> {
  const { client } = app;
  const game = gameOf(client.view, "practice");
  const detail = t("questionDetail-replacePractice");
  if (game?.underWay && !(await confirm("replacePractice", detail))) return;
  const replacing = game?.stamp ?? NO_GAME;
  if (await client.send("try_position", { line, level, side, replacing })) app.backToGame();
}
