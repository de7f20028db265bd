// A save that could not be read must not look like a new player's.

import { textButton } from "../kit/controls";
import { byId, fill, html } from "../kit/dom";
import { t } from "../locales";
import type { Client } from "./client";

/** Holds the start screen until the save has been read, or the player goes on without it. */
export async function awaitReadableSave(client: Client): Promise<void> {
  const isUnread = (): boolean => client.view.notices.includes("saveUnread");
  if (!isUnread()) return;
  const [screen, app] = [byId("start"), byId("app")];
  const waiting = new AbortController();
  app.inert = true;
  await new Promise<void>((goOn) => {
    screen.classList.add("failed");
    fill(
      screen,
      html("h1", {}, t("unreadTitle")),
      html("p", {}, t("unreadDetail")),
      textButton("read-again", t("start-retry"), () => location.reload(), "primary"),
      textButton("play-unsaved", t("playUnsaved"), goOn),
    );
    client.watch(() => isUnread() || goOn(), waiting.signal);
  });
  waiting.abort();
  app.inert = false;
}
