// The catalogue: every word that the UI shows or speaks.

import { boardText } from "./board";
import { coachText } from "./coach";
import { gameText } from "./game";
import { helpText } from "./help";
import { recordsText } from "./records";
import { settingsText } from "./settings";

export type { Seats } from "./grammar";

export const text = {
  ...boardText,
  ...gameText,
  ...coachText,
  ...helpText,
  ...recordsText,
  ...settingsText,
};
