// Asks the browser never to clear the save, and tells the player if it will not promise that.

import type { View } from "../../generated/View";

const WARNED = "mancala: warned that storage is not durable";

export class Durability {
  private granted: Promise<boolean> | undefined;

  constructor(private readonly warn: () => void) {}

  /**
   * Some browsers put the question to the player, so it waits for a first move. Most refuse a new
   * site, so the warning waits for a record to lose, and is given once.
   */
  async afterMove(view: View): Promise<void> {
    this.granted ??= persist();
    if (view.result?.tally && view.saving && !(await this.granted) && isFirstWarning()) this.warn();
  }
}

async function persist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

function isFirstWarning(): boolean {
  try {
    const isFirst = localStorage.getItem(WARNED) === null;
    localStorage.setItem(WARNED, "");
    return isFirst;
  } catch {
    return true;
  }
}
