import type { Side } from "../generated/Side";
import { choice } from "../kit/controls";
import { t } from "../locales";

export function firstChoice(
  chosen: Side,
  choose: (first: Side) => unknown,
  explanation?: string,
): HTMLElement {
  const options = { bottom: t("you"), top: t("computer") };
  return choice({ action: "first", label: t("firstMove"), options, chosen, choose, explanation });
}
