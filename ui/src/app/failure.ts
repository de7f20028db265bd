// What went wrong, in the player's words.

import type { Failure } from "../generated/Failure";
import type { Command } from "../host/host";
import { type Label, sentences, t } from "../locales";
import type { Messages } from "../locales/messages";

/** The failures whose code has a message, and whose arguments fill it. */
type Worded<F> = F extends { code: infer Code extends string }
  ? Messages extends Record<`failure-${Code}`, []>
    ? F
    : Messages extends Record<`failure-${Code}`, [infer Needed]>
      ? Extract<F, { args: Needed }>
      : never
  : never;

export function asFailure(error: unknown): Failure {
  const isFailure = typeof (error as Partial<Failure> | null)?.code === "string";
  return isFailure ? (error as Failure) : { code: "unexpected", args: { detail: String(error) } };
}

/** What happened, and what to do about it. */
export function causeSentence(error: unknown): string {
  // This does not compile while a code lacks its message.
  const failure: Worded<Failure> = asFailure(error);
  const lookUp = t as (id: string, args?: object) => string;
  return lookUp(`failure-${failure.code}`, "args" in failure ? failure.args : undefined);
}

/** What is safe, when one of these refuses what a player has brought. */
const REASSURANCES: Partial<Record<Command, Label>> = {
  open_link: "failed-badLink",
  accept_link: "failed-badLink",
  inspect_import: "failed-badFile",
  import_save: "failed-badFile",
  list_readings: "failed-badText",
};

/** The same, led by what is safe. */
export function failureSentence(error: unknown, command: Command): string {
  const reassurance = REASSURANCES[command];
  return sentences(reassurance && t(reassurance), causeSentence(error));
}
