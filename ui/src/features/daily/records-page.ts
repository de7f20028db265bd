// Daily's page of the records: the streak, and the calendar that opens any date.

import type { App } from "../../app/app";
import type { RecordsPage } from "../../app/routes";
import { figures } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { t } from "../../locales";
import { Calendar } from "./calendar";
import { countdown } from "./clock";
import { streakOffer } from "./opening";
import { dayResult } from "./stars";

/** `played` lists the dates with a result. */
export function dailyPage(app: App, date: string | undefined, played: () => string[]): RecordsPage {
  const { board, today } = app.client.view.daily;
  const calendar = new Calendar(app, date ?? board?.date ?? today, played);
  return { load: () => calendar.load(), draw: () => contents(app, calendar) };
}

function contents(app: App, calendar: Calendar): Child[] {
  const { day, streak } = app.client.view.daily;
  const streakFigure = [t("streak"), t("days", { days: streak })] as const;
  // While today's board waits, that is the next one.
  const standing = day
    ? figures([t("todaysBest"), dayResult(day.best)], streakFigure, [
        t("nextBoard"),
        countdown(html("span")),
      ])
    : streak > 0 && figures(streakFigure);
  return [standing, streakOffer(app, "yesterday-record"), calendar.element];
}
