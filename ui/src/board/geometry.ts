// Where everything lies on a board of a given size. Its three shapes are planned in plans.ts.

import type { Place } from "../generated/Place";
import type { Side } from "../generated/Side";
import { mix } from "./maths";
import { choosePlan, LEAST_TARGET, type Plan } from "./plans";

export interface Point {
  x: number;
  y: number;
}

/** A rectangle by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Site {
  bowl: Box;
  /** What a finger can press: the bowl, its count and the surface around them. */
  target: Box;
  /** A store's count is its owner's score, and stands on the plate instead. */
  count: Point;
  /** On the rim, across the bowl from the count. */
  emblem: Point;
  /** Where a handful hovers: toward the rim, so that the pile stays in sight. */
  hand: Point;
}

export interface Room {
  width: number;
  height: number;
  /** Above 1 when the player has made text larger. */
  textScale: number;
  largePrint?: boolean;
  /** Stand an upright board on end, if it fits. */
  columns?: boolean;
  /** The top player's finger comes from the top. */
  faceToFace?: boolean;
  /** Only for looking at, so it needs no room for fingers or names. */
  miniature?: boolean;
}

/** Coordinates count from the board's top left corner. */
export interface Geometry
  extends Pick<
    Plan,
    "shape" | "width" | "height" | "corner" | "countSize" | "countText" | "markSize" | "middle"
  > {
  stone: number;
  /** The way that stones are sown, as an SVG path. */
  direction: string;
  site(place: Place): Site;
  /** Room for a player's face, score and name. */
  plate(side: Side): Box;
}

const AMPLE_STONE = 27;

function stoneSize({ pitWidth, pitHeight, store }: Plan): number {
  const largest = Math.min(
    // Two lie side by side, and six cover the floor.
    Math.min(pitWidth, pitHeight) * 0.482,
    Math.sqrt((pitWidth * pitHeight) / 7),
    Math.sqrt((store.width * store.height) / 22),
  );
  // Once stones are easy to see, room is better spent on keeping more of them side by side.
  return Math.min(largest, mix(AMPLE_STONE, largest, 0.55));
}

function pitSite(plan: Plan, side: Side, pit: number): Site {
  const { pitWidth: width, pitHeight: height, countSize, pitch } = plan;
  const centre = plan.pit(side, pit);
  const toward = plan.towardCount(side);
  const along = (distance: number): Point => ({
    x: centre.x + toward.x * distance,
    y: centre.y + toward.y * distance,
  });
  const length = toward.x === 0 ? height : width;
  const depth = Math.max(length + countSize, LEAST_TARGET);
  const extent = toward.x === 0 ? { width: pitch, height: depth } : { width: depth, height: pitch };
  return {
    bowl: { ...centre, width, height },
    target: { ...along(countSize / 2), ...extent },
    count: along((length + countSize) / 2),
    // In columns the facing rims are close, and each emblem must stay on its own side.
    emblem: along(-length / 2 + (toward.x === 0 ? 0 : plan.markSize * 0.6)),
    hand: along(-length * 0.28),
  };
}

function storeSite(bowl: Box): Site {
  const [width, height] = [Math.max(bowl.width, LEAST_TARGET), Math.max(bowl.height, LEAST_TARGET)];
  const emblem = { x: bowl.x, y: bowl.y + bowl.height / 2 - 4 };
  return { bowl, target: { ...bowl, width, height }, count: bowl, emblem, hand: bowl };
}

/** Two strokes that meet at `tip`, as an SVG path that goes on from there. */
export function arrowhead(from: Point, tip: Point, size: number): string {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number): string =>
    `${tip.x - Math.cos(angle + turn) * size} ${tip.y - Math.sin(angle + turn) * size}`;
  return `M${barb(0.65)}L${tip.x} ${tip.y}L${barb(-0.65)}`;
}

/** A thread through a side's counts, with an arrowhead after every other one. */
function thread(plan: Plan, side: Side, pits: number): string {
  const count = (pit: number): Point => pitSite(plan, side, pit).count;
  const points = Array.from({ length: pits }, (_, index) => count(index + 1));
  const heads = Array.from({ length: pits >> 1 }, (_, index) =>
    arrowhead(count(2 * index + 1), count(2 * index + 1.56), plan.markSize * 0.27),
  );
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}${heads.join("")}`;
}

export function layOut(room: Room, pits: number): Geometry {
  const plan = choosePlan(room, pits);
  const { shape, width, height, corner, countSize, countText, markSize, middle } = plan;
  // The top player's store and plate are the bottom's, turned half round.
  const own = (side: Side, box: Box): Box =>
    side === "bottom" ? box : { ...box, x: width - box.x, y: height - box.y };
  return {
    shape,
    width,
    height,
    corner,
    countSize,
    countText,
    markSize,
    middle,
    stone: stoneSize(plan),
    direction: thread(plan, "bottom", pits) + thread(plan, "top", pits),
    site: ({ side, pit }) =>
      pit === null ? storeSite(own(side, plan.store)) : pitSite(plan, side, pit),
    plate: (side) => own(side, plan.plate),
  };
}

export function position(
  element: HTMLElement | SVGElement,
  box: Point | Box,
  origin: Point = { x: 0, y: 0 },
): void {
  const { width, height } = "width" in box ? box : { width: 0, height: 0 };
  element.style.left = `${box.x - width / 2 - origin.x}px`;
  element.style.top = `${box.y - height / 2 - origin.y}px`;
  if (width > 0) Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
}
