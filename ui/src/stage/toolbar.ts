import { pictogram } from "../board/pictograms";
import { html, refill, setAttributes } from "../kit/dom";
import { icon } from "../kit/icons";
import type { MenuItem } from "../kit/sheet";
import { repeatable } from "../kit/stray-taps";

export interface Tool extends MenuItem {
  /** The key that presses it. */
  key?: string;
  enabled?: boolean;
  /** The one thing to do next: it stands out, a hand points at it, and it takes the focus. */
  primary?: boolean;
  /** Meant to be tapped in quick succession. */
  repeats?: boolean;
  /** Called when it is pressed while disabled, to say why. */
  refuse?(): void;
}

export class Toolbar {
  private tools: Tool[] = [];

  constructor(private readonly element: HTMLElement) {}

  /** The buttons are kept while the set of tools is the same, so that focus and presses survive. */
  show(tools: Tool[]): void {
    const names = (list: Tool[]): string => list.map(({ action, label }) => action + label).join();
    if (names(tools) !== names(this.tools))
      refill(this.element, ...tools.map((tool) => this.build(tool)));
    this.tools = tools;
    tools.forEach(({ enabled = true, primary = false }, index) => {
      const element = this.element.children[index];
      if (!(element instanceof HTMLElement)) return;
      setAttributes(element, { "aria-disabled": !enabled });
      element.classList.toggle("primary", primary);
      if (primary) element.focus();
    });
  }

  /** False if no tool has this key. */
  pressKey(key: string): boolean {
    return this.press((tool) => tool.key === key);
  }

  private press(matches: (tool: Tool) => boolean): boolean {
    const tool = this.tools.find(matches);
    if (tool?.enabled === false) tool.refuse?.();
    else tool?.run();
    return tool !== undefined;
  }

  private build({ action, icon: name, label, key, repeats }: Tool): HTMLElement {
    const attributes = {
      type: "button",
      class: "tool",
      "data-action": action,
      "aria-keyshortcuts": key,
    };
    const element = html(
      "button",
      attributes,
      icon(name),
      html("span", {}, label),
      pictogram("point"),
    );
    element.addEventListener("click", () => this.press((tool) => tool.action === action));
    return repeats ? repeatable(element) : element;
  }
}
