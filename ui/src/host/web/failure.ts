import type { Failure } from "../../generated/Failure";

type Code = "browserTooOld" | "downloadFailed" | "restarted" | "clipboardRefused";

/** The UI words the code. The cause is for whoever debugs. */
export function hostFailure(code: Code, cause: unknown): Failure & { cause: string } {
  return { code, cause: String(cause) };
}
