// A feature opens another by name, and never imports it. main.ts and later-features.ts say who
// answers to each name.

import type { Seats } from "../board/players";
import type { DailyDate } from "../generated/DailyDate";
import type { Level } from "../generated/Level";
import type { LineText } from "../generated/LineText";
import type { Preset } from "../generated/Preset";
import type { PuzzleGame } from "../generated/PuzzleGame";
import type { Replay } from "../generated/Replay";
import type { Rules } from "../generated/Rules";
import type { Side } from "../generated/Side";
import type { Child } from "../kit/dom";
import type { Family } from "./rule-sets";

/** Each name, with the arguments that it takes. */
export interface Routes {
  menu: [];
  newGame: [];
  custom: [];
  /** The choice of a face for one of two people. */
  faces: [side: Side];
  /** The games by link or, with none, the start of one. */
  byLink: [preset?: Preset];
  /** Asks which side of the game by link on the board is the player's. */
  seat: [];
  /** Asks whether the moves that a link has on the player's side are theirs. */
  ownMoves: [link: string];
  /** On Daily's page, the calendar shows the month of `date`. */
  records: [page?: "daily", date?: string];
  /** The cup, for a player who has reached the end of the ladder. */
  finale: [];
  dailyDate: [daily: DailyDate];
  targetGame: [date: string];
  settings: [];
  about: [];
  help: [rules: Rules];
  tutorial: [family: Family];
  /** A puzzle, or a game's puzzles. With neither, those that were open last. */
  puzzles: [which?: { id: string } | { game: PuzzleGame }];
  /** "Solve a position": the choice of rules, and then the keypad. */
  solve: [];
  /** With no replay, as it was left, or else on the game in progress. */
  analysis: [replay?: Replay];
  /** With `seek`, it skips the summary for the lesson on the move that cost that side the game. */
  review: [line: LineText, level: Level | null, seats: Seats, seek?: Side];
  /** A finished game of other people's, from its start. */
  sharedGame: [replay: Replay];
  /** The review, shared game or lesson that this tab showed before a reload. */
  resumeReview: [];
  /** "Paste a link", which also reads games as text. */
  paste: [];
  link: [link: string];
}

/** A page of Records that another feature draws. */
export interface RecordsPage {
  /** Brings it up to date, in place. */
  load(): Promise<void>;
  draw(): Child[];
}
