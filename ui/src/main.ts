import { createHost } from "#host";
import { App } from "./app/app";
import { Client } from "./app/client";
import { watchKeys } from "./app/keys";
import { followLanguage, startLanguage } from "./app/language";
import { openLink } from "./app/links";
import { showNotices } from "./app/notices";
import { followTheme } from "./app/theme";
import { awaitReadableSave } from "./app/unread-save";
import { Board } from "./board/board";
import { followDailyClock } from "./features/daily/clock";
import { daily } from "./features/daily/mode";
import { showInstallNotices } from "./features/install/install-notices";
import { openMenu } from "./features/menu/menu-sheet";
import { playScreen } from "./features/play/play-screen";
import type { Preferences } from "./generated/Preferences";
import { watchBackButton } from "./kit/back";
import { byId } from "./kit/dom";
import { ignoreStrayTaps } from "./kit/stray-taps";
import { followSystemTextSize } from "./kit/system-text-size";
import { Feedback } from "./stage/feedback";
import { applyLook } from "./stage/look";
import { Stage } from "./stage/stage";
import { readTabNote } from "./tab-notes";

/** Returns to the screen that was open when the app was left. */
async function restore(app: App): Promise<void> {
  const { analysisOpen, puzzles } = app.client.view;
  if (readTabNote("review")) await app.go("resumeReview");
  if (analysisOpen) await app.go("analysis");
  else if (puzzles.open) await app.go("puzzles");
}

const FEATURES = { menu: openMenu, link: openLink };

export async function start(): Promise<void> {
  const host = createHost();
  const firstView = host.call("get_view", {});
  // Made while the session starts up.
  const board = new Board(byId("board"));
  const client = new Client(host, await firstView);
  const preferences = (): Preferences => client.view.preferences;
  followTheme(client);
  await Promise.all([startLanguage(client), applyLook(board, client.view)]);
  client.watch(({ view }) => applyLook(board, view));
  followSystemTextSize();
  await awaitReadableSave(client);
  const stage = new Stage(board, new Feedback(host, preferences), preferences);
  const app = new App(client, stage, { daily }, FEATURES, () => import("./later-features"));
  followDailyClock(client);
  app.open(playScreen(app));
  host.webApp?.keepOffline();
  showNotices(app);
  followLanguage(app);
  watchKeys(app);
  ignoreStrayTaps();
  const restored = restore(app);
  host.onLink((link) => restored.then(() => openLink(app, link)));
  watchBackButton();
  await restored;
  showInstallNotices(app);
  void app.mode.onResume?.(app);
}
