// The cup for beating Master, heaped with the board's own stones.

import { metalOf } from "../../app/medals/art";
import { line, shape } from "../../board/materials/material";
import { stoneArt } from "../../board/stones";
import { html, svg } from "../../kit/dom";
import { currentLook } from "../../stage/look";

const SHADE = "#8a5200";
const EDGE = { stroke: SHADE, "stroke-width": 1, "stroke-linejoin": "round" };
const HANDLES = "M24 34C2 30 4 62 32 66M76 34C98 30 96 62 68 66";
const STAR = "M50 40l3.6 8.2 8.9.9-6.7 5.9 2 8.7L50 59.1l-7.8 4.6 2-8.7-6.7-5.9 8.9-.9z";

/** Each stone's centre, in hundredths of the cup's width. */
const HEAP = [
  [43, 14],
  [57, 14],
  [50, 6],
  [30, 24],
  [70, 24],
  [36, 19],
  [64, 19],
  [43, 24],
  [57, 24],
  [50, 19],
] as const;

export function cup(): HTMLElement {
  const { raised, sunk } = metalOf("gold");
  const stones = HEAP.map(([x, y], serial) => {
    const stone = html("span", {}, stoneArt(currentLook().material, serial));
    Object.assign(stone.style, { left: `${x}%`, top: `${y / 1.1}%` });
    return stone;
  });
  const body = svg(
    "svg",
    { viewBox: "0 0 100 110" },
    line(HANDLES, SHADE, 6.5, 1),
    line(HANDLES, "#f5bd2c", 4.5, 1),
    shape("M45 72h10q-1 14 9 20H36q10-6 9-20", sunk, EDGE),
    shape("M21 29h58q0 46-29 47-29-1-29-47", raised, EDGE),
    shape("M20 25h60a3.5 3.5 0 0 1 0 7H20a3.5 3.5 0 0 1 0-7", raised, EDGE),
    line("M28 38q1 18 9 27", "#fffbe6", 2.5, 0.75),
    shape(STAR, sunk, EDGE),
    shape("M33 90h34l2 6H31z", raised, EDGE),
    shape("M27 96h46q3 0 3 3v10H24V99q0-3 3-3", "#5b3314", { stroke: "#2e1706" }),
    shape("M40 100h20v5H40z", raised),
  );
  return html("div", { class: "cup", "aria-hidden": true }, ...stones, body);
}
