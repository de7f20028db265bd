import { expect, test } from "vitest";
import { layOut } from "./geometry";
import { allPlaces } from "./places";
import { reach, restingSpots } from "./scatter";

const ROOMS = [
  [312, 250],
  [312, 360],
  [374, 640],
  [490, 280],
  [746, 280],
  [1200, 560],
];

function* boards() {
  for (const [width, height] of ROOMS) {
    for (let pits = 1; pits <= 7; pits++) {
      yield {
        room: { width, height },
        pits,
        geometry: layOut({ width, height, textScale: 1 }, pits),
      };
    }
  }
}

test("every board fits its room, with targets of 44 px", () => {
  for (const { room, pits, geometry } of boards()) {
    expect(geometry.width).toBeLessThanOrEqual(room.width + 0.01);
    expect(geometry.height).toBeLessThanOrEqual(room.height);
    for (const place of allPlaces(pits)) {
      const { width, height } = geometry.site(place).target;
      expect(Math.min(width, height), `${pits} pits in ${room.width}`).toBeGreaterThanOrEqual(44);
    }
  }
});

test("pits face their opposites, and the bottom store is to the right", () => {
  for (const { pits, geometry } of boards()) {
    const x = (side, pit) => geometry.site({ side, pit }).hollow.x;
    expect(x("bottom", 1)).toBeCloseTo(x("top", pits));
    expect(x("bottom", null)).toBeGreaterThan(x("top", null));
  }
});

test("even 120 stones stay inside their hollow", () => {
  const geometry = layOut({ width: 374, height: 640, textScale: 1 }, 6);
  for (const pit of [1, null]) {
    const { hollow } = geometry.site({ side: "bottom", pit });
    const spots = restingSpots(hollow, geometry.stone, 1);
    for (let stone = 0; stone < 120; stone++) {
      const { x, y } = spots.next().value;
      const extent = reach(hollow, geometry.stone);
      expect(Math.abs(x) * extent.x).toBeLessThan((hollow.width - geometry.stone) / 2);
      expect(Math.abs(y) * extent.y).toBeLessThan((hollow.height - geometry.stone) / 2);
    }
  }
});
