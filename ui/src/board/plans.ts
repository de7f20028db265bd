// The board's three shapes: rows between trays, columns between trays, and rows between end stores.

import type { Side } from "../generated/Side";
import type { Box, Point, Room } from "./geometry";
import { clamp } from "./maths";

export interface Plan {
  shape: "rows" | "columns" | "wide";
  width: number;
  height: number;
  /** The radius of the slab's corners. */
  corner: number;
  /** From one pit to the next. */
  pitch: number;
  pitWidth: number;
  pitHeight: number;
  /** The side of a count's stud, and the size of its digits. */
  countSize: number;
  countText: number;
  /** The size of the marks on a pit, which grow less than counts do. */
  markSize: number;
  /** The bottom player's. */
  store: Box;
  plate: Box;
  /** All that lies between the stores. */
  middle: Box;
  pit(side: Side, pit: number): Point;
  /** A step of one from a pit toward its count, which keeps away from its owner's finger. */
  towardCount(side: Side): Point;
}

export const LEAST_TARGET = 44;

/** A room too small for any board, as while a window is resized, still gets pits. */
const LEAST_DEPTH = 16;

/** Marks and plates grow with the player's text only so far, or no room would be left for stones. */
const MOST_MARK_SCALE = 1.35;

/** How much of its stud a count's digits take: as a rule, and once they are enlarged. */
const DIGITS = { usual: 0.66, most: 0.76 };

/** Enlarged text takes height from the board, so its counts grow from those of a whole phone's. */
const PHONE_COUNT_PX = 21;
const LARGE_PRINT_PX = 33;

function markScale({ textScale }: Room): number {
  return Math.min(textScale, MOST_MARK_SCALE);
}

/** Counts whose studs are `usual` in size, and may grow to `most` for larger text. */
function counts(
  room: Room,
  usual: number,
  most: number,
): Pick<Plan, "countSize" | "countText" | "markSize"> {
  const { textScale, largePrint } = room;
  const plain = Math.max(usual * DIGITS.usual, textScale > 1 ? PHONE_COUNT_PX : 0);
  const wanted = Math.max(plain * textScale, largePrint ? LARGE_PRINT_PX : 0);
  const countSize = Math.max(usual, Math.min(wanted / DIGITS.most, most));
  const countText = Math.min(wanted, countSize * DIGITS.most);
  return { countSize, countText, markSize: Math.min(countSize, usual * markScale(room)) };
}

/** How many places a pit lies from the middle of its row, in the bottom side's direction. */
function offset(side: Side, pit: number, pits: number): number {
  return (pit - (pits + 1) / 2) * (side === "bottom" ? 1 : -1);
}

type Ends = Pick<Plan, "width" | "height" | "corner" | "store" | "plate" | "middle">;

/** What both upright boards have at each end: a plate, and a tray to its right. */
function ends(room: Room, width: number, height: number, margin: number, tray: number): Ends {
  const inset = Math.max(margin, width * 0.035);
  const plateShare = tray < 60 ? 0.42 : 0.31 + (Math.min(room.textScale, 2) - 1) * 0.09;
  const plateWidth = width * plateShare;
  const trayWidth = width - plateWidth - inset * 1.9;
  const y = height - margin - tray / 2;
  const between = height - 2 * (margin + tray);
  return {
    width,
    height,
    corner: margin + tray * 0.46,
    store: { x: width - inset - trayWidth / 2, y, width: trayWidth, height: tray },
    plate: { x: inset * 0.7 + plateWidth / 2, y, width: plateWidth, height: tray },
    middle: { x: width / 2, y: height / 2, width: width - 2 * inset, height: between - 8 },
  };
}

/** Both rows run across, bowed into a ring where there is height to spare. */
function rows(room: Room, pits: number): Plan {
  const width = Math.min(room.width, Math.max(room.height * 1.2, 400), Math.max(pits, 4) * 130);
  const height = Math.min(room.height, width * 1.66);
  const pitch = (width - 2 * clamp((width - LEAST_TARGET * pits) / 2, 0, width * 0.022)) / pits;
  const margin = clamp(height * 0.04 - 6, 3, 30);
  const gap = clamp(height * 0.036 - 5, 2, 28);
  const tray = Math.max(LEAST_TARGET, height * 0.172 * room.textScale ** 0.3);
  const usual = Math.min(clamp(height * 0.048, 20, 46), pitch * 0.72);
  const sizes = counts(room, usual, Math.min(pitch * 0.94, height * 0.17 - 27));
  const { countSize } = sizes;
  const edge = margin + tray + gap;
  const depth = Math.max((height - 2 * edge - gap * 1.2) / 2 - countSize, LEAST_DEPTH);
  const pitWidth = Math.min(pitch * 0.925, depth * 1.3);
  const pitHeight = Math.min(depth, Math.max(pitWidth * 1.9, depth - 22), pitWidth * 2.1);
  const bow = depth - pitHeight;
  const topCountsAbove = !room.faceToFace;
  return {
    ...ends(room, width, height, margin, tray),
    shape: "rows",
    pitch,
    pitWidth,
    pitHeight,
    ...sizes,
    pit: (side, pit) => {
      const along = offset(side, pit, pits);
      const fromEdge = edge + pitHeight / 2 + bow * (along / Math.max(1, (pits - 1) / 2)) ** 2;
      const y = side === "bottom" ? height - fromEdge : fromEdge + (topCountsAbove ? countSize : 0);
      return { x: width / 2 + along * pitch, y };
    },
    towardCount: (side) => ({ x: 0, y: side === "bottom" || topCountsAbove ? -1 : 1 }),
  };
}

/** The board on end: the bottom side runs down the left, and the top side up the right. */
function columns(room: Room, pits: number): Plan {
  const width = Math.min(room.width, Math.max(room.height * 0.66, 340));
  const height = Math.min(room.height, width * 1.85);
  const margin = clamp(height * 0.04 - 10, 4, 28);
  const gap = margin * 0.4;
  const forTrays = height / 2 - margin - gap - (pits * LEAST_TARGET) / 2 - 0.01;
  const tray = Math.max(LEAST_TARGET, Math.min(height * 0.145 * room.textScale ** 0.3, forTrays));
  const pitch = (height - 2 * (margin + tray + gap)) / pits;
  const pitHeight = Math.min(pitch * 0.9, width * 0.29);
  const sizes = counts(
    room,
    Math.min(clamp(pitch * 0.46, 24, width * 0.09), pitch * 0.8),
    pitch * 0.96,
  );
  const { countSize } = sizes;
  const aisle = width * 0.05;
  const pitWidth = Math.min(width * 0.455 - countSize - aisle / 2, pitHeight * 2.2);
  return {
    ...ends(room, width, height, margin, tray),
    shape: "columns",
    pitch,
    pitWidth,
    pitHeight,
    ...sizes,
    pit: (side, pit) => ({
      x: width / 2 + ((side === "bottom" ? -1 : 1) * (aisle + pitWidth)) / 2,
      y: height / 2 + offset(side, pit, pits) * pitch,
    }),
    towardCount: (side) => ({ x: side === "bottom" ? -1 : 1, y: 0 }),
  };
}

/** How many pits wide each end of a wide board is. */
const END_PITCHES = 1.5;

/** The stores stand at the ends, each with its plate on its owner's side. */
function wide(room: Room, pits: number): Plan {
  const { miniature } = room;
  const units = pits + 2 * (miniature ? 1.25 : END_PITCHES);
  const natural = Math.min(room.width / units, room.height / 2.7, 150);
  const pitch = miniature ? natural : Math.max(natural, LEAST_TARGET);
  const width = Math.min(room.width, pitch * units);
  const height = Math.min(room.height, pitch * 4.1);
  const end = (width - pitch * pits) / 2;
  const margin = clamp(height * 0.065 - 3, 3, 34);
  const usual = Math.min(clamp(height * 0.092, 18, 46), pitch * 0.72);
  const sizes = counts(room, usual, Math.min(pitch * 0.94, height * 0.17));
  const { countSize } = sizes;
  const depth = Math.max(height / 2 - margin * 1.3 - countSize, LEAST_DEPTH);
  const pitWidth = Math.min(pitch * 0.91, depth * 1.2);
  const pitHeight = Math.min(depth, pitWidth * 1.4);
  const inset = margin * 0.75 + (depth - pitHeight) / 2;
  const plate = miniature
    ? countSize * 1.3
    : clamp(height * 0.28 * markScale(room), 52, height * 0.42);
  const storeHeight = height - margin * 2.1 - plate;
  const x = width - end * 0.53;
  const topCountsAbove = !room.faceToFace;
  return {
    shape: "wide",
    width,
    height,
    corner: end * 0.44,
    pitch,
    pitWidth,
    pitHeight,
    ...sizes,
    store: { x, y: margin + storeHeight / 2, width: end * 0.74, height: storeHeight },
    plate: { x, y: height - margin * 0.7 - plate / 2, width: end * 0.88, height: plate },
    middle: { x: width / 2, y: height / 2, width: pitch * pits, height: height - margin },
    pit: (side, pit) => ({
      x: width / 2 + offset(side, pit, pits) * pitch,
      y:
        side === "bottom"
          ? height - inset - margin * 0.35 - pitHeight / 2
          : inset + pitHeight / 2 + (topCountsAbove ? countSize : margin * 0.35),
    }),
    towardCount: (side) => ({ x: 0, y: side === "bottom" || topCountsAbove ? -1 : 1 }),
  };
}

export function choosePlan(room: Room, pits: number): Plan {
  const fitsWide = room.width >= (pits + 2) * LEAST_TARGET;
  const isLow = room.height < 200 || room.width > Math.max(room.height * 1.2, 420);
  if (room.miniature || (fitsWide && isLow)) return wide(room, pits);
  const onEnd = room.columns ? columns(room, pits) : undefined;
  return onEnd && onEnd.pitch >= LEAST_TARGET ? onEnd : rows(room, pits);
}
