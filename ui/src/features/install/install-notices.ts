// The web app's two calm notices: that it has no offline copy, and once, how to keep the games.

import type { App } from "../../app/app";
import { type Advice, adviceFor } from "../../app/install-advice";
import type { WebApp } from "../../host/host";
import { note } from "../../kit/controls";
import { html } from "../../kit/dom";
import { openSheet } from "../../kit/sheet";
import { t, watchLanguage } from "../../locales";
import type { Banner } from "../../stage/notice-bar";

type Topic = "offlineMissing" | Advice;

const OFFERED = "mancala: offered to install";

export function showInstallNotices(app: App): void {
  const { client, stage } = app;
  const { webApp } = client.host;
  if (!webApp) return;
  const dismissed = new Set<Topic>();
  /** It stays for as long as the quiet moment that it came in. */
  let offered: Topic | undefined;

  const due = (): Topic | undefined => {
    // Nothing asks for attention beside a result.
    if (webApp.status.offlineCopy === "missing")
      return client.view.result ? undefined : "offlineMissing";
    const advice = app.isQuiet ? adviceFor(webApp.status) : undefined;
    if (advice !== offered) offered = undefined;
    return offered ?? (document.hidden || wasOffered() ? undefined : advice);
  };

  const banner = (topic: Topic): Banner => ({
    topic,
    text: t(`installNotice-${topic}`),
    isCalm: true,
    action: actionFor(topic, webApp),
    onShown: () => {
      if (topic === "offlineMissing") return;
      offered = topic;
      noteOffered();
    },
    dismiss: () => {
      dismissed.add(topic);
      update();
    },
  });

  const update = (): void => {
    const topic = due();
    stage.notices.set("browser", topic && !dismissed.has(topic) ? banner(topic) : undefined);
  };

  app.onQuietChange = update;
  client.watch(update);
  webApp.watch(update);
  watchLanguage(update);
}

function actionFor(topic: Topic, webApp: WebApp): Banner["action"] {
  if (topic === "homeScreen")
    return { name: "install", label: t("installHow"), run: explainHomeScreen };
  const canPrompt = topic === "prompt" || topic === "promptToKeep";
  return canPrompt
    ? { name: "install", label: t("install"), run: () => webApp.install() }
    : undefined;
}

function explainHomeScreen(): void {
  openSheet(t("installTitle")).show(
    html("p", {}, t("installNotice-homeScreen")),
    html("p", {}, t("homeScreenSteps")),
    note(t("homeScreenGames")),
  );
}

/** A browser that refuses storage could never note the offer, so it gets none. */
function wasOffered(): boolean {
  try {
    return localStorage.getItem(OFFERED) !== null;
  } catch {
    return true;
  }
}

function noteOffered(): void {
  try {
    localStorage.setItem(OFFERED, "");
  } catch {
    // Storage is full, and the offer may come again.
  }
}
