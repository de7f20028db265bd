// Where stones come to rest. The nth stone's spot never depends on how many follow it.

import type { Box, Point } from "./geometry";

const CANDIDATES = 700;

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

/** Points at which a stone lies wholly inside a hollow with round ends, nearest its middle first. */
function candidates(hollow: Box, stone: number, random: () => number): Point[] {
  const reachX = Math.max(1, hollow.width / 2 - stone * 0.56);
  const reachY = Math.max(1, hollow.height / 2 - stone * 0.56);
  const radius = Math.min(reachX, reachY);
  const points: (Point & { distance: number })[] = [];
  while (points.length < CANDIDATES) {
    const [x, y] = [(random() * 2 - 1) * reachX, (random() * 2 - 1) * reachY];
    const pastX = Math.max(0, Math.abs(x) - (reachX - radius));
    const pastY = Math.max(0, Math.abs(y) - (reachY - radius));
    // The very middle counts as far, or every pile would begin with the same centred stone.
    const distance = Math.abs(
      Math.sqrt((x * x) / reachX + (y * y) / reachY) * Math.sqrt(radius) - stone * 0.5,
    );
    if (Math.hypot(pastX, pastY) <= radius) points.push({ x, y, distance });
  }
  return points.sort((one, other) => one.distance - other.distance);
}

/** Fills the hollow from the middle out, then heaps another layer on top, for ever. */
export function* restingSpots(hollow: Box, stone: number, seed: number): Generator<Point, never> {
  const random = seededRandom(seed);
  for (;;) {
    const layer: Point[] = [];
    for (const point of candidates(hollow, stone, random)) {
      if (layer.some(({ x, y }) => (x - point.x) ** 2 + (y - point.y) ** 2 < (stone * 0.9) ** 2))
        continue;
      layer.push(point);
      yield { x: hollow.x + point.x, y: hollow.y + point.y };
    }
  }
}

/** A stone's offset in a tight handful. */
export function handfulSpot(index: number, stone: number): Point {
  const goldenAngle = 2.39996;
  const reach = stone * 0.44 * Math.sqrt(index + 0.3);
  return { x: Math.cos(index * goldenAngle) * reach, y: Math.sin(index * goldenAngle) * reach };
}
