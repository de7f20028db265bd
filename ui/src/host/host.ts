// What the UI needs from the shell that it runs in. "#host" resolves to one adapter per build.

import type { Commands } from "../generated/Commands";

export type Command = keyof Commands;

export type Args<C extends Command> = Commands[C]["args"];

export type Reply<C extends Command> = Commands[C]["reply"];

export type Touch = "light" | "firm";

/** "shared" says only that the text was handed to the system. Windows says it even if that is cancelled. */
export type Shared = "shared" | "copied" | "declined";

export type OfflineCopy = "preparing" | "ready" | "missing" | "unsupported";

export interface WebAppStatus {
  offlineCopy: OfflineCopy;
  /** By the browser's own prompt, by hand from the Share menu of iOS, or not at all. */
  install: "prompt" | "homeScreen" | "none";
  /** The browser has not promised that it will keep the save. */
  mayBeCleared: boolean;
}

/** What only an app that lives in a browser has to care about. */
export interface WebApp {
  readonly status: WebAppStatus;
  /** On iOS's Home Screen a tapped link opens in Safari instead, which has a save of its own. */
  readonly missesLinks: boolean;
  /** Calls `listener` now and after every change, until `signal` aborts. */
  watch(listener: () => void, signal?: AbortSignal): void;
  /** Opens the browser's prompt. */
  install(): void;
  /** Sets the language of the name that it is installed under. */
  nameIn(tag: string): void;
  /** Starts to keep the whole app for offline use. */
  keepOffline(): void;
}

export interface Host {
  /** Absent in the shell. */
  readonly webApp?: WebApp;
  /** What the links that this app shares start with, before their query. */
  readonly linkAddress: string;
  /** Rejects with the session's `Failure`. A command that searches ends the search before it. */
  call<C extends Command>(command: C, args: Args<C>): Promise<Reply<C>>;
  /** Ends the running search, whose call then rejects with the code `stopped`. */
  stop(): void;
  /** Gives the link that started the app, once, and each later one. */
  onLink(listener: (link: string) => void): void;
  /** Reports that the view has changed by no command of this page, as when another tab saves. */
  onOutsideChange(listener: () => void): void;
  copy(text: string): Promise<void>;
  /** By the system's share sheet where there is one, else by the clipboard. */
  share(text: string): Promise<Shared>;
  /** Absent on a device that cannot vibrate. */
  vibrate?: (touch: Touch) => void;
  /** Lets the player keep a file; false if they declined. */
  saveFile(name: string, text: string): Promise<boolean>;
}
