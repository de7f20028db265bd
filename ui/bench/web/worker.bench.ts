// Timings of the WebAssembly session and engine, from a call in the page to its answer there.

import { execFileSync } from "node:child_process";
import { expect, gameWith, saveWith, test } from "../../e2e/support/fixtures.ts";
import { launchProfile } from "../../e2e/support/profile.ts";
import { knownValues, mangalaValues } from "../../e2e/support/vectors.ts";
import { startBareWorker } from "../../e2e/support/worker.ts";
import { report, summary } from "./figures.ts";

/** The date with the most nodes in `./dev bench daily`. */
const COSTLIEST_TARGET = "2028-02-09";

async function start(page, site) {
  await startBareWorker(page, site);
  await page.evaluate(() => {
    globalThis.timed = async (command, args) => {
      const start = performance.now();
      return { reply: await call(command, args), ms: performance.now() - start };
    };
    return call("get_view");
  });
}

const figures = (runs) => ({
  ...summary(runs.map(({ ms }) => ms)),
  "exact within 1 s": runs.filter(({ ms, exact }) => exact && ms <= 1000).length,
});

test.beforeEach(({ page, site }) => start(page, site));

test("how soon a search stops", async ({ page }) => {
  const rows = {};
  // No engine finishes these boards, so each search is still running when it is stopped.
  for (const [position, rules] of [
    ["6,6,6,6,6,6:0/6,6,6,6,6,6:0/b", "skip,standard,single"],
    ["8,8,8,8,8,8,8:0/8,8,8,8,8,8,8:0/b", "skip,standard,single"],
    ["8,8,8,8,8,8,8:0/8,8,8,8,8,8,8:0/b", "skip,none,relay"],
  ]) {
    const times = await page.evaluate(async (line) => {
      const times = [];
      for (let run = 0; run < 50; run++) {
        const search = call("analyse", { line, deep: true }).catch(({ code }) => code);
        await new Promise((wake) => setTimeout(wake, (run * 37) % 300));
        const told = performance.now();
        stop();
        if ((await search) !== "stopped") throw new Error("the search ended by itself");
        times.push(performance.now() - told);
      }
      return times;
    }, gameWith({ position, rules }).line);
    rows[`${position.split(":")[0]} ${rules}`] = summary(times);
  }
  report("Milliseconds from a stop to its answer", rows);
});

test("Daily's targets", async ({ page }) => {
  const times = await page.evaluate(async (costliest) => {
    const year = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2026, 0, day + 1)));
    const times = [];
    for (const date of [costliest, ...year.map((day) => day.toISOString().slice(0, 10))]) {
      const start = performance.now();
      await call("find_target", { date }, "2036-01-01");
      times.push(performance.now() - start);
    }
    return times;
  }, COSTLIEST_TARGET);
  report("Milliseconds to find and save a target", {
    "each date of 2026": summary(times.slice(1)),
    "the costliest of ten years": summary(times.slice(0, 1)),
  });
});

test("hints and analysis of the reference positions", async ({ page, site }) => {
  const rows = { "hint, to 32 stones": [], "hint, 33 to 40": [], "every pit, to 32 stones": [] };
  for (const { stones, position, margins, best } of knownValues) {
    const { line } = gameWith({ position });
    const { ms, reply } = await page.evaluate(async (line) => {
      const { revision } = await call("try_position", { line, level: null });
      return timed("hint", { revision });
    }, line);
    const { exact, margin } = reply.verdict;
    if (exact) expect([margin, margins[reply.pit - 1]], position).toEqual([best, best]);
    rows[stones <= 32 ? "hint, to 32 stones" : "hint, 33 to 40"].push({ ms, exact });
  }
  // A new worker, so that these searches gain nothing from the hints' tables.
  await start(page, site);
  for (const { position, margins } of knownValues.filter(({ stones }) => stones <= 32)) {
    const { line } = gameWith({ position });
    const { ms, reply } = await page.evaluate(
      (line) => timed("analyse", { line, deep: true }),
      line,
    );
    const { exact } = reply.verdict;
    const found = reply.pits.map(({ verdict }) => verdict.margin);
    if (exact) expect(found, position).toEqual(margins.filter((margin) => margin !== null));
    rows["every pit, to 32 stones"].push({ ms, exact });
  }
  report("Milliseconds", Object.fromEntries(Object.entries(rows).map(([k, v]) => [k, figures(v)])));
});

test("every pit of Mangala's reference positions", async ({ page, site }) => {
  const runs = [];
  for (const { position, margins } of mangalaValues.filter(({ stones }) => stones <= 26)) {
    // A new worker, with nothing in its tables.
    await start(page, site);
    const { ms, reply } = await page.evaluate(
      (line) => timed("analyse", { line, deep: true }),
      gameWith({ position, rules: "mangala" }).line,
    );
    const exact = reply.pits.every(({ verdict }) => verdict.exact);
    const found = reply.pits.map(({ verdict }) => verdict.margin);
    if (exact) expect(found, position).toEqual(margins.filter((margin) => margin !== null));
    runs.push({ ms, exact });
  }
  report("Milliseconds", { "Mangala, every pit, to 26 stones": figures(runs) });
});

test("the best turn from Avalanche's start", async ({ page, site }) => {
  const { line } = gameWith({ rules: "refill,none,relay" });
  const runs = [];
  for (let run = 0; run < 10; run++) {
    // A new worker, with nothing in its tables.
    await start(page, site);
    const { ms, reply } = await page.evaluate(async (line) => {
      const { id } = await call("open_analysis", { line });
      return timed("best_turn", { id, deep: false });
    }, line);
    runs.push({ ms, stored: reply.stored, exact: reply.verdict.exact });
  }
  report("Milliseconds", {
    "best turn": {
      ...summary(runs.map(({ ms }) => ms)),
      "fewest stones stored": Math.min(...runs.map(({ stored }) => stored)),
      proven: runs.filter(({ exact }) => exact).length,
    },
  });
});

test("Master's sowings and the review of whole Classic games", async ({ page }) => {
  const [reviews, sowings, unproven] = [[], [], []];
  for (const level of ["easy", "easy", "medium", "medium", "hard", "hard", "master"]) {
    const game = await page.evaluate(async (level) => {
      const setup = { mode: "classic", level, first: "bottom" };
      let { revision, view } = await call("new_game", { setup });
      const sowings = [];
      while (!view.result) {
        // A casual player: an extra turn or a capture if there is one.
        const { moves } = view.board;
        const move =
          moves.findLast((m) => m.extraTurn || m.capture) ?? moves[revision % moves.length];
        const args = { revision, ...move?.from };
        const { reply, ms } = await timed(view.thinking ? "ai_reply" : "make_move", args);
        if (view.thinking && level === "master") sowings.push(ms);
        ({ revision, view } = reply);
      }
      const start = performance.now();
      let review = {};
      while (!review.complete) review = await call("review", { line: view.line });
      const ms = performance.now() - start;
      const { boards } = await call("study", { line: view.line });
      const inPlay = ({ bottom, top }) => 48 - bottom.store - top.store;
      const open = boards.filter(
        (board, ply) => inPlay(board) <= 32 && !review.verdicts[ply].exact,
      );
      return { ms, sowings, unproven: open.map((board) => board.position) };
    }, level);
    reviews.push(game.ms);
    sowings.push(...game.sowings);
    unproven.push(...game.unproven);
  }
  report("Milliseconds", { review: summary(reviews), "Master's sowing": summary(sowings) });
  console.log(`Positions of up to 32 stones that a review left unproven: ${unproven.length}`);
});

for (const rules of ["skip,standard,single", "mangala"]) {
  test(`Master's sowings at the book's edge: ${rules}`, async ({ page }) => {
    const example = ["run", "--quiet", "--package=mancala-engine", "--example=book-edge"];
    const positions = execFileSync("cargo", [...example, "10000", rules], { encoding: "utf8" })
      .trim()
      .split("\n");
    const saves = positions.map((position) => {
      const games = { practice: gameWith({ position, rules, level: "master" }) };
      return JSON.stringify(saveWith({ mode: "practice", games }));
    });
    const times = await page.evaluate(async (saves) => {
      const times = [];
      for (const text of saves) {
        const { revision } = await call("import_save", { text });
        times.push((await timed("ai_reply", { revision })).ms);
      }
      return times;
    }, saves);
    const within = times.filter((ms) => ms < 1000).length;
    report("Milliseconds", { "Master at the edge": { ...summary(times), "under 1 s": within } });
    console.log(`The slowest: ${positions[times.indexOf(Math.max(...times))]}`);
  });
}

test("a move with its save, on the first day and after ten years", async ({ site }, info) => {
  // A private window would keep the save in memory.
  const { context, page } = await launchProfile(info.outputPath("profile"));
  await start(page, site);
  const example = ["run", "--quiet", "--package=mancala-tests", "--example=ten-years"];
  const tenYears = execFileSync("cargo", example, { encoding: "utf8" });
  const moves = () =>
    page.evaluate(async () => {
      const times = [];
      while (times.length < 200) {
        const { revision } = await call("new_game", { setup: { mode: "twoPlayers" } });
        times.push((await timed("make_move", { revision, side: "bottom", pit: 3 })).ms);
      }
      return times;
    });
  const firstDay = summary(await moves());
  await page.evaluate((text) => call("import_save", { text }), tenYears);
  report("Milliseconds", { "first day": firstDay, "ten years": summary(await moves()) });
  await context.close();
});
