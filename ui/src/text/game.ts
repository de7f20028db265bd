// Words about modes, players, house rules and results.

import type { Capture } from "../generated/Capture";
import type { GameResult } from "../generated/GameResult";
import type { GameSummary } from "../generated/GameSummary";
import type { Lap } from "../generated/Lap";
import type { Level } from "../generated/Level";
import type { Mode } from "../generated/Mode";
import type { Place } from "../generated/Place";
import type { RecentGame } from "../generated/RecentGame";
import type { Rules } from "../generated/Rules";
import type { Side } from "../generated/Side";
import type { Sowing } from "../generated/Sowing";
import type { Question } from "../kit/sheet";
import { counted, does, type Seats, sentences, shortDate, signed, whose } from "./grammar";

const modes: Record<Mode, string> = {
  classic: "Classic",
  quick: "Quick",
  daily: "Daily",
  twoPlayers: "2 players",
  custom: "Custom",
  practice: "Practice",
};

const levels: Record<Level, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  master: "Master",
};

const RULE_WORDS = {
  lap: { skip: "Skip", refill: "Refill" },
  capture: { standard: "captures", empty: "empty captures", none: "no captures" },
  sowing: { single: "single", relay: "relay" },
};

function resultTitle(seats: Seats, margin: number): string {
  if (margin === 0) return "A draw";
  return `${does(seats[margin > 0 ? "bottom" : "top"], "win", "wins")} by ${Math.abs(margin)}`;
}

function score(bottom: number, top: number): string {
  return `${bottom}–${top}`;
}

export const gameText = {
  modes,
  levels,
  modeNotes: {
    classic: "6 pits, 4 stones",
    quick: "4 pits, 3 stones",
    daily: "One board for all",
    twoPlayers: "On this device",
    custom: "House rules, any board",
    practice: "From a position; not recorded",
  } satisfies Record<Mode, string>,
  levelNotes: {
    easy: "Looks two moves ahead, and slips.",
    medium: "A fair fight for a keen player.",
    hard: "Looks far ahead, and rarely slips.",
    master: "Plays a proven best move wherever it can.",
  } satisfies Record<Level, string>,
  you: "You",
  computer: "Computer",
  friend: "A friend",
  player: (side: Side): string => (side === "bottom" ? "Player 1" : "Player 2"),
  rows: { bottom: "Bottom", top: "Top" } satisfies Record<Side, string>,
  yourTurn: "Your turn",
  toMove: "To move",
  thinking: "Thinking…",
  sowing: "Sowing…",
  underWay: "In progress",
  undo: "Undo",
  hint: "Hint",
  restart: "Restart",
  menu: "Menu",
  close: "Close",
  play: "Play",
  level: "Level",
  opponent: "Opponent",
  firstMove: "First move",
  chooseGame: "Choose a game",
  faceToFace: ["Face to face", "Turns Player 2's labels toward them."] as const,
  fewer: (label: string, value: number): string => `${label}: ${value}. One fewer`,
  more: (label: string, value: number): string => `${label}: ${value}. One more`,

  gameDetail({ mode, level, dealt }: Omit<GameSummary, "first" | "underWay">): string {
    if (mode === "daily") return shortDate(dealt);
    return level ? levels[level] : mode === "twoPlayers" ? "One device" : "With a friend";
  },
  opening(seats: Seats, turn: Side, last: Place | null): string {
    if (last)
      return `${seats[last.side].name} last sowed pit ${last.pit}. ${whose(seats[turn])} turn.`;
    return sentences(
      `${does(seats[turn], "move", "moves")} first.`,
      seats[turn].isYou && "Pick a pit in your row.",
    );
  },
  undone: "Undone. Your turn.",
  nothingToUndo: "There is no turn of yours to take back yet.",
  hintLocked: "Hints open once you have finished this daily board.",

  leaveGame: (confirm: string): Question => ({
    title: "Leave this game?",
    detail: "Its moves will be lost. Leaving is not counted as a loss.",
    confirm,
    cancel: "Keep playing",
  }),
  newGame: "Start a new game",
  earlierDaily: (dealt: string): Question => ({
    title: "Which daily board?",
    detail: `Your daily game of ${shortDate(dealt)} is unfinished. It still counts for that date; today's board would replace it.`,
    confirm: "Play today's board",
    cancel: "Finish the earlier one",
  }),

  resultTitle,
  score,
  resultSentence: (title: string, score: string, record: string): string =>
    sentences(`${title}, ${score}.`, record),
  recentTitle: (seats: Seats, [bottom, top]: readonly [number, number]): string =>
    `${resultTitle(seats, bottom - top)}, ${score(bottom, top)}`,
  recentDetail: ({ mode, level, dealt }: RecentGame): string =>
    [modes[mode], level && levels[level], shortDate(dealt)].filter(Boolean).join(" · "),
  resultRecord(
    { mode, level }: GameSummary,
    { tally, day, countedBefore, newBest }: GameResult,
  ): string {
    if (!tally) return mode === "twoPlayers" ? "" : "This game counts in no record.";
    const counts = `${counted(tally.wins, "win", "wins")}, ${counted(tally.losses, "loss", "losses")}, ${counted(tally.draws, "draw", "draws")}.`;
    const record = day
      ? `First try ${signed(day.first)}, best ${signed(day.best)}.`
      : `${modes[mode]}${level ? `, ${levels[level]}` : ""}: ${counts}`;
    return sentences(
      newBest && "New best margin!",
      countedBefore && "Counted when it first ended.",
      record,
    );
  },
  playAgain: "Play again",
  playToday: "Today's board",
  swapPlayers: "Swap sides",
  swapped: (seats: Seats, named: boolean): string =>
    named
      ? `${seats.bottom.name} now has the bottom row and moves first.`
      : "Swap rows: whoever was Player 2 is now Player 1, and moves first.",

  customGame: "Custom game",
  setUpCustom: "Set up a custom game",
  startGame: "Start game",
  ruleSet: "Rules",
  ruleSets: { classic: "Classic", standardKalah: "Standard Kalah", avalanche: "Avalanche" },
  houseRules: "House rules",
  rulesInForce: ({ lap, capture, sowing }: Rules): string =>
    `${RULE_WORDS.lap[lap]} · ${RULE_WORDS.capture[capture]} · ${RULE_WORDS.sowing[sowing]}`,
  lap: "A full lap",
  laps: { skip: "Skip", refill: "Refill" } satisfies Record<Lap, string>,
  lapNotes: {
    skip: "A sowing that goes all the way round passes over the pit it emptied.",
    refill: "A sowing that goes all the way round sows the emptied pit like any other.",
  } satisfies Record<Lap, string>,
  capture: "Captures",
  captures: { standard: "Standard", empty: "Empty", none: "None" } satisfies Record<
    Capture,
    string
  >,
  captureNotes: {
    standard: "A last stone in an empty pit of yours captures only if stones lie opposite.",
    empty: "A last stone in an empty pit of yours is banked even with none opposite.",
    none: "Stones are never captured.",
  } satisfies Record<Capture, string>,
  sowingRule: "Sowing",
  sowings: { single: "Single", relay: "Relay" } satisfies Record<Sowing, string>,
  sowingNotes: {
    single: "A move lifts one pit.",
    relay: "A last stone that lands on others lifts them all, and the sowing goes on.",
  } satisfies Record<Sowing, string>,
  pitsASide: "Pits a side",
  stonesAPit: "Stones a pit",
  randomStart: ["Random start", "Scatters the stones, the same in both rows."] as const,
  relayFirstMove: "Under relay, a perfect first turn can decide the game.",
};
