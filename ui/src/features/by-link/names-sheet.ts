// Who is who in the game by link on the board.

import type { App } from "../../app/app";
import { nameField } from "../../app/name-field";
import { button, figures, mainButton } from "../../kit/controls";
import { html } from "../../kit/dom";
import { confirm, openSheet } from "../../kit/sheet";
import { t } from "../../locales";

export function openNames({ client }: App): void {
  const { revision, view } = client;
  const game = view.byLink.onBoard;
  if (!game) return;
  const [yours] = view.game.names;
  const sheet = openSheet(t("linkGameNumber", { number: game.number }));
  const name = nameField("your-name", t("yourName"), yours, sheet.close);
  const label = nameField("label", t("friendsName"), game.label, sheet.close);
  label.input.placeholder = game.friend;
  const changeSeat = async (): Promise<void> => {
    const detail = t("questionDetail-changeSeat");
    if (!(await confirm("changeSeat", detail, { emphasis: "primary" }))) return;
    await client.send("take_seat", { revision, side: "top" });
    sheet.close();
  };
  sheet.show(
    game.mayNameYourself ? name.element : figures([t("yourName"), html("bdi", {}, yours)]),
    label.element,
    game.mayChangeSeat &&
      button("change-seat", changeSeat, { class: "quiet-link" }, t("changeSeat")),
    mainButton("done", t("done"), sheet.close),
  );
  // However the sheet is closed, the names in it are those that were meant.
  void sheet.closed.then(async () => {
    const update = await client.send("label_link_game", { revision, label: label.input.value });
    if (update && name.input.value !== yours)
      await client.send("name_yourself", { name: name.input.value });
  });
}
