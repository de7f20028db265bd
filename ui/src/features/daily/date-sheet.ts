// One date of the archive: its stars, its results, and the way to its board.

import { aidsUsed } from "../../app/aids";
import type { App } from "../../app/app";
import { starRow } from "../../app/stars";
import type { AidsUsed } from "../../generated/AidsUsed";
import type { DailyDate } from "../../generated/DailyDate";
import type { Day } from "../../generated/Day";
import { buttonRow, figures, mainButton, note, textButton } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { sentences, t } from "../../locales";
import { formatDate } from "../../locales/format";
import { playDaily } from "./opening";
import { shareDaily } from "./share";
import { dailyName, dayResult, targetLabel } from "./stars";
import { findTarget } from "./targets";

function result(margin: number, help: AidsUsed | undefined): HTMLElement {
  return html("span", {}, dayResult(margin), help && html("small", {}, aidsUsed(help)));
}

function results({ first, firstHelp, best, bestHelp, tries }: Day): HTMLElement {
  const firstTry = [t("firstTry"), result(first, firstHelp)] as const;
  if (tries === 1 && best === first) return figures(firstTry);
  return figures(firstTry, [t("tally-best"), result(best, bestHelp)], [t("tries"), String(tries)]);
}

function contents(app: App, daily: DailyDate): Child[] {
  const { date, stars, day, underWay, canWatch } = daily;
  return [
    html("p", { class: "goal" }, formatDate(date, { dateStyle: "full" })),
    html("p", { class: "goal" }, starRow(stars), targetLabel(daily)),
    day && results(day),
    note(sentences(t("starsExplained"), day?.late && t("tooLateForStreak"))),
    buttonRow(
      canWatch && textButton("watch-date", t("watchTarget"), () => app.go("targetGame", date)),
      textButton("share-date", t("share"), () => shareDaily(app.client, daily)),
    ),
    mainButton("play-date", t(underWay ? "goOn" : day ? "tryAgain" : "play"), () =>
      playDaily(app, date),
    ),
  ];
}

export async function openDailyDate(app: App, daily: DailyDate): Promise<void> {
  const sheet = openSheet(dailyName(daily));
  sheet.show(...contents(app, daily));
  if (daily.target) return;
  const found = await findTarget(app.client, daily.date, () => !sheet.signal.aborted);
  if (found) sheet.show(...contents(app, found));
}
