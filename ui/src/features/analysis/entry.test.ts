import { expect, test } from "vitest";
import { RULE_SETS } from "../../generated/constants";
import { countsOf, erase, litPlace, pointAt, pressCount, totalStones } from "./entry";

const side = { pits: [9, 9, 9, 9, 9, 9, 9], store: 0 };
const START = {
  position: { pits: 2, bottom: side, top: side, turn: "bottom", rules: RULE_SETS.classic },
  caret: { place: 0, tens: 0 },
};
const type = (keys, from = START) => keys.reduce(pressCount, from);
const counts = ({ position }) =>
  Object.values(countsOf(position)).flatMap(({ pits, store }) => [...pits, store]);

test("counts go round in sowing order, and tens wait for their digit", () => {
  const entry = type([1, 0, 20, 10, 4, 10, 0, 5, 7]);
  expect(counts(entry)).toEqual([1, 0, 34, 10, 5, 7]);
  expect([totalStones(entry.position), litPlace(entry)]).toEqual([57, undefined]);
  expect(type([3], entry)).toBe(entry);
});

test("tens stay in their pit when another is picked, and stop at the limit", () => {
  expect(counts(type([2], pointAt(type([10]), { side: "top", pit: 2 })))).toEqual([
    10, 9, 0, 9, 2, 0,
  ]);
  const full = type(Array(6).fill(20));
  expect([counts(full)[0], type([1], full)]).toEqual([120, full]);
});

test("erasing takes back unfinished tens, then one count at a time", () => {
  const once = erase(type([1, 2, 10]));
  expect([counts(once), litPlace(once).pit]).toEqual([[1, 2, 0, 9, 9, 0], null]);
  expect(counts(type([6], erase(once)))).toEqual([1, 6, 0, 9, 9, 0]);
  expect(litPlace(erase(erase(erase(once))))).toEqual({ side: "bottom", pit: 1 });
});

test("erasing empties a pit that was picked, and then goes back", () => {
  const once = erase(pointAt(START, { side: "top", pit: 2 }));
  expect([counts(once), litPlace(once).pit]).toEqual([[9, 9, 0, 9, 0, 0], 2]);
  expect(counts(erase(once))).toEqual([9, 9, 0, 0, 0, 0]);
});
