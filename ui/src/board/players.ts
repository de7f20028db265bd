import type { Side } from "../generated/Side";
import { t } from "../locales";

/** The fields are also the arguments of any message about the player. */
export interface Player {
  name: string;
  person: "you" | "computer" | "named";
}

export type Seats = Record<Side, Player>;

export function unnamedSeats(): Seats {
  return {
    bottom: { name: t("player-bottom"), person: "named" },
    top: { name: t("player-top"), person: "named" },
  };
}
