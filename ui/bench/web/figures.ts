import { loadavg } from "node:os";

export function summary(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const rank = (share: number) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  return { runs: times.length, median: rank(0.5), p95: rank(0.95), worst: rank(1) };
}

export function report(title: string, rows: object): void {
  console.log(`${title} (load ${loadavg()[0].toFixed(1)})`);
  console.table(rows);
}
