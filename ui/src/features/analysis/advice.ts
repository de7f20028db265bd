// What the analysis board draws and says of a position.

import { outlook, resultTitle } from "../../app/standing";
import { type Wording, wording } from "../../app/wording";
import type { Scene } from "../../board/board";
import type { Seats } from "../../board/players";
import { unnamedSeats } from "../../board/players";
import type { Analysis } from "../../generated/Analysis";
import type { BestTurnView } from "../../generated/BestTurnView";
import type { BoardView } from "../../generated/BoardView";
import { sentences, t } from "../../locales";
import { list } from "../../locales/format";
import { letter, turnOnBoard, turnTitle } from "./best-turn";

export interface Advice {
  scene: Scene;
  words: Wording;
}

/** For a board with no answer: its result, or else `words`. */
function unanswered(seats: Seats, board: BoardView, words: Wording): Advice {
  const { ending } = board;
  return {
    scene: { board, seats },
    words: ending ? wording(() => resultTitle(seats, ending)) : words,
  };
}

export function everyPitAdvice(board: BoardView, analysis: Analysis | undefined): Advice {
  const [seats, side] = [unnamedSeats(), board.turn];
  if (!analysis || !side) return unanswered(seats, board, { shown: t("analysing"), spoken: "" });
  const args = { ...seats[side], pit: analysis.best };
  const certainty = analysis.verdict.exact ? "proven" : "estimated";
  const ending = outlook(seats, analysis.verdict, side, board.decidedFor);
  return {
    scene: { board, seats, analysis, marks: [[{ side, pit: analysis.best }, "hint"]] },
    words: {
      shown: sentences(t(`analysisBest-${certainty}`, args), ending),
      spoken: sentences(t(`analysisBestSpoken-${certainty}`, args), ending),
    },
  };
}

export function bestTurnAdvice(
  seats: Seats,
  board: BoardView,
  turn: BestTurnView | null,
  isSearching: boolean,
): Advice {
  const side = board.turn;
  const isYours = side !== null && seats[side].person === "you";
  if (!turn || !side) {
    const waiting = isSearching
      ? t("lookingForBestTurn")
      : isYours
        ? t("turnOf", seats[side])
        : t("sowTheirReply");
    return unanswered(
      seats,
      board,
      wording(() => waiting),
    );
  }
  const { pits, sown, verdict } = turn;
  const ending = outlook(seats, verdict, side, turn.decidedFor);
  const whole = sentences(turnTitle(turn), t("bestTurnPits", { pits: list(pits) }), ending);
  const pit = pits[sown] ?? 1;
  const next = t("nextSowingSpoken", { number: sown + 1, count: pits.length, pit });
  return {
    scene: { board, seats, ...turnOnBoard(turn, side) },
    words: {
      shown: sentences(
        isYours ? t("sowThisPit", { letter: letter(pit) }) : t("sowTheirReply"),
        ending,
      ),
      spoken: sentences(sown === 0 && whole, next),
    },
  };
}
