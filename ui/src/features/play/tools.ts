// The toolbar of a game.

import type { App } from "../../app/app";
import { restart } from "../../app/dealing";
import { t } from "../../locales";
import type { Tool } from "../../stage/toolbar";
import { linkTools } from "./by-link";

interface Play {
  /** No stone is moving, and nobody is being waited for. */
  idle: boolean;
  awaitsHint: boolean;
  /** Shows a result that is still waiting for its last move to be played, if there is one. */
  revealResult(): boolean;
  undo(): unknown;
  hint(): unknown;
}

export function tools(app: App, play: Play): Tool[] {
  const { offersUndo, canUndo, canHint, hintLocked, byLink, line } = app.client.view;
  const explain = (sentence: string | false) => (): void => {
    if (play.idle && sentence) app.stage.voice.say(sentence);
  };
  const undo: Tool = {
    action: "undo",
    icon: "undo",
    label: t("undo"),
    key: "u",
    enabled: play.idle && (canUndo || (byLink.handedOver && line.moves !== "")),
    run: play.undo,
    refuse: explain(t(byLink.onBoard ? "onlyUnansweredUndone" : "nothingToUndo")),
  };
  const menu: Tool = {
    action: "menu",
    icon: "menu",
    label: t("menu"),
    key: "m",
    run: () => app.go("menu"),
  };
  if (byLink.onBoard) {
    const isSeated = byLink.onBoard.status !== "unseated";
    return [...(isSeated ? [undo] : []), ...linkTools(app, byLink.onBoard, play.idle), menu];
  }
  return [
    ...(offersUndo ? [undo] : []),
    {
      action: "hint",
      icon: "hint",
      label: t("hint"),
      key: "h",
      enabled: play.idle && canHint && !play.awaitsHint,
      run: play.hint,
      refuse: explain(hintLocked && t("hintLocked")),
    },
    {
      action: "restart",
      icon: "restart",
      label: t("restart"),
      key: "r",
      run: () => play.revealResult() || restart(app.client),
    },
    menu,
  ];
}
