// Words of the hint, the review and the analysis board.

import type { Analysis } from "../generated/Analysis";
import type { Hint } from "../generated/Hint";
import type { Mistake } from "../generated/Mistake";
import type { Reason } from "../generated/Reason";
import type { Side } from "../generated/Side";
import type { Verdict } from "../generated/Verdict";
import type { Question } from "../kit/sheet";
import { counted, does, type Seats, sentences, signed, stones } from "./grammar";

function because(reason: Reason): string {
  switch (reason.kind) {
    case "endsGame":
      return "ends the game";
    case "captures":
      return `captures ${stones(reason.stones)}`;
    case "extraTurnThenCapture":
      return `earns an extra turn, then captures ${reason.stones}`;
    case "extraTurn":
      return "earns an extra turn";
    case "escapes":
      return `saves ${stones(reason.stones)} in pit ${reason.pit} from capture`;
    case "onlyMove":
      return "is the only move";
    case "preparesCapture":
      return `prepares a capture of ${reason.stones}`;
    case "banks":
      return `banks ${stones(reason.stones)}`;
    case "quiet":
      return "keeps the best chances";
  }
}

function outlook({ margin, exact }: Verdict): string {
  const size = Math.abs(margin);
  if (exact) {
    return `It ${margin === 0 ? "draws" : `${margin > 0 ? "wins" : "loses"} by ${size}`} with best play.`;
  }
  return `An estimate: ${margin === 0 ? "about even" : `about ${size} ${margin > 0 ? "ahead" : "behind"}`}.`;
}

/** `verdict` is the bottom side's. */
function standing(seats: Seats, { margin, exact }: Verdict): string {
  const leader = seats[margin > 0 ? "bottom" : "top"];
  if (exact) {
    return `${margin === 0 ? "A draw" : `${does(leader, "win", "wins")} by ${Math.abs(margin)}`} with best play.`;
  }
  return `${margin === 0 ? "Even" : `${does(leader, "lead", "leads")} by about ${Math.abs(margin)}`}, by estimate.`;
}

function cost({ cost: size, exact }: Mistake): string {
  return `${exact ? "" : "about "}${stones(size)}`;
}

export const coachText = {
  lookingForHint: "Looking for the best pit…",
  hintSentence: ({ pit, reason, verdict }: Hint): string =>
    `Pit ${pit} ${because(reason)}. ${outlook(verdict)}`,
  verdictBadge: ({ margin, exact }: Verdict): string => `${exact ? "" : "≈"}${signed(margin)}`,

  review: "Review",
  previous: "Previous",
  next: "Next",
  mistakes: "Mistakes",
  tryFromHere: "Try again",
  stepBackFirst: "Step back to the move that you want to try again.",
  reviewOpening: (result: string): string => `${result}. Step back, or drag along the graph.`,
  moveOf: (ply: number, moves: number): string =>
    ply === moves ? "Final position" : `Move ${ply + 1} of ${moves}`,
  reviewProgress: (done: number, total: number): string =>
    `Reviewing: ${done} of ${total} positions`,
  reviewDone: (mistakes: number): string =>
    `Review complete: ${counted(mistakes, "mistake", "mistakes")}.`,
  graphLabel: "Margin under best play, move by move",
  graphKey: { exact: "exact", estimate: "estimate", mistake: "mistake" },
  reviewedMove: (seats: Seats, side: Side, pit: number | null, verdict: Verdict | null): string =>
    sentences(
      `${does(seats[side], "sow", "sows")} pit ${pit}.`,
      verdict && standing(seats, verdict),
    ),
  mistakeSentence: (seats: Seats, mistake: Mistake, turned: boolean): string =>
    sentences(
      `${does(seats[mistake.side], "sow", "sows")} pit ${mistake.played}, which costs ${cost(mistake)}.`,
      `Pit ${mistake.better} was better.`,
      turned && "This turned the result.",
    ),
  mistakeTitle: (seats: Seats, mistake: Mistake): string =>
    `Move ${mistake.ply + 1}: ${seats[mistake.side].name}, pit ${mistake.played}`,
  mistakeDetail: (mistake: Mistake): string =>
    `Cost ${cost(mistake)}; pit ${mistake.better} was better`,
  turningPoint: "Turned the result",
  noMistakes: "No mistakes: every move was a best one.",
  stillReviewing: "The review is still filling in, from the end backward.",
  noTurningPoint: "No single move turned the result.",
  openInAnalysis: "Open on the analysis board",
  replacePractice: {
    title: "Replace your practice game?",
    detail: "An earlier game from a position is unfinished. Your other games are kept.",
    confirm: "Replace it",
    cancel: "Keep it",
  } satisfies Question,

  analysis: "Analysis",
  analysisBoard: "Analysis board",
  dailyNotAnalysed:
    "An unfinished daily game stays off the analysis board, so this is Classic's start.",
  analysing: "Working out each pit…",
  analysisSentence: (seats: Seats, turn: Side, { best, verdict }: Analysis): string =>
    `Margins are for ${seats[turn].name}; pit ${best} is best. ${outlook(verdict)}`,
  setUp: "Set up",
  playOn: "Play on",
  playOnNote:
    "An unrecorded game from this position. Against the computer you have the bottom row.",
  textAndLink: "Type, paste, share",
  positionAsText: "Position or game",
  pasteLabel: "A position, a game or a link",
  pasteNote:
    "Write BOTTOM:STORE/TOP:STORE/TURN, each row from its pit 1, then any moves and rules.",
  openText: "Open",
  copyText: "Copy as text",
  shareLink: "Share as a link",
  copied: "Copied to the clipboard.",

  editorPrompt: "Pick a pit or a store, then set its stones.",
  editorProblem: (cause: string): string => `Not a position yet: ${cause}.`,
  cancel: "Cancel",
  done: "Done",
  flip: "Flip",
  boardAndRules: "Board and rules",
  sideToMove: "To move",
  clearBoard: "Clear the board",
};
