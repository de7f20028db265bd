import { createHost } from "#host";
import { App } from "./app";
import { asFailure, Client } from "./client";
import type { Preferences } from "./generated/Preferences";
import { watchBackButton } from "./kit/back";
import { button } from "./kit/controls";
import { byId, fill, html } from "./kit/dom";
import { hasOpenSheet } from "./kit/sheet";
import { followView } from "./page";
import { AnalysisScreen } from "./screens/analysis";
import { PlayScreen } from "./screens/play";
import { offerTodaysDaily } from "./sheets/modes";
import { Feedback } from "./stage/feedback";
import { Stage } from "./stage/stage";
import { text } from "./text";

function watchKeys(app: App): void {
  addEventListener("keydown", (event) => {
    const onSlider = event.target instanceof HTMLInputElement && event.key.startsWith("Arrow");
    if (hasOpenSheet() || onSlider || event.ctrlKey || event.metaKey || event.altKey) return;
    // A held digit must not play a whole game.
    if (event.repeat && /^\w$/.test(event.key)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "b") app.stage.readBoard();
    else if (key === "Escape") app.close();
    else if (!app.stage.pressKey(key)) return;
    event.preventDefault();
  });
}

/** For screen readers on a phone, which have no B key. */
function addReadBoardButton(stage: Stage): void {
  const attributes = { class: "unseen", tabindex: -1 };
  byId("board").after(button("read-board", () => stage.readBoard(), attributes, text.readBoard));
}

async function openLink(app: App, link: string): Promise<void> {
  const update = await app.client.send("open_link", { link });
  if (!update) return;
  app.backToGame();
  if (update.study) app.open(new AnalysisScreen(app, update.study));
  else await offerTodaysDaily(app.client);
}

async function start(): Promise<void> {
  const host = createHost();
  const client = new Client(host, await host.call("get_view", {}));
  const preferences = (): Preferences => client.view.preferences;
  followView(client);
  const app = new App(client, new Stage(new Feedback(host, preferences), preferences));
  app.open(new PlayScreen(app));
  watchKeys(app);
  addReadBoardButton(app.stage);
  host.onLink((link) => openLink(app, link));
  watchBackButton();
  await offerTodaysDaily(client);
}

start().catch((error: unknown) => {
  const message = html("p", { class: "notice" }, text.cannotStart(asFailure(error).message));
  fill(byId("notices"), message);
});
