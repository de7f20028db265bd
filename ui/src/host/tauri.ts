// The host inside the Tauri shell, where each command is a Tauri command of the same name.

import { Channel, type InvokeArgs, invoke } from "@tauri-apps/api/core";
import type { Host } from "./host";
import { assistOrca } from "./linux";
import { shareOrCopy } from "./share-sheet";

/** Set by the shell before the page's script runs. */
declare const MANCALA_PLATFORM: "android" | "ios" | "linux" | "macos" | "windows";

export function createHost(): Host {
  // Calls may arrive out of order. Their tickets tell the shell which search is the newest.
  let ticket = 0;
  const send = <T>(command: string, args: InvokeArgs = {}): Promise<T> =>
    invoke<T>(command, args, { headers: { ticket: String(++ticket) } });
  const copy = (text: string): Promise<void> => send("copy_text", { text });
  const onAndroid = MANCALA_PLATFORM === "android";
  const onPhone = onAndroid || MANCALA_PLATFORM === "ios";
  if (MANCALA_PLATFORM === "linux") assistOrca((text) => send("announce", { text }));

  return {
    linkAddress: import.meta.env.VITE_WEB_ADDRESS || "mancala://open",
    call: send,
    stop: () => void send("stop_search"),
    onLink: (listener) => void send("watch_links", { page: new Channel<string>(listener) }),
    // The shell has one window, and a lock on the save.
    onOutsideChange: () => {},
    copy,
    // Android's WebView gives a page no share sheet.
    share: (text) =>
      onAndroid
        ? send("share_text", { text }).then((isChosen) => (isChosen ? "shared" : "declined"))
        : shareOrCopy(text, copy),
    vibrate: onPhone ? (touch) => void send("vibrate", { touch }) : undefined,
    saveFile: (name, text) => send("save_file", { name, text }),
  };
}
