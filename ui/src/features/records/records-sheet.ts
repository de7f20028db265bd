// Records by mode and level, Daily's calendar, and the games kept for review.

import { aidsUsed } from "../../app/aids";
import type { App } from "../../app/app";
import { levelOf, seatsFor } from "../../app/players";
import type { RecordsPage } from "../../app/routes";
import { resultTitle } from "../../app/standing";
import { LEVELS } from "../../generated/constants";
import type { Level } from "../../generated/Level";
import type { RecentGame } from "../../generated/RecentGame";
import type { RecordBook } from "../../generated/RecordBook";
import type { Tally } from "../../generated/Tally";
import {
  button,
  buttonRow,
  choice,
  note,
  section,
  table,
  textButton,
  titled,
} from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { confirm, openSheet } from "../../kit/sheet";
import { labels, sentences, t } from "../../locales";
import { shortDate } from "../../locales/format";

const PAGES = ["levels", "daily", "recent"] as const;
const TALLY_COLUMNS = ["wins", "losses", "draws", "best"] as const;

type Page = (typeof PAGES)[number];

function tallyRow(name: string, { wins, losses, draws, best, bestHelp }: Tally): string[] {
  return [
    name,
    ...[wins, losses, draws].map(String),
    best === null ? "–" : `${t("tallyBest", { by: best })}${bestHelp ? "*" : ""}`,
  ];
}

function tallyTable(heading: string, rows: (readonly [string, Tally])[]): Child[] {
  const columns = [heading, ...TALLY_COLUMNS.map((column) => t(`tally-${column}`))];
  return [
    table(
      columns,
      rows.map(([name, tally]) => tallyRow(name, tally)),
    ),
    rows.some(([, { bestHelp }]) => bestHelp) && note(t("tallyHelped")),
  ];
}

function levelTable(title: string, tallies: Partial<Record<Level, Tally>> = {}): Child {
  const rows = LEVELS.flatMap((level) => {
    const tally = tallies[level];
    return tally ? [[t(`level-${level}`), tally] as const] : [];
  });
  return rows.length > 0 && section(title, ...tallyTable(t("level"), rows));
}

function recentRow(app: App, game: RecentGame, index: number): HTMLElement {
  const [seats, level] = [seatsFor(game), levelOf(game)];
  const [bottom, top] = game.score;
  const title = t("recentGame", { result: resultTitle(seats, game), bottom, top });
  const details = [
    t(`mode-${game.mode}`),
    level && t(`level-${level}`),
    game.opponent.kind === "elsewhere" && seats.top.name,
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
  let page: Page = first ?? (client.view.game.mode === "daily" ? "daily" : "levels");

  const reset = async ({ stamp }: RecordBook): Promise<void> => {
    if (await confirm("reset", t("questionDetail-reset")))
      await client.send("reset_records", { replacing: stamp });
  };
  const contents = (records: RecordBook): Child[] => {
    const hasDays = Object.keys(records.days).length > 0;
    if (page === "daily") {
      const tally = hasDays ? tallyTable(t("mode-daily"), [[t("allDays"), records.daily]]) : [];
      return [...calendar.draw(), ...tally];
    }
    if (page === "recent") {
      const rows = records.recent.map((game, index) => recentRow(app, game, index));
      return [note(t("noRecentGames")), rows.length > 0 && html("div", { class: "rows" }, ...rows)];
    }
    const { classic, quick } = records.played;
    const hasLevels = Object.keys({ ...classic, ...quick }).length > 0;
    const { rating, isRated, solved } = client.view.puzzles;
    const hasAny = hasLevels || hasDays || solved + records.recent.length > 0;
    return [
      levelTable(t("mode-classic"), classic),
      levelTable(t("mode-quick"), quick),
      isRated && section(t("puzzles"), note(t("puzzleProgress", { rating, solved }))),
      !hasLevels && note(t("noRecords")),
      hasAny && buttonRow(textButton("reset-records", t("resetRecords"), () => reset(records))),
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
