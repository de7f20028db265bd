// The rules and the tips, true to the rules in force.

import { RULE_SETS } from "../../generated/constants";
import type { Rules } from "../../generated/Rules";
import { t } from "../../locales";

export interface Topic {
  title: string;
  text: string;
  /** One sowing that shows it. The session plays it, so it cannot differ from the rules. */
  example?: { position: string; moves: string };
}

function shown(title: string, text: string, position: string, pit: number): Topic {
  return { title, text, example: { position, moves: String(pit) } };
}

function extraTurn(position: string, pit: number): Topic {
  return shown(t("helpExtraTurn"), t("helpExtraTurnText"), position, pit);
}

function owareTopics(): Topic[] {
  return [
    shown(t("helpSow"), t("helpSow-oware"), "1,2,4,1:0/3,0,3,1:0/b", 3),
    shown(t("helpCapture"), t("helpCapture-oware"), "1,2,0,3:0/3,1,2,4:0/b", 4),
    shown(t("helpRefused"), t("helpRefusedText"), "1,1,0,2:0/1,2,0,0:0/b", 4),
    shown(t("helpFeed"), t("helpFeedText"), "2,0,1,2:0/0,0,0,0:0/b", 4),
    shown(t("lap"), t("lapNote-skip"), "0,9,1,1:0/1,0,1,1:0/b", 2),
    shown(t("helpEnd"), t("helpEnd-oware"), "1,0,0,1:7/1,0,1,0:3/b", 4),
  ];
}

function mangalaTopics(): Topic[] {
  return [
    shown(t("helpSow"), t("helpSow-mangala"), "1,2,4,1:0/2,0,2,1:0/b", 3),
    extraTurn("1,4,1,1:0/2,1,2,1:0/b", 2),
    shown(t("helpEven"), t("helpCapture-mangala"), "1,2,1,3:0/3,1,2,1:0/b", 4),
    shown(t("helpCapture"), t("helpCapture-standard"), "3,1,0,1:0/1,4,1,2:0/b", 1),
    shown(t("lap"), t("helpLap-refill"), "0,11,1,1:0/1,0,1,1:0/b", 2),
    shown(t("helpEnd"), t("helpEnd-mangala"), "0,0,0,1:6/0,2,1,0:7/b", 4),
  ];
}

export function ruleTopics(rules: Rules): Topic[] {
  if (typeof rules === "string") return rules === "oware" ? owareTopics() : mangalaTopics();
  const { lap, capture, sowing } = rules;
  const keepGoing = shown(t("helpRelay"), t("helpRelayText"), "2,0,2,0:0/0,1,2,1:0/b", 1);
  return [
    shown(t("helpSow"), t("helpSowText"), "1,2,4,1:0/1,0,2,1:0/b", 3),
    ...(sowing === "relay" ? [keepGoing] : []),
    extraTurn("1,3,1,1:0/2,1,2,1:0/b", 2),
    capture === "none"
      ? { title: t("helpCapture"), text: t("helpCapture-none") }
      : shown(t("helpCapture"), t(`helpCapture-${capture}`), "2,1,0,1:0/1,4,1,2:0/b", 1),
    shown(t("lap"), t(`helpLap-${lap}`), "0,10,1,1:0/1,0,1,1:0/b", 2),
    shown(t("helpEnd"), t("helpEndText"), "0,0,0,2:9/0,2,1,0:4/b", 4),
  ];
}

export function tips(rules: Rules): Topic[] {
  const tip = (name: "smallPits" | "bigPile" | "waiting" | "oddPits"): Topic => ({
    title: t(`tip-${name}`),
    text: t(`tipText-${name}`),
  });
  if (rules === "oware") return [tip("smallPits"), tip("bigPile"), tip("waiting")];
  if (rules === "mangala") return [...tips(RULE_SETS.classic).slice(0, 2), tip("oddPits")];
  const { capture, sowing } = rules;
  const captures = capture !== "none";
  return [
    { title: t("tipExtraTurns"), text: t("tipExtraTurnsText") },
    { title: t("tipEmptyPits"), text: t(`tipEmptyPits-${captures ? "captures" : sowing}`) },
    { title: t("tipBigPiles"), text: t(`tipBigPiles-${captures ? "captures" : "noCaptures"}`) },
  ];
}
