// The features that the first screen can do without. They are fetched when one is first opened.

import type { Features } from "./app/app";
import { openAbout } from "./features/about/about-sheet";
import { openAnalysis } from "./features/analysis/analysis-screen";
import { openSolve } from "./features/analysis/solve-sheet";
import { openPaste } from "./features/analysis/text-sheet";
import { openLinkGames } from "./features/by-link/games-sheet";
import { openOwnMoves, openSeat } from "./features/by-link/seat-sheet";
import { openDailyDate } from "./features/daily/date-sheet";
import { dailyPage } from "./features/daily/records-page";
import { openTargetGame } from "./features/daily/target-screen";
import { openHelp } from "./features/help/help-sheet";
import { openCustom } from "./features/new-game/custom-sheet";
import { openFaces } from "./features/new-game/face-sheet";
import { openModes } from "./features/new-game/modes-sheet";
import { openPuzzles } from "./features/puzzles/puzzle-screen";
import { openFinale } from "./features/records/finale";
import { openRecords } from "./features/records/records-sheet";
import { openReview, openSharedGame, resumeReview } from "./features/review/review-screen";
import { openSettings } from "./features/settings/settings-sheet";
import { openTutorial } from "./features/tutorial/tutorial-screen";
import "./later-features.css";

export const FEATURES: Omit<Features, "menu" | "link"> = {
  newGame: openModes,
  custom: openCustom,
  faces: openFaces,
  byLink: openLinkGames,
  seat: openSeat,
  ownMoves: openOwnMoves,
  records: (app, page, date) => openRecords(app, (played) => dailyPage(app, date, played), page),
  finale: openFinale,
  dailyDate: openDailyDate,
  targetGame: openTargetGame,
  settings: openSettings,
  about: openAbout,
  help: openHelp,
  tutorial: openTutorial,
  solve: openSolve,
  analysis: openAnalysis,
  review: openReview,
  sharedGame: openSharedGame,
  resumeReview,
  puzzles: openPuzzles,
  paste: openPaste,
};
