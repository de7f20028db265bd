// The host of the web app: the session runs in a worker, and saves to IndexedDB.

import type { Args, Command, Host, Reply } from "../host";
import { shareOrCopy } from "../share-sheet";
import { copy, saveFile, vibrate } from "./device";
import { hostFailure } from "./failure";
import { RemoteSession } from "./remote-session";
import { BrowserApp } from "./web-app";

/** Or what is left of a link that was cut within its check, which must be refused too. */
const LINK_KEYS = /[?&;](daily|puzzle|position|moves|rules)=|^\?(check=|c(h(e(ck?)?)?)?\W*$)/i;
const GAME_KEY = /^#game=/i;
/** The smallest module with a vector in it: a header, and one function type that returns one. */
const VECTOR_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

export function createHost(): Host {
  // Otherwise an old browser could not be told from a download that went wrong.
  if (!window.WebAssembly?.validate(new Uint8Array(VECTOR_MODULE))) {
    throw hostFailure("browserTooOld", "no WebAssembly with vector instructions");
  }
  const session = new RemoteSession();
  // By then the data is in the cache, and is downloaded only once.
  const webApp = new BrowserApp(() => session.loadEngineData());

  return {
    linkAddress: import.meta.env.VITE_WEB_ADDRESS || new URL(".", location.href).href,
    webApp,
    async call<C extends Command>(command: C, args: Args<C>): Promise<Reply<C>> {
      const reply = await session.call(command, args);
      // Some browsers put the question to the player, so it waits for a first move.
      if (command === "make_move" || command === "sow_puzzle") void webApp.askToPersist();
      return reply as Reply<C>;
    },
    stop: () => session.stop(),
    onLink,
    onOutsideChange: (listener) => session.onOutsideChange(listener),
    copy,
    share: (text) => shareOrCopy(text, copy),
    // Desktop browsers have the function, and no motor.
    vibrate: "vibrate" in navigator && navigator.maxTouchPoints > 0 ? vibrate : undefined,
    saveFile,
  };
}

/** A link is taken out of the address, so that a reload does not follow it again. */
function onLink(listener: (link: string) => void): void {
  const follow = (): void => {
    if (!LINK_KEYS.test(location.search) && !GAME_KEY.test(location.hash)) return;
    const link = location.href;
    history.replaceState(history.state, "", location.pathname);
    listener(link);
  };
  // A link that differs only in its fragment does not load the page again.
  addEventListener("hashchange", follow);
  follow();
}
