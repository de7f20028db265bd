// What the caption says between moves.

import type { App } from "../../app/app";
import { streakOffer } from "../../app/daily/offers";
import type { Seats } from "../../board/players";
import type { MoveEvent } from "../../generated/MoveEvent";
import type { View } from "../../generated/View";
import { iconButton, textButton } from "../../kit/controls";
import { html } from "../../kit/dom";
import { sentences, t } from "../../locales";
import { formatDate } from "../../locales/format";
import { linkCaption } from "./by-link";
import { dailyAfterword } from "./daily-result";
import { outcome, resultSentence } from "./result";

function tutorialOffer(app: App): HTMLElement {
  const decline = (): unknown => app.client.prefer(() => ({ tutorialOffered: true }));
  return html(
    "div",
    { class: "offer" },
    html("span", {}, t("tutorialOffer")),
    textButton("tutorial", t("takeTutorial"), () => app.go("tutorial")),
    iconButton("no-tutorial", "close", t("declineTutorial"), decline),
  );
}

/** What `comment` may tell of that can change while the board stays as it is. */
export function commentFacts({ game, daily, preferences }: View): string {
  return JSON.stringify([
    game.names,
    daily.board?.target,
    [daily.streak, daily.streakSaver, daily.board?.canWatch],
    preferences.tutorialOffered,
  ]);
}

/** Says what the last move did or, with no move to tell of, where the game stands. */
export function comment(app: App, seats: Seats, events: readonly MoveEvent[]): void {
  const { voice, feedback } = app.stage;
  const { view } = app.client;
  const afterMove = events.length > 0;
  const { board, line, result, preferences, daily } = view;
  const yesterday = daily.board && line.moves === "" && streakOffer(app, "yesterday");
  const standing = linkCaption(app);
  if (result && view.byLink.onBoard?.status !== "unseated") {
    const afterword = daily.board && dailyAfterword(app, daily.board);
    if (afterword || !afterMove) voice.caption(afterword);
    voice.announce(resultSentence(view, result));
    if (!afterMove) return;
    const winner = outcome(view, result) === "won" && result.winner;
    feedback.give(winner ? "win" : "end");
    if (winner) app.stage.celebrate(winner);
  } else if (standing) {
    voice.say(standing);
  } else if (afterMove) {
    // The stage has left the move's own caption.
  } else if (!preferences.tutorialOffered && line.moves === "") {
    voice.caption(tutorialOffer(app));
  } else if (daily.board?.number === null && line.moves === "") {
    voice.say(t("dailyClockEarly", { date: formatDate(daily.today, { dateStyle: "medium" }) }));
  } else if (yesterday) {
    voice.caption(yesterday);
  } else if (daily.board?.target && line.moves === "") {
    voice.say(t("dailyOpening", { by: daily.board.target }));
  } else if (board.turn && board.last?.pit) {
    const { side, pit } = board.last;
    const turn = t("turnOf", seats[board.turn]);
    // The plate shows whose turn it is.
    voice.caption("");
    voice.announce(sentences(t("lastSowed", { ...seats[side], pit }), turn));
  } else if (board.turn) {
    voice.say(t("movesFirst", seats[board.turn]));
  }
}
