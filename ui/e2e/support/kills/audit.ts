// Checks what the app reopens on after a kill, against what the player had been shown.

import { isDeepStrictEqual } from "node:util";
import { expect } from "@playwright/test";
import { type Sight, settled } from "./player.ts";
import type { Running } from "./shell.ts";

const TALLIED_BY_LEVEL = ["classic", "quick", "avalanche", "oware", "mangala"];

export type Snapshot = Awaited<ReturnType<typeof snapshot>>;

/** The screen once it has settled, and all that the session then holds. */
export async function snapshot(app: Running, screen: string) {
  const sight = await settled(app, screen);
  const { view } = await app.call("get_view");
  expect(view.notices).toEqual([]);
  expect(view.thinking, "the computer has gone on").toBe(false);
  return { sight, view, save: JSON.parse(await app.call("export_save")) };
}

/** Gives the number of games that were finished in between. */
export async function expectGamesKept(app: Running, old: Snapshot, seen: Sight[], now: Snapshot) {
  const { mode } = old.save;
  const others = ({ games, recent: _, records: __, links: ___, targets: ____, ...rest }) => ({
    ...rest,
    games: { ...games, [mode]: null },
  });
  expect(others(now.save), "the rest of the save").toEqual(others(old.save));
  expect(now.sight.position).toBe(now.view.board.position);

  const finished = addedTo(old.save.recent, now.save.recent).map(({ line }) => line);
  const lines = [
    ...(isCounted(old) ? [old.view.line] : []),
    ...finished,
    ...(isCounted(now) ? [] : [now.view.line]),
  ];
  // Were a game counted twice or never, these would begin or end with another game.
  expect(lines[0].moves.slice(0, old.view.line.moves.length)).toBe(old.view.line.moves);
  expect(lines.at(-1)).toEqual(now.view.line);
  const hasTally = [...TALLIED_BY_LEVEL, "daily"].includes(mode);
  expect(tallied(now) - tallied(old), "games counted").toBe(hasTally ? finished.length : 0);

  // The session replays each line by the rules, and refuses one that is not legal.
  const trail: string[] = [];
  for (const line of lines) {
    const { boards } = await app.call("study", { line });
    trail.push(...boards.map((board) => board.position));
  }
  let at = old.view.line.moves.length;
  for (const { position } of seen) {
    at = trail.indexOf(position, at);
    expect(at, `${position} was shown, and is in the save`).not.toBe(-1);
  }
  if (seen.at(-1).send === "Send again" && at === trail.length - 1)
    expect(now.sight.send, "a turn that was shown as sent").toBe("Send again");
  return finished.length;
}

/** Gives the number of puzzles that were finished in between. */
export function expectPuzzlesKept(old: Snapshot, seen: Sight[], now: Snapshot) {
  const others = ({ puzzles: _, targets: __, ...rest }) => rest;
  expect(others(now.save), "the rest of the save").toEqual(others(old.save));

  // A wrong pit's board is shown too, but only while the page is busy.
  const steps = [old.sight, ...seen.filter(({ busy }) => !busy), now.sight].filter(
    (sight, index, all) => sight.position !== all[index - 1]?.position,
  );
  const solved = steps.slice(1).filter(({ isSolved }) => isSolved).length;
  const finished = now.save.puzzles.current.finished - old.save.puzzles.current.finished;
  expect(finished, "puzzles counted").toBe(solved);
  const passed = steps.slice(0, -1).filter(({ isSolved }) => !isSolved);
  expect(passed.map(({ position }) => position)).not.toContain(now.sight.position);
  expect(now.save.puzzles.solved).toEqual(expect.arrayContaining(old.save.puzzles.solved));
  return finished;
}

/** By link, the last turn can be taken back until it is sent. */
const isCounted = ({ view }: Snapshot) => view.result && view.byLink.onBoard?.status !== "toSend";

function tallied({ save: { records } }: Snapshot) {
  const byLevel = TALLIED_BY_LEVEL.flatMap((preset) => Object.values(records[preset] ?? {}));
  const tallies = [...byLevel, records.daily.tally];
  return tallies.reduce((sum, { wins, losses, draws }) => sum + wins + losses + draws, 0);
}

/** What was appended to a list that drops its oldest entries. */
function addedTo(old, now) {
  let kept = Math.min(old.length, now.length);
  while (!isDeepStrictEqual(now.slice(0, kept), old.slice(old.length - kept))) kept--;
  expect(kept, "finished games kept").toBeGreaterThanOrEqual(Math.min(old.length, 40));
  return now.slice(kept);
}
