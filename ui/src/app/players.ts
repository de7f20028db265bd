// Who sits where.

import type { Player, Seats } from "../board/players";
import type { GameSummary } from "../generated/GameSummary";
import type { Level } from "../generated/Level";
import type { Names } from "../generated/Names";
import type { Preferences } from "../generated/Preferences";
import type { Side } from "../generated/Side";
import { t } from "../locales";
import { equalIgnoringCase } from "../locales/format";

type Players = Pick<GameSummary, "opponent" | "yourSide" | "names">;

/** Null between two people. */
export function levelOf({ opponent }: Pick<Players, "opponent">): Level | null {
  return opponent.kind === "computer" ? opponent.level : null;
}

export function againstComputer(): Seats {
  return {
    bottom: { name: t("you"), person: "you" },
    top: { name: t("computer"), person: "computer" },
  };
}

/** Someone who calls themselves "You" is spoken to, not about. */
function person(name: string): Player {
  return { name, person: equalIgnoringCase(name, t("you")) ? "you" : "named" };
}

function twoPeople([first, second]: Names): Seats {
  const [bottom, top] = [first || t("player-bottom"), second || t("player-top")];
  if (!equalIgnoringCase(bottom, top)) return { bottom: person(bottom), top: person(top) };
  return {
    bottom: person(t("namesake-bottom", { name: bottom })),
    top: person(t("namesake-top", { name: top })),
  };
}

/** A person elsewhere. "You" is taken: it is whoever holds this device. */
export function friendName(name: string): string {
  return name === "" || equalIgnoringCase(name, t("you")) ? t("unnamedFriend") : name;
}

export function seatsFor({ opponent, yourSide, names }: Players): Seats {
  if (opponent.kind === "elsewhere") {
    return { ...againstComputer(), top: { name: friendName(names[1]), person: "named" } };
  }
  if (opponent.kind !== "computer") return twoPeople(names);
  const { bottom: you, top: computer } = againstComputer();
  return yourSide === "bottom" ? { bottom: you, top: computer } : { bottom: computer, top: you };
}

/** The faces of two people here, which are the opponents' own. */
export function chosenFaces({ faces }: Preferences): Record<Side, Level> {
  const [bottom, top] = faces ?? ["easy", "medium"];
  return { bottom, top };
}
