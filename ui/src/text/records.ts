// Words of the records sheet and of a shared daily result.

import type { Day } from "../generated/Day";
import type { Help } from "../generated/Help";
import type { Question } from "../kit/sheet";
import { counted, formatDate, signed } from "./grammar";

const MINUTE_MS = 60_000;

function helpUsed(help: Help | undefined): string {
  return `${help?.undo ? "with undo" : "no undo"}${help?.hint ? ", with hints" : ""}`;
}

export const recordsText = {
  records: "Records",
  tallyColumns: ["Wins", "Losses", "Draws", "Best"],
  signed,
  noBest: "–",
  allDays: "All days",
  todaysBest: "Today's best",
  notPlayed: "Not played",
  streak: "Streak",
  days: (count: number): string => counted(count, "day", "days"),
  nextBoard: "Next board",
  countdown(ms: number): string {
    const minutes = Math.max(0, Math.ceil(ms / MINUTE_MS));
    return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  },
  dailyNote(day: Day | null, streak: number): string {
    const today = day ? `Today's best is ${signed(day.best)}.` : "Today's board is not played yet.";
    return `${today} Streak: ${counted(streak, "day", "days")}. Everyone plays Medium, moving first.`;
  },
  dailyAside: (day: Day | null): string =>
    day ? `Medium · today's best ${signed(day.best)}` : "Medium",
  month: (date: string): string => formatDate(date, { month: "long", year: "numeric" }),
  weekday: (date: string, length: "narrow" | "long"): string =>
    formatDate(date, { weekday: length }),
  previousMonth: "Previous month",
  nextMonth: "Next month",
  recordPages: { levels: "Levels", daily: "Daily", recent: "Games" },
  noRecentGames: "Finished games wait here for review, the last 50 of them.",
  resetRecords: "Reset records",
  resetQuestion: {
    title: "Reset all records?",
    detail: "Every win, loss, draw, best margin and daily result is erased. This cannot be undone.",
    confirm: "Reset records",
    cancel: "Keep them",
  } satisfies Question,

  share: "Share",
  shareToday: "Share today's result",
  dailyShare: (date: string, day: Day): string =>
    [
      `Mancala Daily ${date}`,
      `First try: ${signed(day.first)} (${helpUsed(day.firstHelp)})`,
      `Best: ${signed(day.best)} in ${counted(day.tries, "try", "tries")} (${helpUsed(day.bestHelp)})`,
    ].join("\n"),
};
