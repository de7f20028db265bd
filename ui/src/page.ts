// What follows the view on every screen: the theme, and notices about the save.

import type { Client } from "./client";
import type { Theme } from "./generated/Theme";
import { iconButton } from "./kit/controls";
import { byId, html, refill, setAttributes } from "./kit/dom";
import { text } from "./text";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme(theme: Theme): void {
  const root = document.documentElement;
  const shown = theme === "system" ? (systemIsDark.matches ? "dark" : "light") : theme;
  if (root.dataset.theme === shown) return;
  root.dataset.theme = shown;
  const meta = document.querySelector("meta[name=theme-color]");
  if (meta) setAttributes(meta, { content: getComputedStyle(root).backgroundColor });
}

export function followView(client: Client): void {
  systemIsDark.addEventListener("change", () => applyTheme(client.view.preferences.theme));
  let shownNotice: string | undefined;
  client.watch(({ view }) => {
    applyTheme(view.preferences.theme);
    // One at a time, the gravest first: the board needs the room.
    const [notice] = view.notices;
    if (notice === shownNotice) return;
    shownNotice = notice;
    const banner =
      notice &&
      html(
        "div",
        { class: "notice", "data-notice": notice },
        html("p", {}, text.notices[notice]),
        iconButton("dismiss", "close", text.dismiss, () =>
          client.send("dismiss_notice", { notice }),
        ),
      );
    refill(byId("notices"), banner);
  });
}
