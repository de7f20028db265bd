// Daily's page of the records: the streak, and the calendar that opens any date.

import type { App } from "../../app/app";
import { countdown } from "../../app/daily/countdown";
import { streakOffer } from "../../app/daily/offers";
import { figures } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { t } from "../../locales";
import { signed } from "../../locales/format";
import type { Calendar } from "./calendar";

export function dailyPage(app: App, calendar: Calendar): Child[] {
  const { day, streak } = app.client.view.daily;
  return [
    figures(
      [t("todaysBest"), day ? signed(day.best) : t("notPlayed")],
      [t("streak"), t("days", { days: streak })],
      // While today's waits, that is the next board.
      ...(day ? [[t("nextBoard"), countdown(app.dailyClock, html("span"))] as const] : []),
    ),
    streakOffer(app, "yesterday-record"),
    calendar.element,
  ];
}
