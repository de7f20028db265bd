// Turns a move's events into motion: the handful, each drop, a capture, the sweep.

import type { MoveEvent } from "../generated/MoveEvent";
import type { Place } from "../generated/Place";
import type { Board, Marks } from "./board";
import { ease } from "./maths";
import { FLIGHT_SHARE, GLIDE_MS, type Pace, SHOW_SHARE } from "./pace";
import { otherSide, rowOf, storeOf } from "./places";
import type { SignEvent } from "./sign";
import { type Arrival, between } from "./stones";
import type { Beat, Motion } from "./timeline";

export interface MoveListener {
  /** An event has begun, and can be put into words. */
  onStart(event: MoveEvent): void;
  /** It has reached its moment, such as a stone landing. */
  onImpact(event: MoveEvent): void;
}

/** Flies a stone along an arc: up the screen and toward the eye, then down onto its spot. */
function flight({ stone, target }: Arrival, height: number): (progress: number) => void {
  const from = stone.pose;
  stone.raise();
  return (progress) => {
    const share = ease(progress);
    const { x, y, scale } = between(from, target(), share);
    const rise = Math.sin(share * Math.PI);
    stone.moveTo({ x, y: y - rise * height, scale: scale + rise * (height > 0 ? 0.3 : 0) });
  };
}

/** Slides stones to where a new position has them, as after an undo. */
export function glide(arrivals: Arrival[]): Beat {
  const begin = (): Motion => {
    const flights = arrivals.map((arrival) => flight(arrival, 0));
    return {
      frame: (progress) => {
        for (const fly of flights) fly(progress);
      },
      end: () => {
        for (const arrival of arrivals) arrival.land();
      },
    };
  };
  return { ms: GLIDE_MS, begin };
}

export class Choreography {
  constructor(
    private readonly board: Board,
    private readonly listener: MoveListener,
    /** For reduced motion: stones change places step by step, and nothing travels. */
    private readonly still: boolean,
  ) {}

  /** The pit is marked over `earlier`, the marks of this turn so far, and then it is sown. */
  beats({ markMs, steps }: Pace, earlier: Marks = []): Beat[] {
    const first = steps[0]?.event;
    if (first?.kind !== "lift") return [];
    const mark = this.beat(markMs, () => {
      this.board.setMarks([...earlier, [first.from, "chosen"]]);
      return {};
    });
    return [mark, ...steps.flatMap(({ event, ms }) => this.perform(event, ms))];
  }

  private perform(event: MoveEvent, ms: number): Beat[] {
    switch (event.kind) {
      case "lift":
        return [this.beat(ms, (live) => this.lift(event, live))];
      case "drop":
        return [this.beat(ms, (live) => this.drop(event, live))];
      case "skip":
        return [this.beat(ms, (live) => this.skip(event, live))];
      case "capture":
        // Its trail runs from the farthest pit, through where the last stone landed, to the store.
        return this.collect(event, [...event.pits].reverse(), event.into, ms);
      case "sweep":
        return this.collect(event, rowOf(event.side, this.board.pits), event.into, ms);
      case "nothingOpposite": {
        const marks: Marks = [
          [event.landing, "chosen"],
          [event.opposite, "path"],
        ];
        return [this.beat(ms, (live) => this.show(event, event.opposite, marks, live))];
      }
      case "stoneStays":
        return [
          this.beat(ms, (live) => this.show(event, event.pit, [[event.pit, "chosen"]], live)),
        ];
      case "captureRefused": {
        const marks: Marks = event.pits.map((pit) => [pit, "path"]);
        return event.pits
          .slice(0, 1)
          .map((last) => this.beat(ms, (live) => this.show(event, last, marks, live)));
      }
      case "mustFeed":
      case "stop": {
        // On the row that is hungry or, at the end, on the player's own.
        const row = rowOf(
          event.kind === "stop" ? "bottom" : otherSide(event.side),
          this.board.pits,
        );
        const marks: Marks = event.kind === "stop" ? [] : row.map((pit) => [pit, "path"]);
        const middle = row[row.length >> 1] ?? storeOf("bottom");
        return [this.beat(ms, (live) => this.show(event, middle, marks, live))];
      }
      case "extraTurn": {
        const store = storeOf(event.side);
        return [this.beat(ms, (live) => this.show(event, store, [[store, "chosen"]], live))];
      }
      case "end":
        return [this.beat(ms, () => ({}))];
    }
  }

  private beat(ms: number, begin: (live: boolean) => Motion): Beat {
    if (!this.still) return { ms, begin };
    return {
      ms,
      begin: (live) => {
        const motion = begin(live);
        motion.frame?.(1);
        return { end: (heard) => motion.end?.(heard) };
      },
    };
  }

  private lift(event: MoveEvent & { kind: "lift" }, live: boolean): Motion {
    const { hand, stones, geometry } = this.board;
    const over = geometry.site(event.from).hand;
    const gather = hand.gather(stones.takeAll(event.from), over, geometry.stone);
    this.board.showCount(event.from, 0);
    this.listener.onStart(event);
    if (live) this.listener.onImpact(event);
    return { frame: (progress) => gather(ease(progress)), end: () => gather(1) };
  }

  private drop(event: MoveEvent & { kind: "drop" }, live: boolean): Motion {
    const stone = this.board.hand.release();
    if (!stone) return {};
    const arrival = this.board.stones.add(stone, event.into);
    const fly = flight(arrival, this.board.geometry.stone * 0.7);
    const carry = this.carry(event.into);
    this.board.overlayMarks([[event.into, "path"]]);
    let landed = false;
    const land = (heard: boolean): void => {
      if (landed) return;
      landed = true;
      carry(1);
      arrival.land();
      this.board.showCount(event.into, this.board.stones.countIn(event.into));
      if (heard) this.listener.onImpact(event);
    };
    const frame = (progress: number): void => {
      if (progress < FLIGHT_SHARE) {
        carry((progress / FLIGHT_SHARE) * 1.1);
        fly(progress / FLIGHT_SHARE);
      } else land(live);
    };
    return { frame, end: land };
  }

  private skip(event: MoveEvent & { kind: "skip" }, live: boolean): Motion {
    const carry = this.carry(event.over);
    const shown = this.show(event, event.over, [], live);
    return { ...shown, frame: (progress) => carry(progress * 2) };
  }

  private carry(place: Place): (progress: number) => void {
    const carry = this.board.hand.carry(() => this.board.geometry.site(place).hand);
    return (progress) => carry(ease(progress));
  }

  /** Marks the places concerned, and sets the event's sign on `place`, with trails `from` others. */
  private show(
    event: SignEvent,
    place: Place,
    marks: Marks,
    live: boolean,
    from: readonly Place[] = [],
  ): Motion {
    const { sign, geometry } = this.board;
    this.listener.onStart(event);
    this.board.overlayMarks(marks);
    if (!live) return {};
    this.listener.onImpact(event);
    sign.show(event, geometry, place, from);
    return { end: () => sign.hide() };
  }

  /** Shows the pits, then flies their stones to the store, one close behind the other. */
  private collect(event: SignEvent, pits: Place[], store: Place, ms: number): Beat[] {
    const { board } = this;
    const show = (live: boolean): Motion => {
      const full = pits.filter((pit) => event.kind === "capture" || board.stones.countIn(pit) > 0);
      const mark = event.kind === "capture" ? "capture" : "chosen";
      const marks: Marks = full.map((pit) => [pit, mark]);
      this.show(event, store, marks, live, full);
      return { end: () => board.sign.hideTrails() };
    };
    const fly = (heard: boolean): Motion => {
      let landed = board.stones.countIn(store);
      const stones = pits.flatMap((pit) => board.stones.takeAll(pit));
      for (const pit of pits) board.showCount(pit, 0);
      let flying = stones.map((stone, index) => {
        const arrival = board.stones.add(stone, store);
        const delay = (0.4 * index) / stones.length;
        return { arrival, delay, fly: flight(arrival, board.geometry.stone) };
      });
      const advance = (progress: number, live: boolean): void => {
        flying = flying.filter(({ arrival, delay, fly }) => {
          const own = (progress - delay) / 0.6;
          if (own < 1) fly(own);
          else {
            arrival.land();
            board.showCount(store, ++landed);
            if (live) this.listener.onImpact({ kind: "drop", into: store });
          }
          return own < 1;
        });
      };
      const end = (live: boolean): void => {
        advance(1, live);
        board.sign.hide();
      };
      return { frame: (progress) => advance(progress, heard), end };
    };
    return [this.beat(ms * SHOW_SHARE, show), this.beat(ms * (1 - SHOW_SHARE), fly)];
  }
}
