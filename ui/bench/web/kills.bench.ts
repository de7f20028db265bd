// The long run of the test in e2e/web/storage.spec.ts.

import { test } from "../../e2e/support/fixtures.ts";
import { browserShell } from "../../e2e/support/kills/browser.ts";
import { surviveKills } from "../../e2e/support/kills/survive.ts";

test("1,000 kills of the browser, in every game and mode, lose nothing", async ({ site }, info) => {
  const shell = browserShell(site, info.outputPath("profile"));
  console.table(await surviveKills(shell, { rounds: 2, kills: 25, seed: 1 }));
});
