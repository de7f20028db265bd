// Daily's archive, a month at a time.

import type { App } from "../../app/app";
import { starRow } from "../../app/stars";
import { FIRST_DAILY } from "../../generated/constants";
import type { DailyDate } from "../../generated/DailyDate";
import { button, iconButton } from "../../kit/controls";
import { html, refill } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { repeatable } from "../../kit/stray-taps";
import { toast } from "../../kit/toast";
import { t } from "../../locales";
import { firstWeekday, formatDate } from "../../locales/format";
import { findTarget } from "./targets";

const WEEK = 7;
const MONDAY = 1;

/** The date of a day in `month` (`YYYY-MM`); days and months may run over. */
function dateIn(month: string, day: number, monthsLater = 0): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + monthsLater, day);
  return date.toISOString().slice(0, 10);
}

function monthOf(date: string): string {
  return date.slice(0, 7);
}

/** The days since the week began on `weekStart`. */
function daysIntoWeek(date: string, weekStart: number): number {
  return (new Date(date).getUTCDay() + WEEK - weekStart) % WEEK;
}

/** The month's weeks, filled out with its neighbours' days. */
export function weeksOf(month: string, weekStart: number): string[][] {
  const daysBefore = daysIntoWeek(`${month}-01`, weekStart);
  const weeks: string[][] = [];
  for (let first = 1 - daysBefore; monthOf(dateIn(month, first)) <= month; first += WEEK) {
    weeks.push(Array.from({ length: WEEK }, (_, day) => dateIn(month, first + day)));
  }
  return weeks;
}

/** Not from `Intl`, whose narrow names for Swahili are the English initials. */
export function weekdayOf(date: string): string {
  return t("weekdays").split(" ")[daysIntoWeek(date, MONDAY)] ?? "";
}

function dateLabel(date: string, daily: DailyDate | undefined): string {
  const day = formatDate(date, { day: "numeric", month: "long" });
  if (daily?.underWay) return t("calendarUnfinished", { date: day, stars: daily.stars });
  return daily?.day ? t("calendarPlayed", { date: day, stars: daily.stars }) : day;
}

export class Calendar {
  readonly element = html("div", { class: "calendar" });
  private month: string;
  private dates: DailyDate[] = [];
  private drawn = "";

  /** `played` lists the dates with a result: a clock that was set back leaves some after today. */
  constructor(
    private readonly app: App,
    date: string,
    private readonly played: () => string[],
  ) {
    this.month = monthOf(date);
  }

  /** Draws the month as it now stands. */
  async load(): Promise<void> {
    const { month } = this;
    const { client } = this.app;
    const dates = await client.ask("list_dailies", { date: `${month}-01` });
    if (!dates || month !== this.month) return;
    this.dates = dates;
    // Only what shows, so that a target which changes no star pulls no day from under a finger.
    const marks = dates.map(({ stars, underWay }) => [stars, underWay]);
    const fresh = JSON.stringify([month, marks, client.view.daily.today]);
    if (fresh !== this.drawn) this.draw();
    this.drawn = fresh;
    // A win from before there were targets may have earned a third star.
    const unsettled = dates.find(({ stars, target }) => stars === 2 && target === null);
    const isWanted = (): boolean => this.element.isConnected && month === this.month;
    if (unsettled)
      void findTarget(client, unsettled.date, isWanted).then((it) => it && this.load());
  }

  private find(date: string): DailyDate | undefined {
    return this.dates.find((listed) => listed.date === date);
  }

  private open(date: string): void {
    const daily = this.find(date);
    const isToCome = date > this.app.client.view.daily.today;
    if (daily) void this.app.go("dailyDate", daily);
    else toast(t(isToCome ? "failure-dailyToCome" : "failure-dailyBeforeFirst"));
  }

  private cell(date: string): HTMLElement {
    const daily = this.find(date);
    const { today } = this.app.client.view.daily;
    const attributes = {
      "aria-label": dateLabel(date, daily),
      "aria-current": date === today ? "date" : null,
      "data-stars": daily?.stars ?? "none",
    };
    const mark = daily?.day ? starRow(daily.stars) : daily?.underWay && icon("pause");
    const day = String(Number(date.slice(8)));
    return button(`date-${date}`, () => this.open(date), attributes, day, mark);
  }

  private draw(): void {
    const { month } = this;
    const months = [FIRST_DAILY, this.app.client.view.daily.today, ...this.played()].map(monthOf);
    const weeks = weeksOf(month, firstWeekday());
    const weekdays = (weeks[0] ?? []).map((date) =>
      html("th", { scope: "col", abbr: formatDate(date, { weekday: "long" }) }, weekdayOf(date)),
    );
    const cell = (date: string): HTMLElement =>
      html("td", {}, monthOf(date) === month && this.cell(date));
    // From the month that was asked for last, so that quick taps add up.
    const hasMonth = (by: number): boolean =>
      months.some((other) => (by < 0 ? other < this.month : other > this.month));
    const turn = (by: number) => (): void => {
      if (hasMonth(by)) this.month = monthOf(dateIn(this.month, 1, by));
      void this.load();
    };
    const title = formatDate(`${month}-01`, { month: "long", year: "numeric" });
    refill(
      this.element,
      html(
        "div",
        { class: "month" },
        repeatable(iconButton("earlier", "previous", t("previousMonth"), turn(-1), hasMonth(-1))),
        html("span", {}, title),
        repeatable(iconButton("later", "next", t("nextMonth"), turn(1), hasMonth(1))),
      ),
      html(
        "table",
        { "aria-label": title },
        html("thead", {}, html("tr", {}, ...weekdays)),
        html("tbody", {}, ...weeks.map((week) => html("tr", {}, ...week.map(cell)))),
      ),
    );
  }
}
