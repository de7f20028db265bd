// Timings in the app's own window, from a call in the page to its answer there.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, gameWith, saveWith, test } from "../../e2e/tauri/support/fixtures.ts";
import { seededRandom } from "../../src/board/maths.ts";
import { report, summary } from "../web/figures.ts";

test("how soon a search stops", async ({ installed }) => {
  // No engine finishes these boards, so each search is still running when it is stopped.
  const position = "8,8,8,8,8,8,8:0/8,8,8,8,8,8,8:0/b";
  const [wide, relay] = ["skip,standard,single", "skip,none,relay"].map(
    (rules) => gameWith({ position, rules }).line,
  );
  const solvable = gameWith({ position: "5,5,5,5,5,5:0/5,5,5,5,5,5:0/b" }).line;
  const app = await installed.launch();
  const random = seededRandom(1);
  let ticket = 1000;

  const stopAfter = (command: string, args: object, ms: number) => {
    ticket += 2;
    return app.driver.evaluate(
      async (command, args, ms, ticket) => {
        const send = (command, args, ticket) =>
          window.__TAURI_INTERNALS__.invoke(command, args, { headers: { ticket: `${ticket}` } });
        const search = send(command, args, ticket).catch((failure) => failure);
        await new Promise((wake) => setTimeout(wake, ms));
        const told = performance.now();
        send("stop_search", {}, ticket + 1);
        return { code: (await search).code, ms: performance.now() - told };
      },
      command,
      args,
      ms,
      ticket,
    );
  };
  const start = async (line: object) => ({
    revision: (await app.invoke("try_position", { line, level: "master" })).revision,
  });
  const computerToMove = async (line: object) => {
    const move = { ...(await start(line)), side: "bottom", pit: 1 };
    return { revision: (await app.invoke("make_move", move)).revision };
  };
  const searches = {
    "analysis, 60 stones": ["analyse", () => ({ line: solvable, deep: true })],
    "analysis, 112 stones": ["analyse", () => ({ line: wide, deep: true })],
    "analysis, relay sowing": ["analyse", () => ({ line: relay, deep: true })],
    review: ["review", () => ({ line: wide })],
    hint: ["hint", () => start(wide)],
    Master: ["ai_reply", () => computerToMove(wide)],
  } as const;

  const rows = {};
  for (const [name, [command, prepare]] of Object.entries(searches)) {
    const times: number[] = [];
    for (let run = 0; run < 25; run++) {
      // The very first stop finds the engine still setting itself up.
      const stop = await stopAfter(command, await prepare(), run === 0 ? 1 : random() * 300);
      expect(stop.code, name).toBe("stopped");
      times.push(stop.ms);
    }
    rows[name] = summary(times);
  }
  const idle = await app.driver.evaluate(async () => {
    const times: number[] = [];
    while (times.length < 25) {
      const told = performance.now();
      await window.__TAURI_INTERNALS__.invoke("stop_search");
      times.push(performance.now() - told);
    }
    return times;
  });
  rows["no search: the call alone"] = summary(idle);
  report("From a stop to the search's refusal, in ms; the aim is 20 at worst", rows);
});

test("how long a move's save takes, on the first day and after ten years", async ({
  installed,
}) => {
  const example = ["run", "--quiet", "--package=mancala-tests", "--example=ten-years"];
  const tenYears = JSON.parse(execFileSync("cargo", example, { encoding: "utf8" }));

  const rows = {};
  for (const [age, save] of Object.entries({
    "first day": saveWith(),
    "ten years": tenYears,
  })) {
    installed.store(save);
    const app = await installed.launch();
    const cpuBefore = installed.cpuMs();
    const times = await app.driver.evaluate(async () => {
      const { invoke } = window.__TAURI_INTERNALS__;
      const times: number[] = [];
      const setup = { mode: "classic", level: "easy", first: "bottom" };
      let { revision } = await invoke("new_game", { setup });
      while (times.length < 150) {
        const asked = performance.now();
        const moved = await invoke("make_move", { revision, side: "bottom", pit: 3 });
        times.push(performance.now() - asked);
        ({ revision } = await invoke("restart", { revision: moved.revision }));
      }
      return times;
    });
    // Each run saves twice: the move, and the restart that takes it back.
    const cpu = Number(((installed.cpuMs() - cpuBefore) / times.length / 2).toFixed(1));
    expect((await app.view()).notices).toEqual([]);
    await installed.kill();
    rows[age] = {
      bytes: statSync(join(installed.saveFolder, "save.json")).size,
      ...summary(times),
      cpu,
    };
  }
  report("A move with its save, in ms; the aim is under 10, or twice the first day", rows);
  expect(rows["ten years"].bytes).toBeLessThan(1_000_000);
});
