// The result between two people at one device: who won, and how their sitting stands.

import { face } from "../../app/faces/face";
import { chosenFaces, seatsFor } from "../../app/players";
import { SIDES } from "../../board/places";
import type { GameResult } from "../../generated/GameResult";
import type { Side } from "../../generated/Side";
import type { Sitting } from "../../generated/Sitting";
import type { View } from "../../generated/View";
import { type Child, html } from "../../kit/dom";
import { sentences, t } from "../../locales";

/** Each in the face of their choice, and once the game is over, pleased or dismayed. */
export function facesOfTwo({ preferences, result }: View): Record<Side, Element> {
  const { bottom, top } = chosenFaces(preferences);
  const mood = (side: Side): "calm" | "pleased" | "dismayed" =>
    result?.winner ? (result.winner === side ? "pleased" : "dismayed") : "calm";
  return { bottom: face(bottom, mood("bottom")), top: face(top, mood("top")) };
}

/** Nothing before the first game has ended. */
export function sittingSentence({ game, sitting }: View): string {
  if (!sitting) return "";
  const seats = seatsFor(game);
  const [bottom, top] = sitting.wins;
  const names = { first: seats.bottom.name, second: seats.top.name };
  return sentences(t("sittingScore", { ...names, bottom, top }), draws(sitting));
}

function draws({ draws }: Sitting): string {
  return draws > 0 ? t("sittingDraws", { draws }) : "";
}

/** The reader's own face comes first. */
function scoreboard(view: View, sitting: Sitting, reader: Side): HTMLElement {
  const [faces, seats] = [facesOfTwo(view), seatsFor(view.game)];
  const players = SIDES.map((side, index) =>
    html(
      "span",
      { class: "player" },
      faces[side],
      html("bdi", {}, seats[side].name),
      html("b", {}, String(sitting.wins[index])),
    ),
  );
  if (reader === "top") players.reverse();
  const label = html("small", {}, t("sittingWins"), html("br"), draws(sitting));
  const attributes = { class: "sitting", role: "img", "aria-label": sittingSentence(view) };
  return html("p", attributes, players[0], label, players[1]);
}

/** For the players' plates, until the result's card shows them. */
export function winsOfTwo({ sitting, result }: View): Record<Side, number> | undefined {
  return sitting && !result ? { bottom: sitting.wins[0], top: sitting.wins[1] } : undefined;
}

/** Face to face, the half of the card that is nearer Player 2 is turned toward them. */
export function twoPeopleCard(
  view: View,
  result: GameResult,
  title: string,
  buttons: Child[],
): HTMLElement {
  const { sitting, preferences } = view;
  const score = (reader: Side): Child => sitting && scoreboard(view, sitting, reader);
  const far = html(
    "div",
    { class: "far", "aria-hidden": true },
    html("p", { class: "title" }, title),
    score("top"),
  );
  return html(
    "div",
    {
      class: "result card two-people",
      "data-outcome": result.winner ? "won" : "drawn",
      "data-winner": "named",
    },
    html("h2", {}, title),
    preferences.faceToFace && far,
    score("bottom"),
    ...buttons,
  );
}
