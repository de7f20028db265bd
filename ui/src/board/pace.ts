// How long each part of a move takes at normal speed.

import type { MoveEvent } from "../generated/MoveEvent";
import type { Speed } from "../generated/Speed";

export const RATES: Record<Speed, number> = {
  slow: 0.6,
  normal: 1,
  fast: 2,
  instant: Number.POSITIVE_INFINITY,
};

export const GLIDE_MS = 280;

/** Of a capture or a sweep, the part that shows the pits before their stones fly. */
export const SHOW_SHARE = 0.55;

/** Of a drop, the flight. The pause after it keeps a landing and a release out of one frame. */
export const FLIGHT_SHARE = 0.76;

const MARK_FIRST_MS = 560;
const LONGEST_MOVE_MS = 5800;
const LONGEST_SOWING_MS = 4200;
const LONGEST_OUTCOMES_MS = 4000;

/** Short of 15 s, by what the commands between dozens of sowings can take. */
const LONGEST_TURN_MS = 13_000;

/** Of a turn, what its extra turns may take. The rest is kept for the sowing that ends it. */
const LONGEST_CHAIN_MS = 9800;

/** These shrink when there are many of them. */
const SOWING_MS = { lift: 300, drop: 290, skip: 800, stoneStays: 450 };

/** Each of these has a sign and a caption, and shrinks only in a long turn. */
const OUTCOME_MS = {
  capture: 1500,
  nothingOpposite: 1000,
  extraTurn: 800,
  sweep: 1600,
  captureRefused: 1500,
  mustFeed: 900,
  stop: 1100,
  end: 200,
};

export interface Pace {
  /** How long the pit is marked before it is lifted. */
  markMs: number;
  steps: { event: MoveEvent; ms: number }[];
}

export function duration({ markMs, steps }: Pace): number {
  return steps.reduce((sum, { ms }) => sum + ms, markMs);
}

function isSowing(kind: MoveEvent["kind"]): kind is keyof typeof SOWING_MS {
  return kind in SOWING_MS;
}

export function pace(events: readonly MoveEvent[], markMs = 0): Pace {
  let sowing = 0;
  let outcomes = markMs;
  for (const { kind } of events) {
    if (isSowing(kind)) sowing += SOWING_MS[kind];
    else outcomes += OUTCOME_MS[kind];
  }
  // The end of a game of Oware can take all the time by itself, and then its signs give way too.
  const signs = Math.min(1, LONGEST_OUTCOMES_MS / (outcomes - markMs));
  outcomes = markMs + (outcomes - markMs) * signs;
  const squeeze = Math.min(1, Math.min(LONGEST_SOWING_MS, LONGEST_MOVE_MS - outcomes) / sowing);
  const steps = events.map((event) => {
    const { kind } = event;
    return { event, ms: isSowing(kind) ? SOWING_MS[kind] * squeeze : OUTCOME_MS[kind] * signs };
  });
  return { markMs, steps };
}

/**
 * A sowing of the computer's, after the `earlier` ones of its turn. Nobody knows how many more
 * will come, so each that earns another takes at most a share of the time that is left.
 */
export function computerPace(events: readonly MoveEvent[], earlier: readonly Pace[]): Pace {
  const spent = earlier.reduce((sum, one) => sum + duration(one), 0);
  const goesOn = events.some(({ kind }) => kind === "extraTurn");
  const allowed = goesOn
    ? (LONGEST_CHAIN_MS - spent) / (3 + earlier.length * 0.4)
    : LONGEST_TURN_MS - spent;
  const full = pace(events, MARK_FIRST_MS);
  const squeeze = Math.min(1, allowed / duration(full));
  return {
    markMs: full.markMs * squeeze,
    steps: full.steps.map(({ event, ms }) => ({ event, ms: ms * squeeze })),
  };
}
