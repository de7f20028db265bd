// Has the service worker cache the app, and tries again until it has.

import { Latest, pause } from "../../async";
import type { OfflineCopy } from "../host";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 5 * 60_000;

export async function keepOfflineCopy(report: (copy: OfflineCopy) => void): Promise<void> {
  // As on a page without https.
  if (!("serviceWorker" in navigator)) return report("unsupported");
  // Held while the page lives. It tells the service worker which release this tab runs.
  void navigator.locks.request(import.meta.url, { mode: "shared" }, () => new Promise(() => {}));
  const offline = new Latest();
  addEventListener("online", () => offline.next());
  for (let failures = 0; !(await hasCopy().catch(() => false)); failures++) {
    // One failure is not worth a word.
    if (failures > 0) report("missing");
    await pause(Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS), offline.signal);
  }
  report("ready");
}

async function hasCopy(): Promise<boolean> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  // The page is the last file to be cached.
  if (await caches.match(registration.scope)) return true;
  // Another app on this host may have deleted every cache but its own.
  registration.active?.postMessage("fill the cache");
  return false;
}
