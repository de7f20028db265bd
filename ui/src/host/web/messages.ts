// What passes between the page and its worker.

import type { Failure } from "../../generated/Failure";

/** The time and fresh randomness, which the page gives with every call. */
export interface Now {
  unixMs: number;
  entropy: bigint;
}

export interface Call {
  type: "call";
  id: number;
  command: string;
  /** JSON text. */
  args: string;
  now: Now;
}

export type ToWorker =
  Call | { type: "stop" } | { type: "loadEngineData" } | { type: "warnNotDurable" };

export type FromWorker =
  | { type: "reply"; id: number; json: string }
  | { type: "refusal"; id: number; failure: Failure }
  /** The stored save has been replaced. */
  | { type: "saved" }
  /** The worker cannot go on. */
  | { type: "broken"; message: string };
