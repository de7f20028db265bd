import type { WebAppStatus } from "../host/host";

export type Advice = "prompt" | "promptToKeep" | "homeScreen" | "mayBeCleared";

/** What the player can do to keep the web app and its games, if there is anything. */
export function adviceFor({ install, mayBeCleared }: WebAppStatus): Advice | undefined {
  if (install === "prompt" && mayBeCleared) return "promptToKeep";
  if (install !== "none") return install;
  return mayBeCleared ? "mayBeCleared" : undefined;
}
