// The games by link, by whose move it is.

import type { App } from "../../app/app";
import { openLiveSheet } from "../../app/live-sheet";
import { friendName } from "../../app/players";
import type { LinkGame } from "../../generated/LinkGame";
import type { LinkStatus } from "../../generated/LinkStatus";
import type { Preset } from "../../generated/Preset";
import type { View } from "../../generated/View";
import { button, iconButton, mainButton, note, section, titled } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { confirm } from "../../kit/sheet";
import { t } from "../../locales";
import { shortDate } from "../../locales/format";
import { openInvite } from "./invite-sheet";
import { openNames } from "./names-sheet";
import { openSeat } from "./seat-sheet";

const MOST_PRESSING_FIRST: readonly LinkStatus[] = [
  "unseated",
  "yourTurn",
  "toSend",
  "waiting",
  "over",
];

function gameRow(app: App, game: LinkGame, index: number): HTMLElement {
  const { client } = app;
  const name = friendName(game.label || game.friend);
  const [yours, theirs] = game.score;
  const detail = [
    `${t("linkGameNumber", { number: game.number })} · ${shortDate(game.begun)}`,
    t("linkGameDetail", { board: t(`linkBoard-${game.variant}`), yours, theirs }),
  ].join("\n");
  const open = async (then?: (app: App) => void): Promise<void> => {
    if (!(await client.send("open_link_game", { game: game.stamp }))) return;
    app.backToGame();
    (game.status === "unseated" ? openSeat : then)?.(app);
  };
  const names = { name, number: game.number };
  const remove = async (): Promise<void> => {
    if (await confirm("removeLinkGame", t("questionDetail-removeLinkGame", { name })))
      await client.send("remove_link_game", { game: game.stamp });
  };
  return html(
    "div",
    { class: "link-game" },
    button(`link-game-${index}`, () => open(), { class: "row" }, titled(name, detail)),
    iconButton(`name-game-${index}`, "edit", t("nameLinkGame", names), () => open(openNames)),
    iconButton(
      `remove-game-${index}`,
      "bin",
      `${t("removeLinkGame", { name })} (${game.number})`,
      remove,
    ),
  );
}

export function openLinkGames(app: App, preset?: Preset): void {
  const draw = ({ byLink: { games } }: View): Child[] => {
    const groups = MOST_PRESSING_FIRST.map((status) => {
      const rows = games.flatMap((game, index) =>
        game.status === status ? gameRow(app, game, index) : [],
      );
      return rows.length > 0 && section(t(`linkStatus-${status}`), ...rows);
    });
    return [
      ...groups,
      games.length === 0 && note(t("byLinkNote")),
      app.client.host.webApp?.missesLinks && note(t("linksOpenInSafari")),
      mainButton("new-link-game", t("newLinkGame"), () => openInvite(app, preset)),
    ];
  };
  if (app.client.view.byLink.games.length === 0) openInvite(app, preset);
  else openLiveSheet(app.client, t("mode-byLink"), ({ byLink }) => byLink.games, draw);
}
