// Buttons, choices, switches and steppers.

import { t } from "../locales";
import { type Attributes, type Child, html } from "./dom";
import { type IconName, icon } from "./icons";
import { repeatable } from "./stray-taps";

/** `action` names the control, so that it keeps the focus when its sheet is redrawn. */
export function button(
  action: string,
  run: () => unknown,
  attributes: Attributes,
  ...children: Child[]
): HTMLButtonElement {
  const element = html(
    "button",
    { type: "button", "data-action": action, ...attributes },
    ...children,
  );
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") run();
  });
  return element;
}

export type Emphasis = "primary" | "plain" | "danger";

export function textButton(
  action: string,
  label: string,
  run: () => unknown,
  emphasis: Emphasis = "plain",
): HTMLButtonElement {
  return button(action, run, { class: `button ${emphasis}` }, label);
}

export function iconButton(
  action: string,
  name: IconName,
  label: string,
  run: () => unknown,
  enabled = true,
): HTMLButtonElement {
  const attributes = { class: "icon-button", "aria-label": label, "aria-disabled": !enabled };
  return button(action, run, attributes, icon(name));
}

export function buttonRow(...buttons: Child[]): HTMLElement {
  return html("div", { class: "button-row" }, ...buttons);
}

/** A sheet's way onward, which stays in sight while the sheet scrolls. */
export function mainButton(action: string, label: string, run: () => unknown): HTMLElement {
  return html("div", { class: "button-row main" }, textButton(action, label, run, "primary"));
}

export function note(content: string): HTMLElement {
  return html("p", { class: "note" }, content);
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return html("div", { class: "section" }, html("h3", {}, title), ...children);
}

/** More, for those who want it. Once open it stays so when its sheet is redrawn. */
export function fold(
  action: string,
  label: string,
  open: boolean,
  ...children: Child[]
): HTMLElement {
  const wasOpen = document.querySelector(`[open] > summary[data-action="${action}"]`) !== null;
  return html(
    "details",
    { class: "fold", open: open || wasOpen ? "" : null },
    html("summary", { "data-action": action }, label, icon("down")),
    html("div", { class: "section" }, ...children),
  );
}

/** Hides what is of use only with a keyboard, on a device that has none. */
export function forKeyboards(element: HTMLElement): HTMLElement {
  element.classList.add("for-keyboards");
  return element;
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return html("label", { class: "field" }, html("span", { class: "label" }, label), control);
}

export function titled(title: string, detail?: string | false): HTMLElement {
  const small = detail && html("small", {}, detail);
  return html("span", { class: "titled" }, html("span", {}, title), " ", small);
}

interface Choice<Option extends string> {
  action: string;
  label: string;
  options: Readonly<Record<Option, string>>;
  chosen: Option | undefined;
  choose: (option: Option) => unknown;
  /** A line on what the chosen option means. */
  explanation?: string | undefined;
}

/** Buttons, not radios: an arrow key must not deal a new game. */
export function choice<Option extends string>(spec: Choice<Option>): HTMLElement {
  const options = (Object.keys(spec.options) as Option[]).map((option) =>
    button(
      `${spec.action}-${option}`,
      () => option !== spec.chosen && spec.choose(option),
      { "aria-pressed": option === spec.chosen },
      spec.options[option],
    ),
  );
  return html(
    "div",
    { class: "field", role: "group", "aria-label": spec.label },
    html("span", { class: "label", "aria-hidden": true }, spec.label),
    html("div", { class: "choice" }, ...options),
    spec.explanation && note(spec.explanation),
  );
}

export function toggle(
  action: string,
  [label, detail]: readonly [string, string?],
  on: boolean,
  set: (on: boolean) => unknown,
): HTMLElement {
  const attributes = { class: "toggle", role: "switch", "aria-checked": on };
  const track = html("span", { class: "track" });
  return button(action, () => set(!on), attributes, titled(label, detail), track);
}

export function stepper(
  action: string,
  label: string,
  value: number,
  [least, most]: readonly [number, number],
  set: (value: number) => unknown,
): HTMLElement {
  const step = (by: number, suffix: string, name: IconName, words: string): HTMLElement => {
    const enabled = by < 0 ? value > least : value < most;
    return repeatable(
      iconButton(`${action}-${suffix}`, name, words, () => set(value + by), enabled),
    );
  };
  const less = step(-1, "less", "minus", t("stepDown", { label, value }));
  const more = step(1, "more", "plus", t("stepUp", { label, value }));
  return html(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    html("span", { "aria-hidden": true }, label),
    html("div", { class: "steps" }, less, html("output", {}, String(value)), more),
  );
}

/** A few values side by side, each under its label. */
export function figures(...entries: (readonly [string, Child])[]): HTMLElement {
  const boxes = entries.map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value)),
  );
  return html("dl", { class: "stats" }, ...boxes);
}

/** The first cell of each row is its heading. */
export function table(
  columns: readonly string[],
  rows: readonly (readonly string[])[],
): HTMLElement {
  const head = html("tr", {}, ...columns.map((column) => html("th", { scope: "col" }, column)));
  const body = rows.map(([heading, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, heading),
      ...cells.map((cell) => html("td", {}, cell)),
    ),
  );
  return html("table", { class: "figures" }, html("thead", {}, head), html("tbody", {}, ...body));
}
