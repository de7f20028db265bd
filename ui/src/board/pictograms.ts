// The board's wordless signs, on a 24-unit grid.

import { svg } from "../kit/dom";

/** A path that is stroked, and one that is filled. */
type Drawing = readonly [strokes: string, solid?: string];

const HAND =
  "M8.2 2.9a1.75 1.75 0 0 1 3.5 0v6c.9-1.3 3-1 3.2.7 1-1 2.9-.6 3 1.1 1.2-.7 2.9 0 2.9 1.7v3.8c0 3.9-2.4 6.5-6.2 6.5h-1.3c-2.3 0-3.8-.9-5-2.6l-4.4-6.2c-1.1-1.7 1-3.3 2.4-1.8l1.9 2z";

const stone = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const DRAWINGS = {
  hint: ["M10 21.3h4", "M8.8 17.5c0-3-3.6-3.8-3.6-8.6a6.8 6.8 0 0 1 13.6 0c0 4.8-3.6 5.6-3.6 8.6z"],
  mistake: ["M6.5 21.5v-18", "M6.5 3h14l-3.5 5 3.5 5h-14z"],
  threat: ["M12 4.5v9", stone(12, 19, 2)],
  landing: ["M12 3v8M8 7.5l4 4 4-4", stone(12, 18, 3.4)],
  // Go on. A hand would ask for a tap, and a loop would mean Restart.
  extraTurn: ["", "M1.5 3h5.5l7 9-7 9H1.5l7-9zM11 3h5.5l7 9-7 9H11l7-9z"],
  capture: ["", "M12 .5l3.4 7.3 7.9.9-5.9 5.4 1.6 7.9-7-4-7 4 1.6-7.9L.7 8.7l7.9-.9z"],
  // A stone hops over.
  skip: ["M4 13C6 1.5 18 1.5 20.5 17M15.5 14l5 5 3.5-6", stone(3.5, 18.5, 3.4)],
  nothingOpposite: [`${stone(12, 12, 10)}M5 19L19 5`],
  // A stone in a bowl.
  stoneStays: ["M2.5 11c1 13 18 13 19 0", stone(12, 10.5, 4.2)],
  // A shield.
  captureRefused: ["", "M12 1.5l9 3.5c0 9-3 14-9 17.5C6 19 3 14 3 5z"],
  // An empty bowl asks for a stone.
  mustFeed: ["M2.5 14c1 11 18 11 19 0M12 2v11M8 9.5l4 4 4-4"],
  // A chequered flag.
  stop: ["M4 22V3", "M4 3h6v5H4zM16 3h6v5h-6zM10 8h6v5h-6zM4 13h6v4H4zM16 13h6v4h-6z"],
  // A loop.
  repeat: ["M4 11V7h15M16 3.5 19.5 7 16 10.5M20 13v4H5M8 13.5 4.5 17 8 20.5"],
  // A broom.
  sweep: [
    "M20.5 2.5l-6 8",
    `M11.5 9.2l5.6 4.2c-.5 3-1.7 5.8-3.8 8.4l-2.6-1 .8-3-2.6 2.2-3-2 2.2-2.7-3.7 1.4-1.9-2c3.6-.8 6.5-2.7 9-5.5z`,
  ],
  person: ["", `${stone(12, 9.3, 4)}M3.5 24c0-12.5 17-12.5 17 0z`],
  point: ["", HAND],
} satisfies Record<string, Drawing>;

export type PictogramName = keyof typeof DRAWINGS;

export function isPictogram(name: string): name is PictogramName {
  return name in DRAWINGS;
}

export function pictogram(name: PictogramName): SVGElement {
  const [strokes, solid]: Drawing = DRAWINGS[name];
  return svg(
    "svg",
    { class: "pictogram", viewBox: "0 0 24 24", "aria-hidden": true },
    strokes && svg("path", { class: "strokes", d: strokes }),
    solid && svg("path", { d: solid }),
  );
}
