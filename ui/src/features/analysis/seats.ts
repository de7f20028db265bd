import type { Seats } from "../../board/players";
import { unnamedSeats } from "../../board/players";
import type { Side } from "../../generated/Side";
import { t } from "../../locales";

/** Whoever a position is solved for is spoken to. */
export function solvingSeats(side: Side | null): Seats {
  if (side === null) return unnamedSeats();
  const you = { name: t("you"), person: "you" } as const;
  const opponent = { name: t("opponent"), person: "named" } as const;
  return side === "bottom" ? { bottom: you, top: opponent } : { bottom: opponent, top: you };
}
