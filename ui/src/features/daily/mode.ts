// Daily on the play screen and in Choose a game.

import type { App } from "../../app/app";
import type { ModeHooks } from "../../app/modes";
import { buttonRow, note, textButton } from "../../kit/controls";
import type { Child } from "../../kit/dom";
import { sentences, t } from "../../locales";
import { formatDate, shortDate } from "../../locales/format";
import { afterOpening, catchUpWithDaily, streakOffer } from "./opening";
import { dailyResult } from "./result";
import { dayResult, targetLabel } from "./stars";
import { findTarget } from "./targets";

function caption(app: App): Child {
  const { daily, result } = app.client.view;
  if (!daily.board) return undefined;
  const { date, canWatch, number, target } = daily.board;
  const offer = streakOffer(app, "yesterday");
  const watch = (): unknown => app.go("targetGame", date);
  if (result) return offer ?? (canWatch && textButton("watch", t("watchTarget"), watch));
  if (number === null)
    return t("dailyClockEarly", { date: formatDate(daily.today, { dateStyle: "medium" }) });
  return offer ?? (target ? t("dailyOpening", { by: target }) : undefined);
}

function options(app: App): Child[] {
  const { day, streak } = app.client.view.daily;
  const standing = sentences(
    day && t("dailyBest", { best: dayResult(day.best) }),
    streak > 0 && t("dailyStreak", { days: streak }),
    t("dailyOpponent"),
  );
  return [
    note(standing),
    buttonRow(
      streakOffer(app, "yesterday-option"),
      textButton("past-boards", t("pastBoards"), () => app.go("records", "daily")),
    ),
  ];
}

/** A move may cut the search short, and the next board asks again. */
function seekTarget({ client }: App, isFree: () => boolean): void {
  const date = client.view.daily.board?.date;
  const isWanted = (): boolean => {
    const { board } = client.view.daily;
    return isFree() && board?.date === date && board?.target === null;
  };
  if (date && isWanted()) void findTarget(client, date, isWanted);
}

export const daily: ModeHooks<App> = {
  heading: ({ game, result, daily: { board } }) => ({
    detail: shortDate(game.dealt),
    // The result's card has the target too.
    aside: board && !result ? targetLabel(board) : "",
  }),
  caption,
  captionFacts: ({ daily: { board, streak, streakSaver } }) => [
    board?.target,
    board?.canWatch,
    streak,
    streakSaver,
  ],
  hasOffer: (view) => view.daily.streakSaver !== null,
  result: dailyResult,
  standing: (view) => t("resultDaily", { stars: view.daily.board?.stars ?? 0 }),
  options,
  onIdle: seekTarget,
  onOpen: afterOpening,
  onResume: ({ client }) => catchUpWithDaily(client),
};
