// Where stones come to rest. The nth stone's spot never depends on how many follow it.

import type { Box, Point } from "./geometry";

/** For each stone's worth of room. More would pack tighter, and slow the start. */
const CANDIDATES = 26;
const HANDFUL_SPREAD = 0.44;

/** A small seeded generator, so that a board looks the same each time that it is drawn. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** How far from a hollow's middle a stone's own middle can lie. */
export function reach({ width, height }: Box, stone: number): Point {
  return { x: Math.max(1, width / 2 - stone * 0.56), y: Math.max(1, height / 2 - stone * 0.56) };
}

/** Points at which a stone lies wholly inside a hollow with round ends, nearest its middle first. */
function candidates(hollow: Box, stone: number, random: () => number): Point[] {
  const { x: reachX, y: reachY } = reach(hollow, stone);
  const radius = Math.min(reachX, reachY);
  const points: (Point & { distance: number })[] = [];
  const wanted = CANDIDATES * (1 + (4 * reachX * reachY) / stone ** 2);
  while (points.length < wanted) {
    const [x, y] = [(random() * 2 - 1) * reachX, (random() * 2 - 1) * reachY];
    const pastX = Math.max(0, Math.abs(x) - (reachX - radius));
    const pastY = Math.max(0, Math.abs(y) - (reachY - radius));
    // The very middle counts as far, or every pile would begin with the same centred stone.
    const distance = Math.abs(
      Math.sqrt((x * x) / reachX + (y * y) / reachY) * Math.sqrt(radius) - stone * 0.5,
    );
    if (pastX ** 2 + pastY ** 2 <= radius ** 2) points.push({ x, y, distance });
  }
  return points.sort((one, other) => one.distance - other.distance);
}

/**
 * Fills the hollow from the middle out, then heaps another layer on top, for ever. Spots are
 * shares of the `reach`, so that a pile keeps its shape when the board changes size.
 */
export function* restingSpots(hollow: Box, stone: number, seed: number): Generator<Point, never> {
  const random = seededRandom(seed);
  const extent = reach(hollow, stone);
  for (;;) {
    const layer: Point[] = [];
    for (const point of candidates(hollow, stone, random)) {
      if (layer.some(({ x, y }) => (x - point.x) ** 2 + (y - point.y) ** 2 < (stone * 0.9) ** 2))
        continue;
      layer.push(point);
      yield { x: point.x / extent.x, y: point.y / extent.y };
    }
  }
}

/** How wide a handful is with a margin round it, in stones. */
export function handfulWidth(stones: number): number {
  return 2 * HANDFUL_SPREAD * Math.sqrt(stones) + 1.3;
}

/** A stone's offset in a tight handful. */
export function handfulSpot(index: number, stone: number): Point {
  const goldenAngle = 2.39996;
  const distance = stone * HANDFUL_SPREAD * Math.sqrt(index + 0.3);
  return {
    x: Math.cos(index * goldenAngle) * distance,
    y: Math.sin(index * goldenAngle) * distance,
  };
}
