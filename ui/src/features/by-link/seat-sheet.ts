// Anyone can open a link, its sender too. These sheets ask what the app cannot know.

import type { App } from "../../app/app";
import { tellArrival } from "../../app/links";
import { nameField } from "../../app/name-field";
import type { Side } from "../../generated/Side";
import { button, buttonRow, mainButton, textButton, titled } from "../../kit/controls";
import { html } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { variantNote } from "./variant-note";

function seatButton(action: string, name: string, role: string, run: () => unknown): HTMLElement {
  const label = name ? titled(t("iAm", { name }), role) : titled(role);
  return buttonRow(button(action, run, { class: "button plain seat" }, label));
}

/** Closed unanswered, it leaves a board on which nobody can move. */
export function openSeat(app: App): void {
  const { client } = app;
  const { byLink, game, line } = client.view;
  const { revision } = client;
  if (byLink.onBoard?.status !== "unseated") return;
  const { isInvitation, variant } = byLink.onBoard;
  const [receiver, sender] = game.names;
  const invitedBy = sender ? t("invitedBy", { name: sender }) : t("invited");
  const sheet = openSheet(isInvitation ? invitedBy : t("whoAreYou"));
  const sit = async (side: Side, name?: string): Promise<void> => {
    sheet.close();
    const update = await client.send("take_seat", { revision, side });
    if (update && name !== undefined) await client.send("name_yourself", { name });
  };
  const asSender = seatButton("seat-sender", sender, t("iSentIt"), () => sit("top"));
  if (isInvitation) {
    const join = (): unknown => sit("bottom", name.input.value);
    const name = nameField("your-name", t("yourName"), receiver || byLink.name, join);
    sheet.show(
      html("p", {}, titled(t(`linkBoard-${variant}`), variantNote(variant))),
      name.element,
      button("help", () => app.go("help", line.rules), { class: "quiet-link" }, t("help")),
      asSender,
      mainButton("join", t("play"), join),
    );
  } else {
    sheet.show(
      seatButton("join", receiver, t("sentToMe"), () => sit("bottom")),
      asSender,
    );
  }
}

/** `link` has moves on the player's side that this device has not seen them play. */
export function openOwnMoves(app: App, link: string): void {
  const { client } = app;
  const { revision, view } = client;
  const sheet = openSheet(t("ownMovesTitle"));
  const accept = async (): Promise<void> => {
    sheet.close();
    tellArrival(app, await client.send("accept_link", { link }));
  };
  const changeSeat = async (): Promise<void> => {
    sheet.close();
    if (await client.send("take_seat", { revision, side: "top" })) await app.go("link", link);
  };

  sheet.show(
    html("p", {}, t("ownMovesDetail")),
    buttonRow(textButton("accept-moves", t("ownMovesAccept"), accept)),
    buttonRow(textButton("refuse-moves", t("ownMovesRefuse"), sheet.close)),
    view.byLink.onBoard?.mayChangeSeat &&
      button("change-seat", changeSeat, { class: "quiet-link" }, t("changeSeat")),
  );
}
