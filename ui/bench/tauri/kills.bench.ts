// The long run of the test in e2e/tauri/saving.spec.ts.

import { test } from "../../e2e/tauri/support/fixtures.ts";
import { surviveKills } from "../../e2e/tauri/support/kills.ts";

test("200 kills at random moments of play lose nothing", async ({ installed }) => {
  console.table(await surviveKills(installed, 200, 1));
});
