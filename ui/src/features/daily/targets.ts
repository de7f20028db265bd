// Works out Daily's targets while the engine has nothing better to do.

import type { Client } from "../../app/client";
import type { DailyDate } from "../../generated/DailyDate";

/**
 * Gives nothing if it is no longer wanted when its turn comes, or if the computer's move or a hint
 * has taken the engine meanwhile. Nobody is waiting for it, so a failure is not told.
 */
export function findTarget(
  client: Client,
  date: string,
  isWanted: () => boolean,
): Promise<DailyDate | undefined> {
  return client.searches(async () => {
    if (!isWanted()) return undefined;
    const daily = await client.host.call("find_target", { date }).catch(() => undefined);
    if (daily && client.view.daily.board?.date === date) await client.refresh();
    return daily;
  });
}
