// The result: a win celebrated, a loss made useful, and the likeliest next step first.

import { aidsUsed } from "../../app/aids";
import type { App } from "../../app/app";
import { deal, restart, swapSides } from "../../app/dealing";
import { face } from "../../app/faces/face";
import { tellArrival } from "../../app/links";
import { levelOf, seatsFor } from "../../app/players";
import { share } from "../../app/share";
import { resultTitle } from "../../app/standing";
import { otherSide } from "../../board/places";
import type { GameResult } from "../../generated/GameResult";
import type { View } from "../../generated/View";
import { button, buttonRow, type Emphasis, textButton } from "../../kit/controls";
import { html } from "../../kit/dom";
import { sentences, t } from "../../locales";
import { unsentResult } from "./by-link";
import { sittingSentence, twoPeopleCard } from "./two-people";

/** Between two people at one device, somebody here has always won. */
export function outcome({ game }: View, { winner }: GameResult): "won" | "lost" | "drawn" {
  if (winner === null) return "drawn";
  return game.opponent.kind === "here" || winner === game.yourSide ? "won" : "lost";
}

function record(app: App, result: GameResult): string {
  const { view } = app.client;
  const [mode, level] = [view.game.mode, levelOf(view.game)];
  const { tally, countedBefore, newBest } = result;
  if (!tally || !level) return aidsUsed(result.help);
  return sentences(
    aidsUsed(result.help),
    newBest && t("resultNewBest"),
    countedBefore && t("resultCountedBefore"),
    app.mode.standing?.(view) ??
      t("resultTally", { ...tally, mode: t(`mode-${mode}`), level: t(`level-${level}`) }),
  );
}

export function resultSentence(app: App, result: GameResult): string {
  const { view } = app.client;
  const headline = t("resultAnnounced", {
    result: resultTitle(seatsFor(view.game), result),
    bottom: view.board.bottom.store,
    top: view.board.top.store,
  });
  return sentences(headline, record(app, result), sittingSentence(view));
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
  const { mode } = view.game;
  const isOther = mode === "quick" || mode === "custom" || mode === "practice";
  return sentences(
    sharedOutcome(view, result),
    isOther && t(`sharedBoard-${mode}`),
    aidsUsed(result.help),
    t("sharedWatch"),
  );
}

async function shareResult({ client }: App, result: GameResult): Promise<void> {
  const { host, view } = client;
  const study = await client.ask("study", { line: view.line });
  if (study) await share(host, `${sharedText(view, result)}\n${host.linkAddress}${study.query}`);
}

function nextSteps(app: App, { nextStep: step }: GameResult): HTMLElement[] {
  const { client } = app;
  const again = (emphasis: Emphasis): HTMLElement =>
    textButton("again", t("playAgain"), () => restart(client), emphasis);
  switch (step.kind) {
    case "again":
    case "todaysDaily":
      return [again("primary")];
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
    case "harder":
    case "easier":
      return [
        button(
          "next-opponent",
          () => deal(client, step.setup),
          { class: "button primary with-face" },
          face(step.level),
          t(`nextOpponent-${step.kind}`, { level: t(`level-${step.level}`) }),
        ),
        again("plain"),
      ];
  }
}

export function resultCard(app: App, result: GameResult): HTMLElement {
  const { view } = app.client;
  const { game, line } = view;
  const [seats, how] = [seatsFor(game), outcome(view, result)];
  if (result.nextStep.kind === "send") return unsentResult(app, resultTitle(seats, result));
  const winner = result.winner && seats[result.winner];
  const title =
    how === "won" && winner
      ? t("celebration", { ...winner, by: result.by })
      : resultTitle(seats, result);
  const seek = how === "lost" ? game.yourSide : undefined;
  const review = textButton("review", t(seek ? "learnFromLoss" : "review"), () =>
    app.go("review", line, levelOf(game), seats, seek),
  );
  const body = app.mode.result?.(app, result, review) ?? [
    html("p", { class: result.newBest ? "note best" : "note" }, record(app, result)),
    buttonRow(...nextSteps(app, result)),
    buttonRow(
      review,
      textButton("share", t("share"), () => shareResult(app, result)),
    ),
  ];
  if (game.opponent.kind === "here") return twoPeopleCard(view, result, title, body);
  const attributes = { class: "result card", "data-outcome": how, "data-winner": winner?.person };
  return html("div", attributes, html("h2", {}, title), ...body);
}
