import { expect, test } from "vitest";
import { layOut } from "./geometry";
import { allPlaces, SIDES } from "./places";
import { reach, restingSpots } from "./scatter";

/** What the page leaves for the board at 390x844. */
const PHONE = { width: 378, height: 650, textScale: 1 };

const ROOMS = [
  [312, 232],
  [312, 400],
  [352, 256],
  [403, 196],
  [378, 480],
  [378, 650],
  [490, 280],
  [746, 320],
  [740, 960],
  [1200, 560],
];

const WAYS = [
  {},
  { columns: true },
  { faceToFace: true },
  { textScale: 2 },
  { columns: true, largePrint: true, textScale: 1.25 },
];

function* boards() {
  for (const [width, height] of ROOMS) {
    for (const way of WAYS) {
      for (let pits = 1; pits <= 7; pits++) {
        const room = { width, height, textScale: 1, ...way };
        yield { room, pits, geometry: layOut(room, pits), name: JSON.stringify({ ...room, pits }) };
      }
    }
  }
}

const overlap = (one, other) =>
  Math.min(
    (one.width + other.width) / 2 - Math.abs(one.x - other.x),
    (one.height + other.height) / 2 - Math.abs(one.y - other.y),
  );

function pile(geometry, place, seed, stones) {
  const { bowl } = geometry.site(place);
  const spots = restingSpots(bowl, geometry.stone, seed);
  const extent = reach(bowl, geometry.stone);
  return Array.from({ length: stones }, () => {
    const { x, y } = spots.next().value;
    return { x: x * extent.x, y: y * extent.y };
  });
}

test("every board fits its room, with targets of 44 px", () => {
  const faults = [...boards()].filter(
    ({ room, pits, geometry }) =>
      geometry.width > room.width + 0.01 ||
      geometry.height > room.height + 0.01 ||
      allPlaces(pits)
        .map((place) => geometry.site(place).target)
        .some(({ width, height }) => Math.min(width, height) < 43.99),
  );
  expect(faults.map(({ name }) => name)).toEqual([]);
});

test("bowls, counts and plates lie on the slab and apart, and a result covers no store", () => {
  const faults = [...boards()].filter(({ pits, geometry }) => {
    const { width, height, countSize, middle } = geometry;
    const sites = allPlaces(pits).map((place) => ({ ...geometry.site(place), ...place }));
    const counts = sites.filter(({ pit }) => pit !== null).map(({ count }) => count);
    const plates = SIDES.map(geometry.plate);
    const stores = sites.filter(({ pit }) => pit === null).map(({ bowl }) => bowl);
    const boxes = [
      ...sites.map(({ bowl }) => bowl),
      ...counts.map((count) => ({ ...count, width: countSize, height: countSize })),
      ...plates,
    ];
    const isOff = (box) =>
      Math.abs(box.x - width / 2) > (width - box.width) / 2 ||
      Math.abs(box.y - height / 2) > (height - box.height) / 2;
    return (
      boxes.some(isOff) ||
      boxes.some((one, index) =>
        boxes.slice(0, index).some((other) => overlap(one, other) > 0.01),
      ) ||
      [...plates, ...stores].some((box) => overlap(box, middle) > 0)
    );
  });
  expect(faults.map(({ name }) => name)).toEqual([]);
});

test("in a room that is far too small, every bowl still has a size", () => {
  for (const width of [120, 352, 403]) {
    for (const way of [...WAYS, { miniature: true }]) {
      const { site } = layOut({ width, height: 90, textScale: 1, ...way }, 7);
      const sizes = allPlaces(7).flatMap((place) => [
        site(place).bowl.width,
        site(place).bowl.height,
      ]);
      expect(Math.min(...sizes)).toBeGreaterThan(5);
    }
  }
});

test("pits face their opposites, and the bottom store is to the right", () => {
  for (const { pits, geometry } of boards()) {
    const bowl = (side, pit) => geometry.site({ side, pit }).bowl;
    const along = geometry.shape === "columns" ? "y" : "x";
    expect(bowl("bottom", 1)[along]).toBeCloseTo(bowl("top", pits)[along]);
    expect(bowl("bottom", null).x).toBeGreaterThan(bowl("top", null).x);
  }
});

test("on end, the bottom side runs down the left to its store", () => {
  const { shape, site } = layOut({ ...PHONE, columns: true }, 6);
  const bowl = (side, pit) => site({ side, pit }).bowl;
  expect(shape).toBe("columns");
  expect(bowl("bottom", 1).x).toBeLessThan(bowl("top", 6).x);
  expect(bowl("bottom", 1).y).toBeLessThan(bowl("bottom", 6).y);
  expect(bowl("bottom", 6).y).toBeLessThan(bowl("bottom", null).y);
});

test("five stones lie side by side in any pit, so that they can be counted", () => {
  for (const room of [PHONE, { ...PHONE, columns: true }, { ...PHONE, width: 746, height: 320 }]) {
    const geometry = layOut(room, 6);
    allPlaces(6).forEach((place, seed) => {
      const stones = pile(geometry, place, seed, 5);
      const distances = stones.flatMap((one, index) =>
        stones.slice(0, index).map((other) => Math.hypot(one.x - other.x, one.y - other.y)),
      );
      expect(Math.min(...distances), geometry.shape).toBeGreaterThan(geometry.stone * 0.9);
    });
  }
});

test("even 120 stones stay inside their bowl", () => {
  const geometry = layOut(PHONE, 6);
  for (const pit of [1, null]) {
    const { bowl } = geometry.site({ side: "bottom", pit });
    for (const { x, y } of pile(geometry, { side: "bottom", pit }, 1, 120)) {
      expect(Math.abs(x)).toBeLessThan((bowl.width - geometry.stone) / 2);
      expect(Math.abs(y)).toBeLessThan((bowl.height - geometry.stone) / 2);
    }
  }
});
