// All that there is to a position but its counts.

import { ruleChoices } from "../../app/choices";
import type { Client } from "../../app/client";
import { LIMITS } from "../../generated/constants";
import type { EditedPosition } from "../../generated/EditedPosition";
import type { Side } from "../../generated/Side";
import { buttonRow, choice, stepper, textButton, toggle } from "../../kit/controls";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import type { Entry } from "./entry";

const FIRST_PIT = { place: 0, tens: 0 };

export function openBoardOptions(client: Client, from: Entry, edit: (entry: Entry) => void): void {
  const sheet = openSheet(t("boardAndRules"));
  let entry = from;
  const change = (changes: Partial<EditedPosition>, caret = entry.caret): void => {
    entry = { position: { ...entry.position, ...changes }, caret };
    edit(entry);
    show();
  };
  const flip = (): void => {
    change({ bottom: entry.position.top, top: entry.position.bottom });
    sheet.close();
  };
  const clear = (): void => {
    const empty = { pits: entry.position.bottom.pits.map(() => 0), store: 0 };
    change({ bottom: empty, top: empty }, FIRST_PIT);
    sheet.close();
  };
  const standOnEnd = (on: boolean): Promise<void> =>
    client.prefer(() => ({ uprightBoard: on ? "columns" : "trays" })).then(show);
  const show = (): void => {
    const { turn, pits, rules } = entry.position;
    const { uprightBoard, largePrint } = client.view.preferences;
    const isOnEnd = uprightBoard === "columns";
    sheet.show(
      !largePrint && toggle("on-end", [t("standOnEnd"), t("standOnEndNote")], isOnEnd, standOnEnd),
      choice({
        action: "turn",
        label: t("sideToMove"),
        options: { bottom: t("you"), top: t("opponent") },
        chosen: turn,
        choose: (turn: Side) => change({ turn }),
      }),
      stepper("pits", t("pitsASide"), pits, LIMITS.pits, (pits) => change({ pits }, FIRST_PIT)),
      ...ruleChoices(rules, (rules) => change({ rules })),
      buttonRow(
        textButton("flip", t("swapPlayers"), flip),
        textButton("clear", t("clearBoard"), clear),
      ),
    );
  };
  show();
}
