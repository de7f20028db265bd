// The result: a win celebrated, a loss made useful, and the likeliest next step first.

import { aidsUsed } from "../../app/aids";
import type { App } from "../../app/app";
import { restart, swapSides } from "../../app/dealing";
import { tellArrival } from "../../app/links";
import { levelOf, seatsFor } from "../../app/players";
import { familyOf, rulesName } from "../../app/rule-sets";
import { share } from "../../app/share";
import { resultTitle } from "../../app/standing";
import { otherSide } from "../../board/places";
import type { GameResult } from "../../generated/GameResult";
import type { View } from "../../generated/View";
import { buttonRow, type Emphasis, textButton } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { sentences, t } from "../../locales";
import { unsentResult } from "./by-link";
import {
  goalButton,
  goalSentence,
  haulSentence,
  type Outcome,
  opponentButton,
  opponentHead,
  prizeStrip,
} from "./opponent";
import { sittingSentence, twoPeopleCard } from "./two-people";

/** Between two people at one device, somebody here has always won. */
export function outcome({ game }: View, { winner }: GameResult): Outcome {
  if (winner === null) return "drawn";
  return game.opponent.kind === "here" || winner === game.yourSide ? "won" : "lost";
}

/** Whatever sets this end apart from a plain one. A medal says more than a best margin. */
function remarks(view: View, result: GameResult): string {
  const { help, newBest, countedBefore, haul } = result;
  return sentences(
    outcome(view, result) !== "lost" && aidsUsed(help),
    newBest && haul.medals.length === 0 && t("resultNewBest"),
    countedBefore && t("resultCountedBefore"),
  );
}

export function resultSentence(app: App, result: GameResult): string {
  const { view } = app.client;
  const headline = t("resultAnnounced", {
    result: resultTitle(seatsFor(view.game), result),
    bottom: view.board.bottom.store,
    top: view.board.top.store,
  });
  return sentences(
    headline,
    remarks(view, result),
    app.mode.standing?.(view),
    sittingSentence(view),
    haulSentence(view, result),
    result.goal && goalSentence(view, result.goal),
  );
}

function sharedOutcome(view: View, result: GameResult): string {
  const level = levelOf(view.game);
  // "You" would be whoever reads it, so a game by link is told with both names.
  const seats = seatsFor({ ...view.game, opponent: { kind: "here" } });
  if (!level) return t("sharedResult", { result: resultTitle(seats, result) });
  const [against, how] = [{ level: t(`level-${level}`), by: result.by }, outcome(view, result)];
  return how === "drawn" ? t("sharedResult-drawn", against) : t(`sharedResult-${how}`, against);
}

/** With whatever made the game other than a plain one of Classic. */
function sharedText(view: View, result: GameResult): string {
  const { mode, fairStart } = view.game;
  const isOther = mode === "quick" || mode === "custom" || mode === "practice";
  return sentences(
    sharedOutcome(view, result),
    familyOf(view.line.rules) !== "classic" &&
      t("sharedRules", { rules: rulesName(view.line.rules) }),
    isOther && t(`sharedBoard-${mode}`),
    fairStart !== null && t("sharedFairStart", { number: fairStart }),
    aidsUsed(result.help),
    t("sharedWatch"),
  );
}

async function shareResult({ client }: App, result: GameResult): Promise<void> {
  const { host, view } = client;
  const study = await client.ask("study", { line: view.line });
  if (study) await share(host, `${sharedText(view, result)}\n${host.linkAddress}${study.query}`);
}

function nextSteps(app: App, { nextStep: step, goal }: GameResult): Child[] {
  const { client } = app;
  const again = (emphasis: Emphasis): HTMLElement =>
    textButton("again", t("playAgain"), () => restart(client), emphasis);
  switch (step.kind) {
    case "again":
    case "todaysDaily":
      return [again("primary"), goalButton(app, goal, "plain")];
    case "swapSides":
      return [
        textButton(
          "swap",
          t("otherStarts", seatsFor(client.view.game)[otherSide(client.view.game.first)]),
          () => swapSides(app),
          "primary",
        ),
        again("plain"),
      ];
    case "send":
      return [];
    case "rematch":
      return [
        textButton(
          "rematch",
          t("rematch"),
          async () => tellArrival(app, await client.send("rematch", { revision: client.revision })),
          "primary",
        ),
      ];
    case "goal":
      return [goalButton(app, goal, "primary"), again("plain")];
    case "easier": {
      const label = t("nextOpponent-easier", { level: t(`level-${step.level}`) });
      return [opponentButton(app, step.setup, step.level, label, "primary"), again("plain")];
    }
  }
}

export function resultCard(app: App, result: GameResult): HTMLElement {
  const { view } = app.client;
  const { game, line } = view;
  const [seats, how, level] = [seatsFor(game), outcome(view, result), levelOf(game)];
  if (result.nextStep.kind === "send") return unsentResult(app, resultTitle(seats, result));
  const winner = result.winner && seats[result.winner];
  const title =
    how === "won" && winner
      ? t("celebration", { ...winner, by: result.by })
      : resultTitle(seats, result);
  const seek = how === "lost" ? game.yourSide : undefined;
  const review = textButton("review", t(seek ? "learnFromLoss" : "review"), () =>
    app.go("review", line, level, seats, seek),
  );
  const body = app.mode.result?.(app, result, review) ?? [
    level && prizeStrip(view, result, level),
    html(
      "p",
      { class: result.newBest && !result.haul.medals.length ? "note best" : "note" },
      remarks(view, result),
    ),
    buttonRow(...nextSteps(app, result)),
    buttonRow(
      review,
      textButton("share", t("share"), () => shareResult(app, result)),
    ),
  ];
  if (game.opponent.kind === "here") return twoPeopleCard(view, result, title, body);
  const attributes = { class: "result card", "data-outcome": how, "data-winner": winner?.person };
  const heading = html("h2", {}, title);
  return html("div", attributes, level ? opponentHead(level, how, heading) : heading, ...body);
}
