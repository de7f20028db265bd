import { expect, test } from "vitest";
import { timeLeft } from "./clock";

test("the countdown rounds up to the minute, and leaves out a zero", () => {
  const times = [1, 60_001, 3_600_000, 3_600_001].map(timeLeft);
  expect(times).toEqual(["1 min", "2 min", "1 h", "1 h 1 min"]);
});
