// What a lesson says. A flaw is a fact on the board; a value that is not proven is only probable.

import { type Wording, wording } from "../../app/wording";
import { otherSide } from "../../board/places";
import type { Player, Seats } from "../../board/players";
import type { Attempt } from "../../generated/Attempt";
import type { Flaw } from "../../generated/Flaw";
import type { Mistake } from "../../generated/Mistake";
import { sentences, t } from "../../locales";
import { certainty, mistakeCost } from "./sentences";

export interface Remark {
  kind: "question" | "right" | "shown" | "wrong";
  title: string;
  text: Wording;
}

export function question(seats: Seats, moment: Mistake, turned: boolean): Remark {
  const player = seats[moment.side];
  const text = wording((medium) =>
    sentences(
      t(`sowedInGame-${medium}`, { ...player, pit: moment.played }),
      turned ? t(`mistakeTurned-${certainty(moment)}`) : mistakeCost(moment),
    ),
  );
  return { kind: "question", title: t("findBetterMove"), text };
}

function flawSentence(opponent: Player, flaw: Flaw): string {
  switch (flaw.kind) {
    case "missesExtraTurn":
      return t("flaw-missesExtraTurn");
    case "allowsChain":
      return t("flaw-allowsChain", { ...opponent, times: flaw.sowings });
    default:
      return t(`flaw-${flaw.kind}`, { ...opponent, stones: flaw.stones });
  }
}

/** What a best move does, for each flaw that the move of the game may have beside it. */
const MERITS = {
  allowsCapture: "safety",
  allowsLaterCapture: "safety",
  missesCapture: "capture",
  missesLaterCapture: "laterCapture",
  missesExtraTurn: "extraTurn",
  allowsSweep: "lastStones",
  runsOut: "lastStones",
  losesSweep: "sweep",
  allowsEmptying: "lastStones",
  missesEmptying: "emptying",
  givesStones: "ownStones",
  allowsChain: "weakerReply",
  allowsGain: "weakerReply",
} as const satisfies Record<Flaw["kind"], string>;

function meritSentence(avoided: Flaw): string {
  return t(`merit-${MERITS[avoided.kind]}`, { stones: "stones" in avoided ? avoided.stones : 0 });
}

/** The answer to a move that the player tried, or that they asked to be `shown`. */
export function response(seats: Seats, moment: Mistake, attempt: Attempt, shown: boolean): Remark {
  const { grade, flaw, avoids, cost, gain } = attempt;
  const sureness = certainty(attempt);
  const title = grade === "played" ? t("grade-played") : t(`grade-${grade}`, { sureness });
  if (grade === "best") {
    const text = wording(() =>
      avoids ? meritSentence(avoids) : t(`attemptGain-${sureness}`, { stones: gain }),
    );
    if (shown) return { kind: "shown", title: t("grade-shown", { sureness }), text };
    return { kind: "right", title, text };
  }
  const why = flaw
    ? flawSentence(seats[otherSide(moment.side)], flaw)
    : t(`attemptCost-${sureness}`, { stones: cost });
  return { kind: "wrong", title, text: wording(() => why) };
}
