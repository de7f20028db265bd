// What each sound is made of.

import type { Material } from "../generated/Material";

type Handling = "lift" | "pit" | "store";
type Signal = "capture" | "extraTurn" | "refuse" | "win" | "medal" | "finale" | "end";
export type Sound = Handling | Signal;

/** Pitch in Hz, start and length in seconds, and loudness. Noise is a band around its pitch. */
export type Note = readonly [
  source: "tone" | "noise",
  pitch: number,
  start: number,
  length: number,
  loudness: number,
];

function melody(pitches: number[], gap: number, loudness: number): Note[] {
  return pitches.map((pitch, index) => ["tone", pitch, index * gap, 0.45, loudness]);
}

/** A thing that bounces or rattles: `count` strikes, each fainter than the last. */
function strikes(
  [source, pitch, start, length, loudness]: Note,
  count: number,
  gap: number,
): Note[] {
  return Array.from({ length: count }, (_, index) => {
    const shifted = pitch * (index % 2 === 0 ? 1 : 1.17);
    return [source, shifted, start + index * gap, length, loudness * 0.7 ** index];
  });
}

const HANDLING: Record<Material, Record<Handling, Note[]>> = {
  // Glass rings on, with overtones that are no multiples of its pitch, over a knock of wood.
  wood: {
    lift: strikes(["tone", 2700, 0, 0.12, 0.022], 3, 0.038),
    pit: [
      ["tone", 2350, 0, 0.3, 0.05],
      ["tone", 5450, 0, 0.14, 0.02],
      ["tone", 310, 0, 0.05, 0.06],
    ],
    store: [
      ["tone", 1850, 0, 0.42, 0.05],
      ["tone", 4290, 0, 0.2, 0.02],
      ["tone", 205, 0, 0.09, 0.08],
    ],
  },
  // A pebble on slate is one heavy clack, and is over at once.
  slate: {
    lift: strikes(["noise", 1100, 0, 0.04, 0.22], 2, 0.06),
    pit: [
      ["noise", 1000, 0, 0.035, 0.4],
      ["tone", 620, 0, 0.06, 0.15],
      ["tone", 180, 0, 0.06, 0.1],
    ],
    store: [
      ["noise", 750, 0, 0.05, 0.45],
      ["tone", 450, 0, 0.09, 0.16],
      ["tone", 130, 0, 0.09, 0.12],
    ],
  },
  // A seed weighs nothing and has no pitch: it skitters in the clay.
  clay: {
    lift: strikes(["noise", 5200, 0, 0.05, 0.1], 5, 0.024),
    pit: strikes(["noise", 4400, 0, 0.045, 0.3], 4, 0.03),
    store: strikes(["noise", 3200, 0, 0.055, 0.32], 5, 0.033),
  },
};

/** These tell of the game, and mean the same on every board. */
const SIGNALS: Record<Signal, Note[]> = {
  capture: melody([392, 494, 587], 0.07, 0.06),
  extraTurn: melody([659, 880], 0.09, 0.05),
  refuse: [["tone", 165, 0, 0.12, 0.09]],
  win: melody([523, 659, 784, 1047], 0.11, 0.06),
  medal: melody([1319, 1568, 2093], 0.06, 0.04),
  finale: melody([523, 523, 659, 784, 659, 784, 1047, 1319], 0.15, 0.06),
  end: melody([440, 349], 0.16, 0.05),
};

export function notesOf(sound: Sound, material: Material): Note[] {
  return { ...HANDLING[material], ...SIGNALS }[sound];
}
