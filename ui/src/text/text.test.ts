import { expect, test } from "vitest";
import { text } from ".";

const hint = (margin, exact) =>
  text.hintSentence({
    pit: 3,
    reason: { kind: "captures", stones: 1 },
    verdict: { margin, exact },
  });

test("a hint claims best play only when it is proven", () => {
  expect(hint(6, true)).toBe("Pit 3 captures 1 stone. It wins by 6 with best play.");
  expect(hint(0, true)).toContain("It draws with best play.");
  expect(hint(-2, true)).toContain("It loses by 2 with best play.");
  expect(hint(6, false)).toBe("Pit 3 captures 1 stone. An estimate: about 6 ahead.");
});

test("a shared daily result tells what help each margin had", () => {
  const day = { tries: 3, first: -4, best: 0, bestHelp: { undo: true, hint: true } };
  expect(text.dailyShare("2027-01-15", day).split("\n")).toEqual([
    "Mancala Daily 2027-01-15",
    "First try: −4 (no undo)",
    "Best: ±0 in 3 tries (with undo, with hints)",
  ]);
});

test("the countdown rounds up to the minute", () => {
  expect([1, 60_001, 3_600_000].map(text.countdown)).toEqual(["1 min", "2 min", "1 h 0 min"]);
});
