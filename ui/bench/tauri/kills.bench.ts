// The long run of the test in e2e/tauri/saving.spec.ts.

import { surviveKills } from "../../e2e/support/kills/survive.ts";
import { test } from "../../e2e/tauri/support/fixtures.ts";
import { windowShell } from "../../e2e/tauri/support/kills.ts";

test.use({ thrifty: true });

test("1,000 kills of the app, in every game and mode, lose nothing", async ({ installed }) => {
  console.table(await surviveKills(windowShell(installed), { rounds: 2, kills: 25, seed: 1 }));
});
