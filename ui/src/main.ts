import { createHost } from "#host";
import { App } from "./app";
import { Board } from "./board/board";
import { asFailure, Client } from "./client";
import { offerTodaysDaily } from "./dealing";
import type { Preferences } from "./generated/Preferences";
import { watchKeys } from "./keys";
import { watchBackButton } from "./kit/back";
import { watchClicks } from "./kit/deliberate";
import { byId, fill, html } from "./kit/dom";
import { followView } from "./page";
import { AnalysisScreen } from "./screens/analysis";
import { PlayScreen } from "./screens/play";
import { Feedback } from "./stage/feedback";
import { Stage } from "./stage/stage";
import { text } from "./text";

async function openLink(app: App, link: string): Promise<void> {
  const update = await app.client.send("open_link", { link });
  if (!update) return;
  app.backToGame();
  if (update.study) app.open(new AnalysisScreen(app, update.study));
  else await offerTodaysDaily(app.client);
}

async function start(): Promise<void> {
  const host = createHost();
  const firstView = host.call("get_view", {});
  // Made while the session starts up.
  const board = new Board(byId("board"));
  const client = new Client(host, await firstView);
  const preferences = (): Preferences => client.view.preferences;
  followView(client);
  const app = new App(client, new Stage(board, new Feedback(host, preferences), preferences));
  app.open(new PlayScreen(app));
  watchKeys(app);
  watchClicks();
  host.onLink((link) => openLink(app, link));
  watchBackButton();
  await offerTodaysDaily(client);
}

start().catch((error: unknown) => {
  const message = html("p", { class: "notice" }, text.cannotStart(asFailure(error).message));
  fill(byId("notices"), message);
});
