// Records by mode and level, Daily's calendar, and the games kept for review.

import type { App } from "../app";
import type { LevelTally } from "../generated/LevelTally";
import type { RecentGame } from "../generated/RecentGame";
import type { RecordBook } from "../generated/RecordBook";
import type { Tally } from "../generated/Tally";
import {
  button,
  buttonRow,
  choice,
  note,
  section,
  table,
  textButton,
  titled,
} from "../kit/controls";
import { type Child, html, setText } from "../kit/dom";
import { icon } from "../kit/icons";
import { confirm, openSheet } from "../kit/sheet";
import { seatsFor } from "../players";
import { openReview } from "../screens/review";
import { shareDaily } from "../share";
import { text } from "../text";
import { calendar } from "./calendar";

type Page = keyof typeof text.recordPages;

const COUNTDOWN_TICK_MS = 1000;

function tallyRow(name: string, { wins, losses, draws, best }: Tally): string[] {
  return [
    name,
    ...[wins, losses, draws].map(String),
    best === null ? text.noBest : text.signed(best),
  ];
}

function levelTable(title: string, tallies: LevelTally[]): HTMLElement {
  const rows = tallies.map(({ level, tally }) => tallyRow(text.levels[level], tally));
  return section(title, table([text.level, ...text.tallyColumns], rows));
}

function dailyPage({ client }: App, book: RecordBook, countdown: HTMLElement): Child[] {
  const { today, day, streak } = client.view.daily;
  const figure = (label: string, value: HTMLElement): HTMLElement =>
    html("div", {}, html("dt", {}, label), value);
  return [
    html(
      "dl",
      { class: "stats" },
      figure(text.todaysBest, html("dd", {}, day ? text.signed(day.best) : text.notPlayed)),
      figure(text.streak, html("dd", {}, text.days(streak))),
      figure(text.nextBoard, countdown),
    ),
    calendar(book.days, today),
    table([text.modes.daily, ...text.tallyColumns], [tallyRow(text.allDays, book.daily)]),
    day &&
      buttonRow(textButton("share", text.shareToday, () => shareDaily(client.host, today, day))),
  ];
}

function recentRow(app: App, game: RecentGame, index: number): HTMLElement {
  // The names may have been changed or swapped since, so people go by their seats.
  const seats = seatsFor(game.level);
  const label = titled(text.recentTitle(seats, game.score), text.recentDetail(game));
  const review = (): unknown => openReview(app, game.line, game.level, seats);
  return button(`game-${index}`, review, { class: "row" }, label, icon("next"));
}

export async function openRecords(app: App): Promise<void> {
  const { client } = app;
  await client.refresh();
  let book = await client.ask("get_records", {});
  if (!book) return;
  const sheet = openSheet(text.records, "paged");
  const countdown = html("dd");
  let page: Page = client.view.game.mode === "daily" ? "daily" : "levels";

  const reset = async (): Promise<void> => {
    if (await confirm(text.resetQuestion)) await client.send("reset_records", {});
  };
  const contents = (records: RecordBook): Child[] => {
    if (page === "daily") return dailyPage(app, records, countdown);
    if (page === "recent") {
      const rows = records.recent.map((game, index) => recentRow(app, game, index));
      return [rows.length > 0 ? html("div", { class: "rows" }, ...rows) : note(text.noRecentGames)];
    }
    return [
      levelTable(text.modes.classic, records.classic),
      levelTable(text.modes.quick, records.quick),
      buttonRow(textButton("reset-records", text.resetRecords, reset)),
    ];
  };
  const show = (chosen: Page): void => {
    page = chosen;
    const tabs = choice({
      action: "page",
      label: text.records,
      options: text.recordPages,
      chosen,
      choose: show,
    });
    tabs.classList.add("tabs");
    if (book) sheet.show(tabs, ...contents(book));
  };
  const tick = (): void => setText(countdown, text.countdown(client.nextDailyAt - Date.now()));

  tick();
  show(page);
  const timer = setInterval(tick, COUNTDOWN_TICK_MS);
  // A game can end, or midnight pass, while the sheet is open.
  let drawn = JSON.stringify([book, client.view.daily.today]);
  const unwatch = client.watch(async ({ view }) => {
    book = (await client.ask("get_records", {})) ?? book;
    const fresh = JSON.stringify([book, view.daily.today]);
    if (fresh !== drawn) show(page);
    drawn = fresh;
  });
  await sheet.closed;
  clearInterval(timer);
  unwatch();
}
