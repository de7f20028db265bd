// Handing text to other apps.

import { asFailure } from "./client";
import type { Day } from "./generated/Day";
import type { Study } from "./generated/Study";
import type { Host } from "./host/host";
import { toast } from "./kit/toast";
import { text } from "./text";

const WEB_ADDRESS = import.meta.env.VITE_WEB_ADDRESS;

export async function copy(host: Host, content: string): Promise<void> {
  try {
    await host.copy(content);
    toast(text.copied);
  } catch (error) {
    toast(text.failure(asFailure(error)));
  }
}

/** By the system's share sheet where there is one, else by the clipboard. */
async function share(host: Host, content: string): Promise<void> {
  try {
    await navigator.share({ text: content });
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) await copy(host, content);
  }
}

export function shareDaily(host: Host, date: string, day: Day): Promise<void> {
  const link = WEB_ADDRESS ? `\n${WEB_ADDRESS}?daily=1` : "";
  return share(host, text.dailyShare(date, day) + link);
}

export function shareStudy(host: Host, study: Study): Promise<void> {
  const ownAddress =
    import.meta.env.MODE === "web" ? location.origin + location.pathname : "mancala://open";
  return share(host, (WEB_ADDRESS || ownAddress) + study.query);
}
