// What a material is, and the brushes that all of them paint with.

import { type Attributes, html, svg } from "../../kit/dom";
import { mix, type Random } from "../maths";

export type Colour = readonly [red: number, green: number, blue: number];

export interface Material {
  /** A patch of the surface, which is stretched over the board with its grain the long way. */
  texture: HTMLCanvasElement;
  /** The side of the slab, as a CSS colour. */
  edge: string;
  shadow: Colour;
  highlight: Colour;
  /** How strongly a bowl's far wall shines, from 0 to 1. */
  polish: number;
  /** The shapes of one stone, 100 units across about the origin and lit from the upper left. */
  stone(serial: number, random: Random): SVGElement[];
}

/** A canvas whose pixels `paint` writes, as RGBA from index `at`. */
export function bitmap(
  width: number,
  height: number,
  paint: (x: number, y: number, pixels: Uint8ClampedArray, at: number) => void,
): HTMLCanvasElement {
  const image = new ImageData(width, height);
  const pixels = image.data;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) paint(x, y, pixels, (y * width + x) * 4);
  }
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

const TEXTURE_SIZE = 480;

/**
 * `tone` is 0 for the dark colour and 1 for the light one. The grain runs along x, and a long
 * grain can be painted sooner with a `stride` that way.
 */
export function texture(
  dark: Colour,
  light: Colour,
  tone: (x: number, y: number) => number,
  stride = 1,
): HTMLCanvasElement {
  return bitmap(TEXTURE_SIZE / stride, TEXTURE_SIZE, (x, y, pixels, at) => {
    const share = tone(x * stride, y);
    pixels[at] = mix(dark[0], light[0], share);
    pixels[at + 1] = mix(dark[1], light[1], share);
    pixels[at + 2] = mix(dark[2], light[2], share);
    pixels[at + 3] = 255;
  });
}

/** Hue, saturation and lightness. */
export type Tint = readonly [number, number, number];

export function hsl([hue, saturation, lightness]: Tint, lighter = 0): string {
  return `hsl(${hue.toFixed()} ${saturation}% ${(lightness + lighter).toFixed()}%)`;
}

/** The palette's next tint, a little off. */
export function tintOf(palette: readonly Tint[], serial: number, random: Random): Tint {
  const [hue, saturation, lightness] = palette[serial % palette.length] ?? [0, 0, 50];
  return [hue + mix(-7, 7, random()), saturation, lightness + mix(-4, 4, random())];
}

/** Writes a point of a stone that lies turned by `angle`. The light does not turn with it. */
export type Pen = (x: number, y: number) => string;

export function turnedPen(angle: number): Pen {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (x, y) => `${(x * cos - y * sin).toFixed(1)} ${(x * sin + y * cos).toFixed(1)}`;
}

/** A smooth closed path near an ellipse, whose radii stray by up to the share `roughness`. */
export function outline(
  pen: Pen,
  [long, short]: readonly [number, number],
  roughness: number,
  random: Random,
): string {
  const corners = Array.from({ length: 8 }, (_, index) => {
    // The curve passes inside its corners, by this much.
    const reach = 1.08 * (1 + roughness * mix(-1, 1, random()));
    const angle = (index * Math.PI) / 4;
    return { x: Math.cos(angle) * long * reach, y: Math.sin(angle) * short * reach };
  });
  const curves = corners.map(({ x, y }, index) => {
    const next = corners[(index + 1) % corners.length] ?? { x, y };
    return { control: pen(x, y), end: pen((x + next.x) / 2, (y + next.y) / 2) };
  });
  const start = curves[curves.length - 1]?.end;
  return `M${start}${curves.map(({ control, end }) => `Q${control} ${end}`).join("")}`;
}

export function shape(d: string, fill: string, attributes: Attributes = {}): SVGElement {
  return svg("path", { d, fill, ...attributes });
}

export function line(d: string, stroke: string, width: number, opacity: number): SVGElement {
  const pen = { "stroke-width": width, "stroke-opacity": opacity, "stroke-linecap": "round" };
  return shape(d, "none", { stroke, ...pen });
}

type Stop = readonly [offset: number, colour: string];

let gradients: SVGElement | undefined;

/** Adds a radial gradient to the page, for every stone of every board. Returns it as a fill. */
export function gradient(id: string, circle: Attributes, ...stops: Stop[]): string {
  gradients ??= document.body.appendChild(svg("svg", { class: "unseen", "aria-hidden": true }));
  const colours = stops.map(([offset, colour]) => svg("stop", { offset, "stop-color": colour }));
  gradients.append(svg("radialGradient", { id, ...circle }, ...colours));
  return `url(#${id})`;
}

const SHADOW = gradient("stone-shadow", {}, [0.55, "#000a"], [0.8, "#0004"], [1, "#0000"]);

/** A gradient and moved points, since a blur or a transform would cost time in every frame. */
export function shadowOf(body: string): SVGElement {
  const cast = (_: string, x: string, y: string): string =>
    `${(Number(x) * 1.2 + 6).toFixed()} ${(Number(y) * 1.2 + 13).toFixed()}`;
  return shape(body.replace(/(-?[\d.]+) (-?[\d.]+)/g, cast), SHADOW);
}
