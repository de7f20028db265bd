import { adviceFor } from "../../app/install-advice";
import type { WebApp, WebAppStatus } from "../../host/host";
import { buttonRow, note, section, textButton } from "../../kit/controls";
import { type Child, html, refill } from "../../kit/dom";
import { sentences, t } from "../../locales";

/** Whether the web app works offline, and how to install it. It follows both until `closed`. */
export function installSection(webApp: WebApp, closed: AbortSignal): HTMLElement {
  const draw = (status: WebAppStatus): Child[] => {
    const [advice, { offlineCopy, install }] = [adviceFor(status), status];
    return [
      note(sentences(t(`offlineCopy-${offlineCopy}`), advice && t(`installNotice-${advice}`))),
      install === "prompt" &&
        buttonRow(textButton("install", t("install"), () => webApp.install())),
      install === "homeScreen" && note(sentences(t("homeScreenSteps"), t("homeScreenGames"))),
    ];
  };
  const content = html("div", { class: "section" });
  webApp.watch(() => refill(content, ...draw(webApp.status)), closed);
  return section(t("thisApp"), content);
}
