// Puzzles in the app's own window.

import { expect, saveWith, test } from "./support/fixtures.ts";

test("the first puzzle is solved, and its result is there after a restart", async ({
  installed,
}) => {
  installed.store(saveWith());
  const app = await installed.launch();

  await app.choose("chip", "mode-puzzles");
  await app.find("[data-action=themes]");
  await app.click('#board .place[data-side=bottom][data-pit="5"]');
  await app.find(".solved");

  await installed.kill();
  const again = await installed.launch();
  await again.find(".solved");
  expect((await again.read(".solved")).join()).toContain("That was a warm-up.");
});
