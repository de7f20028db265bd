// Each family's tutorial is offered once.

import type { Preferences } from "../generated/Preferences";
import type { Client } from "./client";
import type { Family } from "./rule-sets";

export function wasOffered(
  { tutorialOffered, gamesOffered }: Preferences,
  family: Family,
): boolean {
  return family === "classic" ? tutorialOffered : (gamesOffered?.includes(family) ?? false);
}

export async function noteOffered(client: Client, family: Family): Promise<void> {
  if (wasOffered(client.view.preferences, family)) return;
  await client.prefer(({ gamesOffered = [] }) =>
    family === "classic" ? { tutorialOffered: true } : { gamesOffered: [...gamesOffered, family] },
  );
}
