// What the play screen does differently in a game by link: its tools, its words and its result.

import type { App } from "../../app/app";
import { friendName } from "../../app/players";
import { showToCopy } from "../../app/share";
import type { LinkGame } from "../../generated/LinkGame";
import type { View } from "../../generated/View";
import { buttonRow, note, textButton } from "../../kit/controls";
import { html } from "../../kit/dom";
import { confirm } from "../../kit/sheet";
import { t } from "../../locales";
import type { Tool } from "../../stage/toolbar";

function message({ line, result, byLink }: View): string {
  if (result) return t("linkMessage-over");
  if (line.moves === "") return t("linkMessage-rematch");
  return t(byLink.onBoard?.friend ? "linkMessage-turn" : "linkMessage-invitation");
}

function confirmUnsaved(): Promise<boolean> {
  return confirm("sendUnsaved", t("questionDetail-sendUnsaved"), { emphasis: "primary" });
}

/** The turn is stored as sent before its link leaves, since the app may not live to see it go. */
export async function sendTurn({ client, stage }: App): Promise<void> {
  const { host } = client;
  const { handedOver } = client.view.byLink;
  const update = await client.send("mark_sent", { revision: client.revision });
  if (!update) return;
  const { revision, view } = update;
  const link = host.linkAddress + view.byLink.toSend;
  const goesAhead = view.saving || handedOver || (await confirmUnsaved());
  const how = goesAhead
    ? await host.share(`${message(view)}\n${link}`).catch(() => showToCopy(link))
    : "declined";
  if (how === "declined" && !handedOver) await client.send("mark_unsent", { revision });
  if (how === "copied") stage.voice.say(t("linkCopied"));
}

/** Asks, and if the player goes on, lets a turn whose link may have left be undone. */
export async function withdrawTurn({ client }: App): Promise<boolean> {
  const { revision } = client;
  if (!(await confirm("withdraw", t("questionDetail-withdraw")))) return false;
  return (await client.send("mark_unsent", { revision })) !== undefined;
}

export function linkTools(app: App, { status }: LinkGame, idle: boolean): Tool[] {
  const { toSend } = app.client.view.byLink;
  const send: Tool = {
    action: "send",
    icon: "send",
    label: t(toSend && status !== "toSend" ? "sendAgain" : "send"),
    key: "s",
    enabled: idle && toSend !== null,
    primary: idle && status === "toSend",
    run: () => sendTurn(app),
    refuse: () => idle && status === "yourTurn" && app.stage.voice.say(t("nothingToSend")),
  };
  const games: Tool = {
    action: "link-games",
    icon: "link",
    label: t("linkGames"),
    run: () => app.go("byLink"),
  };
  const seat: Tool = {
    action: "seat",
    icon: "people",
    label: t("whoAreYou"),
    run: () => app.go("seat"),
  };
  const paste: Tool = {
    action: "paste-answer",
    icon: "paste",
    label: t("pasteAnswer"),
    run: () => app.go("paste"),
  };
  if (status === "unseated") return [seat, games];
  return [send, status === "waiting" && app.client.host.webApp?.missesLinks ? paste : games];
}

/** Where the game stands while the next move is not yours. */
export function linkCaption({ client }: App): string | undefined {
  const { byLink, canUndo } = client.view;
  const { onBoard } = byLink;
  if (!onBoard) return undefined;
  const name = friendName(onBoard.label || onBoard.friend);
  if (onBoard.status === "unseated") return t("linkUnseated");
  if (onBoard.status === "toSend") return canUndo ? t("linkToSend") : t("linkOffer", { name });
  if (onBoard.status !== "waiting") return undefined;
  return client.host.webApp?.missesLinks ? t("linksOpenInSafari") : t("linkWaiting", { name });
}

/** The last turn can still be taken back, so there is no review yet. */
export function unsentResult(app: App, title: string): HTMLElement {
  return html(
    "div",
    { class: "result card" },
    html("h2", {}, title),
    note(t("sendResultNote")),
    buttonRow(textButton("send-result", t("sendTurn"), () => sendTurn(app), "primary")),
  );
}
