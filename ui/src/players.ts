// Who sits where.

import type { Level } from "./generated/Level";
import type { Preferences } from "./generated/Preferences";
import { type Seats, text } from "./text";

export const AGAINST_COMPUTER: Seats = {
  bottom: { name: text.you, isYou: true },
  top: { name: text.computer, isYou: false },
};

export const UNNAMED: Seats = {
  bottom: { name: text.rows.bottom, isYou: false },
  top: { name: text.rows.top, isYou: false },
};

export function seatsFor(level: Level | null, preferences?: Preferences): Seats {
  if (level) return AGAINST_COMPUTER;
  const [first, second] = preferences?.names ?? [];
  return {
    bottom: { name: first || text.player("bottom"), isYou: false },
    top: { name: second || text.player("top"), isYou: false },
  };
}
