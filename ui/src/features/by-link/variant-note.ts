import type { Preset } from "../../generated/Preset";
import { type Label, t } from "../../locales";

const NOTES: Record<Preset, Label> = {
  classic: "modeNote-classic",
  quick: "modeNote-quick",
  standardKalah: "ruleSetNote-standardKalah",
  avalanche: "ruleSetNote-avalanche",
  oware: "ruleSetNote-oware",
  mangala: "ruleSetNote-mangala",
  fair: "fairStartNote",
};

export function variantNote(variant: Preset): string {
  return t(NOTES[variant]);
}
