import type { AidsUsed } from "../generated/AidsUsed";
import { t } from "../locales";

/** The mark of a helped game, wherever it is listed or shared. Empty for any other. */
export function aidsUsed(help: AidsUsed | undefined): string {
  if (help?.undo) return t(help.hint ? "aidsBoth" : "aidsUndo");
  return help?.hint ? t("aidsHints") : "";
}
