// Which date's board Daily shows. No date's game is ever lost to another's.

import type { App } from "../../app/app";
import type { Client } from "../../app/client";
import { queue } from "../../async";
import { textButton } from "../../kit/controls";
import { confirm } from "../../kit/sheet";
import { t } from "../../locales";
import { shortDate } from "../../locales/format";

/** A link closes any open question and asks anew, so offers wait their turn. */
const offers = queue();
/** The date whose board was offered last. */
let offeredOn: string | undefined;

/** Goes on with the date's unfinished game, or deals a new one. */
export async function playDaily(app: App, date: string): Promise<void> {
  if (await app.client.send("open_daily", { date })) app.backToGame();
}

/** If Daily has opened on another date's unfinished game, lets the player choose. */
function offerTodaysDaily(client: Client): Promise<void> {
  return offers(async () => {
    const { game, daily } = client.view;
    if (game.mode !== "daily" || game.dealt === daily.today || !game.underWay) return;
    offeredOn = daily.today;
    const detail = t("questionDetail-earlierDaily", { date: shortDate(game.dealt) });
    if (!(await confirm("earlierDaily", detail, { emphasis: "primary" }))) return;
    await client.send("open_daily", { date: client.view.daily.today });
  });
}

/** If the board holds a daily game left from another day, opens Daily afresh, asking once a date. */
export async function catchUpWithDaily(client: Client): Promise<void> {
  const { game, daily } = client.view;
  if (!daily.board || daily.boardIsCurrent) return;
  if (!game.underWay) await client.send("open_mode", { mode: "daily" });
  else if (offeredOn !== daily.today) await offerTodaysDaily(client);
}

/** A link to a date that has been played shows how that went, over its board. */
export async function afterOpening(app: App, link = ""): Promise<void> {
  const { daily, result } = app.client.view;
  const { board } = daily;
  if (!board || !link.includes(board.date)) return offerTodaysDaily(app.client);
  if (board.day && !board.underWay && !result) app.go("dailyDate", board);
}

/** Yesterday's board, if it would keep the streak and is not being played already. */
export function streakOffer(app: App, action: string): HTMLElement | undefined {
  const { streakSaver, board } = app.client.view.daily;
  if (!streakSaver || streakSaver === board?.date) return undefined;
  return textButton(action, t("keepStreak"), () => playDaily(app, streakSaver));
}
