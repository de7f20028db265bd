// How well the browser keeps the app: whether it is installed, cached, and safe from being cleared.

import { ENGLISH } from "../../locales/language";
import type { WebApp, WebAppStatus } from "../host";
import { keepOfflineCopy } from "./offline-copy";

/** Chromium's `beforeinstallprompt`. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export class BrowserApp implements WebApp {
  status: WebAppStatus = {
    offlineCopy: "preparing",
    install: isInBrowserOnIos() ? "homeScreen" : "none",
    mayBeCleared: false,
  };

  readonly missesLinks = isOnIos() && !isInBrowserOnIos();

  private readonly events = new EventTarget();
  private installPrompt: InstallPrompt | undefined;
  private hasAskedToPersist = false;

  /** `onPrepared` is called once the offline copy is made, or is known to be missing. */
  constructor(private readonly onPrepared: () => void) {
    addEventListener("beforeinstallprompt", (event) => {
      // Or the browser's own banner would cover the first screen.
      event.preventDefault();
      this.installPrompt = event as InstallPrompt;
      this.change({ install: "prompt" });
    });
    addEventListener("appinstalled", () => this.change({ install: "none", mayBeCleared: false }));
    void this.notePersistence(navigator.storage?.persisted());
  }

  watch(listener: () => void, signal?: AbortSignal): void {
    this.events.addEventListener("change", listener, { signal });
    listener();
  }

  install(): void {
    void this.installPrompt?.prompt();
    // A prompt can be shown only once. If it is declined, the browser gives another.
    this.installPrompt = undefined;
    this.change({ install: "none" });
  }

  nameIn(tag: string): void {
    // An installed app is known by its manifest's address, so English keeps release 1's.
    const manifest = `./${tag === ENGLISH ? "manifest" : tag}.webmanifest`;
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
  }

  async keepOffline(): Promise<void> {
    // The downloads must not delay the board.
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    await keepOfflineCopy((offlineCopy) => {
      if (this.status.offlineCopy === "preparing") this.onPrepared();
      this.change({ offlineCopy });
    });
  }

  async askToPersist(): Promise<void> {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    await this.notePersistence(navigator.storage?.persist());
  }

  private async notePersistence(answer: Promise<boolean> | undefined): Promise<void> {
    const isGranted = await answer?.catch(() => false);
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    this.change({ mayBeCleared: !isGranted && !isInstalled });
  }

  private change(changes: Partial<WebAppStatus>): void {
    this.status = { ...this.status, ...changes };
    this.events.dispatchEvent(new Event("change"));
  }
}

/** Only Apple's browsers have `standalone`, and no Mac has a touch screen. */
function isOnIos(): boolean {
  return "standalone" in navigator && navigator.maxTouchPoints > 0;
}

function isInBrowserOnIos(): boolean {
  return isOnIos() && "standalone" in navigator && !navigator.standalone;
}
