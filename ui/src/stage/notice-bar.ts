// One notice at a time, in the caption's place: anywhere else it would cover a score or a control.

import { button, iconButton, textButton } from "../kit/controls";
import { byId, html, refill } from "../kit/dom";
import { openSheet } from "../kit/sheet";
import { t } from "../locales";

export interface Banner {
  topic: string;
  text: string;
  isCalm: boolean;
  action?: { name: string; label: string; run(): unknown } | undefined;
  onShown?(): void;
  dismiss(): unknown;
}

/** The gravest first. */
const SOURCES = ["session", "browser"] as const;

type Source = (typeof SOURCES)[number];

export class NoticeBar {
  private readonly waiting = new Map<Source, Banner | undefined>();
  private shown: Banner | undefined;

  constructor(private readonly isBoardBusy: () => boolean) {}

  set(source: Source, banner: Banner | undefined): void {
    this.waiting.set(source, banner);
    this.update();
  }

  /** A notice leaves at once, but comes only when the stones are at rest. */
  update(): void {
    // By then a screen has begun to play the move that came with the notice.
    queueMicrotask(() => {
      const due = SOURCES.map((source) => this.waiting.get(source)).find(Boolean);
      if (due?.text === this.shown?.text) return;
      this.shown = this.isBoardBusy() ? undefined : due;
      refill(byId("notices"), this.shown && element(this.shown));
      this.shown?.onShown?.();
    });
  }
}

function element({ topic, text, isCalm, action, dismiss }: Banner): HTMLElement {
  // A small screen has room for only the start of a long one.
  const readAll = (): void => openSheet(t("noticeTitle")).show(html("p", {}, text));
  return html(
    "div",
    { class: isCalm ? "notice calm" : "notice", "data-notice": topic },
    button("read-notice", readAll, { class: "words" }, html("span", {}, text)),
    action && textButton(action.name, action.label, action.run),
    iconButton("dismiss", "close", t("dismiss"), dismiss),
  );
}
