import { expect, test } from "vitest";
import { dailyText } from "./share";

const text = (stars, day) => dailyText({ number: 1380, stars, day }, 12).split("\n");

test("a shared date tells its number, stars, best result against the target, and help", () => {
  const day = { tries: 3, first: -4, best: 8, bestTry: 2, firstHelp: { undo: true, hint: false } };
  expect(text(2, day)).toEqual([
    "Mancala Daily #1380 ★★☆",
    "I won by 8 in 2 tries. Target: win by 12.",
    "No undo, no hints.",
  ]);
  expect(text(3, { ...day, best: 12, bestHelp: { undo: true, hint: true } })).toEqual([
    "Mancala Daily #1380 ★★★",
    "I won by 12 in 2 tries. Target: win by 12.",
    "With undo and hints.",
  ]);
});

test("a first try that stays the best, a day of release 1 and a date not played", () => {
  expect(text(1, { tries: 3, first: -4, best: -4 })[1]).toMatch(/^I lost by 4 on my first try\./);
  expect(text(1, { tries: 3, first: -4, best: 0 })[1]).toMatch(/^I drew in 3 tries\./);
  expect(text(0, null)).toEqual(["Mancala Daily #1380", "Can you win by 12?"]);
});

test("a first try that was lost, undone and won is not told as a win on the first try", () => {
  const day = { tries: 1, first: -2, best: 6, bestTry: 1, bestHelp: { undo: true, hint: false } };
  expect(text(2, day).slice(1)).toEqual([
    "First try: Lost by 2. Best: Won by 6. Target: win by 12.",
    "With undo.",
  ]);
});

test("a helped first try that a later one equalled unaided is told as the later one", () => {
  const day = { tries: 2, first: 6, best: 6, bestTry: 2, firstHelp: { undo: true, hint: false } };
  expect(text(2, day)[1]).toMatch(/^I won by 6 in 2 tries\./);
});

test("a date before number 1 is named by its date", () => {
  const daily = { number: null, date: "2020-01-01", stars: 0, day: null };
  expect(dailyText(daily, 12)).toMatch(/^Mancala [^#]*2020\n/);
});
