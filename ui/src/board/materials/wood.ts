// Oiled walnut, and drops of glass.

import { mix, smoothNoise } from "../maths";
import {
  gradient,
  hsl,
  type Material,
  outline,
  shadowOf,
  shape,
  type Tint,
  texture,
  tintOf,
  turnedPen,
} from "./material";

const GLASS: Tint[] = [
  [208, 82, 48],
  [40, 96, 52],
  [158, 72, 38],
  [354, 74, 51],
  [44, 38, 84],
  [186, 74, 45],
  [268, 52, 58],
];

const DEPTH = gradient(
  "glass-depth",
  { cx: 0.54, cy: 0.6, r: 0.6 },
  [0.4, "#0a102000"],
  [0.78, "#0a102040"],
  [1, "#0a1020a8"],
);

/** Glass gathers the light on its far side. */
const GLOW = gradient(
  "glass-glow",
  { cx: 0.62, cy: 0.76, r: 0.4 },
  [0, "#fffbe6b0"],
  [0.45, "#fffbe640"],
  [1, "#fffbe600"],
);

const GLINT = gradient(
  "glass-glint",
  { cx: 0.3, cy: 0.35, r: 0.75 },
  [0.25, "#fff"],
  [0.45, "#fff8"],
  [1, "#fff1"],
);

const noise = smoothNoise(7);

function grain(x: number, y: number): number {
  const bend = noise(x / 210, y / 120) * 46 + noise(x / 60 + 9, y / 45) * 5;
  const years = (y + bend) / 13 + noise(3, (y + bend) / 34) * 2.4;
  // A growth ring darkens slowly and ends sharply.
  const age = years - Math.floor(years);
  const ring = Math.min(age * age * 1.4, (1 - age) * 5);
  const fibres = noise(x / 17, (y + bend * 0.6) * 0.9);
  return 0.26 + noise(x / 260 + 20, (y + bend) / 52) * 0.46 - ring * 0.19 + fibres * 0.2;
}

export const material: Material = {
  texture: texture([92, 48, 22], [184, 120, 64], grain, 3),
  edge: "#4d2a0e",
  shadow: [30, 11, 2],
  highlight: [255, 220, 165],
  polish: 0.75,
  stone(serial, random) {
    const tint = tintOf(GLASS, serial, random);
    const pen = turnedPen(random() * 2 * Math.PI);
    const body = outline(pen, [mix(50, 53, random()), mix(48, 50, random())], 0.025, random);
    const [wave, width] = [mix(14, 46, random()), mix(12, 30, random())];
    const ribbon =
      `M${pen(-44, 0)}C${pen(-14, -wave - width)} ${pen(12, wave - width)} ${pen(44, 0)}` +
      `C${pen(14, wave + width)} ${pen(-12, width - wave)} ${pen(-44, 0)}`;
    return [
      shadowOf(body),
      shape(body, hsl(tint)),
      shape(ribbon, hsl(tint, tint[2] > 70 ? -16 : 24), {
        "fill-opacity": mix(0.3, 0.7, random()),
      }),
      shape(body, GLOW),
      shape(body, DEPTH),
      shape("M-35-13C-38-28-16-44 1-39C9-35-3-28-12-23S-32-5-35-13", GLINT),
    ];
  },
};
