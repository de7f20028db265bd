// Handing text to other apps.

import type { Replay } from "../generated/Replay";
import type { Host } from "../host/host";
import { buttonRow, labelled, textButton } from "../kit/controls";
import { html } from "../kit/dom";
import { openSheet } from "../kit/sheet";
import { toast } from "../kit/toast";
import { t } from "../locales";

/** A chat's built-in browser may allow neither sharing nor copying. */
export function showToCopy(content: string): void {
  const sheet = openSheet(t("share"));
  const field = html("textarea", { rows: 5, readonly: "", dir: "auto" }, content);
  field.addEventListener("focus", () => field.select());
  sheet.show(
    labelled(t("copyYourself"), field),
    buttonRow(textButton("copied", t("done"), sheet.close, "primary")),
  );
}

function copy(host: Host, content: string): Promise<void> {
  return host.copy(content).then(
    () => toast(t("copied")),
    () => showToCopy(content),
  );
}

export async function share(host: Host, content: string): Promise<void> {
  if ((await host.share(content).catch(() => showToCopy(content))) === "copied") toast(t("copied"));
}

function shareStudy(host: Host, study: Replay): Promise<void> {
  return share(host, host.linkAddress + study.query);
}

export function shareButtons(host: Host, study: Replay): HTMLElement {
  return buttonRow(
    textButton("copy-text", t("copyText"), () => copy(host, study.text)),
    textButton("share-link", t("shareLink"), () => shareStudy(host, study)),
  );
}
