// A game under review: what the coach has found so far, and how far its lessons have got.

import { face } from "../../app/faces/face";
import type { Scene } from "../../board/board";
import { SIDES } from "../../board/places";
import type { Seats } from "../../board/players";
import type { Level } from "../../generated/Level";
import type { Mistake } from "../../generated/Mistake";
import type { PlayerReport } from "../../generated/PlayerReport";
import type { Replay } from "../../generated/Replay";
import type { Review } from "../../generated/Review";
import type { Side } from "../../generated/Side";

const NO_REPORT: PlayerReport = { moves: 0, best: 0, proven: false, moments: [] };

export class ReviewedGame {
  review: Review = {
    verdicts: [],
    mistakes: [],
    turningPoint: null,
    complete: false,
    proven: false,
    bottom: NO_REPORT,
    top: NO_REPORT,
  };
  /** How the best move first came to light, by the ply of its moment. */
  readonly answers = new Map<number, "found" | "shown">();
  /** The people who played: the one who holds the device first, or else the loser. */
  readonly learners: Side[];
  /** Whose summary and lessons are shown. */
  learner: Side;

  constructor(
    readonly replay: Replay,
    readonly level: Level | null,
    readonly seats: Seats,
    /** It is other people's, from a link or a text. */
    readonly isShared = false,
  ) {
    const winner = replay.boards[replay.events.length]?.ending?.winner;
    const rank = (side: Side): number =>
      seats[side].person === "you" ? -1 : Number(side === winner);
    this.learners = SIDES.filter((side) => seats[side].person !== "computer");
    this.learners.sort((one, other) => rank(one) - rank(other));
    this.learner = this.learners[0] ?? "bottom";
  }

  /** None until the review is complete, as a costlier one may yet come. */
  moments(side = this.learner): Mistake[] {
    return this.review.complete ? this.review[side].moments : [];
  }

  firstUnanswered(side = this.learner): Mistake | undefined {
    return this.moments(side).find(({ ply }) => !this.answers.has(ply));
  }

  /** The players, as a scene takes them. */
  get players(): Pick<Scene, "seats" | "faces"> {
    const { seats, level } = this;
    const computer = SIDES.find((side) => seats[side].person === "computer");
    return { seats, faces: computer && level ? { [computer]: face(level) } : {} };
  }
}
