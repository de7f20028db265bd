// Builds elements. Strings only ever become text nodes, so no text can turn into markup.

export type Child = Node | string | false | null | undefined;

export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Null and undefined remove an attribute. Unchanged ones are left alone, to spare a repaint. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

export function setText(element: Element, content: string): void {
  if (element.textContent !== content) element.textContent = content;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Like `fill`, but the focus passes to its control's successor, or else stays on `element`. */
export function refill(element: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement;
  const action = element.contains(focused) ? focused?.getAttribute("data-action") : null;
  fill(element, ...children);
  if (!action) return;
  const heir = element.querySelector<HTMLElement>(`[data-action="${action}"]`) ?? element;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}
