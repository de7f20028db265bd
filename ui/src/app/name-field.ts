import { LIMITS } from "../generated/constants";
import { labelled } from "../kit/controls";
import { html } from "../kit/dom";

interface NameField {
  element: HTMLElement;
  input: HTMLInputElement;
}

/** Enter calls `submit`. */
export function nameField(
  action: string,
  title: string,
  name: string,
  submit?: () => unknown,
): NameField {
  const input = html("input", {
    type: "text",
    value: name,
    maxlength: LIMITS.nameLength,
    autocomplete: action === "your-name" ? "nickname" : "off",
    enterkeyhint: submit && "go",
    dir: "auto",
    "data-action": action,
  });
  input.addEventListener("keydown", (event) => {
    if (!submit || event.key !== "Enter" || event.isComposing || event.repeat) return;
    // Or the same press would go on to the button that gets the focus.
    event.preventDefault();
    submit();
  });
  return { element: labelled(title, input), input };
}
