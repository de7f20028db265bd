// The browser that tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const UNWANTED = [
  // The address bar's hidden pages cost a second of processor time for each test's window.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, of which these keep input prompt and the network quiet.
  "PaintHolding",
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

/** Launches the program that CHROMIUM names, else the first on PATH, else Playwright's own. */
export function chromiumOptions(): LaunchOptions {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return {
    executablePath: process.env.CHROMIUM ?? candidates.find((path) => existsSync(path)),
    args: ["--disable-quic", `--disable-features=${UNWANTED}`],
  };
}
