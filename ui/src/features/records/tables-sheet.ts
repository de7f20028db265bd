// Wins, losses and draws in tables, and the way to erase the records.

import type { App } from "../../app/app";
import { LEVELS } from "../../generated/constants";
import type { Level } from "../../generated/Level";
import type { RecordBook } from "../../generated/RecordBook";
import type { Tally } from "../../generated/Tally";
import { button, note, section, table } from "../../kit/controls";
import type { Child } from "../../kit/dom";
import { confirm, openSheet } from "../../kit/sheet";
import { sentences, t } from "../../locales";

const RECORDED = ["classic", "quick", "avalanche", "oware", "mangala"] as const;
const TALLY_COLUMNS = ["wins", "losses", "draws", "best"] as const;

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

export function openTables({ client }: App, { played, daily, days, stamp }: RecordBook): void {
  const sheet = openSheet(t("winsAndLosses"));
  const reset = async (): Promise<void> => {
    if (!(await confirm("reset", sentences(t("questionDetail-reset"), t("resetMedals"))))) return;
    await client.send("reset_records", { replacing: stamp });
    sheet.close();
  };
  const { rating, isRated, solved } = client.view.puzzles;
  const tables = [
    ...RECORDED.map((preset) => levelTable(t(`mode-${preset}`), played[preset])),
    Object.keys(days).length > 0 &&
      section(t("mode-daily"), ...tallyTable(t("level"), [[t("level-medium"), daily]])),
  ];
  sheet.show(
    ...tables,
    !tables.some(Boolean) && note(t("noRecords")),
    isRated && section(t("puzzles"), note(t("puzzleProgress", { rating, solved }))),
    button("reset-records", reset, { class: "quiet-link" }, t("resetRecords")),
  );
}
