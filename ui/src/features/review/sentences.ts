// The review's findings, in words. What is not proven is only called probable.

import { outlook } from "../../app/standing";
import { type Wording, wording } from "../../app/wording";
import type { Marks } from "../../board/board";
import type { Seats } from "../../board/players";
import type { Mistake } from "../../generated/Mistake";
import type { Place } from "../../generated/Place";
import type { Review } from "../../generated/Review";
import type { Side } from "../../generated/Side";
import { sentences, t } from "../../locales";
import type { ReviewedGame } from "./reviewed-game";

export function certainty({ exact }: { exact: boolean }): "proven" | "probable" {
  return exact ? "proven" : "probable";
}

export function moveOf(ply: number, moves: number): string {
  return ply === moves ? t("finalPosition") : t("moveOf", { move: ply + 1, moves });
}

/** The move that is `played` at `ply`, and the marks that its words point at. */
export function reviewedMove(
  seats: Seats,
  review: Review,
  ply: number,
  played: Place,
  decidedFor: Side | null = null,
): Wording & { marks: Marks } {
  const move = { ...seats[played.side], pit: played.pit ?? 0 };
  const mistake = review.mistakes.find((candidate) => candidate.ply === ply);
  if (!mistake) {
    const verdict = review.verdicts[ply];
    const standing = verdict && outlook(seats, verdict, "bottom", decidedFor);
    const words = wording((medium) => sentences(t(`reviewedMove-${medium}`, move), standing));
    return { ...words, marks: [[played, "chosen"]] };
  }
  const { better, cost: stones } = mistake;
  const words = wording((medium) =>
    sentences(
      t(`mistakeMove-${medium}`, move),
      t(`betterPit-${certainty(mistake)}`, { medium, better, stones }),
      ply === review.turningPoint && t(`mistakeTurned-${certainty(mistake)}`),
    ),
  );
  const marks: Marks = [
    [played, "mistake"],
    [{ ...played, pit: better }, "hint"],
  ];
  return { ...words, marks };
}

export function mistakeCost(mistake: Mistake): string {
  return t(`mistakeCost-${certainty(mistake)}`, { stones: mistake.cost });
}

export function turningPointTag(mistake: Mistake): string {
  return t(`turningPoint-${certainty(mistake)}`);
}

export function bestMoves(seats: Seats, review: Review, side: Side): string {
  if (!review.complete) return t("stillReviewing");
  const { best, moves, proven } = review[side];
  return t(`bestMoves-${certainty({ exact: proven })}`, { ...seats[side], best, moves });
}

/** What the list of a player's moments cannot show by itself. */
export function lessonsRemark(game: ReviewedGame): string {
  const moments = game.moments();
  const { proven } = game.review[game.learner];
  const answers = moments.map(({ ply }) => game.answers.get(ply));
  const found = answers.filter((answer) => answer === "found").length;
  const unsure = !proven && t("someMovesUnproven");
  if (moments.length === 0)
    return sentences(t(`noMistakes-${certainty({ exact: proven })}`), unsure);
  if (found > 0) return t("betterMovesFound", { found, moments: moments.length });
  return sentences(t("costliestMoments", { moments: moments.length }), unsure);
}
