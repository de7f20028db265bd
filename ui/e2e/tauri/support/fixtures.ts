// Gives each test a fresh installation of the real app, set to play without animation.

import { saveWith } from "../../support/storage.ts";
import { test as onDesktop } from "../../support/webdriver/fixtures.ts";
import { Installation } from "./installation.ts";

export { expect } from "@playwright/test";
export { gameWith, saveWith } from "../../support/storage.ts";

export const test = onDesktop.extend<{ thrifty: boolean; installed: Installation }>({
  thrifty: [false, { option: true }],
  installed: async ({ desktop, thrifty }, use, test) => {
    const installed = new Installation(desktop);
    installed.store(saveWith());
    installed.drawLess();
    installed.isPainted = !thrifty;
    await use(installed);
    if (test.status !== test.expectedStatus) {
      await test.attach("app output", { body: installed.output });
    }
    await installed.remove();
  },
});
