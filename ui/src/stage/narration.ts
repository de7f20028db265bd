// Puts what happens on the board into sentences.

import { otherSide, SIDES, stonesIn } from "../board/places";
import type { Seats } from "../board/players";
import type { BoardView } from "../generated/BoardView";
import type { MoveEvent } from "../generated/MoveEvent";
import type { Place } from "../generated/Place";
import type { Preview } from "../generated/Preview";
import { sentences, t } from "../locales";
import { list } from "../locales/format";

type EventOf<Kind> = Extract<MoveEvent, { kind: Kind }>;

/** What a screen reader is told after the sentence about the sowing. */
const TOLD_APART: readonly MoveEvent["kind"][] = [
  "stoneStays",
  "nothingOpposite",
  "captureRefused",
  "mustFeed",
  "stop",
  "sweep",
];

function eventsOf<Kind extends MoveEvent["kind"]>(
  events: readonly MoveEvent[],
  kind: Kind,
): EventOf<Kind>[] {
  return events.filter((event): event is EventOf<Kind> => event.kind === kind);
}

/** One event of a move, if it needs words. Plain sowing does not. */
export function eventCaption(seats: Seats, events: readonly MoveEvent[], event: MoveEvent): string {
  switch (event.kind) {
    case "lift":
      return event === events[0] ? "" : t("captionSowsOn");
    case "skip":
      return t("captionSkip");
    case "capture":
      return sentences(
        event.pits.length > 1 &&
          event.pits.every(({ side }) => side !== event.into.side) &&
          t("captionCaptureRow"),
        t("captionCapture", { ...seats[event.into.side], stones: event.stones }),
      );
    case "stoneStays":
    case "captureRefused":
    case "mustFeed":
      return t(`caption-${event.kind}`);
    case "stop":
      return t(`captionStop-${event.reason}`);
    case "nothingOpposite":
      return t("captionNothingOpposite");
    case "extraTurn":
      return t("captionExtraTurn", seats[event.side]);
    case "sweep":
      // Oware's rows need not be empty, and Mangala's go to the other player.
      if (eventsOf(events, "stop").length > 0) return "";
      if (event.side !== event.into.side) return t("captionEmptySideTakes");
      return t("captionSweep", { ...seats[event.into.side], stones: event.stones });
    case "drop":
    case "end":
      return "";
  }
}

/** What stays on screen after `sowings`, which are one player's turn so far. */
export function turnCaption(seats: Seats, sowings: readonly (readonly MoveEvent[])[]): string {
  const events = sowings[sowings.length - 1] ?? [];
  const [first] = events;
  const captions = events.flatMap((event) =>
    event.kind === "lift" || event.kind === "stoneStays"
      ? []
      : eventCaption(seats, events, event) || [],
  );
  const isChain = sowings.length > 1 && first?.kind === "lift";
  return sentences(
    isChain && t("captionChain", { ...seats[first.from.side], times: sowings.length }),
    // The capture that has left a row empty is still the news.
    ...captions.slice(eventsOf(events, "mustFeed").length > 0 ? -2 : -1),
  );
}

/** A whole move for a screen reader, which cannot be pointed to a pit. */
export function moveSentence(seats: Seats, events: readonly MoveEvent[]): string {
  const lifts = eventsOf(events, "lift");
  const [first] = lifts;
  if (!first) return "";
  const sowing = { ...seats[first.from.side], stones: first.stones, pit: first.from.pit ?? 0 };
  const [capture] = eventsOf(events, "capture");
  const goesAgain = eventsOf(events, "extraTurn").length > 0;
  const others = events.filter(({ kind }) => TOLD_APART.includes(kind));
  return sentences(
    capture
      ? t("sowedAndCaptured", { ...sowing, captured: capture.stones })
      : t(goesAgain ? "sowedForExtraTurn" : "sowed", sowing),
    lifts.length > 1 && t("sowedOn", { lifts: lifts.length }),
    ...others.map((event) => eventCaption(seats, events, event)),
  );
}

function landingSentence({ landing, extraTurn, capture }: Preview): string {
  if (landing.pit === null) return t(extraTurn ? "previewExtraTurn" : "previewStore");
  return capture ? t("previewCapture", { stones: capture.stones }) : t("previewLanding");
}

export function previewCaption(preview: Preview): string {
  return sentences(landingSentence(preview), preview.endsGame && t("previewEndsGame"));
}

/** Why `place` cannot be sown. */
export function refusal(seats: Seats, board: BoardView, place: Place): string {
  const { turn } = board;
  if (turn === null) return t("refusedNothingToSow");
  if (place.side !== turn) return t("refusedOtherSide", seats[turn]);
  if (stonesIn(board, place) === 0) return t("refusedEmpty");
  const isHungry = board[otherSide(turn)].pits.every((stones) => stones === 0);
  return t(isHungry ? "failure-mustFeed" : "refusedUnmarked");
}

export function wholeBoard(seats: Seats, board: BoardView): string {
  const rows = SIDES.map((side) => {
    const { pits, store } = board[side];
    return t("readRow", { ...seats[side], pits: list(pits), store });
  });
  return sentences(...rows, board.turn ? t("turnOf", seats[board.turn]) : t("gameOver"));
}
