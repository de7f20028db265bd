import { expect, test } from "vitest";
import { messageFile, messageFiles } from "../../../tools/languages.js";
import { parseMessages, useMessages } from "../../locales";
import { weekdayOf, weeksOf } from "./calendar";

test("a month is laid out in whole weeks from the region's first weekday", () => {
  const ends = (month, weekStart = 1) => {
    const days = weeksOf(month, weekStart).flat();
    return [days[0], days.at(-1), days.length];
  };
  expect(ends("2027-01")).toEqual(["2026-12-28", "2027-01-31", 35]);
  expect(ends("2027-02")).toEqual(["2027-02-01", "2027-02-28", 28]);
  expect(ends("2028-02")).toEqual(["2028-01-31", "2028-03-05", 35]);
  expect(ends("2027-01", 7)).toEqual(["2026-12-27", "2027-02-06", 42]);
  expect(ends("2027-05", 6)).toEqual(["2027-05-01", "2027-06-04", 35]);
});

test("each language heads the columns with seven short names of its own", () => {
  const headings = (tag) => {
    useMessages(tag, parseMessages(tag, messageFile(tag).source), tag);
    return weeksOf("2027-01", 7)[0].map(weekdayOf).join(" ");
  };
  for (const { tag } of messageFiles()) expect(headings(tag)).toMatch(/^(\S{1,3} ){6}\S{1,3}$/);
  expect(headings("sw")).toBe("Jpl Jtt Jnn Jtn Alh Iju Jmo");
  expect(headings("en")).toBe("S M T W T F S");
});
