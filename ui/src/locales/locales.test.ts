import { expect, test } from "vitest";
import { parseMessages, sentences, t, useMessages } from ".";
import { firstWeekday, formatFor, list, shortDate, signed } from "./format";
import { closestTag } from "./language";

test.each([
  [["de-AT", "en"], "de"],
  [["pt-PT"], "pt-BR"],
  [["zh-CN"], "zh-Hans"],
  [["ja-JP", "DE", "en"], "de"],
  [["en-US@posix", "de"], "en"],
  [["ja"], "en"],
  [[], "en"],
])("a system with the languages %j gets %s", (wanted, tag) => {
  expect(closestTag(wanted, ["de", "en", "pt-BR", "zh-Hans"])).toBe(tag);
});

test.each([
  ["en", "en-US", 7, "Jan 15, 2027"],
  ["en", "en-GB", 1, "15 Jan 2027"],
  ["de", "en", 1, "15. Jan. 2027"],
  ["ar", "ar-EG", 6, "15 يناير 2027"],
  ["ar", "ar-SA", 7, "15 يناير 2027"],
])("%s on a system in %s has its own week and dates", (tag, system, weekday, date) => {
  formatFor(tag, system);
  expect([firstWeekday(), shortDate("2027-01-15")]).toEqual([weekday, date]);
});

test("signs, lists and sentences are the language's own", () => {
  formatFor("en", "en-US");
  expect([6, -6, 0, -0].map(signed)).toEqual(["+6", "−6", "0", "0"]);
  expect(list([1, 2, 3])).toBe("1, 2, 3");
  formatFor("ar", "ar-EG");
  expect(signed(-6)).toBe("\u200e−6");
  formatFor("zh-Hans", "zh-CN");
  expect(list([1, 2, 3])).toBe("1、2、3");
  expect(sentences("好。", false, "Go.", "On.")).toBe("好。Go. On.");
});

test("a name keeps its own direction, and text of one direction gets no marks", () => {
  const source = "languageName = English\nnamesake-top = { $name } (2)";
  useMessages("en", parseMessages("en", source), "en");
  expect(t("namesake-top", { name: "Ada" })).toBe("Ada (2)");
  expect(t("namesake-top", { name: "ليلى" })).toBe("\u2068ليلى\u2069 (2)");
  expect(() => parseMessages("en", "<!doctype html><title>Sign in</title>")).toThrow("no messages");
});
