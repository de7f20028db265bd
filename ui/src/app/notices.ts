// Notices about the save and the engine, on every screen.

import type { Notice } from "../generated/Notice";
import { t, watchLanguage } from "../locales";
import type { App } from "./app";

const CALM: readonly Notice[] = ["changedElsewhere", "masterGuessed"];

export function showNotices({ client, stage }: App): void {
  const update = (): void => {
    const [notice] = client.view.notices;
    stage.notices.set(
      "session",
      notice && {
        topic: notice,
        text: t(`notice-${notice}`),
        isCalm: CALM.includes(notice),
        dismiss: () => client.send("dismiss_notice", { notice }),
      },
    );
  };
  client.watch(update);
  watchLanguage(update);
}
