// The web app in a Chromium with a profile on disk, as a shell to be killed.

import { lightChromiumOptions } from "../../../tools/chromium.ts";
import { lendShareSheet } from "../friend.ts";
import { launchProfile } from "../profile.ts";
import type { Site } from "../site.ts";
import { saveWith, storeDocuments } from "../storage.ts";
import { joinWorker, noteWorker } from "../worker.ts";
import type { Shell } from "./shell.ts";

export function browserShell(site: Site, folder: string): Shell {
  let profile: Awaited<ReturnType<typeof launchProfile>>;
  let loads = 0;
  return {
    async launch() {
      const isFirst = !profile;
      profile = await launchProfile(folder, lightChromiumOptions());
      const { page } = profile;
      if (isFirst) {
        await page.goto(site.blankUrl);
        await storeDocuments(page, { save: JSON.stringify(saveWith()) });
      }
      for (const script of [lendShareSheet, noteWorker]) await page.addInitScript(script);
      const reload = async () => {
        await page.goto(site.url);
        // Two games by link from one seed would have one id.
        await joinWorker(page, loads++ * 1000);
      };
      await reload();
      return {
        evaluate: (run, argument) => page.evaluate(run, argument),
        call: (command, args) =>
          page.evaluate(([command, args]) => call(command, args, Date()), [command, args]),
        reload,
      };
    },
    kill: () => profile.kill(),
  };
}
