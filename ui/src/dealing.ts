// Starting a new game without losing an old one by accident.

import type { Client } from "./client";
import type { GameSummary } from "./generated/GameSummary";
import type { Mode } from "./generated/Mode";
import type { Setup } from "./generated/Setup";
import type { View } from "./generated/View";
import { confirm } from "./kit/sheet";
import { text } from "./text";

/** Asks before a game that is under way is replaced. */
export async function mayLeave(game: GameSummary | undefined, action: string): Promise<boolean> {
  return !game?.underWay || confirm(text.leaveGame(action));
}

export function gameOf({ games }: View, mode: Mode): GameSummary | undefined {
  return games.find((game) => game.mode === mode);
}

/** Deals a new game, unless the player would rather keep the old one. */
export async function deal(client: Client, setup: Setup): Promise<boolean> {
  const allowed = await mayLeave(gameOf(client.view, setup.mode), text.newGame);
  return allowed && (await client.send("new_game", { setup })) !== undefined;
}

let lastOffer: Promise<void> = Promise.resolve();

/** If Daily has opened on another date's unfinished game, lets the player choose. */
export function offerTodaysDaily(client: Client): Promise<void> {
  // A link closes any open question and asks anew, so offers wait their turn.
  lastOffer = lastOffer.then(async () => {
    const { game, daily } = client.view;
    if (game.mode !== "daily" || game.dealt === daily.today || !game.underWay) return;
    if (await confirm(text.earlierDaily(game.dealt), "primary")) await client.send("new_daily", {});
  });
  return lastOffer;
}
