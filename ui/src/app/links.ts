// Following a link, whether it started the app or was pasted.

import type { Replay } from "../generated/Replay";
import type { Update } from "../generated/Update";
import { toast } from "../kit/toast";
import { sentences, t } from "../locales";
import type { App } from "./app";
import { friendName } from "./players";

/** A turn that is simply new needs no words: it is played on the board. */
export function tellArrival(app: App, update: Update | undefined): void {
  if (!update || !("arrival" in update)) return;
  const { news, displaced } = update.arrival;
  const isWorded = news && news !== "turn" && news !== "unseated" && news !== "playsForYou";
  const words = sentences(
    isWorded ? t(`linkNews-${news}`) : "",
    displaced !== null && t("linkGameDisplaced", { name: friendName(displaced) }),
  );
  if (words) toast(words);
  if (news === "unseated") void app.go("seat");
}

/** A finished game is there to be watched, and anything else for the position that it reaches. */
export function openShared(app: App, replay: Replay): void {
  const moves = replay.events.length;
  app.go(moves > 0 && replay.boards[moves]?.ending ? "sharedGame" : "analysis", replay);
}

export async function openLink(app: App, link: string): Promise<void> {
  const update = await app.client.send("open_link", { link });
  if (!update) return;
  if ("puzzle" in update) return app.go("puzzles", { id: update.puzzle });
  app.backToGame();
  if ("study" in update) return openShared(app, update.study);
  if (!("arrival" in update)) return app.mode.onOpen?.(app, link);
  if (update.arrival.news === "playsForYou") return app.go("ownMoves", link);
  tellArrival(app, update);
}
