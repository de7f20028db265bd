// The best turn as it is shown: a list of letters, and the same letters on the board's pits.

import type { Scene } from "../../board/board";
import type { BestTurnView } from "../../generated/BestTurnView";
import type { Side } from "../../generated/Side";
import { type Child, html } from "../../kit/dom";
import { shrinkToFit } from "../../kit/fit";
import { t } from "../../locales";
import { ordinalForm } from "../../locales/format";

const LEAST_SHRINK = 0.5;
/** As many letters as the smallest phone shows beside a button. */
const MOST_BESIDE_BUTTON = 16;

/** The only numbers on the board are counts. */
export function letter(pit: number): string {
  return t("pitLetters").split(" ")[pit - 1] ?? "";
}

/** The next pit is lit, and each that is still to be sown says when. */
export function turnOnBoard(
  { pits, sown }: BestTurnView,
  side: Side,
): Pick<Scene, "marks" | "tags"> {
  return {
    marks: [[{ side, pit: pits[sown] ?? 1 }, "hint"]],
    tags: [...new Set(pits)].map((pit) => {
      const number = pits.indexOf(pit, sown) + 1;
      const order = number > 0 ? `\n${t("ordinal", { number, form: ordinalForm(number) })}` : "";
      return [{ side, pit }, letter(pit) + order];
    }),
  };
}

/** Whether a longer search could still change it, and none of it has been sown. */
export function isUnproven(turn: BestTurnView | null): boolean {
  return turn?.sown === 0 && !turn.verdict.exact;
}

export function leavesRoom(turn: BestTurnView | null): boolean {
  return (turn?.pits.length ?? 0) <= MOST_BESIDE_BUTTON;
}

export function turnTitle({ stored, verdict, decidedFor }: BestTurnView): string {
  // Another turn might store more, but "probably" would seem to doubt the win.
  const unproven = decidedFor && verdict.margin > 0 ? "decisive" : "probable";
  return t(`bestTurn-${verdict.exact ? "proven" : unproven}`, { stones: stored });
}

/** Its size is fixed, so that no answer moves the board. A long turn shrinks, and then scrolls. */
export function turnCard(turn: BestTurnView | null, ...beside: Child[]): HTMLElement {
  const sowings = turn?.pits.map((pit, index) =>
    html(
      "li",
      {
        class: index < turn.sown ? "sown" : null,
        "aria-current": index === turn.sown ? "step" : null,
      },
      html("span", { "aria-hidden": true }, letter(pit)),
      html("span", { class: "unseen" }, t("pitNumber", { pit })),
    ),
  );
  const card = html(
    "div",
    { class: "card best-turn", "data-exact": turn?.verdict.exact },
    turn && html("h2", {}, turnTitle(turn)),
    sowings && html("ol", { tabindex: 0, "aria-label": t("bestTurn") }, ...sowings),
    ...beside,
  );
  const sizes = new ResizeObserver(() => {
    if (!card.isConnected) return sizes.disconnect();
    for (const text of card.querySelectorAll<HTMLElement>("h2, ol"))
      shrinkToFit(text, LEAST_SHRINK);
    const next = card.querySelector<HTMLElement>("[aria-current]");
    next?.parentElement?.scrollTo(0, next.offsetTop - next.offsetHeight);
  });
  sizes.observe(card);
  return card;
}
