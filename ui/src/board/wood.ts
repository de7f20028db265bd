// The grain of the board: translucent lines over whatever colour the theme gives the wood.

import { html } from "../kit/dom";
import { seededRandom } from "./scatter";

const SIZE = 720;
const STEP = 24;
const LINES = 230;

export function woodGrain(): HTMLCanvasElement {
  const canvas = html("canvas", { class: "grain", width: SIZE, height: SIZE, "aria-hidden": true });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const random = seededRandom(12);
  for (let line = 0; line < LINES; line++) {
    const base = random() * (SIZE + 80) - 40;
    const isBand = line % 9 === 0;
    const colour = random() < 0.68 ? "48 20 4" : "255 214 150";
    context.strokeStyle = `rgb(${colour} / ${(isBand ? 0.02 : 0.03) + random() * (isBand ? 0.03 : 0.09)})`;
    context.lineWidth = isBand ? 8 + random() * 22 : 0.5 + random() * 1.3;
    context.beginPath();
    for (let x = 0; x <= SIZE; x += STEP) {
      // Neighbouring lines bend together, as growth rings do.
      const sway = Math.sin(x / 170 + base / 130) * 11 + Math.sin(x / 61 + base / 47) * 2.5;
      context.lineTo(x, base + sway + random() * 0.8);
    }
    context.stroke();
  }
  return canvas;
}
