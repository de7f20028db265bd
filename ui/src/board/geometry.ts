// Where everything lies on a board of a given size. The top side is the bottom turned half round.

import type { Place } from "../generated/Place";

export interface Point {
  x: number;
  y: number;
}

/** A rectangle by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Arrow extends Point {
  /** Clockwise from pointing right. */
  degrees: number;
}

export interface Site {
  hollow: Box;
  /** What a finger can press: the hollow and the wood around it. */
  target: Box;
  count: Point;
  /** Where a handful hovers: toward the rim, so that the pile stays in sight. */
  hand: Point;
}

/** Coordinates count from the board's top left corner. */
export interface Geometry {
  shape: "tall" | "wide";
  width: number;
  height: number;
  stone: number;
  countSize: number;
  /** The band behind the bottom row. */
  lane: Box;
  arrows: Arrow[];
  site(place: Place): Site;
}

const LEAST_TARGET = 44;
const STORE_COLUMNS = 1.25;

interface Plan {
  shape: Geometry["shape"];
  width: number;
  height: number;
  column: number;
  pitHeight: number;
  countHeight: number;
  store: Box;
  storeCount: Point;
  /** Into the store, and out of it. */
  storeArrows: Arrow[];
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Rows across the whole width, with the stores as trays above and below. */
function tall(room: Room, pits: number): Plan {
  const width = Math.min(room.width, Math.max(room.height * 1.2, 400), Math.max(pits, 4) * 130);
  const height = Math.min(room.height, width * 1.8);
  const rim = clamp((width - LEAST_TARGET * pits) / 2, 0, width * 0.022);
  const gap = clamp(height * 0.03, 6, 26);
  const countHeight = clamp(height * 0.062, 20, 36 + width * 0.012) * room.textScale;
  const depth = height / 2 - countHeight - 2 * gap;
  const [pitHeight, trayHeight] = [depth * 0.62, depth * 0.38];
  const inset = Math.max(rim + 4, gap * 0.8);
  const trayWidth = (width - 2 * inset) * 0.77;
  const y = height - gap - trayHeight / 2;
  const column = (width - 2 * rim) / pits;
  return {
    shape: "tall",
    width,
    height,
    column,
    pitHeight,
    countHeight,
    store: { x: width - inset - trayWidth / 2, y, width: trayWidth, height: trayHeight },
    storeCount: { x: (width - inset - trayWidth + inset / 2) / 2, y },
    storeArrows: [{ x: width - rim - column / 2, y: y - trayHeight / 2 - gap / 2, degrees: 90 }],
  };
}

/** The stores stand at the ends. */
function wide(room: Room, pits: number): Plan {
  const columns = pits + 2 * STORE_COLUMNS;
  const column = Math.min(room.width / columns, room.height / 2.6, 150);
  const [width, height] = [column * columns, Math.min(room.height, column * 4.3)];
  const gap = clamp(height * 0.05, 8, 28);
  const countHeight = clamp(height * 0.095, 24, 46) * room.textScale;
  const storeWidth = column * 0.96;
  const storeHeight = height - 2 * gap - countHeight * 1.3;
  const x = width - column * 0.21 - storeWidth / 2;
  const arrowX = x - storeWidth / 2 - column * 0.13;
  return {
    shape: "wide",
    width,
    height,
    column,
    pitHeight: height / 2 - countHeight - gap,
    countHeight,
    store: { x, y: gap + storeHeight / 2, width: storeWidth, height: storeHeight },
    storeCount: { x, y: height - gap * 0.75 - countHeight * 0.65 },
    storeArrows: [
      { x: arrowX, y: height / 2 + countHeight / 2, degrees: -30 },
      { x: arrowX, y: height / 2 - countHeight / 2, degrees: -150 },
    ],
  };
}

export interface Room {
  width: number;
  height: number;
  /** Above 1 when the player has made text larger. */
  textScale: number;
}

export function layOut(room: Room, pits: number): Geometry {
  const fitsWide = room.width / (pits + 2 * STORE_COLUMNS) >= LEAST_TARGET;
  const plan = (fitsWide && room.width > Math.max(room.height * 1.2, 420) ? wide : tall)(
    room,
    pits,
  );
  const { width, height, column, pitHeight, countHeight } = plan;
  const pitWidth = Math.min(column * 0.9, pitHeight * 1.25);
  const stone = Math.min(pitWidth * 0.385, Math.sqrt((pitWidth * pitHeight) / 17.5));
  const countY = height / 2 + countHeight / 2;
  const rowY = height / 2 + countHeight + pitHeight / 2;
  const rowHeight = countHeight + pitHeight;
  const columnX = (pit: number): number => width / 2 + (pit - (pits + 1) / 2) * column;
  const turned = <T extends Point>(at: T): T => ({ ...at, x: width - at.x, y: height - at.y });

  const bottomSite = (pit: number | null): Site => {
    if (pit === null) {
      const target = { ...plan.store, height: Math.max(plan.store.height, LEAST_TARGET) };
      return { hollow: plan.store, target, count: plan.storeCount, hand: plan.store };
    }
    const x = columnX(pit);
    return {
      hollow: { x, y: rowY, width: pitWidth, height: pitHeight },
      target: { x, y: height / 2 + rowHeight / 2, width: column, height: rowHeight },
      count: { x, y: countY },
      hand: { x, y: rowY + pitHeight * 0.3 },
    };
  };
  const rowArrows = Array.from({ length: pits - 1 }, (_, index) => ({
    x: columnX(index + 1.5),
    y: countY,
    degrees: 0,
  }));
  const arrows = [...rowArrows, ...plan.storeArrows];

  return {
    shape: plan.shape,
    width,
    height,
    stone,
    countSize: Math.min(countHeight * 0.72, column * 0.45),
    lane: { x: width / 2, y: rowY - countHeight / 2, width: column * pits, height: rowHeight },
    arrows: [
      ...arrows,
      ...arrows.map((arrow) => ({ ...turned(arrow), degrees: arrow.degrees + 180 })),
    ],
    site: ({ side, pit }) => {
      const site = bottomSite(pit);
      if (side === "bottom") return site;
      const { hollow, target, count, hand } = site;
      return {
        hollow: turned(hollow),
        target: turned(target),
        count: turned(count),
        hand: turned(hand),
      };
    },
  };
}
