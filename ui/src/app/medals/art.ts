// The three medals, drawn on a square of 64 units. One, two or three stones in a bowl tell them
// apart without their colour.

import { gradient, shape } from "../../board/materials/material";
import type { Medal } from "../../generated/Medal";
import { svg } from "../../kit/dom";
import { oval } from "../faces/animals";

interface Design {
  /** Its glint, its body and its shade. */
  metal: readonly [string, string, string];
  ribbon: string;
  /** How many scallops its rim has. */
  scallops: number;
  stones: readonly (readonly [x: number, y: number])[];
}

const [X, Y] = [32, 41];

const DESIGNS: Record<Medal, Design> = {
  bronze: {
    metal: ["#ffd9b0", "#cf8345", "#6f3612"],
    ribbon: "#1f8a5b",
    scallops: 0,
    stones: [[0, 0]],
  },
  silver: {
    metal: ["#ffffff", "#c3ccd6", "#56626f"],
    ribbon: "#2467b8",
    scallops: 24,
    stones: [
      [-5.6, 0],
      [5.6, 0],
    ],
  },
  gold: {
    metal: ["#fff8cc", "#f5bd2c", "#8a5200"],
    ribbon: "#b8263a",
    scallops: 12,
    stones: [
      [0, -6],
      [-5.6, 3.6],
      [5.6, 3.6],
    ],
  },
};

export const MEDALS = Object.keys(DESIGNS) as Medal[];

const fills = new Map<Medal, { raised: string; sunk: string }>();

/** Lit from the upper left, like the board: a bowl is then bright on its far side. */
export function metalOf(medal: Medal): { raised: string; sunk: string } {
  const [glint, body, shade] = DESIGNS[medal].metal;
  const lit = (name: string, cx: number, cy: number, r: number, first: string): string =>
    gradient(`${medal}-${name}`, { cx, cy, r }, [0, first], [0.5, body], [1, shade]);
  const made = fills.get(medal) ?? {
    raised: lit("raised", 0.32, 0.22, 1.15, glint),
    sunk: lit("sunk", 0.7, 0.85, 1, body),
  };
  fills.set(medal, made);
  return made;
}

function rim(scallops: number): string {
  if (scallops === 0) return oval(X, Y, 21);
  const [radius, bulge] = scallops > 12 ? [20.3, 3.2] : [19.2, 6];
  const corners = Array.from({ length: scallops + 1 }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / scallops;
    return `${(X + radius * Math.sin(angle)).toFixed(1)} ${(Y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(`A${bulge} ${bulge} 0 0 1 `)}`;
}

function struck(medal: Medal, stones: string[]): SVGElement[] {
  const { metal, scallops } = DESIGNS[medal];
  const [{ raised, sunk }, [glint, , shade]] = [metalOf(medal), metal];
  return [
    shape(rim(scallops), "#0004", { transform: "translate(.6 1.6)" }),
    shape(rim(scallops), raised, { stroke: shade, "stroke-width": 0.9 }),
    shape(oval(X, Y, 16.8), "none", { stroke: glint, "stroke-width": 0.8, opacity: 0.8 }),
    shape(oval(X, Y, 14.8), sunk, { stroke: shade, "stroke-width": 0.6 }),
    ...stones.flatMap((stone) => [
      shape(stone, shade, { transform: "translate(.7 1.2)", opacity: 0.75 }),
      shape(stone, raised, { stroke: glint, "stroke-width": 0.5 }),
    ]),
  ];
}

function ribbonOf(medal: Medal): SVGElement[] {
  const { ribbon } = DESIGNS[medal];
  return [
    shape("M52 0H37L25 24h15z", ribbon),
    shape("M52 0H37L25 24h15z", "#0005"),
    shape("M12 0h15l12 24H24z", ribbon),
    shape("M17.5 0h4l12 24h-4z", "#fff4e0"),
  ];
}

/** One that is not earned yet is the hollow that waits for it. A `coin` has no ribbon. */
export function medalArt(
  medal: Medal,
  isEarned: boolean,
  form: "hung" | "coin" = "hung",
): SVGElement {
  const { stones, scallops } = DESIGNS[medal];
  const size = stones.length === 1 ? 7.4 : 5.1;
  const pips = stones.map(([x, y]) => oval(X + x, Y + y, size));
  const shapes = isEarned
    ? [...(form === "hung" ? ribbonOf(medal) : []), ...struck(medal, pips)]
    : [svg("path", { d: rim(scallops), class: "hollow" }), svg("path", { d: pips.join("") })];
  const viewBox = form === "hung" ? "8 0 48 64" : "9 18 46 46";
  const facts = { "data-medal": medal, "data-earned": isEarned };
  return svg("svg", { class: "medal", viewBox, "aria-hidden": true, ...facts }, ...shapes);
}
