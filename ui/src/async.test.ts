import { expect, test } from "vitest";
import { Latest, oneAtATime, pause, queue } from "./async";

test("a job waits for the one before, even if that fails", async () => {
  const [inOrder, { promise, reject }, started] = [queue(), deferred(), []];
  const first = inOrder(() => promise);
  const second = inOrder(async () => started.push("second"));
  await pause(0, new Latest().signal);
  expect(started).toEqual([]);
  reject(new Error("refused"));
  await expect(first).rejects.toThrow("refused");
  expect(await second).toBe(1);
});

test("the next task ends the last one's pause", async () => {
  const tasks = new Latest();
  const first = tasks.next();
  const paused = pause(1e6, first);
  const second = tasks.next();
  expect([await paused, await pause(1e6, first), await pause(0, second)]).toEqual([
    false,
    false,
    true,
  ]);
});

test("a second tap is ignored only while the first is being answered", async () => {
  const [{ promise, resolve }, taps] = [deferred(), []];
  const tap = oneAtATime((name) => taps.push(name) && promise);
  tap("first");
  tap("second");
  resolve();
  await promise;
  tap("third");
  expect(taps).toEqual(["first", "third"]);
});

function deferred() {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}
