// The shelf of what has been earned, Daily's calendar, and the games kept for review.

import { aidsUsed } from "../../app/aids";
import type { App } from "../../app/app";
import { levelOf, seatsFor } from "../../app/players";
import type { RecordsPage } from "../../app/routes";
import { type Family, familyOf } from "../../app/rule-sets";
import { resultTitle } from "../../app/standing";
import type { RecentGame } from "../../generated/RecentGame";
import type { RecordBook } from "../../generated/RecordBook";
import { button, choice, note, titled } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { openSheet } from "../../kit/sheet";
import { labels, sentences, t } from "../../locales";
import { shortDate } from "../../locales/format";
import { shelfPage } from "./shelf";
import { openTables } from "./tables-sheet";

const PAGES = ["medals", "daily", "recent"] as const;

type Page = (typeof PAGES)[number];

function recentRow(app: App, game: RecentGame, index: number): HTMLElement {
  const [seats, level] = [seatsFor(game), levelOf(game)];
  const [bottom, top] = game.score;
  const title = t("recentGame", { result: resultTitle(seats, game), bottom, top });
  const details = [
    t(`mode-${game.mode}`),
    level && t(`level-${level}`),
    game.opponent.kind === "elsewhere" && seats.top.name,
    game.fairStart && t("fairStartNumber", { number: game.fairStart }),
    shortDate(game.dealt),
    sentences(aidsUsed(game.help), game.again && t("recentAgain")),
  ];
  const label = titled(title, details.filter(Boolean).join(" · "));
  const review = (): unknown => app.go("review", game.line, level, seats);
  return button(`game-${index}`, review, { class: "row" }, label, icon("next"));
}

export async function openRecords(
  app: App,
  dailyPage: (played: () => string[]) => RecordsPage,
  first?: Page,
): Promise<void> {
  const { client } = app;
  await client.refresh();
  let book = await client.ask("get_records", {});
  if (!book) return;
  const calendar = dailyPage(() => Object.keys(book?.days ?? {}));
  await calendar.load();
  const sheet = openSheet(t("records"), "paged");
  let page: Page = first ?? "medals";

  let family = familyOf(client.view.line.rules);
  const showFamily = (chosen: Family): void => {
    family = chosen;
    show("medals");
  };
  const contents = (records: RecordBook): Child[] => {
    if (page === "daily") return calendar.draw();
    if (page === "recent") {
      const rows = records.recent.map((game, index) => recentRow(app, game, index));
      return [rows.length > 0 ? html("div", { class: "rows" }, ...rows) : note(t("noRecentGames"))];
    }
    const hasAny =
      client.view.worthKeeping ||
      records.shelf.stars > 0 ||
      Object.values(records.played).some((levels) => Object.keys(levels).length > 0);
    const tables = (): void => openTables(app, records);
    return [
      ...shelfPage(app, records.shelf, { family, showFamily, showDaily: () => show("daily") }),
      hasAny &&
        html(
          "div",
          { class: "rows" },
          button("tables", tables, { class: "row" }, titled(t("winsAndLosses")), icon("next")),
        ),
    ];
  };
  const show = (chosen: Page): void => {
    page = chosen;
    const tabs = choice({
      action: "page",
      label: t("records"),
      options: labels(PAGES, (name) => `recordPage-${name}`),
      chosen,
      choose: show,
    });
    tabs.classList.add("tabs");
    if (book) sheet.show(tabs, ...contents(book));
    if (page === "daily") void calendar.load();
  };

  show(page);
  // A game can end, or midnight pass, while the sheet is open.
  let drawn = JSON.stringify([book, client.view.daily.today]);
  client.watch(async ({ view }) => {
    book = (await client.ask("get_records", {})) ?? book;
    const fresh = JSON.stringify([book, view.daily.today]);
    if (fresh !== drawn) show(page);
    else if (page === "daily") void calendar.load();
    drawn = fresh;
  }, sheet.signal);
}
