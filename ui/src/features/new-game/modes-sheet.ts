// Choosing a mode, a level and the first mover.

import type { App } from "../../app/app";
import { deal, gameOf, restart } from "../../app/dealing";
import { face } from "../../app/faces/face";
import { firstChoice } from "../../app/first-choice";
import { ladder } from "../../app/ladder";
import { openLiveSheet } from "../../app/live-sheet";
import { nameField } from "../../app/name-field";
import { chosenFaces, levelOf, seatsFor } from "../../app/players";
import { FAMILIES, type Family, familyOf, isRelay } from "../../app/rule-sets";
import { SIDES } from "../../board/places";
import { PRESETS } from "../../generated/constants";
import type { Level } from "../../generated/Level";
import type { Mode } from "../../generated/Mode";
import type { View } from "../../generated/View";
import {
  button,
  buttonRow,
  choice,
  mainButton,
  note,
  textButton,
  titled,
  toggle,
} from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { type IconName, icon } from "../../kit/icons";
import type { Sheet } from "../../kit/sheet";
import { labels, t } from "../../locales";

/** What a card is, whichever family it stands under. */
const ICONS = {
  classic: "board",
  quick: "bolt",
  daily: "calendar",
  twoPlayers: "people",
  custom: "sliders",
  practice: "graph",
  computer: "board",
} satisfies Record<string, IconName>;

function friendOptions(app: App): Child[] {
  const { client } = app;
  const { game, result, preferences } = client.view;
  // A finished game keeps its names, so the fields are then the next game's.
  const { names } = result ? preferences : game;
  const fields = SIDES.map((side, index) => {
    const { element, input } = nameField(`name-${side}`, t(`player-${side}`), names[index] ?? "");
    input.placeholder = t(`player-${side}`);
    input.addEventListener("input", () =>
      client.prefer(({ names: [first, second] }) => ({
        names: side === "bottom" ? [input.value, second] : [first, input.value],
      })),
    );
    const attributes = { class: "face-button", "aria-label": t("faceOf", seatsFor(game)[side]) };
    const choose = button(
      `face-${side}`,
      () => app.go("faces", side),
      attributes,
      face(chosenFaces(preferences)[side]),
    );
    return html("div", { class: "person" }, choose, element);
  });
  const turn = (on: boolean): unknown => client.prefer(() => ({ faceToFace: on }));
  return [
    html("div", { class: "pair" }, ...fields),
    toggle("face-to-face", [t("faceToFace"), t("faceToFaceNote")], preferences.faceToFace, turn),
  ];
}

function options(app: App, { game, ladders, line }: View): Child[] {
  const { client } = app;
  const { mode, first } = game;
  const level = levelOf(game);
  const setUp =
    mode === "custom" &&
    buttonRow(textButton("custom-setup", t("setUpCustom"), () => app.go("custom")));
  if (mode === "byLink") return [note(t("byLinkNote"))];
  if (!level) return [...friendOptions(app), setUp];
  // From a fair start, Master's own step leads back to the usual one.
  const chooseLevel = (chosen: Level): unknown =>
    (chosen !== level || game.fairStart) && deal(client, { mode, level: chosen, first });
  switch (mode) {
    case "classic":
    case "avalanche":
    case "oware":
    case "mangala":
      return [
        ladder(level, chooseLevel, ladders[mode], mode),
        firstChoice(
          first,
          (chosen) => deal(client, { mode, level, first: chosen }),
          isRelay(line.rules) ? t("relayFirstMove") : undefined,
        ),
      ];
    case "quick":
      return [ladder(level, chooseLevel, ladders[mode])];
    default:
      return app.mode.options?.(app) ?? [setUp];
  }
}

/** It has several games, so it opens their list. */
function byLinkCard(app: App, { game, byLink }: View, family: Family): HTMLElement {
  const games = byLink.games.filter(({ status }) => status !== "over");
  const isYourTurn = games.some(({ status }) => status !== "waiting");
  const otherwise = games.length > 0 ? "underWay" : "modeNote-byLink";
  return button(
    "mode-byLink",
    () => app.go("byLink", family),
    { class: "mode", "aria-pressed": game.mode === "byLink" },
    icon("link"),
    titled(t("mode-byLink"), t(isYourTurn ? "yourTurn" : otherwise)),
    isYourTurn && html("span", { class: "dot" }),
  );
}

function modeCard(app: App, view: View, kind: keyof typeof ICONS, mode: Mode): HTMLElement {
  const { client } = app;
  const game = gameOf(view, mode);
  const open = async (): Promise<void> => {
    if (mode === "custom" && !game) return app.go("custom");
    if (mode !== view.game.mode || mode === "daily") await client.send("open_mode", { mode });
    await app.mode.onOpen?.(app);
  };
  const label = titled(t(`mode-${kind}`), t(game?.underWay ? "underWay" : `modeNote-${kind}`));
  const attributes = { class: "mode", "aria-pressed": mode === view.game.mode };
  const isWaiting = mode === "daily" && view.daily.day === null;
  const dot =
    isWaiting && html("span", { class: "dot", role: "img", "aria-label": t("notPlayed") });
  return button(`mode-${mode}`, open, attributes, icon(ICONS[kind]), label, dot);
}

function puzzlesCard(app: App, { puzzles }: View, family: Family): HTMLElement {
  const game = family === "classic" ? "kalah" : family;
  const rating = puzzles.ratings[game];
  const note = t(game === "avalanche" ? "puzzleGoal-most" : "puzzlesNote");
  const label = titled(t("puzzles"), rating === undefined ? note : t("puzzleRating", { rating }));
  const open = (): unknown => app.go("puzzles", { game });
  return button("mode-puzzles", open, { class: "mode" }, icon("puzzle"), label);
}

/** Custom is Kalah's, whatever its house rules. */
function familyOnBoard({ game, line }: View): Family {
  return game.mode === "custom" ? "classic" : familyOf(line.rules);
}

function cards(app: App, view: View, family: Family): Child[] {
  const card = (kind: keyof typeof ICONS, mode: Mode): HTMLElement =>
    modeCard(app, view, kind, mode);
  const isKalah = family === "classic";
  const alone = isKalah
    ? (["classic", "quick", "daily"] as const).map((mode) => card(mode, mode))
    : [card("computer", family)];
  return [
    ...alone,
    card("twoPlayers", PRESETS[family].modes.twoPlayers),
    puzzlesCard(app, view, family),
    byLinkCard(app, view, family),
    isKalah && card("custom", "custom"),
    gameOf(view, "practice")?.underWay && card("practice", "practice"),
  ];
}

/** On a finished game, playing means a new one. By link, that takes a friend. */
async function play(app: App, sheet: Sheet): Promise<void> {
  const { result, byLink } = app.client.view;
  await (result && !byLink.onBoard ? restart(app.client) : app.mode.onResume?.(app));
  sheet.close();
}

export function openModes(app: App): void {
  const draw = (view: View, sheet: Sheet): Child[] => {
    const family = familyOnBoard(view);
    const families = choice({
      action: "family",
      label: t("linkGameKind"),
      options: labels(FAMILIES, (name) => `family-${name}`),
      chosen: family,
      choose: (mode) => app.client.send("open_mode", { mode }),
    });
    families.classList.add("tabs", "families");
    const about = family !== "classic" && note(t(`ruleSetNote-${family}`));
    return [
      families,
      html("div", { class: "modes" }, ...cards(app, view, family), about),
      html("div", { class: "mode-options" }, ...options(app, view)),
      button("paste", () => app.go("paste"), { class: "quiet-link" }, t("pasteLink")),
      mainButton("play", t("play"), () => play(app, sheet)),
    ];
  };
  const select = ({ byLink, game, games, daily, ladders, preferences, puzzles }: View): unknown => [
    ladders,
    game.mode,
    byLink.games.map(({ status, variant }) => [status, variant]),
    // Not the names, or a field would be redrawn while it is typed in.
    games.map(({ names: _, stamp: __, ...shown }) => shown),
    [daily.today, daily.day, daily.streak, daily.streakSaver],
    [preferences.faceToFace, preferences.faces],
    puzzles,
  ];
  openLiveSheet(app.client, t("chooseGame"), select, draw);
}
