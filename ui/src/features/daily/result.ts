// What a daily game's result adds: the date's stars, the streak and the time to the next board.

import { aidsUsed } from "../../app/aids";
import type { App } from "../../app/app";
import { starRow } from "../../app/stars";
import type { GameResult } from "../../generated/GameResult";
import { buttonRow, textButton } from "../../kit/controls";
import { html } from "../../kit/dom";
import { sentences, t } from "../../locales";
import { countdown } from "./clock";
import { playDaily } from "./opening";
import { shareDaily } from "./share";
import { dayResult, targetLabel } from "./stars";

/** The card below its title. */
export function dailyResult(
  app: App,
  { newBest, margin, help }: GameResult,
  review: HTMLElement,
): HTMLElement[] {
  const { today, streak, day: todays, board: daily } = app.client.view.daily;
  if (!daily) return [];
  const { date, stars, day } = daily;
  const standing = (time: string): string =>
    sentences(
      aidsUsed(help),
      newBest && t("resultNewBest"),
      day && day.best !== margin && t("resultBest", { best: dayResult(day.best) }),
      streak > 0 && t("dailyStreak", { days: streak }),
      todays && t("nextBoardIn", { time }),
    );
  const again = textButton("again", t("tryAgain"), () => playDaily(app, date));
  const share = textButton("share", t("share"), () => shareDaily(app.client, daily));
  const [likeliest, other] = stars < 3 ? [again, share] : [share, again];
  likeliest.classList.replace("plain", "primary");
  return [
    html("p", { class: "goal" }, starRow(stars), targetLabel(daily)),
    countdown(html("p", { class: "note" }), standing),
    buttonRow(likeliest, other),
    buttonRow(
      review,
      date === today
        ? textButton("calendar", t("pastBoards"), () => app.go("records", "daily", date))
        : textButton("today", t("playToday"), () => playDaily(app, today)),
    ),
  ];
}
