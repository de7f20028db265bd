// Words about the board and what happens on it.

import type { BoardView } from "../generated/BoardView";
import type { MoveEvent } from "../generated/MoveEvent";
import type { Place } from "../generated/Place";
import type { Preview } from "../generated/Preview";
import type { Side } from "../generated/Side";
import type { Verdict } from "../generated/Verdict";
import { does, type Player, type Seats, sentences, signed, stones, whose } from "./grammar";

function placeName(seats: Seats, { side, pit }: Place): string {
  return `${whose(seats[side])} ${pit === null ? "store" : `pit ${pit}`}`;
}

/** For the middle of a sentence. A name keeps its capital. */
function placeWithin(seats: Seats, place: Place): string {
  return seats[place.side].isYou ? placeName(seats, place).toLowerCase() : placeName(seats, place);
}

function moverOf(seats: Seats, [first]: readonly MoveEvent[]): Player {
  return seats[first?.kind === "lift" ? first.from.side : "bottom"];
}

function eventCaption(seats: Seats, events: readonly MoveEvent[], event: MoveEvent): string {
  const mover = moverOf(seats, events);
  switch (event.kind) {
    case "lift":
      return event === events[0]
        ? `${does(mover, "sow", "sows")} ${stones(event.stones)} from pit ${event.from.pit}.`
        : `It landed on others: ${stones(event.stones)} are lifted and sown on.`;
    case "skip":
      return "A full lap: the emptied pit is skipped.";
    case "capture":
      return `${does(mover, "capture", "captures")} ${stones(event.stones)}.`;
    case "nothingOpposite":
      return "Nothing opposite, so no capture.";
    case "extraTurn":
      return `Last stone in the store: ${mover.isYou ? "you go" : `${mover.name} goes`} again.`;
    case "sweep":
      return `One row is empty: ${stones(event.stones)} swept to ${placeWithin(seats, { side: event.side, pit: null })}.`;
    case "drop":
    case "end":
      return "";
  }
}

function outcome(seats: Seats, event: MoveEvent): string | undefined {
  switch (event.kind) {
    case "capture":
      return ` and captured ${event.stones}`;
    case "extraTurn":
      return " and earned an extra turn";
    case "nothingOpposite":
      return ", with nothing opposite to capture";
    case "sweep":
      return `; ${stones(event.stones)} swept to ${placeWithin(seats, { side: event.side, pit: null })}`;
    default:
      return undefined;
  }
}

const CALLOUTS: Partial<Record<MoveEvent["kind"], string>> = {
  skip: "Skipped",
  capture: "Capture!",
  nothingOpposite: "Nothing opposite",
  extraTurn: "Extra turn!",
  sweep: "Final sweep",
};

export const boardText = {
  board: "Board",
  placeName,
  eventCaption,
  callout: (event: MoveEvent): string => CALLOUTS[event.kind] ?? "",

  placeLabel(seats: Seats, place: Place, count: number, verdict?: Verdict): string {
    const worth =
      verdict && `, ${verdict.exact ? "" : "estimated "}margin ${signed(verdict.margin)}`;
    return `${placeName(seats, place)}, ${stones(count)}${worth ?? ""}`;
  },

  /** A whole move, once it is over. */
  moveSentence(seats: Seats, events: readonly MoveEvent[]): string {
    const [first] = events;
    if (first?.kind !== "lift") return "";
    const lifts = events.filter(({ kind }) => kind === "lift").length;
    const relay = lifts > 1 ? ` in a relay of ${lifts} lifts` : "";
    const outcomes = events.map((event) => outcome(seats, event)).join("");
    const { name } = moverOf(seats, events);
    return `${name} sowed ${stones(first.stones)} from pit ${first.from.pit}${relay}${outcomes}.`;
  },

  previewCaption(seats: Seats, { landing, extraTurn, capture, endsGame }: Preview): string {
    const gain = capture
      ? `: captures ${stones(capture.stones)}`
      : extraTurn
        ? ": an extra turn"
        : "";
    return sentences(
      `Ends in ${placeWithin(seats, landing)}${gain}.`,
      endsGame && "It ends the game.",
    );
  },

  refusal(seats: Seats, turn: Side | null, place: Place, count: number): string {
    if (turn === null) return "There is nothing to sow now.";
    if (place.side !== turn) {
      return `That is ${placeWithin(seats, place)}. ${does(seats[turn], "sow", "sows")} from the ${turn} row.`;
    }
    return count === 0 ? "That pit is empty. Choose one with stones." : "Choose the marked pit.";
  },

  wholeBoard(seats: Seats, board: BoardView): string {
    const side = (name: Side): string => {
      const { pits, store } = board[name];
      return `${whose(seats[name])} pits, from pit 1: ${pits.join(", ")}. ${whose(seats[name])} store: ${store}.`;
    };
    const turn = board.turn ? `${whose(seats[board.turn])} turn.` : "The game is over.";
    return sentences(side("bottom"), side("top"), turn);
  },
};
