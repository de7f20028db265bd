// The reference tables that the native tests use too.

import { readFileSync } from "node:fs";

function rows(path: string) {
  const lines = readFileSync(new URL(`../../../tests/${path}`, import.meta.url), "utf8").split(
    "\n",
  );
  return lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split("\t"));
}

export const dailyGames = rows("fixtures/daily.tsv");

export const dailyTargets = rows("fixtures/targets.tsv");

export function targetOf(date: string) {
  const [, target, moves] = dailyTargets.find((row) => row[0] === date);
  return { target: Number(target), moves };
}

/** `margins` are for the side to move, after each pit; null for an empty one. */
function values(path: string) {
  return rows(path).map(([stones, position, each]) => {
    const margins = each.split(",").map((margin) => (margin === "x" ? null : Number(margin)));
    const best = Math.max(...margins.filter((margin) => margin !== null));
    return { stones: Number(stones), position, margins, best };
  });
}

export const knownValues = values("vectors/values.tsv");

export const mangalaValues = values("vectors/mangala-values.tsv");
