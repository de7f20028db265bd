import { defineConfig } from "@playwright/test";
import { chromiumOptions, lightChromiumOptions } from "./tools/chromium.ts";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because a failure is found by a condition and never by a timer.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  projects: [
    {
      name: "web",
      testDir: "e2e/web",
      fullyParallel: true,
      use: {
        launchOptions: lightChromiumOptions(),
        viewport: { width: 390, height: 844 },
        hasTouch: true,
        isMobile: true,
        // Tests of motion turn both of these off.
        thrifty: true,
        contextOptions: { reducedMotion: "reduce" },
      },
    },
    { name: "pictures", testDir: "e2e/pictures", use: { launchOptions: chromiumOptions() } },
    {
      name: "bench-web",
      testDir: "bench/web",
      testMatch: "*.bench.ts",
      workers: 1,
      timeout: 0,
      use: { launchOptions: chromiumOptions(), viewport: { width: 390, height: 844 } },
    },
    { name: "tauri", testDir: "e2e/tauri", fullyParallel: true, use: { thrifty: true } },
    { name: "webkit", testDir: "e2e/browsers" },
    { name: "firefox", testDir: "e2e/browsers" },
    { name: "orca", testDir: "e2e/orca", workers: 1, timeout: 600_000 },
    {
      name: "bench-tauri",
      testDir: "bench/tauri",
      testMatch: "*.bench.ts",
      workers: 1,
      timeout: 0,
    },
  ],
});
