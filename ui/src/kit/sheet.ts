// Sheets and questions, as modal dialogs.

import { type Label, t } from "../locales";
import { onBack } from "./back";
import { button, buttonRow, type Emphasis, iconButton, textButton, titled } from "./controls";
import { type Child, html, refill } from "./dom";
import { type IconName, icon } from "./icons";
import { raiseToast } from "./toast";

export interface Sheet {
  /** Draws the body, again if need be. */
  show(...children: Child[]): void;
  close(): void;
  closed: Promise<unknown>;
  /** Aborts as it closes. */
  signal: AbortSignal;
}

const open = new Set<Sheet>();

export function hasOpenSheet(): boolean {
  return open.size > 0;
}

export async function sheetsClosed(): Promise<void> {
  while (open.size > 0) await Promise.all([...open].map(({ closed }) => closed));
}

export function closeSheets(): void {
  for (const sheet of [...open].reverse()) sheet.close();
}

export function openSheet(title: string, kind: "plain" | "paged" = "plain"): Sheet {
  const body = html("div", {
    class: "sheet-body",
    tabindex: 0,
    role: "group",
    "aria-label": title,
  });
  const heading = html("h2", { tabindex: -1, autofocus: "" }, title);
  const dialog = html("dialog", { class: `sheet ${kind}`, "aria-label": title });
  // A phone draws no scroll bar until it is scrolled.
  const showWhetherMore = (): unknown =>
    dialog.classList.toggle(
      "has-more",
      body.scrollHeight - body.scrollTop - body.clientHeight > 16,
    );
  body.addEventListener("scroll", showWhetherMore);
  body.addEventListener("toggle", showWhetherMore, { capture: true });
  new ResizeObserver(showWhetherMore).observe(body);
  const life = new AbortController();
  const sheet: Sheet = {
    show: (...children) => {
      refill(body, ...children);
      showWhetherMore();
    },
    close: () => {
      if (!open.delete(sheet)) return;
      leaveHistory();
      dialog.close();
      raiseToast();
      dialog.remove();
      life.abort();
    },
    closed: new Promise((resolve) => life.signal.addEventListener("abort", resolve)),
    signal: life.signal,
  };
  const leaveHistory = onBack(sheet.close);
  const closeButton = iconButton("close", "close", t("close"), sheet.close);
  dialog.append(html("div", { class: "sheet-head" }, heading, closeButton), body);
  dialog.addEventListener("close", sheet.close);

  // A drag that only ends on the backdrop, as when selecting text, must not close the sheet.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedBackdrop && event.target === dialog) sheet.close();
  });

  open.add(sheet);
  document.body.append(dialog);
  dialog.showModal();
  raiseToast();
  return sheet;
}

export interface MenuItem {
  action: string;
  icon: IconName;
  label: string;
  run(): unknown;
}

/** A sheet of rows, each of which closes it and does one thing. */
export function openMenuSheet(title: string, ...items: (MenuItem | false)[]): void {
  const sheet = openSheet(title);
  const row = (item: MenuItem): HTMLElement => {
    const run = (): void => {
      sheet.close();
      item.run();
    };
    return button(item.action, run, { class: "row" }, icon(item.icon), titled(item.label));
  };
  sheet.show(html("div", { class: "rows" }, ...items.map((item) => item && row(item))));
}

/** Each has the messages `question-NAME`, `questionYes-NAME` and `questionNo-NAME`. */
type Question<Id = Label> = Id extends `question-${infer Name}` ? Name : never;

type ConfirmOptions = { emphasis?: Emphasis; no?: string | undefined; extra?: Child };

/** Closing the sheet in any way but by its confirming button answers no. */
export async function confirm(
  question: Question,
  detail: string,
  { emphasis = "danger", no = t(`questionNo-${question}`), extra }: ConfirmOptions = {},
): Promise<boolean> {
  const sheet = openSheet(t(`question-${question}`));
  let confirmed = false;
  const accept = (): void => {
    confirmed = true;
    sheet.close();
  };
  sheet.show(
    html("p", {}, detail),
    extra,
    buttonRow(textButton("confirm", t(`questionYes-${question}`), accept, emphasis)),
    buttonRow(textButton("cancel", no, sheet.close)),
  );
  await sheet.closed;
  return confirmed;
}
