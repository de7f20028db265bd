// A Chromium with a profile on disk, for what a private window cannot show.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/chromium.ts";

export async function launchProfile(folder: string, options = chromiumOptions()) {
  const context = await chromium.launchPersistentContext(folder, {
    ...options,
    viewport: { width: 390, height: 844 },
  });
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find((info) => info.type === "browser");
  return {
    context,
    page: context.pages()[0],
    /** Ends all of this browser's processes at once, as a phone does. */
    async kill() {
      const closed = context.waitForEvent("close");
      // Playwright gives the browser a process group of its own, which a wrapper script may lead.
      const group = readFileSync(`/proc/${id}/stat`, "utf8").split(" ")[4];
      process.kill(-group, "SIGKILL");
      await closed;
    },
  };
}
