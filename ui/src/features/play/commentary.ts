// What the caption says between moves.

import type { App } from "../../app/app";
import { FAMILIES, type Family, familyOf } from "../../app/rule-sets";
import { noteOffered, wasOffered } from "../../app/tutorial-offer";
import type { Seats } from "../../board/players";
import type { MoveEvent } from "../../generated/MoveEvent";
import { iconButton, textButton } from "../../kit/controls";
import { html } from "../../kit/dom";
import { sentences, t } from "../../locales";
import { linkCaption } from "./by-link";
import { outcome, resultSentence } from "./result";

/** A first launch names the language's own game, if that is another. */
function tutorialOffer(app: App, family: Family): HTMLElement {
  const { client } = app;
  const own = family === "classic" && FAMILIES.find((it) => it === t("languageOwnGame"));
  const question =
    family === "classic" ? t("tutorialOffer") : t("gameOffer", { game: t(`family-${family}`) });
  const open = (game: Family): unknown => client.send("open_mode", { mode: game });
  return html(
    "div",
    { class: "offer" },
    own && own !== "classic"
      ? textButton("own-game", t("playOwnGame", { game: t(`family-${own}`) }), () => open(own))
      : html("span", {}, question),
    textButton("tutorial", t("takeTutorial"), () => app.go("tutorial", family)),
    iconButton("no-tutorial", "close", t("declineTutorial"), () => noteOffered(client, family)),
  );
}

/** What `comment` may tell of that can change while the board stays as it is. */
export function commentFacts({ client: { view }, mode }: App): string {
  const { game, line, preferences } = view;
  const isOffering = line.moves === "" && !wasOffered(preferences, familyOf(line.rules));
  return JSON.stringify([game.names, isOffering, mode.captionFacts?.(view)]);
}

/** Says what the last move did or, with no move to tell of, where the game stands. */
export function comment(app: App, seats: Seats, events: readonly MoveEvent[]): void {
  const { voice, feedback } = app.stage;
  const { view } = app.client;
  const afterMove = events.length > 0;
  const { board, line, result, preferences } = view;
  const own = (result || line.moves === "") && app.mode.caption?.(app);
  const family = familyOf(line.rules);
  const standing = linkCaption(app);
  if (result && view.byLink.onBoard?.status !== "unseated") {
    if (own || !afterMove) voice.caption(own);
    voice.announce(resultSentence(app, result));
    if (!afterMove) return;
    // To hold Master to a draw is as good as a win.
    const winner = result.haul.fairStart
      ? view.game.yourSide
      : outcome(view, result) === "won" && result.winner;
    feedback.give(winner ? "win" : "end");
    if (winner) app.stage.celebrate(winner);
  } else if (standing) {
    voice.say(standing);
  } else if (afterMove) {
    // The stage has left the move's own caption.
  } else if (!wasOffered(preferences, family) && line.moves === "") {
    voice.caption(tutorialOffer(app, family));
  } else if (view.game.fairStart && line.moves === "") {
    voice.say(t("fairStartOpening"));
  } else if (own) {
    voice.caption(own);
    if (typeof own === "string") voice.announce(own);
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
