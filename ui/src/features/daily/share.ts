// What is sent of a date. Everyone plays the same board, so it holds no move.

import { aidsUsed } from "../../app/aids";
import type { Client } from "../../app/client";
import { share } from "../../app/share";
import { starsAsText } from "../../app/stars";
import type { DailyDate } from "../../generated/DailyDate";
import type { Day } from "../../generated/Day";
import { t } from "../../locales";
import { dailyName, dayResult } from "./stars";

export function dailyText(daily: DailyDate, target: number): string {
  const title = t("dailyShareTitle", { daily: dailyName(daily) });
  const { stars, day } = daily;
  if (!day) return [title, t("dailyShareUnplayed", { target })].join("\n");
  const help = aidsUsed(day.bestHelp) || t("aidsNone");
  return [`${title} ${starsAsText(stars)}`, bestGame(day, target), help].join("\n");
}

function bestGame(
  { best, first, bestTry, bestHelp, firstHelp, tries }: Day,
  target: number,
): string {
  const isFirstEnd = best === first && aidsUsed(bestHelp) === aidsUsed(firstHelp);
  // A day from an older save does not know which try was its best.
  const taken = isFirstEnd ? 1 : (bestTry ?? tries);
  if (taken === 1 && best !== first)
    return t("dailyShareRedone", { first: dayResult(first), best: dayResult(best), by: target });
  const outcome = best > 0 ? "won" : best < 0 ? "lost" : "drawn";
  return t(`dailyShare-${outcome}`, { by: Math.abs(best), target, tries: taken });
}

export async function shareDaily(client: Client, shown: DailyDate): Promise<void> {
  const { host } = client;
  const daily = shown.target
    ? shown
    : await client.searches(() => client.ask("find_target", { date: shown.date }));
  if (!daily?.target) return;
  await share(host, `${dailyText(daily, daily.target)}\n${host.linkAddress}${daily.query}`);
}
