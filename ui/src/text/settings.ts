// Words of the settings, and of what can go wrong.

import type { Failure } from "../generated/Failure";
import type { Holdings } from "../generated/Holdings";
import type { Notice } from "../generated/Notice";
import type { Speed } from "../generated/Speed";
import type { Theme } from "../generated/Theme";
import type { Question } from "../kit/sheet";

const FAILURE_LEADS: Partial<Record<Failure["kind"], string>> = {
  badLink: "That link changed nothing",
  badFile: "Nothing was imported",
  badText: "That could not be read",
};

export const settingsText = {
  settings: "Settings",
  speed: "Animation",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" } satisfies Record<
    Speed,
    string
  >,
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" } satisfies Record<Theme, string>,
  preview: ["Move preview", "Hold or hover over a pit to see where it ends."] as const,
  shortcuts: ["Keyboard shortcuts", "Digits sow; letters undo, hint and restart."] as const,
  sound: ["Sound"] as const,
  haptics: ["Haptics"] as const,

  yourData: "Your data",
  dataNote: "Games, records and settings stay on this device. Export them to move to another.",
  exportData: "Export",
  importData: "Import",
  exportName: (date: string): string => `mancala-${date}.json`,
  exported: "Everything is exported.",
  imported: "Everything is imported.",
  unreadableFile: "Nothing was imported: the file could not be read.",
  importQuestion: {
    title: "Replace everything here?",
    detail: "The file's games, records and settings replace those on this device.",
    confirm: "Replace with the file",
    cancel: "Keep what is here",
  } satisfies Question,
  holdingsTitle: "What",
  importColumns: ["Here now", "In the file"],
  holdings: {
    recordedGames: "Recorded games",
    dailyDates: "Daily results",
    gamesUnderWay: "Games in progress",
    gamesToReview: "Games to review",
  } satisfies Record<keyof Holdings, string>,

  dismiss: "Dismiss",
  notSaving: "Not saving",
  notices: {
    newerSave:
      "Your save is from a newer Mancala and is left untouched, so nothing is saved until you update.",
    saveLost:
      "Your save was damaged and has been set aside, and with no usable backup Mancala starts afresh.",
    backupUsed: "Your save could not be read, so its backup from a move earlier was used.",
    partRestored: "Part of your save was damaged, and was restored from its backup.",
    partLost: "Part of your save was damaged and has been set aside, and the rest is intact.",
    storageFull: "Storage is full, so your moves are not being saved.",
    storageRefused: "Storage cannot be written to, so your moves are not being saved.",
    saveFailed: "Saving has failed, so your latest moves are not saved.",
    storageNotDurable:
      "This browser may clear your records, so install the app or export them from Settings.",
  } satisfies Record<Notice, string>,

  /** The cause itself is worded by the session, which alone knows it. */
  failure: ({ kind, message }: Failure): string =>
    `${FAILURE_LEADS[kind] ?? "That did not work"}: ${message}.`,
  cannotStart: (cause: string): string => `Mancala could not start: ${cause}.`,
};
