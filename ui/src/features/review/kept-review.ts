// A review, and the place in it, kept through a reload.

import type { Client } from "../../app/client";
import type { LineText } from "../../generated/LineText";
import { readTabNote, writeTabNote } from "../../tab-notes";
import { ReviewedGame } from "./reviewed-game";

interface Bookmark {
  ply: number;
  isLesson: boolean;
}

interface Kept extends Bookmark, Pick<ReviewedGame, "level" | "seats" | "isShared" | "learner"> {
  line: LineText;
  /** A second search might choose other moments. */
  review: ReviewedGame["review"];
  answers: [number, "found" | "shown"][];
  /** Another release may hold a review in another form. */
  release: string;
}

export function keepReview(game: ReviewedGame, bookmark: Bookmark): void {
  const { replay, answers, level, seats, isShared, learner, review } = game;
  const kept: Kept = {
    ...{ ...bookmark, level, seats, isShared, learner, review },
    line: replay.line,
    answers: [...answers],
    release: import.meta.url,
  };
  writeTabNote("review", JSON.stringify(kept));
}

export async function keptReview(
  client: Client,
): Promise<(Bookmark & { game: ReviewedGame }) | undefined> {
  const kept = JSON.parse(readTabNote("review") ?? "null") as Kept | null;
  writeTabNote("review", null);
  const replay = kept && (await client.ask("study", { line: kept.line }));
  if (!kept || !replay) return undefined;
  const game = new ReviewedGame(replay, kept.level, kept.seats, kept.isShared);
  game.learner = kept.learner;
  if (kept.release === import.meta.url) game.review = kept.review;
  for (const [ply, answer] of kept.answers) game.answers.set(ply, answer);
  return { game, ply: kept.ply, isLesson: kept.isLesson };
}
